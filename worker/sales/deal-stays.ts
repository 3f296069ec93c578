// When a deal stood where, and when it was last touched.
import { and, isNull, sql } from "drizzle-orm";
import type { Day } from "../../db/model/days";
import type { Deal } from "../../db/model/deals";
import { dealStays } from "../../db/schema/deals";
import type { RecordChange } from "../lib/changes";
import { type Ctx, today } from "../lib/context";
import { jsonChunks, type Statement } from "../lib/database";
import { insertRows } from "../lib/rows";
import { touchDeals } from "../lib/touch-deals";

/** The moment that stands for something known only by its day. */
export function momentOf(ctx: Ctx, day: Day): string {
  const noon = `${day}T12:00:00.000Z`;
  return day < today(ctx) && noon < ctx.now ? noon : ctx.now;
}

function closedAt(ctx: Ctx, { closed_date, phase_entered_at }: Deal): string | null {
  const closed = closed_date && momentOf(ctx, closed_date);
  return closed && closed < phase_entered_at ? phase_entered_at : closed;
}

function beginsStay({ before, after }: RecordChange<Deal>): boolean {
  return !before || before.phase !== after.phase || (before.status !== "open" && after.status === "open");
}

export function keepStays(ctx: Ctx, changes: RecordChange<Deal>[]): Statement[] {
  const ends = changes
    .filter(
      ({ before, after }) => before?.status === "open" && (before.phase !== after.phase || after.status !== "open"),
    )
    .map((change) => [
      change.after.id,
      beginsStay(change) ? change.after.phase_entered_at : closedAt(ctx, change.after),
    ]);
  const begun = changes.filter(beginsStay).map(({ after }) => ({
    deal_id: after.id,
    phase: after.phase,
    entered_at: after.phase_entered_at,
    left_at: closedAt(ctx, after),
  }));
  return [
    ...jsonChunks(ends).map((chunk) =>
      ctx.db
        .update(dealStays)
        .set({ left_at: sql`given.value ->> 1` })
        .from(sql`json_each(${chunk}) as given`)
        .where(and(sql`${dealStays.deal_id} = given.value ->> 0`, isNull(dealStays.left_at))),
    ),
    ...insertRows(ctx, dealStays, begun),
  ];
}

// Tidying the board, or handing a deal on, is no work on it.
const housekeeping = ["position", "owner_id", "owner_name", "deleted_at", "deleted_with"];

/** Written beside the edit and not in it, so that it neither fills the history nor sets edits against each other. */
export function markTouched(ctx: Ctx, changes: RecordChange<Deal>[]): Statement[] {
  const worked = changes
    .filter(({ before, fields }) => before && !fields.includes("last_touched_at"))
    .filter(({ fields }) => fields.some((field) => !housekeeping.includes(field)));
  // A conversion that is recorded afterwards counts from its own day.
  const byMoment = Map.groupBy(worked, ({ after, action }) =>
    action === "converted" ? after.phase_entered_at : ctx.now,
  );
  return [...byMoment].flatMap(([moment, alike]) =>
    touchDeals(
      ctx,
      alike.map(({ after }) => after.id),
      moment,
    ),
  );
}
