import { z } from "zod";
import { BaseRecord, choice, day, id, line, moment, storedDay, storedId } from "./fields";
import { limits } from "./limits";
import { timeBillings, timeLimits } from "./time-tracking";

const link = storedId.nullable();
const linkedName = z.string().nullable();

export const TimeEntry = BaseRecord.extend({
  member_id: storedId.describe("Whose time it is."),
  member_name: linkedName,
  task_id: link,
  task_name: linkedName,
  project_id: link,
  project_name: linkedName,
  client_id: link,
  client_name: linkedName,
  date: storedDay,
  minutes: z.int().describe("0 while its timer runs."),
  started_at: moment.nullable(),
  ended_at: moment.nullable().describe("Null beside started_at while its timer runs."),
  is_billable: z.boolean(),
  billing: choice(timeBillings).describe("covered is billable time on a retainer's project."),
  billing_rate: z.int().nullable().optional().describe("For an hour, in currency. For managers and admins."),
  currency: z.string().nullable().optional(),
  cost_rate: z.int().nullable().optional().describe("For an hour, in cost_currency. For admins."),
  cost_currency: z.string().nullable().optional(),
  invoice_id: link.optional(),
  invoice_name: linkedName.optional(),
}).meta({ id: "TimeEntry" });
export type TimeEntry = z.infer<typeof TimeEntry>;

const givenMoment = z.iso
  .datetime({ offset: true, abort: true, error: "Give a moment like 2027-01-31T22:30:00+01:00." })
  .regex(/^2[0-8]\d\d-/, { abort: true, error: "Give a moment between the years 2000 and 2899." })
  .overwrite((given) => new Date(given).toISOString());

const minutes = z.int().min(0).max(timeLimits.entryMinutes, "Enter at most 24 hours.");

const place = {
  task_id: id.nullable(),
  project_id: id.nullable().describe("Follows the task, if there is one."),
  client_id: id.nullable().describe("Follows the task or project, if there is one."),
};

const work = z.strictObject({
  name: line(limits.nameLength).describe("What was done. By default the name of the task, project or client."),
  ...place,
  is_billable: z.boolean().describe("True by default. Time without a client is never billable."),
});

export const TimeEntryPatch = work
  .extend({
    member_id: id.describe("The caller by default."),
    date: day.describe("By default the day of started_at, or today, in the caller's time zone."),
    minutes,
    started_at: givenMoment.nullable(),
    ended_at: givenMoment.nullable(),
  })
  .partial();

export const NewTimeEntry = TimeEntryPatch.extend({ minutes: minutes.min(1, "Enter at least a minute.").optional() });

export const NewTimeEntries = z.strictObject({
  items: z
    .array(NewTimeEntry.extend({ id: id.optional() }))
    .min(1)
    .max(limits.bulk)
    .refine((items) => {
      const ids = items.flatMap((item) => item.id ?? []);
      return new Set(ids).size === ids.length;
    }, "Give each id once."),
});

export const TimerStart = work.extend({ id: id.describe("Sending the same id again gives the same entry.") }).partial();
export type TimerStart = z.infer<typeof TimerStart>;

export const TimerStop = z.strictObject({
  id: id.optional().describe("Stops only this entry's timer, and not one that was started since."),
});

export const Timer = z.object({ entry: TimeEntry.nullable(), now: moment.describe("By the server's clock.") });
export type Timer = z.infer<typeof Timer>;

const byCurrency = z.array(z.object({ currency: z.string(), amount: z.int() }));

export const TimeTotals = z
  .object({
    count: z.int(),
    minutes: z.int(),
    billable_minutes: z.int(),
    is_capped: z.boolean().describe("Too many entries match, so these are the totals of only some."),
    amounts: byCurrency.optional().describe("The billable time at its billing rates. For managers and admins."),
    unrated_minutes: z.int().optional().describe("Unbilled time without a billing rate. For managers and admins."),
    costs: byCurrency.optional().describe("All the time at its cost rates. For admins."),
  })
  .meta({ id: "TimeTotals" });
export type TimeTotals = z.infer<typeof TimeTotals>;

const byDay = z.array(z.int()).describe("One for each of the days.");

export const TimesheetRow = TimeEntry.pick({
  task_id: true,
  task_name: true,
  project_id: true,
  project_name: true,
  client_id: true,
  client_name: true,
}).extend({ minutes: byDay, billed_minutes: byDay, total: z.int() });
export type TimesheetRow = z.infer<typeof TimesheetRow>;

export const Timesheet = z
  .object({
    member_id: storedId,
    week: z.string().describe("The ISO week, such as 2026-W53."),
    days: z.array(storedDay),
    rows: z.array(TimesheetRow).describe("What has time in this week, and the open work of the week before."),
    minutes: byDay,
    total: z.int(),
  })
  .meta({ id: "Timesheet" });
export type Timesheet = z.infer<typeof Timesheet>;

export const TimesheetQuery = z
  .strictObject({ date: day.describe("Any day of the week. Today by default."), member_id: id })
  .partial();

export const TimesheetCell = z
  .strictObject({ ...place, member_id: id, expected_minutes: z.int().describe("409 if it has another total by now.") })
  .partial()
  .extend({ date: day, minutes: minutes.describe("The day's new total for this task, project or client.") });
export type TimesheetCell = z.infer<typeof TimesheetCell>;
