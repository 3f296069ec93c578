import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { PlannedInvoice, RunChoice, RunPreview } from "../../../../db/model/billing-run";
import { isDay } from "../../../../db/model/days";
import { request } from "../../data/http";
import { useToday } from "../../data/me";
import { useUrlParams } from "../../kit/url-state";
import { createStore, useStore } from "../../ui/store";

/** Too long for the address. It outlasts a visit to a draft or a client, so nothing is ticked again unseen. */
const leftOut = createStore<readonly string[]>([]);

export function setIncluded(keys: readonly string[], isIncluded: boolean): void {
  leftOut.set((current) =>
    isIncluded ? current.filter((key) => !keys.includes(key)) : [...new Set([...current, ...keys])],
  );
}

export type Choice = Required<RunChoice>;

export function useChoice(): Choice {
  const [url] = useUrlParams();
  const dayOf = (name: string): string | undefined => [url.get(name) ?? ""].find(isDay);
  const today = useToday();
  const until = dayOf("until") ?? today;
  return {
    until,
    time_until: dayOf("time_until") ?? until,
    combine: url.get("combine") === "true",
    left_out: [...useStore(leftOut)],
  };
}

export const runTopics = ["invoice", "subscription", "time_entry"] as const;

export function usePreview(choice: Choice): UseQueryResult<RunPreview> {
  return useQuery({
    queryKey: [[...runTopics, "workspace"], "billing-run", choice],
    queryFn: ({ signal }) => request<RunPreview>("POST", "/billing-run/preview", choice, signal),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

/** Those that the run makes. */
export function madeBy({ invoices }: RunPreview): PlannedInvoice[] {
  return invoices.filter(({ total }) => total !== null);
}

export function namesWithoutRecipient(preview: RunPreview): string[] {
  const unreachable = madeBy(preview).filter(({ recipients }) => !recipients.length);
  return [...new Map(unreachable.map(({ client_id, client_name }) => [client_id, client_name])).values()];
}
