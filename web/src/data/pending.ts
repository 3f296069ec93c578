// One's own changes lie over the cached records until the server has answered, so no refetch can undo them on screen.
import { useMemo, useSyncExternalStore } from "react";
import type { BaseRecord } from "../../../db/model/fields";
import { createStore } from "../ui/store";

/** Field values. Beside an `x_id` there may be the `x_name` to show. */
export type Values = Record<string, unknown>;

type Layer = ReadonlyMap<string, Values>;

const layers = createStore<readonly Layer[]>([]);
let queue: Promise<unknown> = Promise.resolve();

/** Sends writes in the order they were made. */
export function inTurn<Result>(write: () => Promise<Result>): Promise<Result> {
  const written = queue.then(write);
  queue = written.catch(() => {});
  return written;
}

/** Shows the values at once, and takes them back when `write` ends. */
export async function optimistically<Result>(valuesById: Layer, write: () => Promise<Result>): Promise<Result> {
  layers.set((current) => [...current, valuesById]);
  try {
    // After the frame that shows the values, which starting a request would hold up.
    const shown = new Promise((resolve) => setTimeout(resolve));
    return await inTurn(() => shown.then(write));
  } finally {
    // The cache tells its readers in a timer of its own, and must be first.
    setTimeout(() => layers.set((current) => current.filter((layer) => layer !== valuesById)));
  }
}

/** Resolves once the writes made so far have been answered. */
export function writesAnswered(): Promise<unknown> {
  return queue;
}

addEventListener("beforeunload", (event) => {
  if (layers.get().length) event.preventDefault();
});

const noLayers: readonly Layer[] = [];

/** With an `id`, changes to other records cause no render. */
export function usePending(id?: string): <Item extends BaseRecord>(record: Item) => Item {
  const current = useSyncExternalStore(layers.subscribe, () =>
    id === undefined || layers.get().some((layer) => layer.has(id)) ? layers.get() : noLayers,
  );
  return useMemo(
    () =>
      <Item extends BaseRecord>(record: Item): Item => {
        const changes = current.flatMap((layer) => layer.get(record.id) ?? []);
        return changes.length ? Object.assign({}, record, ...changes) : record;
      },
    [current],
  );
}
