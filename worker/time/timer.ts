// A timer is a time entry that has a start and no end yet.
import { eq, lte, type SQL, sql } from "drizzle-orm";
import { canSee } from "../../db/model/permissions";
import { addMinutes } from "../../db/model/schedules";
import type { TimeEntry, Timer, TimerStart } from "../../db/model/time-entries";
import { timeLimits } from "../../db/model/time-tracking";
import { timeEntries as table, timerRuns } from "../../db/schema/time";
import { answering, type Changes, type Effects, join, mapAnswer, type Notice } from "../lib/changes";
import { commit } from "../lib/commit";
import type { BaseCtx, Ctx, SignedInCtx } from "../lib/context";
import { asAutomation } from "../lib/jobs";
import { readBack } from "../lib/load";
import { createRecords, single } from "../lib/records";
import { present } from "../lib/resource";
import { timeEntries } from "./entries";
import { stoppedNow } from "./settle-span";

const timersPerTick = 100;

async function readTimers(ctx: BaseCtx, which: SQL): Promise<TimeEntry[]> {
  const running = sql`select rowid from ${table} indexed by time_entries_one_timer
    where ${timerRuns} and ${which} limit ${timersPerTick}`;
  const query = ctx.db.select(timeEntries.selection).from(table).where(sql`${table}.rowid in (${running})`);
  return (await ctx.read(query)) as TimeEntry[];
}

/** Also one for a client that the person has since lost sight of, which must not keep them from starting another. */
function ownTimers(ctx: SignedInCtx): Promise<TimeEntry[]> {
  return readTimers(ctx, eq(table.member_id, ctx.actor.id));
}

function forgottenNotice({ id, name, member_id, client_id }: TimeEntry): Notice {
  return {
    user_id: member_id,
    key: `forgotten-timer:${id}`,
    category: "tasks",
    type: "warning",
    title: `Your timer for "${name}" was left running`,
    message: "It was stopped after 12 hours, and counts nothing yet. Open it and enter how long you worked.",
    about: { entity: "time_entry", id, client_id },
  };
}

function stopping(ctx: Ctx, timers: TimeEntry[]): Effects {
  const records = timers.map((before) => ({
    resource: timeEntries,
    action: "stopped",
    before,
    after: { ...before, ...stoppedNow(ctx, before), updated_at: ctx.now },
    fields: ["minutes", "ended_at"],
  }));
  return { records, notices: records.flatMap(({ after }) => (after.minutes ? [] : [forgottenNotice(after)])) };
}

export async function readTimer(ctx: SignedInCtx): Promise<Timer> {
  const entry = (await ownTimers(ctx)).find((timer) => canSee(ctx.actor, "time_entry", timer));
  return { entry: entry ? present(ctx, timeEntries, entry) : null, now: ctx.now };
}

/** Of two starts at once, the unique index refuses one, which then runs again and stops the other. */
export async function startTimer(ctx: SignedInCtx, input: TimerStart): Promise<Changes<TimeEntry>> {
  const [running, started] = await Promise.all([
    ownTimers(ctx),
    createRecords(ctx, timeEntries, [{ ...input, started_at: ctx.now, minutes: 0 }]),
  ]);
  const isRepeated = !started.records?.length;
  if (isRepeated) return single(started);
  // The old timer's row is written first, which makes room in the index.
  return join({ ...stopping(ctx, running), answer: single(started).answer }, started);
}

/** Answers with the entry that it stopped, if any. */
export async function stopTimer(ctx: SignedInCtx, id: string | undefined): Promise<Changes<Timer>> {
  const timers = (await ownTimers(ctx)).filter((timer) => !id || timer.id === id);
  const shown = timers.filter((timer) => canSee(ctx.actor, "time_entry", timer)).map((timer) => timer.id);
  const stopped = { ...stopping(ctx, timers), answer: readBack(ctx, timeEntries, shown) };
  return mapAnswer(stopped, ([entry = null]) => ({ entry, now: ctx.now }));
}

export async function stopForgottenTimers(base: BaseCtx): Promise<void> {
  const isForgotten = lte(table.started_at, addMinutes(base.now, -timeLimits.forgottenTimerMinutes));
  if (!(await readTimers(base, isForgotten)).length) return;
  await asAutomation((ctx) =>
    commit(ctx, async () => answering(undefined, stopping(ctx, await readTimers(ctx, isForgotten)))),
  )(base);
}
