import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useMemo } from "react";
import type { BaseRecord } from "../../../../db/model/fields";
import type { Shares } from "../../../../db/model/figures";
import { get } from "../../data/http";
import { formatAmount } from "../../ui/format";
import { shown } from "../fields";
import { useUrlParams } from "../url-state";
import type { Collection } from "./use-collection";

const label = "In this figure";
const column = "figure_share";

interface WithShares<Of> {
  /** The collection with a further field. */
  of: Of;
  /** That field's name, while a figure is open that needs it. */
  columns: string[];
  total: ReactNode;
}

function totalText({ items }: Shares): string {
  return [...Map.groupBy(items, ({ currency }) => currency)]
    .map(([currency, own]) =>
      formatAmount(
        own.reduce((sum, { amount }) => sum + amount, 0),
        currency,
      ),
    )
    .join(" + ");
}

/** Shows how the records that a figure has opened add up to it. */
export function useFigureShares<Entity extends "invoice" | "subscription">(
  of: Collection<Entity>,
): WithShares<Collection<Entity>> {
  const { entity } = of.kind;
  const part = useUrlParams()[0].get(column);
  const params = { ...of.params, part: part === "tax" ? part : undefined };
  const isOpen = Boolean(of.figure && part);
  const { data } = useQuery({
    queryKey: [entity, "shares", params],
    queryFn: ({ signal }) => get<Shares>(`/figures/${entity}-shares`, params, signal),
    enabled: isOpen,
  });
  const kind = useMemo(() => {
    const shares = new Map(data?.items.map((share) => [share.id, share]));
    const toText = ({ id }: BaseRecord): string => {
      const share = shares.get(id);
      return share ? formatAmount(share.amount, share.currency) : "";
    };
    return { ...of.kind, fields: [...of.kind.fields, shown(label, toText, { isNumeric: true })(column)] };
  }, [of.kind, data]);
  if (!isOpen) return { of, columns: [], total: null };
  return {
    of: { ...of, kind },
    columns: [column],
    total: data?.items[0] && (
      <section aria-label={label} className="border-b bg-subtle px-4 py-2">
        <p className="text-muted text-xs">{label}</p>
        <p className="font-semibold tabular-nums">{totalText(data)}</p>
      </section>
    ),
  };
}
