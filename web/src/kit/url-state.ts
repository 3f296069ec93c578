import { useCallback } from "react";
import { useNavigate, useSearchParams } from "react-router-dom";
import type { Params } from "../data/http";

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
