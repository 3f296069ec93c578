import { sql } from "drizzle-orm";
import { jobs } from "../../db/schema/everywhere";
import { assignmentNotices } from "./assignments";
import { type Changes, type Guard, join, type NewJob } from "./changes";
import { type Ctx, requesterOf, secondsFromNow } from "./context";
import { computed, oneRow, pause, reasonOf, runBatch, type Statement } from "./database";
import { followOwnRecords, selectFollowers } from "./followers";
import { noticeStatements } from "./notify";
import { Problem } from "./problems";
import { entailedBy, followUpStatements, recordGuards, recordStatements, subjectOfChange } from "./record-writes";
import { insertRows } from "./rows";
import { leaseSeconds, type QueuedRun, queueRules } from "./rule-queue";
import { type Outcome, signal } from "./signals";

export type Verb<Result> = () => Promise<Changes<Result>> | Changes<Result>;

const maxAttempts = 25;

function guardStatement(ctx: Ctx, { name, holds }: Guard, index: number): Statement {
  // A bad JSON path is an error that SQL can raise on a condition, and it quotes the path.
  const check = sql`json_extract('{}', case when ${holds} then '$' else ${`guard:${index}:${name}`} end)`;
  return ctx.db.select({ check: computed("guard", check) }).from(oneRow);
}

function jobRow(ctx: Ctx, { isAwaited, ...job }: NewJob): typeof jobs.$inferInsert {
  return {
    ...job,
    due_at: job.due_at ?? secondsFromNow(ctx, isAwaited ? leaseSeconds : 0),
    requested_by: requesterOf(ctx),
    created_at: ctx.now,
  };
}

interface Written extends Outcome {
  queued: QueuedRun[];
  answerRows: unknown;
}

async function write(ctx: Ctx, changes: Changes<unknown>, guards: Guard[]): Promise<Written> {
  const { records = [], occurrences = [], notices = [], statements = [], jobs: newJobs = [], answer } = changes;
  const checks = (afterWrites: boolean): Statement[] =>
    guards.flatMap((guard, index) =>
      Boolean(guard.afterWrites) === afterWrites ? [guardStatement(ctx, guard, index)] : [],
    );
  const notifying = noticeStatements(ctx, [...assignmentNotices(ctx, records), ...notices]);
  const findingFollowers = selectFollowers(ctx, [
    ...records.map(subjectOfChange),
    ...occurrences.map(({ subject }) => subject),
  ]);
  const queueing = queueRules(ctx, records, changes.happenings ?? []);
  const batch = [
    ...checks(false),
    ...recordStatements(ctx, records, occurrences),
    ...followOwnRecords(ctx, records),
    ...statements,
    ...followUpStatements(ctx, records),
    ...notifying,
    ...insertRows(
      ctx,
      jobs,
      newJobs.map((job) => jobRow(ctx, job)),
      { skipExisting: true },
    ),
    ...queueing,
    ...checks(true),
    ...findingFollowers,
    ...(answer.query ? [answer.query] : []),
  ];
  const results = await runBatch(ctx.db, batch);
  const rowsOf = <Row>(part: Statement[]): Row[] => part.flatMap((query) => results[batch.indexOf(query)] as Row[]);
  return {
    notified: rowsOf(notifying),
    followers: rowsOf(findingFollowers),
    queued: rowsOf(queueing),
    answerRows: results.at(-1),
  };
}

/** Runs the verb and writes its changes as one batch. If someone else was quicker, the verb runs again. */
export async function writeBatch<Result>(ctx: Ctx, verb: Verb<Result>): Promise<{ result: Result; newJobs: NewJob[] }> {
  for (let attempt = 1; attempt <= maxAttempts; attempt++) {
    const wanted = await verb();
    const changes = join(wanted, ...entailedBy(ctx, wanted.records ?? []));
    const guards = [...(changes.guards ?? []), ...recordGuards(changes.records ?? [])];
    let written: Written;
    try {
      written = await write(ctx, changes, guards);
    } catch (error) {
      const reason = reasonOf(error);
      const failed = guards[Number(/guard:(\d+):/.exec(reason)?.[1])];
      if (failed?.problem) throw failed.problem;
      if (!failed && !reason.includes("UNIQUE constraint failed")) throw error;
      await pause(attempt * 10);
      continue;
    }
    await signal(ctx, changes, written);
    const due = written.queued.flatMap(({ id, due_at }) => (due_at === ctx.now ? id : []));
    if (due.length) ctx.runtime.startRuns(ctx, due);
    return { result: changes.answer.decode(written.answerRows), newJobs: changes.jobs ?? [] };
  }
  throw new Problem(503, "contended", "Many people are changing this at once. Try again.", { retryAfterSeconds: 1 });
}
