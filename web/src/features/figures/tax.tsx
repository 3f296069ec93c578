import type { ReactElement } from "react";
import { invoicesBehind } from "../../../../db/model/figure-links";
import { type Measure, moneyIn } from "../../kit/charts/measures";
import { ReportSection } from "../../kit/charts/section";
import { FigureTable } from "../../kit/charts/table";
import { rowsIn, totalIn } from "../../kit/charts/use-report";
import { nothingIssued } from "./revenue";
import { type Line, type Scope, useFigures } from "./use-figures";

type Row = Line<"tax">;

export function Tax({ period, currency }: Scope): ReactElement {
  const unit = moneyIn(currency);
  const behind =
    (share: "net" | "tax"): Measure<Row>["behind"] =>
    ({ tax_name, tax_rate }) =>
      invoicesBehind.shareOf(share, period, { currency, tax_name: tax_name ?? undefined, tax_rate });
  return (
    <ReportSection
      title="Tax by rate"
      text={`Invoices less credit notes in ${currency}, by their issue date, paid or not. A line with two taxes is in the base of both. Imported invoices are left out.`}
      report={useFigures("tax", period)}
      shown={{ currency }}
      empty={nothingIssued(currency)}
    >
      {(figures) => {
        const rows = rowsIn(currency, figures.items);
        return (
          rows.length > 0 && (
            <FigureTable<Row>
              by="Tax"
              rows={rows}
              nameOf={({ tax_name, tax_rate }) => (tax_rate ? `${tax_name} ${tax_rate}%` : "No tax")}
              measures={[
                { label: "Base", unit, value: (row) => row.base, behind: behind("net") },
                {
                  label: "Tax",
                  unit: { ...unit, showsZero: true },
                  value: (row) => row.tax,
                  behind: behind("tax"),
                  isResult: true,
                },
              ]}
              total={{ tax: totalIn(currency, figures).tax }}
            />
          )
        );
      }}
    </ReportSection>
  );
}
