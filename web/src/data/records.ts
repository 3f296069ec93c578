import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import { useEffect, useMemo } from "react";
import { type EntityName, entities } from "../../../db/model/entities";
import type { BaseRecord, Page } from "../../../db/model/fields";
import { limits } from "../../../db/model/limits";
import type { Records } from "../../../db/model/records";
import { listedRecord } from "./cache";
import { ApiError, get, type Params } from "./http";
import { notifyFailure } from "./messages";
import { usePending } from "./pending";

export interface Loaded<Data> {
  /** Undefined until the first answer. A failed refetch keeps the data. */
  data: Data | undefined;
  error: Error | null;
  retry: () => void;
}

export function useLoaded<Data>(
  entity: EntityName,
  { error, refetch }: UseQueryResult<unknown>,
  data: Data | undefined,
): Loaded<Data> {
  const isMissing = error instanceof ApiError && error.status === 404;
  useEffect(() => {
    if (error && !isMissing) notifyFailure(entity, "load", error);
  }, [entity, error, isMissing]);
  return { data: isMissing ? undefined : data, error, retry: () => void refetch() };
}

export function useRecord<Entity extends EntityName>(entity: Entity, id: string): Loaded<Records[Entity]> {
  const query = useQuery({
    queryKey: [entity, "record", id],
    queryFn: ({ signal }) => get<BaseRecord>(`${entities[entity].path}/${encodeURIComponent(id)}`, {}, signal),
    // A list has usually brought the record already, so its panel opens without a wait.
    placeholderData: () => listedRecord(entity, id),
  });
  const withPending = usePending(query.data?.id);
  const record = useMemo(() => query.data && withPending(query.data), [query.data, withPending]);
  return useLoaded(entity, query, record as Records[Entity] | undefined);
}

/** At least `count` records of a list, or all it has. */
export async function fetchRecords<Item>(
  entity: EntityName,
  params: Params,
  count: number,
  signal?: AbortSignal,
): Promise<Page<Item>> {
  const limit = String(Math.min(count, limits.pageSize));
  const page = await get<Page<Item>>(entities[entity].path, { ...params, limit }, signal);
  if (!page.next_cursor || page.items.length >= count) return page;
  const rest = await fetchRecords<Item>(
    entity,
    { ...params, cursor: page.next_cursor },
    count - page.items.length,
    signal,
  );
  return { items: [...page.items, ...rest.items], next_cursor: rest.next_cursor };
}

/** A whole list. Only for those that stay short; long ones go through `useGroups`. */
export function useAllRecords<Entity extends EntityName>(
  entity: Entity,
  params: Params = {},
): Loaded<Records[Entity][]> {
  const query = useQuery({
    queryKey: [entity, "all", params],
    queryFn: ({ signal }) => fetchRecords<Records[Entity]>(entity, params, Number.POSITIVE_INFINITY, signal),
  });
  const withPending = usePending();
  const records = useMemo(
    () => query.data?.items.map(withPending).filter(({ deleted_at }) => !deleted_at),
    [query.data, withPending],
  );
  return useLoaded(entity, query, records);
}
