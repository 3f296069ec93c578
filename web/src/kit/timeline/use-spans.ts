import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useMemo, useState } from "react";
import type { DaySpan } from "../../../../db/model/calendar";
import { type EntityName, entities } from "../../../../db/model/entities";
import type { BaseRecord } from "../../../../db/model/fields";
import type { Records } from "../../../../db/model/records";
import { type Grouped, none, useGroups } from "../../data/groups";
import type { Params } from "../../data/http";
import { usePending } from "../../data/pending";
import { fetchRecords } from "../../data/records";
import type { Edit } from "../../data/writes";
import { counted, formatCount } from "../../ui/format";
import type { Collection } from "../collection/use-collection";
import { applyEdits } from "../editing/save";
import type { SpanLook } from "./span-bar";
import { type Placing, type Spanned, withSpans } from "./spans";

export interface SpanViewProps<Entity extends EntityName> extends SpanLook<Records[Entity]> {
  /** Its API must take `overlaps_from` and `overlaps_to`. */
  of: Collection<Entity>;
  placing: Placing;
  sort: string;
  /** In place of plainly saving the new dates. */
  onMove?: (edit: Edit) => Promise<void>;
}

export interface LoadedSpans<Item> {
  grouped: Grouped<Item>;
  items: Spanned<Item>[];
  /** "120 tasks": all in the period, loaded or not. */
  countText: string;
  loadMore: (() => void) | undefined;
  saveMove: (edit: Edit) => Promise<void>;
}

const mostKept = 20;

/** The records that one has just moved, which their new dates may have put on a page that is not loaded. */
function useKept<Item extends BaseRecord>(entity: EntityName, params: Params): [Item[], keep: (id: string) => void] {
  const [ids, setIds] = useState<string[]>([]);
  const keptParams = { ...params, id: ids.join() };
  const { data } = useQuery({
    queryKey: [entity, "all", "kept", keptParams],
    queryFn: ({ signal }) => fetchRecords<Item>(entity, keptParams, mostKept, signal),
    placeholderData: keepPreviousData,
    enabled: ids.length > 0,
  });
  const withPending = usePending();
  return [
    useMemo(() => (data?.items ?? []).map(withPending).filter(({ deleted_at }) => !deleted_at), [data, withPending]),
    (id) => setIds((current) => [...new Set([...current, id])].slice(-mostKept)),
  ];
}

/** The records that have a day in the period, a page at a time. */
export function useSpans<Entity extends EntityName>(
  { of, placing, sort, onMove }: SpanViewProps<Entity>,
  period: DaySpan,
): LoadedSpans<Records[Entity]> {
  const { entity } = of.kind;
  const params = { ...of.params, overlaps_from: period.from, overlaps_to: period.to, sort };
  const grouped = useGroups<Records[Entity]>(entity, params);
  const group = grouped.data?.[0];
  const [kept, keep] = useKept<Records[Entity]>(entity, params);
  const items = useMemo(() => {
    const paged = group?.items ?? [];
    const beyond = group?.hasMore ? kept.filter(({ id }) => !paged.some((record) => record.id === id)) : [];
    return withSpans([...paged, ...beyond], placing);
  }, [group, kept, placing]);
  const { label, plural } = entities[entity];
  const count = group?.count ?? 0;
  return {
    grouped,
    items,
    saveMove: (edit) => {
      keep(edit.record.id);
      return onMove ? onMove(edit) : applyEdits(of.kind, [edit]);
    },
    countText: group?.count_is_capped ? `${formatCount(count, true)} ${plural}` : counted(count, label, plural),
    loadMore: group?.hasMore ? () => grouped.loadMore(none) : undefined,
  };
}
