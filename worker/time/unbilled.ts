// Time that waits to be billed, in groups that each make one line of an invoice.
import { and, type SQL, sql } from "drizzle-orm";
import type { Day } from "../../db/model/days";
import { timeLimits, worthOfTime } from "../../db/model/time-tracking";
import type { TimeLine } from "../../db/model/unbilled-time";
import { timeEntries as entries } from "../../db/schema/time";
import type { Guard } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { computed, isAmong, jsonChunks } from "../lib/database";
import { invalid } from "../lib/problems";
import { billingOfEntry, unbilledTime } from "../lib/time-upkeep";

export interface TimeGroup extends Omit<TimeLine, "rate" | "currency"> {
  /** The client that is invoiced for it. */
  payer_id: string;
  package_id: string | null;
  /** Null, as is the currency, for time that has no rate and so cannot be billed. */
  rate: number | null;
  currency: string | null;
  is_covered: boolean;
}
export type RatedTime = TimeGroup & TimeLine;
export type TakenTime = RatedTime & { entry_ids: string[] };

export interface TimeScope {
  until: Day;
  /** Ids, or a SELECT of them: these clients, and those billed to them. Left out, all time that no retainer covers. */
  payers?: readonly string[] | SQL;
}

export interface TimeToTake extends Required<TimeScope> {
  include_covered?: boolean;
  currency?: string | SQL;
  keys?: readonly string[];
}

export function hasRate(group: TimeGroup): group is RatedTime {
  return group.rate !== null;
}

const keyOfEntry = sql`(${entries.client_id} || ':' || coalesce(${entries.project_id}, '')
  || ':' || coalesce(${entries.currency} || ':' || ${entries.billing_rate}, ''))`;

/** A FROM and its WHERE. */
function waitingTime({ until, payers }: TimeScope): SQL {
  if (!payers) return sql`${unbilledTime} and ${entries.date} <= ${until}`;
  const isPayer = (column: SQL): SQL => ("length" in payers ? isAmong(column, payers) : sql`${column} in (${payers})`);
  return sql`${entries} indexed by time_entries_by_invoice_id_client_id_date
    where deleted_at is null and invoice_id is null and date <= ${until} and is_billable and minutes > 0
      and client_id in (select id from clients where deleted_at is null and (${isPayer(sql`id`)} or ${isPayer(sql`payer_id`)}))`;
}

async function readGroups(ctx: Ctx, time: SQL, entryIds: SQL): Promise<(TimeGroup & { entry_ids: string[] })[]> {
  const rows = await ctx.read(
    ctx.db
      .select({
        key: computed<string>("line_key", sql`time.key`),
        payer_id: computed<string>("payer", sql`coalesce(clients.payer_id, clients.id)`),
        client_id: computed<string>("client", sql`clients.id`),
        client_name: computed<string>("client_name", sql`clients.name`),
        project_id: computed<string | null>("project", sql`projects.id`),
        project_name: computed<string | null>("project_name", sql`projects.name`),
        package_id: computed<string | null>("package", sql`projects.package_id`),
        first_date: computed<Day>("first_date", sql`min(time.date)`),
        last_date: computed<Day>("last_date", sql`max(time.date)`),
        minutes: computed<number>("all_minutes", sql`sum(time.minutes)`),
        rate: computed<number | null>("rate", sql`time.billing_rate`),
        currency: computed<string | null>("rate_currency", sql`time.currency`),
        is_covered: computed<number>("is_covered", sql`time.billing = 'covered'`),
        entry_ids: computed<string>("entry_ids", entryIds),
      })
      .from(sql`(
          select ${entries.id}, ${keyOfEntry} as key, ${billingOfEntry} as billing,
            client_id, project_id, date, minutes, billing_rate, currency from ${time}) as time
        cross join clients on clients.id = time.client_id and clients.deleted_at is null
        left join projects on projects.id = time.project_id`)
      .groupBy(sql`time.key`)
      .orderBy(
        sql`clients.search_text, clients.id, projects.search_text nulls last, projects.id, first_date, time.key`,
      ),
  );
  return rows.map((row) => ({
    ...row,
    is_covered: Boolean(row.is_covered),
    entry_ids: JSON.parse(row.entry_ids),
    amount: worthOfTime(BigInt(row.minutes) * BigInt(row.rate ?? 0)),
  }));
}

/** For a preview: all of it, with what has no rate, by client and project. */
export function readUnbilledTime(ctx: Ctx, scope: TimeScope): Promise<TimeGroup[]> {
  return readGroups(ctx, waitingTime(scope), sql`'[]'`);
}

/** The groups with their entries. Call it inside the verb that bills them, and guard that with `timeIsAsRead`. */
export async function takeUnbilledTime(ctx: Ctx, wanted: TimeToTake): Promise<TakenTime[]> {
  const { billedEntries } = timeLimits;
  const isWanted = and(
    sql`billing_rate is not null`,
    wanted.include_covered ? undefined : sql`${billingOfEntry} = 'unbilled'`,
    wanted.currency ? sql`currency = (${wanted.currency})` : undefined,
    wanted.keys && isAmong(keyOfEntry, wanted.keys),
  );
  const time = sql`${waitingTime(wanted)} and ${isWanted} limit ${billedEntries + 1}`;
  const groups = (await readGroups(ctx, time, sql`json_group_array(time.id)`)) as TakenTime[];
  if (groups.reduce((count, { entry_ids }) => count + entry_ids.length, 0) > billedEntries)
    throw invalid({
      until: `At most ${billedEntries.toLocaleString("en")} time entries can be billed at once. Pick an earlier day.`,
    });
  return groups;
}

/** If an entry was edited, moved or repriced since it was read, the verb runs again. */
export function timeIsAsRead(groups: readonly TakenTime[]): Guard[] {
  const lines = groups.map(({ key, minutes, first_date, last_date, entry_ids }) => [
    entry_ids,
    key,
    minutes,
    first_date,
    last_date,
  ]);
  return jsonChunks(lines).map((chunk) => ({
    name: "time_is_as_read",
    holds: sql`not exists (
      with line as materialized (
        select value -> 0 as ids, value ->> 1 as key, value ->> 2 as minutes, value ->> 3 as first, value ->> 4 as last
        from json_each(${chunk}))
      select 1 from line where line.minutes is not (
        select sum(${entries.minutes}) from json_each(line.ids) as given cross join ${entries} on ${entries.id} = given.value
        where ${keyOfEntry} = line.key and ${entries.is_billable} and +${entries.date} between line.first and line.last))`,
  }));
}
