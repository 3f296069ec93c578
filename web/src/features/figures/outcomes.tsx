import type { ReactElement } from "react";
import { percentOf } from "../../../../db/model/shares";
import { useToday } from "../../data/me";
import { Chart } from "../../kit/charts/chart";
import { units } from "../../kit/charts/measures";
import { ReportSection } from "../../kit/charts/section";
import { FigureTable } from "../../kit/charts/table";
import { type DealLine, dealMeasures, folded, foldedBy } from "./deal-measures";
import { byMonth, everyMonth, type Scope, useFigures } from "./use-figures";

export function WonAndLost(scope: Scope): ReactElement {
  const { period, currency } = scope;
  const today = useToday();
  const { opened, won, lost, winRate, wonValue } = dealMeasures(scope);
  return (
    <ReportSection
      title="Won and lost"
      text="How many deals closed in each month. The table has the win rate."
      report={useFigures("sales-by-month", period)}
      empty="No deal was won or lost in this period."
    >
      {({ items, totals }) =>
        items.some((row) => row.won_count || row.lost_count) && (
          <Chart<DealLine>
            kind="bars"
            {...byMonth}
            rows={everyMonth(foldedBy("month", items, currency), period, today)}
            series={[won, lost]}
            measures={[opened, won, lost, winRate, wonValue]}
            total={folded(totals, currency)}
          />
        )
      }
    </ReportSection>
  );
}

const groups = {
  source: { label: "Source", field: "source", nameOf: (row: DealLine) => row.source ?? "No source" },
  owner: { label: "Owner", field: "owner_id", nameOf: (row: DealLine) => row.owner_name ?? "No owner" },
} as const;

const mostWon = (a: DealLine, b: DealLine): number =>
  (b.won_value ?? 0) - (a.won_value ?? 0) || (b.new_count ?? 0) - (a.new_count ?? 0);

export function SalesBy({ group, ...scope }: Scope & { group: keyof typeof groups }): ReactElement {
  const { label, field, nameOf } = groups[group];
  const { opened, won, lost, winRate, wonValue, openValue, weighted } = dealMeasures(scope);
  return (
    <ReportSection
      isWide
      title={`By ${group}`}
      text={`New, won and lost in the period, and open today. Values are those of deals in ${scope.currency}; the bar is the won value.`}
      report={useFigures(`sales-by-${group}`, scope.period)}
      empty="No deal was opened or closed in this period, and none is open."
    >
      {({ items, totals }) =>
        items.length > 0 && (
          <FigureTable
            by={label}
            rows={foldedBy(field, items, scope.currency).sort(mostWon)}
            nameOf={nameOf}
            bar={wonValue}
            measures={[opened, won, lost, winRate, wonValue, openValue, weighted]}
            total={folded(totals, scope.currency)}
            shortened={10}
          />
        )
      }
    </ReportSection>
  );
}

export function LostReasons(scope: Scope): ReactElement {
  const { lost, lostValue } = dealMeasures(scope);
  return (
    <ReportSection
      isWide
      title="Reasons for losing"
      text={`The deals that were lost in the period. Values are those of deals in ${scope.currency}.`}
      report={useFigures("lost-reasons", scope.period)}
      empty="No deal was lost in this period."
    >
      {({ items, totals }) => {
        const total = folded(totals, scope.currency);
        const share = (row: DealLine): string | null => percentOf(row.lost_count ?? 0, total.lost_count ?? 0);
        return (
          items.length > 0 && (
            <FigureTable
              by="Reason"
              rows={foldedBy("lost_reason", items, scope.currency).sort(
                (a, b) => (b.lost_count ?? 0) - (a.lost_count ?? 0),
              )}
              nameOf={(row) => row.lost_reason ?? "No reason given"}
              bar={lost}
              measures={[lost, { ...lost, label: "Share", unit: units.percent, value: share }, lostValue]}
              total={total}
              shortened={10}
            />
          )
        );
      }}
    </ReportSection>
  );
}
