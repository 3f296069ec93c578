import type { Factor, User } from "@supabase/auth-js";
import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { auth } from "../../data/auth";
import { dataOf } from "./calls";

/** The account as the sign-in server knows it: addresses, identities and factors. */
export function useAuthUser(): UseQueryResult<User> {
  return useQuery({ queryKey: ["me", "user"], queryFn: async () => (await dataOf(auth.getUser())).user, gcTime: 0 });
}

export function authenticatorsOf({ factors = [] }: User): Factor[] {
  return factors.filter(({ status }) => status === "verified");
}
