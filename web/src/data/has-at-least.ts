import { useQuery } from "@tanstack/react-query";
import type { EntityName } from "../../../db/model/entities";
import type { Params } from "./http";
import { fetchRecords } from "./records";

/** Undefined while that is not known yet. */
export function useHasAtLeast(entity: EntityName, count: number, filters: Params = {}): boolean | undefined {
  return useQuery({
    queryKey: [entity, "has at least", count, filters],
    queryFn: async ({ signal }) => (await fetchRecords(entity, filters, count, signal)).items.length >= count,
  }).data;
}
