// A report's figure opens a list with any filter of the API, also one that the list has no control for.
import type { Params } from "../../data/http";

export function figureParams(name: string, filters: Params): Params {
  return { figure: name, figure_by: Object.keys(filters).join(",") };
}

export interface OpenedFigure {
  name: string;
  /** Those that no control shows. */
  filters: Params;
  /** The change to the address that removes them. */
  cleared: Params;
}

export function openedFigure(url: URLSearchParams, controlled: readonly string[]): OpenedFigure | undefined {
  const names = (url.get("figure_by") ?? "").split(",").filter((name) => url.get(name) && !controlled.includes(name));
  if (!names.length) return undefined;
  return {
    name: url.get("figure") ?? "",
    filters: Object.fromEntries(names.map((name) => [name, url.get(name) ?? ""])),
    cleared: Object.fromEntries(["figure", "figure_by", "figure_share", ...names].map((name) => [name, ""])),
  };
}
