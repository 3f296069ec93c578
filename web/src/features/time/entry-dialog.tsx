import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { parseClockTime, spanOn } from "../../../../db/model/clock-times";
import { isDay } from "../../../../db/model/days";
import { formatDuration } from "../../../../db/model/duration";
import { may } from "../../../../db/model/permissions";
import { minutesBetween } from "../../../../db/model/time-tracking";
import { faultAt, messageOf } from "../../data/http";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { fieldsOf } from "../../kit/fields";
import { viewerToday, viewerZone } from "../../kit/fields/schedule";
import { FormCheckbox, FormFields, FormInput } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog, useCreate } from "../../kit/form/form-dialog";
import { readClock } from "./clock-fields";
import { placeField, timeKind } from "./time-fields";
import { readHours } from "./typed-time";

function read<Value>(values: Values, field: string, parse: (typed: string) => Value): Value {
  try {
    return parse(String(values[field]));
  } catch (error) {
    throw faultAt(field, messageOf(error));
  }
}

/** A duration, or two times of day. */
function lengthIn(values: Values): Values {
  if (!isDay(String(values.date))) throw faultAt("date", "Choose the day.");
  const minutes = read(values, "minutes", readHours) || undefined;
  if (!values.started_at && !values.ended_at) return { minutes, started_at: undefined, ended_at: undefined };
  const from = read(values, "started_at", readClock);
  const to = minutes && !values.ended_at ? undefined : read(values, "ended_at", readClock);
  const { started_at, ended_at } = spanOn(String(values.date), from, to ?? from, viewerZone());
  return { minutes, started_at, ended_at: to && ended_at };
}

function LengthInputs({ isFirst }: { isFirst: boolean }): ReactElement {
  const { date, started_at, ended_at }: Values = useWatch();
  const [from, to] = [started_at, ended_at].map((typed) => parseClockTime(String(typed)));
  const span = from && to && isDay(String(date)) && spanOn(String(date), from, to, viewerZone());
  const length = span && formatDuration(minutesBetween(span.started_at, span.ended_at));
  return (
    <div className="grid grid-cols-2 gap-3">
      <FormInput name="minutes" label="Duration" placeholder={length || "1:30, 1.5h or 90m"} autoFocus={isFirst} />
      <div className="grid grid-cols-2 gap-3">
        <FormInput name="started_at" label="Or from" placeholder="9:00" />
        <FormInput
          name="ended_at"
          label="To"
          placeholder="10:30"
          hint={from && to && to < from ? "Next day" : undefined}
        />
      </div>
    </div>
  );
}

export default function EntryDialog({ inherited }: { inherited: Values }): ReactElement {
  const me = useMe();
  const details = fieldsOf(timeKind, me, may(me, "others_time.manage") ? ["date", "member_id"] : ["date"]);
  const form = useFieldForm([placeField, ...details], {
    name: "",
    minutes: "",
    started_at: "",
    ended_at: "",
    date: viewerToday(),
    member_id: me.id,
    member_name: me.name,
    is_billable: true,
    ...inherited,
  });
  const create = useCreate("time_entry");
  const hasPlace = form.state.watch(["task_id", "project_id", "client_id"]).some(Boolean);
  return (
    <FormDialog
      title="Log time"
      submitLabel="Log time"
      form={form}
      onSubmit={async (values) => create({ ...values, ...lengthIn(values) })}
    >
      <FormFields fields={[placeField, ...details]} />
      <LengthInputs isFirst={Boolean(inherited.task_id)} />
      <FormInput name="name" label="What was done" placeholder="By default, the task's name" />
      {hasPlace && <FormCheckbox name="is_billable" label="Billable" hint="Time without a client never is." />}
    </FormDialog>
  );
}
