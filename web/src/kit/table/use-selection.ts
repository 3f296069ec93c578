import { useCallback, useMemo, useRef, useState } from "react";
import type { BaseRecord } from "../../../../db/model/fields";

export interface Selection<Item> {
  /** Only of what is shown, so that nothing out of sight is ever changed. */
  records: Item[];
  has: (id: string) => boolean;
  /** With `isRange`, all from the row last toggled. */
  toggle: (id: string, isRange?: boolean) => void;
  setAll: (isSelected: boolean) => void;
}

export function useSelection<Item extends BaseRecord>(shown: readonly Item[]): Selection<Item> {
  const [ids, setIds] = useState<ReadonlySet<string>>(new Set());
  const latest = useRef({ shown, anchor: "" });
  latest.current.shown = shown;

  const toggle = useCallback((id: string, isRange = false) => {
    const order = latest.current.shown.map((record) => record.id);
    const ends = [order.indexOf(id), order.indexOf(latest.current.anchor)].sort((a, b) => a - b);
    const range = isRange && !ends.includes(-1) ? order.slice(ends[0], (ends[1] ?? 0) + 1) : [id];
    latest.current.anchor = id;
    setIds(
      (current) =>
        new Set(current.has(id) ? [...current].filter((other) => !range.includes(other)) : [...current, ...range]),
    );
  }, []);

  return useMemo(
    () => ({
      records: shown.filter(({ id }) => ids.has(id)),
      has: (id) => ids.has(id),
      toggle,
      setAll: (isSelected) => setIds(new Set(isSelected ? shown.map(({ id }) => id) : [])),
    }),
    [shown, ids, toggle],
  );
}
