// One's own timer. It lives on the server, and every tab and device shows the same.
import { useQuery } from "@tanstack/react-query";
import { lazy, useEffect, useReducer } from "react";
import { useNavigate } from "react-router-dom";
import { formatDuration } from "../../../../db/model/duration";
import { entities } from "../../../../db/model/entities";
import type { TimeEntry, Timer } from "../../../../db/model/time-entries";
import { narrowestOf, type Place, timeLimits } from "../../../../db/model/time-tracking";
import type { timerRoutes } from "../../../../worker/time/routes";
import { queryClient, refresh } from "../../data/cache";
import { answerOf, clientOf } from "../../data/http";
import { inTurn } from "../../data/pending";
import { newId } from "../../data/writes";
import { openDialog } from "../../ui/dialog";
import { notify } from "../../ui/toast";

const timerApi = clientOf<typeof timerRoutes>("/timer");
const queryKey = ["timer"];
const LongTimerDialog = lazy(() => import("./long-timer-dialog"));

/** How far the server's clock is ahead of this machine's. */
let clockLead = 0;

function entryIn({ entry, now }: Timer): TimeEntry | null {
  const lead = Date.parse(now) - Date.now();
  // Less is the delay of the answer, and would make the seconds jump.
  clockLead = Math.abs(lead) > 3000 ? lead : 0;
  return entry;
}

/** The entry whose timer runs. Undefined until that is known. */
export function useTimer(): TimeEntry | null | undefined {
  return useQuery({ queryKey, queryFn: () => answerOf(timerApi.index.$get()).then(entryIn) }).data;
}

function secondsRun({ started_at }: TimeEntry): number {
  return Math.max(0, Math.floor((Date.now() + clockLead - Date.parse(started_at ?? "")) / 1000));
}

export function useSecondsRun(entry: TimeEntry): number {
  const [, tick] = useReducer((ticks: number) => ticks + 1, 0);
  useEffect(() => {
    const timer = setInterval(tick, 1000);
    return () => clearInterval(timer);
  }, []);
  return secondsRun(entry);
}

export function isDoubtful(entry: TimeEntry): boolean {
  return secondsRun(entry) >= timeLimits.doubtfulTimerMinutes * 60;
}

async function showTimer(entry: TimeEntry | null): Promise<void> {
  await queryClient.cancelQueries({ queryKey });
  queryClient.setQueryData(queryKey, entry);
  refresh("time_entry");
}

function runningEntry(): TimeEntry | null | undefined {
  return queryClient.getQueryData<TimeEntry | null>(queryKey);
}

function askHowLong(entry: TimeEntry): Promise<void> {
  return openDialog(<LongTimerDialog entry={entry} seconds={secondsRun(entry)} onStopped={() => showTimer(null)} />);
}

export function useStopTimer(): (running: TimeEntry) => Promise<void> {
  const navigate = useNavigate();
  return async (running) => {
    if (isDoubtful(running)) return askHowLong(running);
    const { entry } = await inTurn(() => answerOf(timerApi.stop.$post({ json: { id: running.id } })));
    await showTimer(null);
    if (!entry) return;
    const action = { label: "Open", onClick: () => navigate(entities.time_entry.href(entry.id)) };
    notify.success(`Logged ${formatDuration(entry.minutes)}`, { description: entry.name, action });
  };
}

export async function startTimer(place: Place): Promise<void> {
  const before = runningEntry();
  if (before && isDoubtful(before)) {
    await askHowLong(before);
    if (runningEntry()) return;
  }
  const stopped = runningEntry();
  await showTimer(await inTurn(() => answerOf(timerApi.start.$post({ json: { id: newId(), ...narrowestOf(place) } }))));
  if (stopped)
    notify.success("Timer started", { description: `The one for "${stopped.name}" was stopped and logged.` });
}
