import type { Params } from "../../data/http";
import { searchWith } from "../../kit/url-state";

export const usagePath = "/analytics/system-usage";

/** The list of what a figure counts, which the same page shows under the figure's name. */
export function listHref(list: "changes" | "files" | "jobs", of: string, filters: Params): string {
  return `${usagePath}?${searchWith({ list, of, ...filters }, "")}`;
}

export function runsHref(filters: Params): string {
  return `/automation?${searchWith({ view: "runs", ...filters }, "")}`;
}
