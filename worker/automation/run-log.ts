import { and, eq, getTableColumns, inArray, isNull, lt, ne, or, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { RuleRun } from "../../db/model/automation/runs";
import { ruleSubjects } from "../../db/model/automation/triggers";
import { ruleKinds, ruleLimits, runStatuses } from "../../db/model/automation/vocabulary";
import { entities } from "../../db/model/entities";
import { day, type Page } from "../../db/model/fields";
import { can } from "../../db/model/permissions";
import { entityTables } from "../../db/schema/entity-tables";
import { automationRules, ruleRuns as table } from "../../db/schema/process";
import { type BaseCtx, type Ctx, secondsFromNow } from "../lib/context";
import { computed } from "../lib/database";
import { choiceFilter, type Filter, linkFilter, momentFilter, type Query } from "../lib/filters";
import { notFound } from "../lib/problems";
import { newestFirst, Paging } from "../lib/sequence";

const prunedPerTick = 1000;
const ruleEntities = [...new Set(Object.values(ruleSubjects).map(({ entity }) => entity))];

function ofRule(column: "name" | "kind"): SQL {
  return sql`select rule.${sql.raw(column)} from ${automationRules} as rule where rule.id = ${table.rule_id}`;
}

const recordNames = ruleEntities.map(
  (entity) =>
    sql`when ${entity} then (select record.name from ${entityTables[entity]} as record where record.id = ${table.record_id})`,
);

// Nearly all runs are done, and the index of statuses would sort them all to show a page.
const [few, most] = [table.status, sql`+${table.status}`].map((column) =>
  choiceFilter("status", column, runStatuses),
) as [Filter, Filter];
const statusFilter: Filter = {
  ...few,
  condition: (query, ctx) => (query.status?.includes("done") ? most : few).condition(query, ctx),
};

const filters = [
  linkFilter("rule_id", table.rule_id),
  linkFilter("record_id", table.record_id),
  statusFilter,
  choiceFilter("kind", sql`(${ofRule("kind")})`, ruleKinds),
];
const byDay = momentFilter("created_at", table.created_at);

export const RunsQuery = z
  .strictObject({ ...Object.assign({}, ...filters.map(({ params }) => params)), ...Paging.shape, from: day, to: day })
  .partial();

/** A run tells of its record, so it is for those who may read that. Nobody who is limited to clients reads rules. */
async function readRuns(ctx: Ctx, which: SQL | undefined, paging: Paging): Promise<Page<RuleRun>> {
  const readable = ruleEntities.filter((entity) => can(ctx.actor, "read", entity));
  const isShown = and(ne(table.status, "queued"), or(isNull(table.entity), inArray(table.entity, readable)));
  const page = newestFirst(table.sequence, paging);
  const rows = await ctx.read(
    ctx.db
      .select({
        ...getTableColumns(table),
        rule_name: computed<string>("rule_name", ofRule("name")),
        record_name: computed<string | null>(
          "record_name",
          sql`case ${table.entity} ${sql.join(recordNames, sql` `)} end`,
        ),
      })
      .from(table)
      .where(and(which, isShown, page.where))
      .orderBy(page.order)
      .limit(page.limit),
  );
  return page.of(
    rows.map((run) => ({
      ...run,
      status: run.status as RuleRun["status"],
      href: run.entity && run.record_id && entities[run.entity].href(run.record_id),
      next_attempt_at: run.status === "retrying" ? run.due_at : null,
    })),
  );
}

export function listRuns(ctx: Ctx, query: Query): Promise<Page<RuleRun>> {
  const days = byDay.condition({ created_at_from: query.from, created_at_to: query.to }, ctx);
  return readRuns(ctx, and(days?.where, ...filters.map(({ condition }) => condition(query, ctx)?.where)), query);
}

export async function loadRun(ctx: Ctx, id: string): Promise<RuleRun> {
  const [run] = (await readRuns(ctx, eq(table.id, id), {})).items;
  if (!run) throw notFound("run");
  return run;
}

export async function pruneRuns(ctx: BaseCtx): Promise<void> {
  const old = ctx.db
    .select({ sequence: table.sequence })
    .from(table)
    .where(lt(table.finished_at, secondsFromNow(ctx, -ruleLimits.keptDays * 86_400)))
    .limit(prunedPerTick);
  await ctx.db.delete(table).where(inArray(table.sequence, old));
}
