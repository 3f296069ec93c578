import { eq } from "drizzle-orm";
import { limits } from "../../db/model/limits";
import { canSee } from "../../db/model/permissions";
import type { ProcedureKind } from "../../db/model/procedure-kinds";
import type { ProcedureRun } from "../../db/model/procedures";
import { procedures, runSteps } from "../../db/schema/procedures";
import { type Changes, join } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { draftNew } from "../lib/drafts";
import { type LinkedRecord, readLinkTargets } from "../lib/links";
import { lookUp } from "../lib/load";
import { notFound } from "../lib/problems";
import { changing, idTaken, single } from "../lib/records";
import { authorize } from "../lib/resource";
import { insertRows } from "../lib/rows";
import { procedureRuns } from "./runs";

export interface RunStart {
  /** The same id again gives the same run. */
  id?: string;
  kind: ProcedureKind;
  client_id: string;
  name?: string;
  /** Whoever starts it, by default. */
  owner_id?: string | null;
}

/** Starts a procedure for a client, with a copy of its steps. `newClient` is one that comes earlier in the same batch. */
export async function startRun(ctx: Ctx, start: RunStart, newClient?: LinkedRecord): Promise<Changes<ProcedureRun>> {
  authorize(ctx, "create", "procedure_run");
  const input = { ...start, owner_id: start.owner_id === undefined ? ctx.actor.id : start.owner_id };
  const [[procedure], existing, stored] = await Promise.all([
    ctx.read(ctx.db.select().from(procedures).where(eq(procedures.kind, input.kind))),
    lookUp(ctx, procedureRuns, input.id ? [input.id] : []),
    readLinkTargets(ctx, "procedure_run", [input]),
  ]);
  const [earlier] = existing.values();
  if (earlier) {
    if (earlier.deleted_at || !canSee(ctx.actor, "procedure_run", earlier)) throw idTaken();
    return single(changing(ctx, procedureRuns, [earlier.id], []));
  }
  if (!procedure) throw notFound("procedure");

  const targets = newClient ? new Map([...stored, [newClient.id, newClient]]) : stored;
  const { steps } = procedure;
  const name = `${procedure.name}: ${targets.get(input.client_id)?.name}`.slice(0, limits.nameLength).toWellFormed();
  const values = { ...input, name: input.name ?? name, step_count: steps.length, next_step: steps[0]?.title };
  const run = draftNew(ctx, procedureRuns, values, targets);
  const copies = steps.map((step, index) => ({ ...step, run_id: run.after.id, number: index + 1 }));
  return join(single(changing(ctx, procedureRuns, [run.after.id], [run], stored)), {
    statements: insertRows(ctx, runSteps, copies),
  });
}
