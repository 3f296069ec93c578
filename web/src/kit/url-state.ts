import { startTransition, useCallback, useSyncExternalStore } from "react";
import { useLocation, useNavigate, useSearchParams } from "react-router-dom";
import type { Params } from "../data/http";
import { createStore } from "../ui/store";

export type SetParams = (changes: Params, options?: { replace?: boolean }) => void;

/** The query string with these changes. Undefined removes a parameter. */
export function searchWith(changes: Params, search = location.search): string {
  const next = new URLSearchParams(search);
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) next.delete(name);
    else next.set(name, value);
  }
  return next.toString().replaceAll("%2C", ",");
}

export function useUrlParams(): [URLSearchParams, SetParams] {
  const navigate = useNavigate();
  // Reads the address itself, so that two changes in one tick both hold.
  const setParams = useCallback<SetParams>(
    (changes, options) => void navigate({ search: searchWith(changes) }, options),
    [navigate],
  );
  return [useSearchParams()[0], setParams];
}

const opened = createStore(0);

/** Opens a record's panel at once. The page around it, which has far more to render, follows in the background. */
export function useOpenRecord(): (id: string | undefined) => void {
  const [, setParams] = useUrlParams();
  return useCallback(
    (id) => {
      startTransition(() => setParams({ open: id }));
      opened.set((count) => count + 1);
    },
    [setParams],
  );
}

/** Reads the address itself, which is ahead of the router after `useOpenRecord`. */
export function useOpenId(): string | null {
  useLocation();
  return useSyncExternalStore(opened.subscribe, () => new URLSearchParams(location.search).get("open"));
}
