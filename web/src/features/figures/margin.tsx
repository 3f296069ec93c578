import { ArrowLeftRight, TriangleAlert } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import { formatDuration } from "../../../../db/model/duration";
import { invoicesBehind, timeBehind } from "../../../../db/model/figure-links";
import type { ExchangeRates } from "../../../../db/model/figures";
import type { Period } from "../../../../db/model/periods";
import { marginRate } from "../../../../db/model/shares";
import { get } from "../../data/http";
import { useMe } from "../../data/me";
import { ActionButton } from "../../kit/action";
import { hrefOf, type Measure, moneyIn, units } from "../../kit/charts/measures";
import { ReportSection } from "../../kit/charts/section";
import { FigureTable } from "../../kit/charts/table";
import { totalIn } from "../../kit/charts/use-report";
import { openDialog } from "../../ui/dialog";
import ExchangeRatesDialog, { exchangeRatesPath } from "./exchange-rates-dialog";
import { linesOf, packageName } from "./revenue";
import { type Line, type Scope, useFigures } from "./use-figures";

type Row = Line<"margin-by-client"> & Line<"margin-by-package">;

const withoutCostRate = { has_cost_rate: "false" };

function marginMeasures(period: Period, currency: string): Measure<Row>[] {
  const money = { unit: moneyIn(currency), unknown: "Needs a rate" };
  const time = ({ client_id, package_id }: Row, also = {}): ReturnType<typeof timeBehind.worked> =>
    timeBehind.worked(period, { client_id, package_id, ...also });
  return [
    { label: "Time", unit: units.minutes, value: (row) => row.minutes, behind: time },
    {
      label: "Not costed",
      unit: units.minutes,
      value: (row) => row.minutes_without_cost_rate,
      behind: (row) => time(row, withoutCostRate),
    },
    {
      label: "Revenue",
      ...money,
      value: (row) => row.revenue,
      behind: (row) => invoicesBehind.shareOf("net", period, linesOf(row)),
    },
    { label: "Cost", ...money, value: (row) => row.cost, behind: (row) => time(row, { has_cost_rate: "true" }) },
    { label: "Margin", ...money, value: (row) => row.margin, isCeiling, isResult: true },
    {
      label: "Of revenue",
      unit: units.percent,
      value: ({ margin = null, revenue = null }) => marginRate({ margin, revenue }),
      isCeiling,
    },
  ];
}

/** Time without a cost rate was not free, so the true margin is lower. */
const isCeiling = (row: Row): boolean => Boolean(row.minutes_without_cost_rate);

function Warning({ children }: { children: ReactNode }): ReactElement {
  return (
    <p className="flex gap-1.5">
      <TriangleAlert className="mt-0.5 text-warning" />
      <span>{children}</span>
    </p>
  );
}

/** The rates that the report has used, and what it could not put a figure on. */
function Caveats({ period }: { period: Period }): ReactNode {
  const { items = [], totals = [] } = useFigures("margin-by-client", period).query.data ?? {};
  const used = [...new Set(items.flatMap((row) => row.rates_used))].sort();
  const missing = [...new Set(items.flatMap((row) => row.currencies_without_rate))].sort();
  const uncosted = totals[0]?.minutes_without_cost_rate ?? 0;
  const editRates = async (): Promise<void> => {
    void openDialog(<ExchangeRatesDialog stored={await get<ExchangeRates>(exchangeRatesPath)} missing={missing} />);
  };
  return (
    <div className="flex flex-col gap-2 border-b px-4 py-3 empty:hidden">
      {used.length + missing.length > 0 && (
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          {used.length > 0 && <p>Converted at {used.join(", ")}.</p>}
          {missing.length > 0 && (
            <Warning>There is no exchange rate for {missing.join(", ")}, so some figures cannot be given.</Warning>
          )}
          <ActionButton variant={missing.length ? "primary" : "secondary"} icon={ArrowLeftRight} action={editRates}>
            Set exchange rates
          </ActionButton>
        </div>
      )}
      {uncosted > 0 && (
        <Warning>
          <Link className="link underline" to={hrefOf(timeBehind.worked(period, withoutCostRate), "Not costed")}>
            {formatDuration(uncosted)} of time
          </Link>{" "}
          has no cost rate, so margins marked ≤ are lower than shown.{" "}
          <Link className="link underline" to="/time/rates">
            Set cost rates
          </Link>
        </Warning>
      )}
    </div>
  );
}

const groups = {
  client: { by: "Client", nameOf: (row: Row) => row.client_name ?? "No client" },
  package: { by: "Package", nameOf: packageName },
};

function MarginBy({ group, period }: { group: keyof typeof groups; period: Period }): ReactElement {
  const { currency } = useMe().workspace;
  return (
    <ReportSection
      title={`Margin by ${group}`}
      text={`Revenue without tax, less the period's time at its cost rates, in ${currency}.${group === "package" ? " Time counts for the package of its project." : ""}`}
      report={useFigures(`margin-by-${group}`, period)}
      empty="Nothing was issued and no time was logged in this period."
    >
      {(figures) =>
        figures.items.length > 0 && (
          <FigureTable<Row>
            {...groups[group]}
            rows={figures.items}
            measures={marginMeasures(period, currency)}
            total={totalIn(currency, figures)}
            shortened={25}
          />
        )
      }
    </ReportSection>
  );
}

export function Margin({ period }: Scope): ReactElement {
  return (
    <>
      <Caveats period={period} />
      <MarginBy group="client" period={period} />
      <MarginBy group="package" period={period} />
    </>
  );
}
