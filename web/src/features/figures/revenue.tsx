import type { ReactElement } from "react";
import { type Filters, invoicesBehind } from "../../../../db/model/figure-links";
import { useToday } from "../../data/me";
import { Chart } from "../../kit/charts/chart";
import { type Measure, moneyIn } from "../../kit/charts/measures";
import { ReportSection } from "../../kit/charts/section";
import { FigureTable } from "../../kit/charts/table";
import { rowsIn, totalIn } from "../../kit/charts/use-report";
import { byMonth, daysOf, everyMonth, type Line, type Scope, useFigures } from "./use-figures";

type Row = Line<"revenue-by-month"> & Line<"revenue-by-client"> & Line<"revenue-by-package">;

/** The invoices that have a line of this row. A line without a service is one without a package. */
export function linesOf({
  client_id,
  package_id,
  service,
}: Pick<Row, "client_id" | "package_id" | "service">): Filters {
  if (package_id !== undefined || service === null) return { line_package_id: package_id ?? null };
  return { line_client_id: client_id, line_service: service };
}

export function packageName({ package_name, service }: Pick<Row, "package_name" | "service">): string {
  return package_name ? `${service} · ${package_name}` : "No package";
}

function revenueMeasures({ period, currency }: Scope): { all: Measure<Row>[]; revenue: Measure<Row> } {
  const measure = (label: string, field: "invoiced" | "credited" | "revenue", kind?: string): Measure<Row> => ({
    label,
    unit: moneyIn(currency),
    value: (row) => row[field],
    behind: (row) => invoicesBehind.shareOf("net", daysOf(row, period), { currency, kind, ...linesOf(row) }),
    isResult: !kind,
  });
  const revenue = measure("Revenue", "revenue");
  return {
    revenue,
    all: [measure("Invoiced", "invoiced", "invoice"), measure("Credited", "credited", "credit_note"), revenue],
  };
}

export const nothingIssued = (currency: string): string => `Nothing was issued in ${currency} in this period.`;

export function RevenueByMonth(scope: Scope): ReactElement {
  const { period, currency } = scope;
  const today = useToday();
  const { all, revenue } = revenueMeasures(scope);
  return (
    <ReportSection
      title="Revenue by month"
      text={`Invoices less credit notes in ${currency}, without tax, by their issue date. Imported invoices are left out.`}
      report={useFigures("revenue-by-month", period)}
      shown={{ currency }}
      empty={nothingIssued(currency)}
    >
      {(figures) => {
        const rows = rowsIn(currency, figures.items);
        return (
          rows.length > 0 && (
            <Chart<Row>
              kind="bars"
              startsWithTable
              {...byMonth}
              rows={everyMonth(rows, period, today)}
              series={[revenue]}
              measures={all}
              total={totalIn(currency, figures)}
            />
          )
        );
      }}
    </ReportSection>
  );
}

const groups = {
  client: { by: "Client", nameOf: (row: Row) => row.client_name ?? "", basis: "the client that each line is for" },
  service: { by: "Service", nameOf: (row: Row) => row.service ?? "No service", basis: "the service of each line" },
  package: { by: "Package", nameOf: packageName, basis: "the package of each line" },
};

export function RevenueBy({ group, ...scope }: Scope & { group: keyof typeof groups }): ReactElement {
  const { period, currency } = scope;
  const { basis, ...table } = groups[group];
  const { all, revenue } = revenueMeasures(scope);
  return (
    <ReportSection
      title={`Revenue by ${group}`}
      text={`Invoices less credit notes in ${currency}, without tax, by ${basis}.`}
      report={useFigures(`revenue-by-${group}`, period)}
      shown={{ currency }}
      empty={nothingIssued(currency)}
    >
      {(figures) => {
        const rows = rowsIn<Row & { currency: string }>(currency, figures.items);
        return (
          rows.length > 0 && (
            <FigureTable<Row>
              {...table}
              rows={rows}
              bar={revenue}
              measures={all}
              total={totalIn(currency, figures)}
              shortened={25}
            />
          )
        );
      }}
    </ReportSection>
  );
}
