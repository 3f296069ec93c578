import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { SignInOffer } from "../../../db/model/settings";

/** Which ways of signing in are set up. It needs no session. */
export function useSignInOffer(): UseQueryResult<SignInOffer> {
  return useQuery({
    queryKey: ["workspace", "sign-in offer"],
    queryFn: async ({ signal }) => {
      const response = await fetch("/auth/v1/settings", { signal }).catch(() => undefined);
      if (!response?.ok) throw new Error("Revel cannot be reached. Check your connection and try again.");
      return response.json();
    },
    gcTime: 0,
  });
}
