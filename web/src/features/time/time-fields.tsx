import { formatDuration } from "../../../../db/model/duration";
import type { TimeEntry } from "../../../../db/model/time-entries";
import { isRunning, timeBillings } from "../../../../db/model/time-tracking";
import {
  choice,
  day,
  defineFields,
  defineRecord,
  type Field,
  flag,
  type RecordKind,
  relation,
  shown,
  text,
} from "../../kit/fields";
import type { FieldKind } from "../../kit/fields/field";
import { formatAmount } from "../../ui/format";
import { OptionList } from "../../ui/option-list";
import { clockField } from "./clock-fields";
import { PlacePicker, placeKey, placeName } from "./place-picker";
import { readHours } from "./typed-time";

const lengthOf = (entry: Partial<TimeEntry>): string =>
  entry.minutes === undefined ? "" : formatDuration(entry.minutes);

const minutesField: FieldKind = (name) => ({
  name,
  label: "Duration",
  width: 96,
  isNumeric: true,
  toText: lengthOf,
  Display: ({ record }) =>
    isRunning(record as TimeEntry) ? <span className="text-accent">Running</span> : lengthOf(record),
  typing: { format: lengthOf, parse: (typed) => ({ minutes: readHours(typed) }) },
});

const answers = { true: "Yes", false: "No" };

const billableField: FieldKind = (name) => ({
  ...flag("Billable", answers)(name),
  isReadOnly: false,
  isLocked: ({ client_id }: TimeEntry) => !client_id,
  Picker: ({ record, onPick }) => (
    <OptionList
      label="Billable"
      options={Object.entries(answers).map(([id, label]) => ({ id, label }))}
      selected={[String((record as TimeEntry).is_billable)]}
      onPick={({ id }) => onPick({ is_billable: id === "true" })}
    />
  ),
});

function hourly(amount: number | null | undefined, currency: string | null | undefined): string {
  return typeof amount === "number" && currency ? formatAmount(amount, currency) : "";
}

const rateLook = { isNumeric: true, width: 96, noneLabel: "No rate" };

const { fields } = defineRecord("time_entry", {
  name: text("What was done", { isSortable: true }),
  date: day("Date", { isSortable: true, isFilterable: true, isLocked: isRunning, width: 96 }),
  minutes: minutesField,
  started_at: clockField("From", "started_at"),
  ended_at: clockField("To", "ended_at"),
  member_id: relation("Person", "member", { isRequired: true, isLocked: isRunning, width: 140 }),
  task_id: relation("Task", "task", { params: { subtasks: "true" } }),
  project_id: relation("Project", "project", { width: 164, isLocked: ({ task_id }: TimeEntry) => Boolean(task_id) }),
  client_id: relation("Client", "client", {
    width: 140,
    isLocked: ({ task_id, project_id }: TimeEntry) => Boolean(task_id ?? project_id),
  }),
  is_billable: billableField,
  billing: choice("Billing", timeBillings, { isReadOnly: true }),
  billing_rate: shown<TimeEntry>("Billing rate", (entry) => hourly(entry.billing_rate, entry.currency), rateLook),
  cost_rate: shown<TimeEntry>("Cost rate", (entry) => hourly(entry.cost_rate, entry.cost_currency), rateLook),
  invoice_id: relation("Invoice", "invoice", { isReadOnly: true }),
});

function frozenOnceBilled(field: Field): Field {
  return {
    ...field,
    isLocked: (record) => (record as TimeEntry).billing === "billed" || Boolean(field.isLocked?.(record)),
  };
}

export const timeKind: RecordKind<"time_entry"> = {
  entity: "time_entry",
  fields: [...fields.map(frozenOnceBilled), ...defineFields({ has_rate: flag("Has a rate", answers) })],
};

/** Task, project and client as one choice. */
export const placeField: Field = {
  name: "task_id",
  label: "Spent on",
  toText: placeName,
  Picker: ({ record, onPick }) => (
    <PlacePicker
      selected={placeKey(record)}
      onPick={(place) => onPick(placeKey(place) === placeKey(record) ? {} : { ...place })}
    />
  ),
};
