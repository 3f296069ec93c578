// What a client's retainers promise and have delivered, as their own pages count it.
import { eq } from "drizzle-orm";
import { type Month, monthOf } from "../../../db/model/periods";
import type { ReportContent } from "../../../db/model/report-documents";
import { deliverableKinds, valuesOf } from "../../../db/model/vocabulary";
import { subscriptions } from "../../../db/schema/retainers";
import type { Ctx } from "../../lib/context";
import { type CountedPeriod, countPeriods } from "../../retainers/work-periods";

export async function readPeriods(ctx: Ctx, clientId: string): Promise<(month: Month) => CountedPeriod[]> {
  const periods = await countPeriods(ctx, eq(subscriptions.client_id, clientId));
  return (month) => periods.filter(({ start_date, is_withdrawn }) => !is_withdrawn && monthOf(start_date) === month);
}

/** The months that the report itself is a deliverable of. One that was ticked off by hand needs no second. */
export function owingReport(periods: readonly CountedPeriod[]): CountedPeriod[] {
  return periods.filter(({ deliverables }) =>
    deliverables.some(
      ({ kind, promised, carried_over, delivered }) => kind === "report" && delivered < promised + carried_over,
    ),
  );
}

/** Whoever reads the report has got it, so it counts itself. */
export function deliverablesOf(periods: readonly CountedPeriod[]): ReportContent["deliverables"] {
  return valuesOf(deliverableKinds).flatMap((kind) => {
    const tallies = periods.flatMap(({ deliverables }) => deliverables.filter((tally) => tally.kind === kind));
    const sum = (field: "promised" | "carried_over" | "delivered"): number =>
      tallies.reduce((total, tally) => total + tally[field], 0);
    const [promised, carried_over] = [sum("promised"), sum("carried_over")];
    const delivered = sum("delivered") + (kind === "report" ? owingReport(periods).length : 0);
    return promised + carried_over + delivered ? [{ kind, promised, carried_over, delivered }] : [];
  });
}
