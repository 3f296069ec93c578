import { useQuery } from "@tanstack/react-query";
import type { ReactElement } from "react";
import type { ReadingTotals as Totals } from "../../../../db/model/website-readings";
import { get } from "../../data/http";
import { WhenLoaded } from "../../kit/action";
import { formatCount, formatSize } from "../../ui/format";
import { formatMs } from "./reading-row";
import { readingsPath } from "./readings-api";

function figuresOf(totals: Totals): Record<string, string> {
  const { average_duration_ms: average } = totals;
  return {
    Runs: formatCount(totals.count, totals.count_is_capped),
    Read: formatCount(totals.read_count),
    Refused: formatCount(totals.refused_count),
    Failed: formatCount(totals.failed_count),
    "Values found": formatCount(totals.found_value_count),
    "Values accepted": formatCount(totals.accepted_value_count),
    "Average time": average === null ? "–" : formatMs(average),
    "Size of pages": formatSize(totals.page_bytes),
  };
}

export function ReadingTotals(): ReactElement {
  const query = useQuery({
    queryKey: ["company", "reading totals"],
    queryFn: ({ signal }) => get<Totals>(`${readingsPath}/totals`, {}, signal),
  });
  return (
    <div className="shrink-0 overflow-hidden border-b">
      <WhenLoaded query={query} what="the totals">
        {(totals) => (
          <dl className="-mr-px -mb-px grid grid-cols-2 md:grid-cols-4 xl:grid-cols-8">
            {Object.entries(figuresOf(totals)).map(([label, figure]) => (
              <div key={label} className="border-r border-b px-4 py-3 max-md:py-1.5">
                <dt className="truncate font-medium text-muted">{label}</dt>
                <dd className="font-semibold text-title tabular-nums tracking-tight">{figure}</dd>
              </div>
            ))}
          </dl>
        )}
      </WhenLoaded>
    </div>
  );
}
