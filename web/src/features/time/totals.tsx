import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { formatDuration } from "../../../../db/model/duration";
import type { TimeTotals } from "../../../../db/model/time-entries";
import { get, type Params } from "../../data/http";
import { formatAmount, formatCount } from "../../ui/format";

export function useTimeTotals(params: Params): TimeTotals | undefined {
  return useQuery({
    queryKey: ["time_entry", "totals", params],
    queryFn: ({ signal }) => get<TimeTotals>("/time-entries/totals", params, signal),
    placeholderData: keepPreviousData,
  }).data;
}

function eachCurrency(amounts: TimeTotals["amounts"] = []): string {
  return amounts.map(({ amount, currency }) => formatAmount(amount, currency)).join(" · ");
}

/** The totals of all that a list's filters match. */
export function TotalsBar({ params }: { params: Params }): ReactNode {
  const totals = useTimeTotals(params);
  if (!totals?.count) return null;
  const figures = Object.entries({
    [totals.is_capped ? `Latest ${formatCount(totals.count)} entries` : "Total"]: formatDuration(totals.minutes),
    Billable: formatDuration(totals.billable_minutes),
    Worth: eachCurrency(totals.amounts),
    Cost: eachCurrency(totals.costs),
    "Unbilled without a rate": totals.unrated_minutes ? formatDuration(totals.unrated_minutes) : "",
  });
  return (
    <section aria-label="Totals" className="border-b bg-subtle px-4 py-1.5">
      <dl className="flex flex-wrap gap-x-6">
        {figures
          .filter(([, value]) => value)
          .map(([label, value]) => (
            <div key={label} className="flex gap-1.5">
              <dt className="text-muted">{label}</dt>
              <dd className="font-medium tabular-nums">{value}</dd>
            </div>
          ))}
      </dl>
    </section>
  );
}
