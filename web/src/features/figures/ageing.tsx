import type { ReactElement } from "react";
import { invoicesBehind } from "../../../../db/model/figure-links";
import { type Age, ageNames, ages } from "../../../../db/model/figure-words";
import { useToday } from "../../data/me";
import { type Measure, moneyIn } from "../../kit/charts/measures";
import { ReportSection } from "../../kit/charts/section";
import { FigureTable } from "../../kit/charts/table";
import { rowsIn, totalIn } from "../../kit/charts/use-report";
import { type Line, type Scope, useFigures } from "./use-figures";

type Row = Line<"ageing">;

/** In brief, it has only the first few clients, and does not part their debts by age. */
export function Ageing({ currency, isBrief }: Scope & { isBrief?: boolean }): ReactElement {
  const today = useToday();
  const owed = (part: Age | "overdue" | "outstanding", label: string): Measure<Row> => ({
    label,
    unit: moneyIn(currency),
    value: (row) => row[part],
    behind: ({ client_id }) => invoicesBehind.owed(part, { currency, client_id }, today),
    isResult: part === "outstanding",
  });
  const parts = isBrief ? [owed("overdue", "Overdue")] : ageNames.map((age) => owed(age, ages[age].label));
  return (
    <ReportSection
      title={isBrief ? "Who owes" : "Ageing"}
      text={`What is unpaid today in ${currency}, with tax, ${isBrief ? "the most overdue first" : "by days past the due date. Imported invoices count with their balance"}.`}
      report={useFigures("ageing")}
      shown={{ currency }}
      empty={`Nobody owes anything in ${currency}.`}
    >
      {(figures) => {
        const rows = rowsIn(currency, figures.items);
        return (
          rows.length > 0 && (
            <FigureTable<Row>
              by="Client"
              rows={rows}
              nameOf={(row) => row.client_name ?? ""}
              measures={[...parts, owed("outstanding", "Outstanding")]}
              total={totalIn(currency, figures)}
              shortened={isBrief ? 6 : 50}
            />
          )
        );
      }}
    </ReportSection>
  );
}
