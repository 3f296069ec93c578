import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { type EntityName, entities, fieldOf } from "../../../db/model/entities";
import type { BaseRecord, Group, GroupList, Page } from "../../../db/model/fields";
import { limits } from "../../../db/model/limits";
import { queryClient } from "./cache";
import { get, type Params } from "./http";
import { notifyFailure } from "./messages";
import { usePending, writesAnswered } from "./pending";
import { fetchRecords, type Loaded, useLoaded } from "./records";

export const none = "none";

export interface RecordGroup<Item> extends Group {
  /** The value, or "none". */
  key: string;
  items: Item[];
  hasMore: boolean;
}

type StoredGroup<Item> = Group & Page<Item> & { key: string; isOpened: boolean };

interface Stored<Item> {
  items: StoredGroup<Item>[];
  has_more: boolean;
}

export interface Grouped<Item> extends Loaded<RecordGroup<Item>[]> {
  /** There are more groups than the server lists. */
  isCut: boolean;
  loadMore: (groupKey: string) => void;
}

const pageSize = limits.defaultPageSize;
/** Further groups load once they are scrolled to. */
const eagerGroups = 8;

/** Records without a due date come last. */
function dueKey(record: object): string {
  return String(fieldOf(record, "due_date") ?? "9999");
}

function groupParams(params: Params, by: string | undefined, key: string): Params {
  return by ? { ...params, [by]: key } : params;
}

async function fetchGroups<Item>(
  entity: EntityName,
  params: Params,
  by: string | undefined,
  before: Stored<Item> | undefined,
  signal: AbortSignal,
): Promise<Stored<Item>> {
  const fetchItems = (key: string): Promise<Page<Item>> => {
    const shown = before?.items.find((group) => group.key === key)?.items.length ?? 0;
    return fetchRecords(entity, groupParams(params, by, key), Math.max(shown, pageSize), signal);
  };
  const [list, ungrouped] = await Promise.all([
    get<GroupList>(`${entities[entity].path}/groups`, { ...params, sort: undefined, by }, signal),
    by ? undefined : fetchItems(none),
  ]);
  const items = list.items.map(async (group, index): Promise<StoredGroup<Item>> => {
    const key = group.value ?? none;
    // A group that has just got its first record may be in sight.
    const wasOpened = before && (before.items.find((other) => other.key === key)?.isOpened ?? true);
    const isOpened = index < eagerGroups || !group.count || Boolean(wasOpened);
    const page = ungrouped ?? (isOpened && group.count ? await fetchItems(key) : { items: [], next_cursor: null });
    return { ...group, ...page, key, isOpened };
  });
  const stored = { items: await Promise.all(items), has_more: list.has_more };
  // Groups read on either side of one's own move could both lack the record. That move's answer cancels this fetch.
  if (before) await writesAnswered();
  return stored;
}

export type GroupName = Pick<Group, "value" | "label">;

/** The group of the records that link to this one. */
export function groupNameOf({ id, name }: BaseRecord): GroupName {
  return { value: id, label: name };
}

/** The wanted groups in their order, empty where the server listed none, and then its others. */
function withWanted<Item>(stored: StoredGroup<Item>[], wanted: readonly GroupName[]): StoredGroup<Item>[] {
  const listed = new Map(stored.map((group) => [group.value, group]));
  const empty = { count: 0, count_is_capped: false, items: [], next_cursor: null, isOpened: true };
  const first = wanted.map((name) => listed.get(name.value) ?? { ...name, ...empty, key: name.value ?? none });
  return [...new Set([...first, ...stored])];
}

/** The field that groups a list. */
export interface Grouping {
  name: string;
  groupsOf?: (record: object) => string[];
}

