import type { ReactElement } from "react";
import { formatDuration } from "../../../../db/model/duration";
import { type Behind, invoicesBehind, timeBehind } from "../../../../db/model/figure-links";
import { type Measure, moneyIn } from "../../kit/charts/measures";
import { ReportSection } from "../../kit/charts/section";
import { FigureTable } from "../../kit/charts/table";
import { totalIn } from "../../kit/charts/use-report";
import { counted } from "../../ui/format";
import { type Line, type Scope, useFigures } from "./use-figures";

interface Row {
  name: string;
  amount: number | null | undefined;
  behind: Behind | string;
}

function rowsOf(ready: Line<"ready-to-bill">, currency: string): Row[] {
  const { draft_count = 0, unbilled_minutes = 0, minutes_without_rate = 0, retainer_item_count = 0 } = ready;
  const rows = [
    draft_count > 0 && {
      name: `${counted(draft_count, "draft")} to issue`,
      amount: ready.draft_total,
      behind: invoicesBehind.drafts(currency),
    },
    retainer_item_count > 0 && {
      name: `${counted(retainer_item_count, "extra or period", "extras and periods")} of retainers`,
      amount: ready.retainer_amount,
      behind: "/finance/generate",
    },
    unbilled_minutes > 0 && {
      name: `${formatDuration(unbilled_minutes)} of unbilled time`,
      amount: ready.unbilled_amount,
      behind: timeBehind.unbilled({ currency }),
    },
    minutes_without_rate > 0 && {
      name: `${formatDuration(minutes_without_rate)} of time without a rate`,
      amount: null,
      behind: timeBehind.unbilled({ has_rate: "false" }),
    },
  ];
  return rows.filter((row) => row !== false);
}

export function ReadyToBill({ currency }: Scope): ReactElement {
  const amount: Measure<Row> = {
    label: "Amount",
    unit: { ...moneyIn(currency), showsZero: true },
    value: (row) => row.amount,
    behind: (row) => row.behind,
    unknown: "Needs a rate",
  };
  return (
    <ReportSection
      title="Ready to bill"
      text={`In ${currency}. Drafts include their tax; the rest gets it on the invoice.`}
      report={useFigures("ready-to-bill")}
      shown={{ currency }}
      empty={`Nothing in ${currency} is waiting to be billed.`}
    >
      {(figures) => {
        const rows = rowsOf(totalIn(currency, figures), currency);
        return (
          rows.length > 0 && <FigureTable by="Waiting" rows={rows} nameOf={(row) => row.name} measures={[amount]} />
        );
      }}
    </ReportSection>
  );
}
