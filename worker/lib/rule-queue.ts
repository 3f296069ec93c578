// Queues a run for each rule that a change sets off. The batch of the change finds the rules itself, so a run is
// queued exactly when its change is written, for the rules of that moment, and at no trip of its own.
import { type SQL, sql } from "drizzle-orm";
import { happeningsOf, relievedParentOf, settlementOf } from "../../db/model/automation/happenings";
import { entityOfTrigger, type TriggerName } from "../../db/model/automation/triggers";
import { fieldOf } from "../../db/model/entities";
import { isImportCause } from "../../db/model/import/vocabulary";
import { invoices } from "../../db/schema/invoices";
import { automationRules, ruleRuns } from "../../db/schema/process";
import { tasks } from "../../db/schema/work";
import type { Happening, RecordChange } from "./changes";
import { type Ctx, requesterOf, secondsFromNow, today } from "./context";
import { isAmong, jsonChunks, type Statement } from "./database";
import { newId } from "./drafts";
import { storedColumns } from "./rows";

/** How long a job or a run that someone has taken is left alone. */
export const leaseSeconds = 60;

/** The rows that runs are made of. */
export interface Source {
  from: SQL;
  where?: SQL;
  record_id: SQL;
  facts?: SQL;
  /** A rule runs once for each record and occasion. */
  occasion?: SQL;
  isAwaited?: boolean;
}

export type QueuedRun = Pick<typeof ruleRuns.$inferSelect, "id" | "due_at">;

/** `where` may narrow the rules down, which go by `rule`. It answers with `QueuedRun`s. */
export function queueRuns(ctx: Ctx, trigger: TriggerName, source: Source): Statement {
  const chain = ctx.cause?.chain ?? [];
  const values: Record<string, SQL> = {
    id: sql`${newId().slice(0, 24)} || lower(hex(randomblob(6)))`,
    rule_id: sql`rule.id`,
    trigger: sql`rule."trigger"`,
    entity: sql`${entityOfTrigger(trigger)}`,
    record_id: source.record_id,
    status: sql`'queued'`,
    facts: source.facts ?? sql`'{}'`,
    chain: sql`${JSON.stringify(chain)}`,
    steps: sql`'[]'`,
    occasion: sql`rule.id || ' ' || coalesce(${source.record_id}, '') || ' ' || ${source.occasion ?? null}`,
    requested_by: sql`${requesterOf(ctx)}`,
    due_at: sql`${secondsFromNow(ctx, source.isAwaited ? leaseSeconds : 0)}`,
    attempts: sql`0`,
    created_at: sql`${ctx.now}`,
  };
  const cells = storedColumns(ruleRuns).map(({ name }) => values[name] ?? sql`null`);
  // A rule's own changes never set it off.
  return ctx.db
    .insert(ruleRuns)
    .select(sql`
      select ${sql.join(cells, sql`, `)} from ${automationRules} as rule cross join ${source.from}
      where rule."trigger" = ${trigger} and rule.deleted_at is null and rule.enabled
        and rule.id is not ${chain.at(-1) ?? null} and ${source.where ?? sql`true`} `)
    .onConflictDoNothing()
    .returning({ id: ruleRuns.id, due_at: ruleRuns.due_at });
}

function queueHappenings(ctx: Ctx, happenings: Happening[]): Statement[] {
  return [...Map.groupBy(happenings, ({ trigger }) => trigger)].flatMap(([trigger, alike]) =>
    jsonChunks(alike.map(({ record_id, facts }) => [record_id, facts])).map((chunk) =>
      queueRuns(ctx, trigger, {
        from: sql`json_each(${chunk}) as given`,
        record_id: sql`given.value ->> 0`,
        facts: sql`given.value -> 1`,
        isAwaited: alike.some(({ isAwaited }) => isAwaited),
      }),
    ),
  );
}

/** What only the written rows can tell, and subtasks that came along with their new parent. */
function queueConsequences(ctx: Ctx, changes: (RecordChange & { entity: string })[]): Statement[] {
  const idsWhere = (entity: string, test: (change: RecordChange) => boolean): string[] =>
    changes.filter((change) => change.entity === entity && test(change)).map(({ after }) => after.id);
  const created = idsWhere("task", ({ before }) => !before);
  const issued = idsWhere(
    "invoice",
    ({ action, after }) => action === "issued" && String(fieldOf(after, "due_date")) < today(ctx),
  );
  const settled = new Map<string, number>();
  for (const [id, amount] of changes.map(settlementOf).filter((settlement) => settlement !== undefined))
    settled.set(id, (settled.get(id) ?? 0) + amount);

  const queue = (trigger: TriggerName, column: SQL, ids: string[], where: SQL, occasion?: SQL): Statement[] => {
    const table = entityOfTrigger(trigger) === "task" ? tasks : invoices;
    const which = sql`${isAmong(column, ids)} and ${table.deleted_at} is null and ${where}`;
    const source = { from: sql`${table}`, where: which, record_id: sql`${table.id}`, occasion };
    return ids.length ? [queueRuns(ctx, trigger, source)] : [];
  };
  const relieved = changes.flatMap((change) => relievedParentOf(change) ?? []);
  const allDone = sql`${tasks.subtask_count} > 0 and ${tasks.subtask_done_count} = ${tasks.subtask_count}`;
  const paidOff = [...settled].flatMap(([id, amount]) => (amount > 0 ? id : []));
  return [
    ...queue("subtask.created", sql`${tasks.parent_id}`, created, sql`not (${isAmong(tasks.id, created)})`),
    ...queue("task.subtasks_done", sql`${tasks.id}`, relieved, allDone),
    ...queue("invoice.paid", sql`${invoices.id}`, paidOff, sql`+${invoices.status} = 'paid'`),
    ...queue("invoice.overdue", sql`${invoices.id}`, issued, awaitsPayment, sql`${invoices.due_date}`),
  ];
}

export const awaitsPayment = sql`${invoices.kind} = 'invoice' and +${invoices.status} = 'issued'`;

/** For the end of a batch. An import sets nothing off. */
export function queueRules(ctx: Ctx, records: RecordChange[], declared: Happening[]): Statement[] {
  if (isImportCause(ctx.cause?.key)) return [];
  const changes = records.map((change) => ({ ...change, entity: change.resource.entity }));
  const happenings = changes.flatMap((change) =>
    happeningsOf(change).map((happening) => ({ ...happening, record_id: change.after.id })),
  );
  return [...queueHappenings(ctx, [...declared, ...happenings]), ...queueConsequences(ctx, changes)];
}
