import { keepPreviousData, type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { EntityName } from "../../../../db/model/entities";
import type { winRoutes } from "../../../../worker/flows/sales";
import type { dealActionRoutes } from "../../../../worker/sales/routes";
import { clientOf, get, type Params } from "../../data/http";

export const dealsApi = clientOf<typeof dealActionRoutes>("/deals");
export const winApi = clientOf<typeof winRoutes>("/deals");

/** A read that changes of the entities outdate. Its last answer stays while the next is on its way. */
export function useAnswer<Answer>(
  topics: EntityName[],
  path: string,
  params: Params = {},
  isEnabled = true,
): UseQueryResult<Answer> {
  return useQuery({
    queryKey: [topics, path, params],
    queryFn: ({ signal }) => get<Answer>(path, params, signal),
    placeholderData: isEnabled ? keepPreviousData : undefined,
    enabled: isEnabled,
  });
}
