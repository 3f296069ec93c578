import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { entities } from "../../../../db/model/entities";
import type { InvoiceTotals } from "../../../../db/model/invoices";
import type { PaymentTotals } from "../../../../db/model/payments";
import { get, type Params } from "../../data/http";
import { formatAmount } from "../../ui/format";

interface TotalsOf {
  invoice: InvoiceTotals;
  payment: PaymentTotals;
}

export function useTotals<Entity extends keyof TotalsOf>(
  entity: Entity,
  params: Params,
): TotalsOf[Entity][] | undefined {
  return useQuery({
    queryKey: [entity, "totals", params],
    queryFn: ({ signal }) => get<{ items: TotalsOf[Entity][] }>(`${entities[entity].path}/totals`, params, signal),
    placeholderData: keepPreviousData,
  }).data?.items;
}

/** Each figure with one amount for each currency that has any. */
function TotalsBar<Row extends { currency: string }>({
  rows,
  figures,
}: {
  rows: Row[] | undefined;
  figures: Record<string, keyof Row>;
}): ReactNode {
  if (!rows?.length) return null;
  return (
    <section aria-label="Totals" className="border-b bg-subtle px-4 py-2">
      <dl className="flex flex-wrap gap-x-10 gap-y-2 max-md:grid max-md:grid-cols-2 max-md:gap-x-4">
        {Object.entries(figures).map(([label, field]) => {
          const set = rows.filter((row) => row[field]);
          return (
            <div key={label}>
              <dt className="text-muted text-xs">{label}</dt>
              <dd
                className={`flex flex-wrap gap-x-3 font-semibold tabular-nums ${field === "overdue" && set.length ? "text-danger" : ""}`}
              >
                {(set.length ? set : rows.slice(0, 1)).map((row) => (
                  <span key={row.currency}>{formatAmount(Number(row[field]), row.currency)}</span>
                ))}
              </dd>
            </div>
          );
        })}
      </dl>
    </section>
  );
}

export function InvoiceTotalsBar({ params }: { params: Params }): ReactNode {
  const figures = {
    "Issued, less credits": "total",
    Outstanding: "balance",
    Overdue: "overdue",
    Drafts: "draft_total",
  } as const;
  return <TotalsBar rows={useTotals("invoice", params)} figures={figures} />;
}

export function PaymentTotalsBar({ params }: { params: Params }): ReactNode {
  return <TotalsBar rows={useTotals("payment", params)} figures={{ "Received, less refunds": "amount" }} />;
}
