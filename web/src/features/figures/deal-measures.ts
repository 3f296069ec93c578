import { dealsBehind, type Filters } from "../../../../db/model/figure-links";
import { winRate } from "../../../../db/model/shares";
import { type Measure, moneyIn, units } from "../../kit/charts/measures";
import { daysOf, type Line, type Scope } from "./use-figures";

export type DealLine = Line<"sales-by-month"> & Line<"sales-by-source"> & Line<"sales-by-owner"> & Line<"lost-reasons">;

const countFields = ["new_count", "won_count", "lost_count", "open_count"] as const;
const valueFields = ["won_value", "lost_value", "open_value", "weighted_value"] as const;

/** The rows as one: deals are counted whatever their currency, but only those of the chosen one are valued. */
export function folded(rows: readonly DealLine[], currency: string): DealLine {
  const valued = rows.find((row) => row.currency === currency);
  return {
    ...rows[0],
    ...Object.fromEntries(countFields.map((field) => [field, rows.reduce((sum, row) => sum + (row[field] ?? 0), 0)])),
    ...Object.fromEntries(valueFields.map((field) => [field, valued?.[field] ?? 0])),
  };
}

export function foldedBy(field: keyof DealLine, rows: readonly DealLine[], currency: string): DealLine[] {
  return [...Map.groupBy(rows, (row) => row[field]).values()].map((group) => folded(group, currency));
}

export function winRateOf({ won_count = 0, lost_count = 0 }: DealLine): string | null {
  return winRate({ won_count, lost_count });
}

type Name = "opened" | "won" | "lost" | "winRate" | "wonValue" | "lostValue" | "openValue" | "weighted";

export function dealMeasures({ period, currency }: Scope): Record<Name, Measure<DealLine>> {
  const filtersOf = ({ source, owner_id, lost_reason }: DealLine): Filters => ({ source, owner_id, lost_reason });
  const closed =
    (status: string, filters?: Filters): Measure<DealLine>["behind"] =>
    (row) =>
      dealsBehind.closed(status, daysOf(row, period), { ...filtersOf(row), ...filters });
  const open: Measure<DealLine>["behind"] = (row) => dealsBehind.open({ ...filtersOf(row), currency });
  const money = moneyIn(currency);
  return {
    opened: {
      label: "New",
      unit: units.count,
      value: (row) => row.new_count,
      behind: (row) => dealsBehind.opened(daysOf(row, period), filtersOf(row)),
    },
    won: { label: "Won", unit: units.count, value: (row) => row.won_count, behind: closed("won") },
    lost: { label: "Lost", unit: units.count, value: (row) => row.lost_count, behind: closed("lost") },
    winRate: { label: "Win rate", unit: units.percent, value: winRateOf, behind: closed("won,lost") },
    wonValue: { label: "Won value", unit: money, value: (row) => row.won_value, behind: closed("won", { currency }) },
    lostValue: { label: "Value", unit: money, value: (row) => row.lost_value, behind: closed("lost", { currency }) },
    openValue: { label: "Open value", unit: money, value: (row) => row.open_value, behind: open },
    weighted: { label: "Weighted", unit: money, value: (row) => row.weighted_value, behind: open },
  };
}
