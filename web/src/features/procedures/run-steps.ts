// A run's steps, with what has been entered in them and is still on its way to the server.
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { entities } from "../../../../db/model/entities";
import type { RunStep, RunSteps, StepProgress } from "../../../../db/model/procedure-steps";
import { queryClient, refresh } from "../../data/cache";
import { ApiError, get, isPassing, messageOf, request } from "../../data/http";
import { inTurn, type Values } from "../../data/pending";
import { createStore, useStore } from "../../ui/store";
import { notify } from "../../ui/toast";

export interface StepPlace {
  runId: string;
  number: number;
}

interface Unsaved {
  entries?: Values;
  notes?: string;
  checks?: Readonly<Record<number, boolean>>;
  failure?: string;
}

const pauseMs = 600;
const retryMs = 5000;
// Outside the page, so that leaving it loses nothing.
const unsaved = createStore<Readonly<Partial<Record<string, Unsaved>>>>({});
const timers = new Map<string, ReturnType<typeof setTimeout>>();

addEventListener("beforeunload", (event) => {
  if (Object.values(unsaved.get()).some(Boolean)) event.preventDefault();
});

const keyOf = ({ runId, number }: StepPlace): string => `${runId} ${number}`;
const pathOf = (runId: string): string => `${entities.procedure_run.path}/${runId}`;
const queryKeyOf = (runId: string): string[] => ["procedure_run", "steps", runId];

export function useSteps(runId: string): UseQueryResult<RunSteps> {
  return useQuery({
    queryKey: queryKeyOf(runId),
    queryFn: ({ signal }) => get<RunSteps>(`${pathOf(runId)}/steps`, {}, signal),
  });
}

async function post(runId: string, verb: string, body: object): Promise<RunSteps> {
  const steps = await request<RunSteps>("POST", `${pathOf(runId)}/${verb}-step`, body);
  // A fetch that began before the write would bring the old values back.
  await queryClient.cancelQueries({ queryKey: queryKeyOf(runId) });
  queryClient.setQueryData(queryKeyOf(runId), steps);
  refresh("procedure_run");
  // The cache tells its readers in a timer of its own.
  await new Promise((resolve) => setTimeout(resolve));
  return steps;
}

function change(place: StepPlace, changed: (now: Unsaved) => Unsaved): void {
  unsaved.set((all) => {
    const next = changed(all[keyOf(place)] ?? {});
    const isLeft = next.entries || next.checks || next.notes !== undefined;
    return { ...all, [keyOf(place)]: isLeft ? next : undefined };
  });
}

/** What has been changed again since it was sent. */
function newer<Part extends object>(now: Part | undefined, sent: Part | undefined): Part | undefined {
  const left = Object.entries(now ?? {}).filter(([key, value]) => value !== sent?.[key as keyof Part]);
  return left.length ? (Object.fromEntries(left) as Part) : undefined;
}

function progressOf(
  number: number,
  { entries, notes, checks = {} }: Unsaved,
): Partial<Record<keyof StepProgress, unknown>> {
  const places = (wanted: boolean): number[] =>
    Object.entries(checks).flatMap(([place, isChecked]) => (isChecked === wanted ? Number(place) : []));
  return { number, entries, notes, check: places(true), uncheck: places(false) };
}

async function send(place: StepPlace): Promise<void> {
  clearTimeout(timers.get(keyOf(place)));
  const sent = unsaved.get()[keyOf(place)];
  if (!sent) return;
  try {
    await post(place.runId, "save", progressOf(place.number, sent));
    change(place, (now) => ({
      entries: newer(now.entries, sent.entries),
      checks: newer(now.checks, sent.checks),
      notes: now.notes === sent.notes ? undefined : now.notes,
    }));
  } catch (error) {
    if (error instanceof ApiError && error.problem.code === "step_finished") {
      notify.error(error.message, { description: "What you had just entered in it was not used." });
      change(place, (now) => ({ ...now, entries: undefined }));
      return send(place);
    }
    const isGone = error instanceof ApiError && error.status === 404;
    change(place, (now) => (isGone ? {} : { ...now, failure: messageOf(error) }));
    if (isPassing(error)) sendLater(place, retryMs);
  }
}

function sendLater(place: StepPlace, delayMs: number): void {
  clearTimeout(timers.get(keyOf(place)));
  timers.set(
    keyOf(place),
    setTimeout(() => inTurn(() => send(place)), delayMs),
  );
}

/** Shows at once, and is saved at the next pause. */
export function enter(place: StepPlace, { entries, checks, notes }: Unsaved): void {
  change(place, (now) => ({
    ...now,
    ...(entries && { entries: { ...now.entries, ...entries } }),
    ...(checks && { checks: { ...now.checks, ...checks } }),
    ...(notes !== undefined && { notes }),
  }));
  sendLater(place, checks ? 0 : pauseMs);
}

export function isUnsaved(place: StepPlace, entry: string): boolean {
  return entry in (unsaved.get()[keyOf(place)]?.entries ?? {});
}

export interface ShownStep extends RunStep, StepPlace {
  saving: Pick<Unsaved, "failure"> | undefined;
}

export function useShownStep(runId: string, step: RunStep): ShownStep {
  const own = useStore(unsaved)[keyOf({ runId, number: step.number })];
  return {
    ...step,
    runId,
    saving: own,
    notes: own?.notes ?? step.notes,
    entries: { ...step.entries, ...own?.entries },
    checked: [...step.checklist.keys()].filter((place) => own?.checks?.[place] ?? step.checked.includes(place)),
  };
}

export function moveOn(place: StepPlace, verb: "finish" | "skip" | "reopen", input?: Values): Promise<RunSteps> {
  return inTurn(async () => {
    await send(place);
    const steps = await post(place.runId, verb, { number: place.number, input });
    if (verb === "finish") change(place, (now) => ({ ...now, entries: undefined }));
    return steps;
  });
}