/** Puts each record in the groups that its field names now, which an edit may just have changed. */
function regroup<Item extends BaseRecord>(
  stored: StoredGroup<Item>[],
  by: string | undefined,
  groupsOf: Grouping["groupsOf"],
  sort: string | undefined,
  withPending: (record: Item) => Item,
): RecordGroup<Item>[] {
  const keys = new Set(stored.map(({ key }) => key));
  const placed = new Map<string, { record: Item; key: string }>();
  for (const group of stored) {
    for (const record of group.items.map(withPending)) {
      if (record.deleted_at) continue;
      const own = groupsOf?.(record) ?? [by ? String(fieldOf(record, by) ?? none) : group.key];
      // Each group lists its own share of a record with several, so only a moved one is added elsewhere.
      const named = own.includes(group.key) ? [group.key] : own.filter((key) => keys.has(key));
      for (const key of named.length ? named : [group.key])
        placed.set(groupsOf ? `${key} ${record.id}` : record.id, { record, key });
    }
  }
  const byKey = Map.groupBy(placed.values(), ({ key }) => key);
  return stored.map(({ next_cursor, isOpened, ...group }) => {
    const items = (byKey.get(group.key) ?? []).map(({ record }) => record);
    if (sort === "position")
      items.sort((a, b) => (String(fieldOf(a, "position")) < String(fieldOf(b, "position")) ? -1 : 1));
    if (by && sort === "due_date") items.sort((a, b) => dueKey(a).localeCompare(dueKey(b)));
    const count = group.count_is_capped ? group.count : group.count + items.length - group.items.length;
    return { ...group, items, count, hasMore: !isOpened || next_cursor !== null };
  });
}

const loading = new Set<string>();

/**
 * A list in groups, each paged by itself; without `by`, in one group.
 * It is a single query, so a refetch swaps all groups at once and no record is ever in two or in none.
 * The `wanted` groups are there even while they are empty.
 */
export function useGroups<Item extends BaseRecord>(
  entity: EntityName,
  params: Params,
  grouping?: string | Grouping,
  wanted?: readonly GroupName[],
): Grouped<Item> {
  const { name: by, groupsOf }: Partial<Grouping> = typeof grouping === "object" ? grouping : { name: grouping };
  const queryKey = [entity, "groups", by, params];
  const query = useQuery({
    queryKey,
    queryFn: ({ signal }) => fetchGroups<Item>(entity, params, by, queryClient.getQueryData(queryKey), signal),
    placeholderData: (previous, previousQuery) => (previousQuery?.queryKey[2] === by ? previous : undefined),
  });
  const withPending = usePending();
  const groups = useMemo(
    // Where the server's list is cut, a group that it lacks need not be empty.
    () =>
      query.data &&
      regroup(
        withWanted(query.data.items, (!query.data.has_more && wanted) || []),
        by,
        groupsOf,
        params.sort,
        withPending,
      ),
    [query.data, wanted, by, groupsOf, params.sort, withPending],
  );

  const loadMore = async (key: string): Promise<void> => {
    const group = queryClient.getQueryData<Stored<Item>>(queryKey)?.items.find((candidate) => candidate.key === key);
    const job = JSON.stringify([queryKey, key]);
    if (!group || loading.has(job) || (group.isOpened && !group.next_cursor)) return;
    loading.add(job);
    try {
      const cursor = group.next_cursor ?? undefined;
      const page = await fetchRecords<Item>(entity, { ...groupParams(params, by, key), cursor }, pageSize);
      const extended = (other: StoredGroup<Item>): StoredGroup<Item> =>
        other.key === key
          ? { ...other, items: [...other.items, ...page.items], next_cursor: page.next_cursor, isOpened: true }
          : other;
      const wasRefetching = queryClient.isFetching({ queryKey, exact: true }) > 0;
      queryClient.setQueryData<Stored<Item>>(
        queryKey,
        (stored) => stored && { ...stored, items: stored.items.map(extended) },
      );
      // That refetch would cut the list back to the length it began with.
      if (wasRefetching) void queryClient.refetchQueries({ queryKey, exact: true });
    } catch (error) {
      notifyFailure(entity, "load", error);
    } finally {
      loading.delete(job);
    }
  };
  return { ...useLoaded(entity, query, groups), isCut: query.data?.has_more ?? false, loadMore };
}
