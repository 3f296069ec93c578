import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { addMinutes, type Schedule, timed, usualLengthMinutes } from "../../../../db/model/schedules";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { fieldsOf } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog, useCreate } from "../../kit/form/form-dialog";
import { activityKind } from "./activity-fields";
import { RemindersOffNotice } from "./reminder-field";

const linkNames = ["deal_id", "contact_id", "company_id", "client_id"];
const detailNames = ["location", "owner_id", "attendee_ids", ...linkNames, "notes"];
const usualReminderMinutes = 15;

function nextHalfHour(): Schedule {
  const now = new Date();
  now.setUTCMinutes(now.getUTCMinutes() < 30 ? 0 : 30, 0, 0);
  return timed(addMinutes(now.toISOString(), 30), usualLengthMinutes);
}

/** A link that is left empty is not sent, so that the deal's or the contact's can take its place. */
function withoutEmptyLinks(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([name, value]) => value || !linkNames.includes(name)));
}

export default function ActivityDialog({ initial }: { initial: Values }): ReactElement {
  const me = useMe();
  const title = fieldsOf(activityKind, me, ["name"]);
  const timing = fieldsOf(activityKind, me, ["starts_at", "kind", "reminder_minutes"]);
  const details = fieldsOf(activityKind, me, detailNames);
  const form = useFieldForm([...title, ...timing, ...details], {
    ...nextHalfHour(),
    kind: "meeting",
    owner_id: me.id,
    owner_name: me.name,
    reminder_minutes: initial.date ? 0 : usualReminderMinutes,
    ...initial,
  });
  const reminder = useWatch({ control: form.state.control, name: "reminder_minutes" });
  const create = useCreate("activity");
  return (
    <FormDialog
      title="New activity"
      submitLabel="Create activity"
      form={form}
      onSubmit={(values) => create(withoutEmptyLinks(values))}
    >
      <FormFields fields={title} />
      <FormFields fields={timing} focusesFirst={false} />
      {reminder !== null && <RemindersOffNotice />}
      <FormFields fields={details} focusesFirst={false} />
    </FormDialog>
  );
}
