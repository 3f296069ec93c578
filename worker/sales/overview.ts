// The figures and the short list beside the pipeline's board.
import { and, eq, gte, isNull, lt, sql } from "drizzle-orm";
import { z } from "zod";
import { addDays, dayAt } from "../../db/model/days";
import type { DueItem, PhaseTotal } from "../../db/model/deal-actions";
import { dueWithinDays } from "../../db/model/pipeline";
import { activities } from "../../db/schema/activities";
import { deals as table } from "../../db/schema/deals";
import { companies, contacts } from "../../db/schema/parties";
import { type Ctx, today } from "../lib/context";
import { computed } from "../lib/database";
import { linkFilter, type Query } from "../lib/filters";
import { list } from "../lib/list";
import { matchingRowids } from "../lib/matching";
import { deals, weightedValue } from "./deals";

export function totalsByPhase(ctx: Ctx, query: Query): Promise<PhaseTotal[]> {
  return ctx.read(
    ctx.db
      .select({
        phase: table.phase,
        currency: table.currency,
        count: computed<number>("count", sql`count(*)`),
        value: computed<number>("total_value", sql`coalesce(sum(${table.value}), 0)`),
        weighted_value: computed<number>("weighted_value", sql`coalesce(sum(${weightedValue}), 0)`),
      })
      .from(table)
      .where(sql`${table}.rowid in (${matchingRowids(ctx, deals, query, {})})`)
      .groupBy(table.phase_rank, table.currency)
      .orderBy(table.phase_rank, table.currency),
  );
}

const ownerFilter = linkFilter("owner_id", activities.owner_id);
export const DueQuery = z.strictObject(ownerFilter.params).partial();

const dueShown = 30;
/** An activity that has been left planned for longer is no longer news. */
const overdueDays = 30;

async function plannedActivities(ctx: Ctx, query: Query, lastDay: string): Promise<DueItem[]> {
  const about = sql`coalesce(
    (select linked.name from ${table} as linked where linked.id = ${activities.deal_id}),
    (select linked.name from ${companies} as linked where linked.id = ${activities.company_id}),
    (select linked.name from ${contacts} as linked where linked.id = ${activities.contact_id}))`;
  const { id, kind, name, date, starts_at } = activities;
  const rows = await ctx.read(
    ctx.db
      .select({ id, kind, name, date, starts_at, about: computed<string | null>("about", about) })
      .from(activities)
      .where(
        and(
          isNull(activities.deleted_at),
          eq(activities.status, "planned"),
          gte(starts_at, addDays(today(ctx), -overdueDays)),
          // A day more, for zones west of UTC.
          lt(starts_at, addDays(lastDay, 2)),
          ownerFilter.condition(query, ctx)?.where,
        ),
      )
      .orderBy(starts_at)
      .limit(dueShown),
  );
  return rows
    .map((row) => ({
      ...row,
      date: row.date ?? dayAt(new Date(row.starts_at), ctx.workspace.time_zone),
      starts_at: row.date ? null : row.starts_at,
    }))
    .filter((item) => item.date <= lastDay);
}

/** Next steps and planned activities that are late or near, the earliest first. */
export async function dueNext(ctx: Ctx, query: Query): Promise<DueItem[]> {
  const lastDay = addDays(today(ctx), dueWithinDays);
  const steps = {
    ...query,
    status: "open",
    next_step_date_to: lastDay,
    sort: "next_step_date",
    limit: String(dueShown),
  };
  const [{ items }, planned] = await Promise.all([list(ctx, deals, steps), plannedActivities(ctx, query, lastDay)]);
  const nextSteps = items.map(
    ({ id, name, next_step, next_step_date }): DueItem => ({
      kind: "next_step",
      id,
      name: next_step ?? "Next step",
      about: name,
      date: next_step_date ?? lastDay,
      starts_at: null,
    }),
  );
  return [...nextSteps, ...planned].sort((a, b) => a.date.localeCompare(b.date)).slice(0, dueShown);
}
