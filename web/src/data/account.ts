// The signed-in person's account, whether or not they have been let in.
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { dayAt } from "../../../db/model/days";
import type { Me } from "../../../db/model/people";
import { locale, timeZone } from "../ui/format";
import { createStore, useStore } from "../ui/store";
import { auth } from "./auth";
import { queryClient } from "./cache";
import { get } from "./http";

const isHeld = createStore(false);

async function fetchMe(signal: AbortSignal): Promise<Me> {
  const me = await get<Me>("/me", {}, signal);
  // Before any screen is drawn from this answer.
  locale.set(me.workspace?.locale);
  timeZone.set(me.time_zone ?? me.workspace?.time_zone);
  return me;
}

export function useAccount(): UseQueryResult<Me> {
  return useQuery({
    queryKey: ["me"],
    queryFn: ({ signal }) => fetchMe(signal),
    enabled: !useStore(isHeld),
    // No signal tells of an approval, since those who wait have no socket; nor of midnight.
    refetchInterval: ({ state: { data } }) => (data?.workspace ? 300_000 : 4000),
    refetchOnWindowFocus: ({ state: { data } }) =>
      data?.workspace?.today === dayAt(new Date(), data?.workspace?.time_zone ?? "UTC") ? true : "always",
  });
}

/** Refetches the account, and every query whose key starts with "me". */
export function reloadAccount(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: ["me"] });
}

/** Keeps the gate as it is, so that it cannot take away a screen that shows something only once. */
export function useHeldAccount(): void {
  useEffect(() => {
    isHeld.set(true);
    return () => isHeld.set(false);
  }, []);
}

// A new token, from this tab or another, may have passed the second factor or have yet to.
let lastToken: string | undefined;
auth.onAuthStateChange((event, session) => {
  const isNewToken = lastToken && session && session.access_token !== lastToken;
  lastToken = session?.access_token;
  if (isNewToken || event === "USER_UPDATED") void reloadAccount();
});
