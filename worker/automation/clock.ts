// Queues the runs of rules that time sets off.
import { and, eq, inArray, isNull, type SQL, sql } from "drizzle-orm";
import type { RuleOffset } from "../../db/model/automation/rules";
import { daysStruck, lastScheduled, type Window } from "../../db/model/automation/timing";
import { entityOfTrigger, triggerNames, triggers, usualRuleTime } from "../../db/model/automation/triggers";
import type { DaySpan } from "../../db/model/calendar";
import { momentAt } from "../../db/model/clock-times";
import { addDays } from "../../db/model/days";
import { clients } from "../../db/schema/clients";
import { inAnyProject } from "../../db/schema/columns";
import { columnOf, columnsOf, entityTables } from "../../db/schema/entity-tables";
import { invoices } from "../../db/schema/invoices";
import { posts } from "../../db/schema/posts";
import { automationRules as table } from "../../db/schema/process";
import { tasks } from "../../db/schema/work";
import type { Ctx } from "../lib/context";
import { oneRow, runBatch, type Statement } from "../lib/database";
import { awaitsPayment, queueRuns, type Source } from "../lib/rule-queue";

type Rule = typeof table.$inferSelect;

const timedTriggers = triggerNames.filter(
  (name) => triggers[name].needs || ["post.due", "invoice.overdue"].includes(name),
);
const morningAfterDue: RuleOffset = { field: "due_date", days: 1, time: usualRuleTime };

const narrowings: Partial<Record<Rule["trigger"], SQL>> = {
  "task.date": sql`+${tasks.parent_id} is null`,
  "subtask.date": sql`+${tasks.parent_id} is not null`,
  "invoice.date": sql`${invoices.kind} = 'invoice' and +${invoices.status} != 'draft'`,
  "invoice.overdue": awaitsPayment,
};

function postsDue({ since, until }: Window): Source {
  return {
    from: sql`${posts}`,
    where: sql`${posts.publish_key} > ${since} and ${posts.publish_key} <= ${until} and ${posts.deleted_at} is null
      and +${posts.status} != 'published'`,
    record_id: sql`${posts.id}`,
    occasion: sql`${posts.publish_at}`,
  };
}

function datesReached(ctx: Ctx, { trigger }: Rule, { field, days, time }: RuleOffset, struck: DaySpan): Source {
  const records = entityTables[entityOfTrigger(trigger) ?? "task"];
  const column = columnsOf(records)[field.replace(/_(date|at)$/, "_key")] ?? columnOf(records, field);
  const zone = ctx.workspace.time_zone;
  const [from, before] = [addDays(struck.from, -days), addDays(struck.to, 1 - days)].map((day) =>
    field.endsWith("_at") ? momentAt(day, "00:00", zone) : day,
  );
  return {
    from: sql`${records}`,
    where: sql`${column} >= ${from} and ${column} < ${before} and ${records.deleted_at} is null
      and ${inAnyProject(records)} and +${records.created_at} <= ${momentAt(struck.to, time, zone)} and ${narrowings[trigger] ?? sql`true`}`,
    record_id: sql`${records.id}`,
    occasion: trigger === "invoice.overdue" ? sql`${column}` : sql`${column} || ${` ${field} ${days}`}`,
  };
}

function scheduled(ctx: Ctx, { trigger, schedule }: Rule, struck: DaySpan): Source | undefined {
  const day = schedule && lastScheduled(schedule, struck, ctx.workspace);
  if (!day) return undefined;
  const occasion = sql`${day}`;
  if (trigger === "schedule") return { from: oneRow, record_id: sql`null`, occasion };
  const where = sql`${clients.status} = 'active' and ${clients.deleted_at} is null`;
  return { from: sql`${clients}`, where, record_id: sql`${clients.id}`, occasion };
}

function fallenDue(ctx: Ctx, rule: Rule, window: Window): Source | undefined {
  if (rule.trigger === "post.due") return postsDue(window);
  const offset = rule.offset ?? morningAfterDue;
  const struck = daysStruck((rule.schedule ?? offset).time, window, ctx.workspace.time_zone);
  return struck && (rule.schedule ? scheduled(ctx, rule, struck) : datesReached(ctx, rule, offset, struck));
}

function catchUp(ctx: Ctx, rule: Rule): Statement[] {
  const since = rule.checked_until ?? ctx.now;
  const source = since < ctx.now && fallenDue(ctx, rule, { since, until: ctx.now });
  if (!source) return [];
  // Another tick, or an edit of the rule, may have come between.
  const where = sql`rule.id = ${rule.id} and rule.checked_until = ${since} and ${source.where ?? sql`true`}`;
  return [
    queueRuns(ctx, rule.trigger, { ...source, where }),
    ctx.db
      .update(table)
      .set({ checked_until: ctx.now })
      .where(and(eq(table.id, rule.id), eq(table.checked_until, since))),
  ];
}

export async function queueTimedRules(ctx: Ctx): Promise<void> {
  const isTimed = and(inArray(table.trigger, timedTriggers), isNull(table.deleted_at), eq(table.enabled, true));
  const timed = await ctx.read(ctx.db.select().from(table).where(isTimed));
  await runBatch(
    ctx.db,
    timed.flatMap((rule) => catchUp(ctx, rule)),
  );
}
