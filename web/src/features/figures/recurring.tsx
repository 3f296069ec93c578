import type { ReactElement } from "react";
import { retainersBehind } from "../../../../db/model/figure-links";
import { type Movement, movements } from "../../../../db/model/figure-words";
import { untilToday } from "../../../../db/model/periods";
import { valuesOf } from "../../../../db/model/vocabulary";
import { useToday } from "../../data/me";
import { Chart } from "../../kit/charts/chart";
import { type Measure, moneyIn } from "../../kit/charts/measures";
import { ReportSection } from "../../kit/charts/section";
import { rowsIn, totalIn } from "../../kit/charts/use-report";
import { byMonth, daysOf, type Line, type Scope, useFigures } from "./use-figures";

type Row = Line<"recurring-revenue">;

/** In brief, it has only where each month ended. */
export function RecurringRevenue({ period, currency, isBrief }: Scope & { isBrief?: boolean }): ReactElement {
  const soFar = untilToday(period, useToday());
  const measure = (part: Movement | "opening" | "closing", label: string): Measure<Row> => ({
    label,
    unit: moneyIn(currency),
    value: (row) => row[part],
    behind: (row) => retainersBehind(part, daysOf(row, soFar), currency),
    isResult: part === "closing",
  });
  const level = measure("closing", "Recurring revenue");
  const moved = valuesOf(movements).map((name) => measure(name, movements[name]));
  return (
    <ReportSection
      title="Recurring revenue"
      text={`What the running retainers in ${currency} bring in a month, without tax, at each month's end and today.`}
      report={useFigures("recurring-revenue", period)}
      shown={{ currency }}
      empty={`No retainer in ${currency} ran in these months.`}
    >
      {(figures) => {
        const months = rowsIn(currency, figures.items);
        // Months before the first retainer say nothing.
        const rows = months.slice(
          Math.max(
            0,
            months.findIndex((row) => row.opening || row.closing || row.new || row.resumed || row.expansion),
          ),
        );
        return (
          rows.length > 0 && (
            <Chart<Row>
              kind="lines"
              startsWithTable={!isBrief}
              {...byMonth}
              rows={rows}
              series={[level]}
              measures={isBrief ? [level] : [measure("opening", "Opening"), ...moved, measure("closing", "Closing")]}
              total={isBrief ? undefined : totalIn(currency, figures)}
            />
          )
        );
      }}
    </ReportSection>
  );
}
