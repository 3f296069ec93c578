import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Dashboard } from "../../../../db/model/dashboard";
import { entityNames } from "../../../../db/model/entities";
import { get } from "../../data/http";
import { useToday } from "../../data/me";
import { rememberMediaUrls } from "../../features/posts/media-urls";

/** Posts fall due and days end without any signal. */
export const renewalMs = 5 * 60_000;

/** One request, made again after any change. */
export function useDashboard(): UseQueryResult<Dashboard> {
  return useQuery({
    queryKey: [entityNames, "dashboard", useToday()],
    queryFn: async ({ signal }) => {
      const dashboard = await get<Dashboard>("/dashboard", {}, signal);
      rememberMediaUrls(dashboard.picture_urls);
      return dashboard;
    },
    refetchInterval: renewalMs,
  });
}
