import type { ReactElement } from "react";
import { dealsBehind, forecastPeriod } from "../../../../db/model/figure-links";
import { forecastEnds } from "../../../../db/model/figure-words";
import { monthsOf } from "../../../../db/model/periods";
import { useToday } from "../../data/me";
import { Chart } from "../../kit/charts/chart";
import { type Measure, moneyIn, monthName, units } from "../../kit/charts/measures";
import { ReportSection } from "../../kit/charts/section";
import { rowsIn, totalIn } from "../../kit/charts/use-report";
import { type Line, type Scope, useFigures } from "./use-figures";

type Row = Line<"forecast">;

const endNames: Partial<Record<string, string>> = forecastEnds;

export function Forecast({ currency }: Scope): ReactElement {
  const today = useToday();
  const behind: Measure<Row>["behind"] = (row) => dealsBehind.forecast(row.month, currency, today);
  const series: Measure<Row>[] = [
    { label: "Weighted", unit: moneyIn(currency), value: (row) => row.weighted_value, behind },
    { label: "Full value", unit: moneyIn(currency), value: (row) => row.open_value, behind },
  ];
  return (
    <ReportSection
      title="Forecast"
      text={`Today's open deals in ${currency}, by when they should close. Weighted is value times probability.`}
      report={useFigures("forecast")}
      shown={{ currency }}
      empty={`No deal in ${currency} is open.`}
    >
      {(figures) => {
        const filled = new Map(rowsIn(currency, figures.items).map((row) => [row.month, row]));
        const months = ["past", ...monthsOf(forecastPeriod(today)), "later", "none"];
        const rows: Row[] = months.flatMap((month) => filled.get(month) ?? (month in endNames ? [] : { month }));
        return (
          filled.size > 0 && (
            <Chart
              kind="bars"
              by="Expected close"
              rows={rows}
              nameOf={({ month = "" }) => endNames[month] ?? monthName(month)}
              series={series}
              measures={[{ label: "Deals", unit: units.count, value: (row) => row.open_count, behind }, ...series]}
              total={totalIn(currency, figures)}
            />
          )
        );
      }}
    </ReportSection>
  );
}
