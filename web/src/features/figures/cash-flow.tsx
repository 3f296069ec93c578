import type { ReactElement } from "react";
import { invoicesBehind, paymentsBehind } from "../../../../db/model/figure-links";
import { useToday } from "../../data/me";
import { Chart } from "../../kit/charts/chart";
import { type Measure, moneyIn } from "../../kit/charts/measures";
import { ReportSection } from "../../kit/charts/section";
import { rowsIn, totalIn } from "../../kit/charts/use-report";
import { byMonth, daysOf, everyMonth, type Line, type Scope, useFigures } from "./use-figures";

type Row = Line<"billing">;

export function cashSeries({ period, currency }: Scope): Measure<Row>[] {
  const unit = moneyIn(currency);
  return [
    {
      label: "Invoiced",
      unit,
      value: (row) => row.invoiced,
      behind: (row) => invoicesBehind.issued(daysOf(row, period), { currency }),
    },
    {
      label: "Collected",
      unit,
      value: (row) => row.collected,
      behind: (row) => paymentsBehind(daysOf(row, period), currency),
    },
  ];
}

export function CashFlow({ period, currency }: Scope): ReactElement {
  const today = useToday();
  const series = cashSeries({ period, currency });
  return (
    <ReportSection
      title="Invoiced and collected"
      text={`Invoices less credit notes, and payments, in ${currency} with tax, by month.`}
      report={useFigures("billing", period)}
      shown={{ currency }}
      empty={`Nothing was invoiced or paid in ${currency} in these months.`}
    >
      {(figures) => {
        const rows = everyMonth(rowsIn(currency, figures.items), period, today);
        const total = totalIn(currency, figures);
        return total.currency && <Chart<Row> kind="bars" {...byMonth} {...{ rows, series, total }} measures={series} />;
      }}
    </ReportSection>
  );
}
