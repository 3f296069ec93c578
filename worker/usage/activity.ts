import { parseDate } from "@internationalized/date";
import { type SQL, sql } from "drizzle-orm";
import { addDays } from "../../db/model/days";
import { type EntityName, entities } from "../../db/model/entities";
import type { Period } from "../../db/model/periods";
import { ActivityRow, ChangesRow } from "../../db/model/usage";
import { capitalized } from "../../db/model/words";
import type { Ctx } from "../lib/context";
import { selectRows } from "../lib/report";

/** "Tasks", for an entity or for anything else that is counted by its stored name. */
export function areaName(key: string): string {
  const words = entities[key as EntityName]?.plural ?? key.replaceAll("_", " ");
  return capitalized(words);
}

export const counts = (dimension: string, { from, to }: Period): SQL =>
  sql`usage_counts where dimension = ${dimension} and day between ${from} and ${to}`;

/** When the period's first day begins in the workspace, and when the day after its last does. */
export function momentsOf(ctx: Ctx, { from, to }: Period): { start: string; end: string } {
  const startOf = (day: string): string => parseDate(day).toDate(ctx.workspace.time_zone).toISOString();
  return { start: startOf(from), end: startOf(addDays(to, 1)) };
}

export const spans = { day: sql`day`, month: sql`substr(day, 1, 7)` };

export function readActivity(ctx: Ctx, period: Period, span: SQL): Promise<ActivityRow[]> {
  return selectRows(
    ctx,
    Object.keys(ActivityRow.shape),
    sql`select ${span} as "key", ${span} as name, sum(change_count) as change_count,
        count(distinct iif(usage_counts.key in ('automation', 'guest'), null, usage_counts.key)) as people_count,
        sum(iif(usage_counts.key = 'automation', change_count, 0)) as automated_count
      from ${counts("actor", period)} group by 1`,
  );
}

function readChanges(ctx: Ctx, period: Period, dimension: string, name: SQL): Promise<ChangesRow[]> {
  return selectRows(
    ctx,
    Object.keys(ChangesRow.shape),
    sql`select "key", ${name} as name, sum(change_count) as change_count, count(*) as day_count, max(day) as last_day
      from ${counts(dimension, period)} group by 1`,
    sql`3 desc, 2`,
  );
}

export function readByActor(ctx: Ctx, period: Period): Promise<ChangesRow[]> {
  const name = sql`case "key" when 'automation' then 'Automation' when 'guest' then 'Clients, by link'
    else coalesce((select name from users where users.id = usage_counts.key), 'Former member') end`;
  return readChanges(ctx, period, "actor", name);
}

export async function readByArea(ctx: Ctx, period: Period): Promise<ChangesRow[]> {
  const rows = await readChanges(ctx, period, "area", sql`"key"`);
  return rows.map((row) => ({ ...row, name: areaName(row.key) }));
}
