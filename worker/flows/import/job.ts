// An import is a chain of jobs. Each writes one step, its progress and the next job in one batch.
import { z } from "zod";
import { importJobKind, importTargets } from "../../../db/model/import/vocabulary";
import { answering, type Effects, join, type NewJob, type Notice } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { defineJob } from "../../lib/jobs";
import { Book } from "./book";
import { type ImportRow, loadImport, updateImport } from "./imports";
import { readPortion } from "./portions";
import { enterRows, type Tally } from "./step";
import { targets } from "./targets";
import { undoStep } from "./undo";
import { pick } from "./values";

const Payload = z.object({ id: z.string(), step: z.int() });

/** `drive` runs it. Left alone, the cron's jobs would take it after a minute. */
export function stepJob(id: string, step: number): NewJob {
  return importJob.create({ key: `${id}:${step}`, payload: { id, step }, subject_id: id, isAwaited: true });
}

function endNotice(stored: ImportRow, outcome: string, message: string): Notice[] {
  if (!stored.in_background) return [];
  return [
    {
      user_id: stored.user_id,
      key: `import:${stored.id}`,
      // Under a toggle that is on by default: it is the person's own work that has ended.
      category: "tasks",
      type: outcome === "is done" ? "success" : "error",
      title: `Your import of ${importTargets[stored.target].toLowerCase()} ${outcome}`,
      message,
      about: { entity: "workspace" },
    },
  ];
}

function advance(ctx: Ctx, stored: ImportRow, values: Partial<ImportRow>, end: "done" | "undone" | false): Effects {
  const step = stored.step + 1;
  const ending = end ? { status: end, finished_at: ctx.now } : {};
  return { ...updateImport(ctx, stored, { ...values, ...ending, step }), jobs: end ? [] : [stepJob(stored.id, step)] };
}

async function importStep(ctx: Ctx, stored: ImportRow): Promise<Effects> {
  const tally: Tally = pick(stored, [
    "created",
    "updated",
    "skipped",
    "also_created",
    "problems",
    "problem_count",
    "change_count",
  ]);
  const rows = await readPortion(ctx, stored.id, stored.step);
  const written = await enterRows(new Book(ctx, stored), targets[stored.target], rows, tally);
  const isLast = stored.step + 1 >= stored.portion_count;
  const counts = (["created", "updated", "skipped"] as const).map(
    (action) => `${tally[action].toLocaleString("en")} ${action}`,
  );
  return join(answering(null, advance(ctx, stored, tally, isLast && "done")), written, {
    notices: isLast ? endNotice(stored, "is done", `Rows: ${counts.join(", ")}.`) : [],
  });
}

async function run(ctx: Ctx, { id, step }: z.infer<typeof Payload>): Promise<Effects> {
  const stored = await loadImport(ctx, id);
  if (stored.step !== step) return {};
  if (stored.status === "running") return importStep(ctx, stored);
  if (stored.status !== "undoing") return {};
  const { effects, counts, isLast } = await undoStep(ctx, targets[stored.target], stored);
  return join(answering(null, advance(ctx, stored, counts, isLast && "undone")), effects);
}

async function giveUp(ctx: Ctx, { id, step }: z.infer<typeof Payload>, error: string): Promise<Effects> {
  const stored = await loadImport(ctx, id);
  if (stored.step !== step) return {};
  const advice = "What it has stored stays. Import the file again to go on, or undo it.";
  return {
    ...updateImport(ctx, stored, { status: "failed", error, finished_at: ctx.now }),
    notices: endNotice(stored, "has stopped", advice),
  };
}

export const importJob = { ...defineJob(importJobKind, Payload, run, giveUp), actsForRequester: true };
