import { activityKinds, activityStatuses } from "../../../../db/model/vocabulary";
import { choice, defineFields, defineRecord, longText, type RecordKind, relation, text } from "../../kit/fields";
import { dateTime } from "../../kit/fields/date-time";
import type { ScheduleFields } from "../../kit/fields/schedule";
import { attendees } from "./attendees-field";
import { reminder } from "./reminder-field";

export const scheduleFields: ScheduleFields = { start: "starts_at", end: "ends_at", day: "date" };

const { entity, fields } = defineRecord("activity", {
  name: text("Title", { isRequired: true }),
  starts_at: dateTime("Time", { ...scheduleFields, isRequired: true }),
  kind: choice("Kind", activityKinds),
  status: choice("Status", activityStatuses),
  owner_id: relation("Owner", "member", { noneLabel: "Unassigned" }),
  attendee_ids: attendees,
  reminder_minutes: reminder,
  location: text("Location", { isNullable: true, placeholder: "A place or a link" }),
  deal_id: relation("Deal", "deal"),
  company_id: relation("Company", "company"),
  contact_id: relation("Contact", "contact"),
  client_id: relation("Client", "client"),
  notes: longText("Notes"),
});

/** Only a filter: whoever owns or attends. */
const participant = defineFields({ participant_id: relation("Participant", "member", { noneLabel: "" }) });

export const activityKind: RecordKind<"activity"> = { entity, fields: [...participant, ...fields] };
