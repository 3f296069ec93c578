import { and, gt, gte, lt, lte, or, type SQL, sql } from "drizzle-orm";
import { Activity } from "../../db/model/activities";
import { addDays } from "../../db/model/days";
import { fieldOf } from "../../db/model/entities";
import { day } from "../../db/model/fields";
import { allDay, longestScheduleDays } from "../../db/model/schedules";
import { activityKinds, activityStatuses } from "../../db/model/vocabulary";
import { activities as table } from "../../db/schema/activities";
import { deals } from "../../db/schema/deals";
import type { RecordChange } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { isAmong, type Statement } from "../lib/database";
import { choiceFilter, type Filter, linkFilter } from "../lib/filters";
import { defineResource } from "../lib/resource";
import { relatedFilters } from "./related-filters";
import { scheduleFields } from "./settle-schedule";

/** Days count in the caller's zone, as their calendar shows them. */
const overlapFilter: Filter = {
  params: {
    overlaps_from: day.describe("Ends on or after this day, in the caller's time zone."),
    overlaps_to: day.describe("Begins on or before this day, in the caller's time zone."),
  },
  condition: ({ overlaps_from: from, overlaps_to: to }, ctx) => {
    if (!from && !to) return undefined;
    const zone = String(fieldOf(ctx.actor, "time_zone") ?? ctx.workspace.time_zone);
    const [start, end] = [from && allDay(from, zone).starts_at, to && allDay(to, zone).ends_at];
    const isOnTheDays = and(from ? gte(table.date, from) : undefined, to ? lte(table.date, to) : undefined);
    const isInTheHours = and(
      start ? or(gt(table.ends_at, start), gte(table.starts_at, start)) : undefined,
      end ? lt(table.starts_at, end) : undefined,
    );
    const where = and(
      // The index's range: wide enough for the longest activity, and for zones a day apart.
      from ? gte(table.starts_at, addDays(from, -longestScheduleDays - 1)) : undefined,
      to ? lt(table.starts_at, addDays(to, 2)) : undefined,
      sql`iif(${table.date} is null, ${isInTheHours}, ${isOnTheDays})`,
    );
    return { where, column: table.starts_at };
  },
};

export function takesPart(memberIds: readonly string[]): SQL {
  return sql`(${isAmong(table.owner_id, memberIds)} or exists (
    select 1 from json_each(${table.attendee_ids}) as attendee where ${isAmong(sql`attendee.value`, memberIds)}))`;
}

const participantFilter: Filter = {
  params: linkFilter("participant_id", table.owner_id).params,
  condition: ({ participant_id: list }) => (list ? { where: takesPart(list.toLowerCase().split(",")) } : undefined),
};

function touchDeals(ctx: Ctx, changes: RecordChange<Activity>[]): Statement[] {
  const dealIds = changes
    .filter(({ after, fields }) => fields.includes("status") && after.status === "done")
    .flatMap(({ after }) => after.deal_id ?? []);
  if (!dealIds.length) return [];
  return [ctx.db.update(deals).set({ last_touched_at: ctx.now }).where(isAmong(deals.id, dealIds))];
}

const attendeeNames = sql`select json_group_array(person.name)
  from json_each(${table.attendee_ids}) as attendee cross join users as person on person.id = attendee.value`;

export const activities = defineResource<Activity>({
  entity: "activity",
  shape: Activity,
  derived: { attendee_names: sql`(${attendeeNames})`.mapWith(JSON.parse) },
  filters: {
    kind: choiceFilter("kind", table.kind, activityKinds),
    status: choiceFilter("status", table.status, activityStatuses),
    participant_id: participantFilter,
    overlaps: overlapFilter,
    ...relatedFilters,
  },
  sorts: { starts_at: table.starts_at },
  defaultSort: "starts_at",
  interdependent: scheduleFields,
  afterWrite: touchDeals,
});
