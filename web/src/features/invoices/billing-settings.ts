import { useQuery } from "@tanstack/react-query";
import type { BillingSettings } from "../../../../db/model/billing-settings";
import { get } from "../../data/http";

export function useBillingSettings(): BillingSettings | undefined {
  return useQuery({
    queryKey: ["workspace", "billing settings"],
    queryFn: ({ signal }) => get<BillingSettings>("/billing-settings", {}, signal),
    // Issuing moves the next number, and no signal says so.
    staleTime: 0,
  }).data;
}
