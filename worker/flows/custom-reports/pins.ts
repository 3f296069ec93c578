import { and, eq, sql } from "drizzle-orm";
import { customReportLimits } from "../../../db/model/custom-report-words";
import { customReportPins as pins } from "../../../db/schema/custom-reports";
import { answering, type Changes } from "../../lib/changes";
import type { SignedInCtx } from "../../lib/context";
import { load } from "../../lib/load";
import { matchingRowids } from "../../lib/matching";
import { conflict } from "../../lib/problems";
import { customReports } from "./saved";

export async function pinReport(ctx: SignedInCtx, id: string): Promise<Changes<undefined>> {
  await load(ctx, customReports, id);
  // A pin of a report that was deleted, or is no longer shared, takes no place.
  const also = { where: sql`${customReports.table.id} != ${id}` };
  const others = matchingRowids(ctx, customReports, { pinned: "true" }, { also });
  const isFull = conflict(
    "too_many_pins",
    `A dashboard holds at most ${customReportLimits.pins} reports. Unpin one first.`,
  );
  return answering(undefined, {
    guards: [
      {
        name: "room_for_pin",
        holds: sql`(select count(*) from (${others})) < ${customReportLimits.pins}`,
        problem: isFull,
      },
    ],
    statements: [
      ctx.db.insert(pins).values({ user_id: ctx.actor.id, report_id: id, created_at: ctx.now }).onConflictDoNothing(),
    ],
  });
}

export async function unpinReport(ctx: SignedInCtx, id: string): Promise<Changes<undefined>> {
  await load(ctx, customReports, id);
  return answering(undefined, {
    statements: [ctx.db.delete(pins).where(and(eq(pins.user_id, ctx.actor.id), eq(pins.report_id, id)))],
  });
}
