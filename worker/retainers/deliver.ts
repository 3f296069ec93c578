import { eq, sql } from "drizzle-orm";
import type { NewDelivery } from "../../db/model/retainer-periods";
import { deliverableKinds } from "../../db/model/vocabulary";
import { deliveries, workPeriods } from "../../db/schema/retainers";
import { answering, type Changes } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { newId } from "../lib/drafts";
import { invalid, notFound } from "../lib/problems";
import { idTaken } from "../lib/records";
import { authorize } from "../lib/resource";
import { type CountedPeriod, countPeriods, hasPeriod, maySee } from "./work-periods";

export async function loadPeriod(ctx: Ctx, id: string): Promise<CountedPeriod> {
  const period = (await countPeriods(ctx, hasPeriod(eq(workPeriods.id, id)))).find((month) => month.id === id);
  if (!period || !maySee(ctx, period)) throw notFound("month of a retainer");
  return period;
}

/** Ticks deliverables off, or takes ticks back. Ticks add up, so that two people's never undo each other. */
export async function deliver(ctx: Ctx, periodId: string, delivery: NewDelivery): Promise<Changes<null>> {
  authorize(ctx, "update", "project");
  const { id = newId(), kind, quantity } = delivery;
  const [{ project_id, project_name, client_id, deliverables }, [earlier]] = await Promise.all([
    loadPeriod(ctx, periodId),
    ctx.read(ctx.db.select().from(deliveries).where(eq(deliveries.id, id))),
  ]);
  if (earlier && earlier.work_period_id !== periodId) throw idTaken();
  if (earlier) return answering(null);
  if (!project_id) throw notFound("project");
  const label = deliverableKinds[kind].toLowerCase();
  if (deliverables.every((tally) => tally.kind !== kind))
    throw invalid({ kind: `This retainer counts no ${label}. A manager can add them on its page.` });
  const row = { id, work_period_id: periodId, kind, quantity, user_id: ctx.actor.id, created_at: ctx.now };
  return answering(null, {
    statements: [ctx.db.insert(deliveries).values(row)],
    guards: [
      {
        name: "ticks_left",
        holds: sql`(select sum(quantity) from ${deliveries} where work_period_id = ${periodId} and kind = ${kind} and source = 'hand') >= 0`,
        problem: invalid({ quantity: `Fewer ${label} than that have been ticked.` }),
        afterWrites: true,
      },
    ],
    occurrences: [
      {
        subject: { entity: "project", id: project_id, name: project_name ?? "", client_id, project_id },
        action: quantity > 0 ? "delivered" : "undelivered",
        changes: {
          detail: { from: null, to: Math.abs(quantity) === 1 ? `1 ${kind}` : `${Math.abs(quantity)} ${label}` },
        },
      },
    ],
  });
}
