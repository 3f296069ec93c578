import { useCallback, useMemo, useRef, useState } from "react";

export interface Selection<Item> {
  /** Only of what is shown, so that nothing out of sight is changed unasked. */
  records: Item[];
  /** The person has asked for all that match the filter, shown or not. */
  isEverything: boolean;
  selectEverything: () => void;
  has: (id: string) => boolean;
  /** With `isRange`, all from the row last toggled. */
  toggle: (id: string, isRange?: boolean) => void;
  setAll: (isSelected: boolean) => void;
}

export function isRangeClick(event: Event): boolean {
  return "shiftKey" in event && event.shiftKey === true;
}

/** Once `filter` changes, "all that match" would mean other records, so it ends. */
export function useSelection<Item extends { id: string }>(shown: readonly Item[], filter = ""): Selection<Item> {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const [everythingOf, setEverythingOf] = useState<string>();
  const isEverything = everythingOf === filter;
  if (everythingOf !== undefined && !isEverything) setEverythingOf(undefined);
  const latest = useRef({ shown, isEverything, anchor: "" });
  Object.assign(latest.current, { shown, isEverything });

  const toggle = useCallback((id: string, isRange = false) => {
    const order = latest.current.shown.map((record) => record.id);
    const ends = [order.indexOf(id), order.indexOf(latest.current.anchor)].sort((a, b) => a - b);
    const range = isRange && !ends.includes(-1) ? order.slice(ends[0], (ends[1] ?? 0) + 1) : [id];
    latest.current.anchor = id;
    if (latest.current.isEverything) setIds(new Set(order));
    setEverythingOf(undefined);
    setIds(
      (current) =>
        new Set(current.has(id) ? [...current].filter((other) => !range.includes(other)) : [...current, ...range]),
    );
  }, []);

  return useMemo(
    () => ({
      records: shown.filter(({ id }) => isEverything || ids.has(id)),
      isEverything,
      selectEverything: () => setEverythingOf(filter),
      has: (id) => isEverything || ids.has(id),
      toggle,
      setAll: (isSelected) => {
        setEverythingOf(undefined);
        setIds(new Set(isSelected ? shown.map(({ id }) => id) : []));
      },
    }),
    [shown, ids, isEverything, filter, toggle],
  );
}
