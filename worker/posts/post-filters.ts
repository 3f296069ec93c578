// A post's day is that of its client's time zone.
import { and, eq, gte, lt, lte, ne, not, or, type SQL, sql } from "drizzle-orm";
import { momentAt } from "../../db/model/clock-times";
import { addDays, type Day } from "../../db/model/days";
import { day } from "../../db/model/fields";
import { channels } from "../../db/model/vocabulary";
import { noDay } from "../../db/schema/columns";
import { posts as table } from "../../db/schema/posts";
import { type Ctx, today } from "../lib/context";
import { isAmong } from "../lib/database";
import { type Condition, choiceFilter, dayFilter, type Filter, flagFilter, none } from "../lib/filters";

export function zonesInUse(ctx: Ctx): string[] {
  return [...new Set([ctx.workspace.time_zone, ...(ctx.clientZones ?? [])])];
}

export function startOfDay(day: Day, zone: string): string {
  return momentAt(day, "00:00", zone);
}

/** When the day begins for the post's client, and the earliest and latest that this can be. */
function dawnOf(ctx: Ctx, day: Day): { own: SQL; earliest: string; latest: string } {
  const usual = startOfDay(day, ctx.workspace.time_zone);
  const starts = Object.fromEntries(zonesInUse(ctx).map((zone) => [zone, startOfDay(day, zone)]));
  const inOrder = Object.values(starts).sort();
  const own = sql`coalesce((select dawn.value from clients as client cross join json_each(${JSON.stringify(starts)}) as dawn
    where client.id = ${table.client_id} and dawn.key = client.time_zone), ${usual})`;
  return { own, earliest: inOrder[0] ?? usual, latest: inOrder.at(-1) ?? usual };
}

/** A range of the index. Only the posts near its ends look up their client. */
function onDays(ctx: Ctx, from: Day | undefined, to: Day | undefined): Condition | undefined {
  if (!from && !to) return undefined;
  const key = table.publish_key;
  const [start, end] = [from && dawnOf(ctx, from), to && dawnOf(ctx, addDays(to, 1))];
  const where = and(
    start ? and(gte(key, start.earliest), or(gte(key, start.latest), gte(key, start.own))) : undefined,
    end ? and(lt(key, end.latest), or(lt(key, end.earliest), lt(key, end.own))) : lt(key, noDay),
  );
  return from && to ? { where, column: key, isNarrow: true } : { where };
}

const publishDate: Filter = {
  dates: { column: table.publish_key, zoneOf: "client" },
  params: dayFilter("publish_date", table.publish_key).params,
  condition: ({ publish_date: exact, publish_date_from: from, publish_date_to: to }, ctx) => {
    const range = onDays(ctx, from, to);
    if (!exact) return range;
    const onDay = exact === none ? { where: eq(table.publish_key, noDay) } : onDays(ctx, exact, exact);
    return { ...onDay, where: and(onDay?.where, range?.where) };
  },
};

const overlaps: Filter = {
  params: {
    overlaps_from: day.describe("As publish_date_from, under the name that all calendars use."),
    overlaps_to: day.describe("As publish_date_to."),
  },
  condition: (query, ctx) => onDays(ctx, query.overlaps_from, query.overlaps_to),
};

const anyChannel: Filter = {
  ...choiceFilter("channel", table.channel, channels),
  condition: ({ channel }) => {
    if (!channel) return undefined;
    const wanted = channel.split(",");
    const isOther = isAmong(sql`other.value ->> 'channel'`, wanted);
    return {
      where: or(
        isAmong(table.channel, wanted),
        sql`exists (select 1 from json_each(${table.other_channels}) as other where ${isOther})`,
      ),
    };
  },
};

/** What the reports count, and the list filters by under the same names. */
export const postTests = {
  is_due: (ctx: Ctx): SQL => sql`(${ne(table.status, "published")} and ${lte(table.publish_key, ctx.now)})`,
  was_reviewed: (): SQL => sql`(${table.approval_requested_at} is not null or ${table.change_rounds} > 0)`,
  was_approved: (): SQL => sql`(${table.approval_requested_at} is not null and ${table.approved_at} is not null)`,
  had_changes: (): SQL => sql`(${table.change_rounds} > 0)`,
};

function testFilter(name: keyof typeof postTests, description: string): Filter {
  return flagFilter(name, description, (isSet, ctx) => ({
    where: isSet ? postTests[name](ctx) : not(postTests[name](ctx)),
  }));
}

const inCurrentPlan = flagFilter("in_current_plan", "It belongs to a plan that is not over.", (isSet, ctx) => {
  const where = sql`${table.plan_id} in (select id from content_plans as plan
    where plan.end_date >= ${today(ctx)} and plan.deleted_at is null)`;
  return isSet ? { where, column: table.plan_id, isNarrow: true } : { where: sql`(${where}) is not true` };
});

export const calendarFilters: Record<string, Filter> = {
  channel: anyChannel,
  publish_date: publishDate,
  overlaps,
  in_current_plan: inCurrentPlan,
  is_due: testFilter("is_due", "Its time has come, and it is not published."),
  was_reviewed: testFilter("was_reviewed", "The client was asked to approve it, or has asked for changes."),
  was_approved: testFilter("was_approved", "The client was asked, and it holds an approval."),
  had_changes: testFilter("had_changes", "Changes were requested at least once."),
};
