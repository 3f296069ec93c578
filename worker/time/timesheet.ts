import { type SQL, sql } from "drizzle-orm";
import { startOfWeek } from "../../db/model/calendar";
import { addDays, type Day } from "../../db/model/days";
import type { Timesheet, TimesheetRow } from "../../db/model/time-entries";
import { weekLabel } from "../../db/model/time-tracking";
import { timeEntries as table } from "../../db/schema/time";
import type { Ctx } from "../lib/context";
import { computed } from "../lib/database";
import type { Query } from "../lib/filters";
import { only } from "../lib/load";
import { matchingRowids } from "../lib/matching";
import { isOpenTask } from "../lib/roll-up";
import { timeEntries } from "./entries";
import { memberMeant } from "./settle-entry";
import { ownDayAt } from "./settle-span";

/** Entries share a row of the timesheet when they share this. */
export const rowKey = sql`coalesce(${table.task_id}, ${table.project_id}, ${table.client_id}, '')`;

function minutesByDay(name: string, days: Day[], which: SQL = sql`true`): SQL.Aliased<number[]> {
  const sums = days.map((day) => sql`coalesce(sum(iif(${table.date} = ${day} and ${which}, ${table.minutes}, 0)), 0)`);
  return sql`(json_array(${sql.join(sums, sql`, `)}))`.mapWith((json): number[] => JSON.parse(json)).as(name);
}

const isStillOpen = sql`case
  when ${table.task_id} is not null then exists (select 1 from tasks where tasks.id = ${table.task_id} and ${isOpenTask("tasks")})
  when ${table.project_id} is not null then exists (select 1 from projects
    where projects.id = ${table.project_id} and deleted_at is null and status not in ('completed', 'cancelled'))
  else not exists (select 1 from clients where clients.id = ${table.client_id} and deleted_at is not null) end`;

export async function readTimesheet(ctx: Ctx, query: Query): Promise<Timesheet> {
  const member_id = memberMeant(ctx, query.member_id);
  const first = startOfWeek(query.date ?? ownDayAt(ctx), ctx.workspace.week_start);
  const days = Array.from({ length: 7 }, (_, index) => addDays(first, index));
  const since = (date_from: Day): SQL =>
    sql`${table}.rowid in (${matchingRowids(ctx, timeEntries, { member_id, date_from, date_to: addDays(first, 6) }, {})})`;
  const sums = {
    minutes: minutesByDay("by_day", days),
    total: computed<number>("total", sql`coalesce(sum(iif(${table.date} >= ${first}, ${table.minutes}, 0)), 0)`),
  };
  const { task_id, task_name, project_id, project_name, client_id, client_name } = timeEntries.selection;
  const place = {
    task_id,
    task_name,
    project_id,
    project_name,
    client_id,
    client_name,
  } as typeof timeEntries.selection;
  const [rows, totals] = await Promise.all([
    ctx.read(
      ctx.db
        .select({
          ...place,
          ...sums,
          billed_minutes: minutesByDay("billed", days, sql`${table.invoice_id} is not null`),
        })
        .from(table)
        .where(since(addDays(first, -7)))
        .groupBy(rowKey)
        .having(sql`max(${table.date}) >= ${first} or ${isStillOpen}`),
    ),
    ctx.read(ctx.db.select(sums).from(table).where(since(first))),
  ]);
  return { member_id, week: weekLabel(first), days, rows: rows as TimesheetRow[], ...only(totals) };
}
