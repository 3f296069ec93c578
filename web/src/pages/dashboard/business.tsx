import { Banknote, Handshake } from "lucide-react";
import type { ReactElement } from "react";
import type { PhaseTotal } from "../../../../db/model/deal-actions";
import { dealsBehind } from "../../../../db/model/figure-links";
import type { FigureRow } from "../../../../db/model/figures";
import { namedPeriods } from "../../../../db/model/periods";
import { dealPhases, valuesOf } from "../../../../db/model/vocabulary";
import { useToday } from "../../data/me";
import { cashSeries } from "../../features/figures/cash-flow";
import { byMonth, everyMonth } from "../../features/figures/use-figures";
import { Chart } from "../../kit/charts/chart";
import { type Measure, moneyIn, units } from "../../kit/charts/measures";
import { FigureTable } from "../../kit/charts/table";
import { rowsIn } from "../../kit/charts/use-report";
import { Panel } from "./panel";

type Phase = Partial<PhaseTotal>;

export function Pipeline({ of, currency }: { of: PhaseTotal[]; currency: string }): ReactElement {
  const totals = rowsIn(currency, of);
  const rows = valuesOf(dealPhases).map((phase): Phase => totals.find((row) => row.phase === phase) ?? { phase });
  const measure = (label: string, field: "count" | "value"): Measure<Phase> => ({
    label,
    unit: field === "count" ? units.count : moneyIn(currency),
    value: (row) => (row.phase ? row[field] : totals.reduce((sum, total) => sum + total[field], 0)),
    behind: ({ phase }) => dealsBehind.open({ phase, currency }),
  });
  const value = measure("Value", "value");
  return (
    <Panel
      title="Pipeline"
      icon={Handshake}
      note={`Open deals in ${currency}`}
      to="/business-development"
      empty={`No deal in ${currency} is open.`}
    >
      {totals.length > 0 && (
        <FigureTable<Phase>
          by="Stage"
          rows={rows}
          nameOf={({ phase = "lead" }) => dealPhases[phase]}
          bar={value}
          measures={[measure("Deals", "count"), value]}
          total={{}}
        />
      )}
    </Panel>
  );
}

export function Cash({ of, currency }: { of: FigureRow<"billing">[]; currency: string }): ReactElement {
  const today = useToday();
  const { label, on } = namedPeriods["6-months"];
  const months = rowsIn(currency, of);
  const series = cashSeries({ period: on(today), currency });
  return (
    <Panel
      title="Invoiced and collected"
      icon={Banknote}
      note={`${label}, with tax`}
      to="/finance"
      empty={`Nothing was invoiced or paid in ${currency} in these months.`}
    >
      {months.length > 0 && (
        <Chart kind="bars" {...byMonth} rows={everyMonth(months, on(today), today)} series={series} measures={series} />
      )}
    </Panel>
  );
}
