import { z } from "zod";
import { BaseRecord, choice, day, givenMoment, id, line, longText, moment, name, storedDay, storedId } from "./fields";
import { minutesPerDay } from "./schedules";
import { activityKinds, activityStatuses } from "./vocabulary";

export const activityLimits = { attendees: 30, reminderMinutes: 28 * minutesPerDay } as const;

const link = storedId.nullable();
const linkedName = z.string().nullable();

export const Activity = BaseRecord.extend({
  kind: choice(activityKinds),
  status: choice(activityStatuses),
  date: storedDay.nullable().describe("Set for an all-day activity."),
  starts_at: moment,
  ends_at: moment,
  reminder_minutes: z.int().nullable(),
  location: z.string().nullable(),
  notes: z.string(),
  owner_id: link,
  owner_name: linkedName,
  attendee_ids: z.array(storedId),
  attendee_names: z.array(z.string()),
  deal_id: link,
  deal_name: linkedName,
  company_id: link,
  company_name: linkedName,
  contact_id: link,
  contact_name: linkedName,
  client_id: link,
  client_name: linkedName,
}).meta({ id: "Activity" });
export type Activity = z.infer<typeof Activity>;

export const ActivityPatch = z
  .strictObject({
    name,
    kind: choice(activityKinds),
    status: choice(activityStatuses),
    date: day.nullable().describe("Makes it an all-day activity, whatever starts_at and ends_at say."),
    starts_at: givenMoment.describe("Without ends_at, the activity keeps its length; a new one takes 30 minutes."),
    ends_at: givenMoment,
    reminder_minutes: z
      .int()
      .min(0)
      .max(activityLimits.reminderMinutes)
      .nullable()
      .describe("Before the start, or before 09:00 of an all-day activity."),
    location: line(500).nullable(),
    notes: longText,
    owner_id: id.nullable(),
    attendee_ids: z
      .array(id)
      .max(activityLimits.attendees)
      .overwrite((ids) => [...new Set(ids)]),
    deal_id: id.nullable(),
    company_id: id.nullable(),
    contact_id: id.nullable(),
    client_id: id.nullable(),
  })
  .partial();

export const NewActivity = ActivityPatch.required({ name: true });

export const CalendarFeed = z
  .object({
    created_at: moment.nullable().describe("Null while the caller has no feed."),
    last_used_at: moment.nullable(),
  })
  .meta({ id: "CalendarFeed" });
export type CalendarFeed = z.infer<typeof CalendarFeed>;

export const IssuedCalendarFeed = CalendarFeed.extend({ url: z.string().describe("Shown only in this answer.") });
export type IssuedCalendarFeed = z.infer<typeof IssuedCalendarFeed>;
