// Renewal works out what a retainer lacks today and adds it, so a late, missed or doubled tick comes to the same.
import { and, eq, isNull, lte, or, sql } from "drizzle-orm";
import { addDays, type Day } from "../../../db/model/days";
import { automation } from "../../../db/model/permissions";
import { earliest } from "../../../db/model/retainer-months";
import { workspace } from "../../../db/schema/people";
import { subscriptions as table, workPeriods } from "../../../db/schema/retainers";
import { projects } from "../../../db/schema/work";
import { answering, type Changes, join, type Notice } from "../../lib/changes";
import { commit } from "../../lib/commit";
import { type BaseCtx, type Ctx, secondsFromNow, today } from "../../lib/context";
import { logError, toProblem } from "../../lib/problems";
import { dueBills } from "../../retainers/due";
import { billedBy, recordBills } from "../../retainers/mark-billed";
import { loadRetainer, type Retainer } from "../../retainers/read-retainers";
import { happening, nextDays, saveRetainer } from "../../retainers/save-retainer";
import { draftItems } from "./bill";
import { type Grounds, readGrounds, readMembers, tellManagers } from "./grounds";
import { renewWork } from "./renew-work";

const invoicesPerRound = 24;
const roundsPerRetainer = 6;
// A round takes three of an invocation's 1,000 calls to D1. The next tick takes what is left.
const retainersPerTick = 50;
const recordsPerTick = 3000;
const retrySeconds = 3600;

type Part = "work" | "invoices";

function nextRenewal(ctx: Ctx, retainer: Retainer): Day | null {
  const { terms, end_date, periods } = retainer;
  const changes = [...terms.map(({ from_date }) => from_date), end_date && addDays(end_date, 1)];
  return earliest([
    ...Object.values(nextDays(ctx, retainer)),
    ...changes.filter((day) => day && day > today(ctx)),
    ...periods.filter(({ state }) => state === "open").map((period) => addDays(period.end_date, 1)),
  ]);
}

/** Staff and scripts can churn a client too, and nobody offered them to end its retainers. */
function warnOfChurn(ctx: Ctx, { retainer, members }: Grounds): Notice[] {
  if (retainer.client_status !== "churned" || retainer.end_date) return [];
  return tellManagers(members, retainer, {
    key: `client_churned:${retainer.id}:${today(ctx)}`,
    type: "warning",
    title: `${retainer.client_name} has churned, but "${retainer.name}" has drafted another invoice`,
    message: "End the retainer, or it goes on making work and invoices.",
  });
}

interface Round {
  records: number;
  hasMore: boolean;
}

async function renewRound(ctx: Ctx, id: string, only?: Part): Promise<Changes<Round>> {
  const grounds = await readGrounds(ctx, id);
  const before = grounds.retainer;
  const due = only === "work" ? [] : dueBills(ctx, before, grounds, today(ctx), invoicesPerRound);
  const [work, { drafts, placed }] = await Promise.all([
    only === "invoices" ? { periods: before.periods, effects: {} } : renewWork(ctx, grounds),
    draftItems(
      ctx,
      due.map((item) => [item]),
    ),
  ]);
  const after = { ...before, periods: work.periods, billed: [...before.billed, ...billedBy(placed)] };
  const renew_on = nextRenewal(ctx, after);
  const recovered = before.problem && !only ? [happening(before, "recovered")] : [];
  const effects = join(
    answering(null, { occurrences: recovered, notices: due.length ? warnOfChurn(ctx, grounds) : [] }),
    work.effects,
    drafts,
    recordBills(ctx, placed),
    saveRetainer(ctx, after, {}, only ? {} : { renew_on, problem: null, retry_at: null }),
  );
  const hasMore = renew_on !== null && renew_on <= today(ctx);
  return answering({ records: effects.records?.length ?? 0, hasMore }, effects);
}

async function recordProblem(ctx: Ctx, id: string, problem: string): Promise<Changes<null>> {
  const [retainer, members] = await Promise.all([loadRetainer(ctx, id), readMembers(ctx, id)]);
  const failed = { problem, retry_at: secondsFromNow(ctx, retrySeconds) };
  const statements = [ctx.db.update(table).set(failed).where(eq(table.id, id))];
  if (problem === retainer.problem) return answering(null, { statements });
  return answering(null, {
    statements,
    occurrences: [happening(retainer, "renewal_failed", { problem })],
    notices: tellManagers(members, retainer, {
      key: `renewal_failed:${id}:${today(ctx)}`,
      type: "error",
      title: `"${retainer.name}" could not be renewed`,
      message: problem,
    }),
  });
}

/** An invoice that cannot be drafted holds up no work, nor the other way round. */
async function renewApart(ctx: Ctx, id: string): Promise<void> {
  const problems: string[] = [];
  for (const part of ["work", "invoices"] as const) {
    await commit(ctx, () => renewRound(ctx, id, part)).catch((error) => {
      const { extras, message } = toProblem(error);
      const what = part === "work" ? "Its project could not be made or updated." : "Its invoice could not be drafted.";
      problems.push(`${what} ${Object.values(extras.fields ?? {})[0] ?? message}`);
    });
  }
  if (problems.length) await commit(ctx, () => recordProblem(ctx, id, problems.join(" ")));
}

/** Acts as Automation, whoever asks. A failure is stored on the retainer. Answers with the number of records written. */
export async function renewRetainer(asked: Ctx, id: string): Promise<number> {
  const ctx = asked.actor === automation ? asked : { ...asked, actor: automation };
  let records = 0;
  try {
    for (let round = 0; round < roundsPerRetainer; round++) {
      const outcome = await commit(ctx, () => renewRound(ctx, id));
      records += outcome.records;
      if (!outcome.hasMore) break;
    }
  } catch {
    await renewApart(ctx, id).catch((error) => logError("A retainer's failure could not be stored", error));
  }
  return records;
}

/** With nothing due, this is one trip. No zone is more than a day ahead, so it needs the workspace's only afterwards. */
export async function renewDueRetainers(base: BaseCtx): Promise<void> {
  const isReady = and(isNull(table.deleted_at), or(isNull(table.retry_at), lte(table.retry_at, base.now)));
  const finished = sql`select ${workPeriods.subscription_id} from ${workPeriods} cross join ${projects}
    where ${workPeriods.state} = 'asked' and ${projects.id} = ${workPeriods.project_id} and (+${projects.deleted_at} is not null
      or +${projects.status} in ('completed', 'cancelled') or ${projects.done_count} = ${projects.task_count})`;
  const [[settings], dated, closable] = await Promise.all([
    base.read(base.db.select().from(workspace)),
    base.read(
      base.db
        .select({ id: table.id, renew_on: table.renew_on })
        .from(table)
        .where(and(lte(table.renew_on, addDays(base.now.slice(0, 10), 1)), isReady))
        .orderBy(table.renew_on)
        .limit(retainersPerTick),
    ),
    base.read(
      base.db
        .select({ id: table.id })
        .from(table)
        .where(and(sql`${table.id} in (${finished})`, isReady))
        .limit(retainersPerTick),
    ),
  ]);
  if (!settings) return;
  const ctx: Ctx = { ...base, actor: automation, workspace: settings };
  const due = dated.filter(({ renew_on }) => renew_on && renew_on <= today(ctx));
  let records = 0;
  for (const id of [...new Set([...due, ...closable].map((row) => row.id))].slice(0, retainersPerTick)) {
    if (records < recordsPerTick) records += await renewRetainer(ctx, id);
  }
}
