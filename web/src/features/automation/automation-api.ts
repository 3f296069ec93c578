import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Webhook } from "../../../../db/model/automation/webhooks";
import { get, type Params } from "../../data/http";
import { searchWith } from "../../kit/url-state";

export const runsPath = "/automation-runs";
export const webhooksPath = "/webhooks";

/** Runs and webhooks are fetched again with the rules. */
export const rulesTopic = "automation_rule";

export function useWebhooks(): UseQueryResult<Webhook[]> {
  return useQuery({
    queryKey: [rulesTopic, "webhooks"],
    queryFn: async ({ signal }) => (await get<{ items: Webhook[] }>(webhooksPath, {}, signal)).items,
  });
}

/** The runs that count as a rule's failures. */
export const troubledStatuses = "failed,retrying";

export function runsHref(filters: Params): string {
  return `/automation?${searchWith({ view: "runs", ...filters }, "")}`;
}

/** The builder, starting from a `recipe`, a `copy` of a rule, or a blank rule of a `kind`. */
export function newRuleHref(start: Params): string {
  return `/automation/rules/new?${searchWith(start, "")}`;
}
