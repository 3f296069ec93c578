// Lists that come newest first and grow backwards: history, comments, files and notifications.
import { type InfiniteData, type QueryFilters, useInfiniteQuery } from "@tanstack/react-query";
import { type EntityName, entities } from "../../../db/model/entities";
import type { BaseRecord, Page } from "../../../db/model/fields";
import { notify } from "../ui/toast";
import { queryClient, refresh, type Topic } from "./cache";
import { get, messageOf, type Params, request } from "./http";
import { optimistically, usePending, type Values } from "./pending";
import type { Loaded } from "./records";

export interface Feed<Item> extends Loaded<Item[]> {
  hasMore: boolean;
  isLoadingMore: boolean;
  /** Also for a refresh, which cancels the loading of more. */
  isFetching: boolean;
  loadMore: () => void;
}

type Pages = InfiniteData<Page<{ id: string }>>;

/** A file's address works for half an hour at least. */
const renewalMs = 20 * 60_000;

export function pathOn(entity: EntityName, id: string, part: string): string {
  return `${entities[entity].path}/${id}/${part}`;
}

export function useFeed<Item extends object>(topic: Topic, path: string, params: Params = {}): Feed<Item> {
  const query = useInfiniteQuery({
    queryKey: [topic, "feed", path, params],
    queryFn: ({ pageParam, signal }) => get<Page<Item>>(path, { limit: "20", ...params, cursor: pageParam }, signal),
    initialPageParam: "",
    getNextPageParam: ({ next_cursor }) => next_cursor,
    refetchInterval: renewalMs,
  });
  const withPending = usePending();
  return {
    data: query.data?.pages
      .flatMap(({ items }) => items.map((item) => withPending(item as Item & BaseRecord)))
      .filter(({ deleted_at }) => !deleted_at),
    error: query.error,
    retry: () => void query.refetch(),
    hasMore: query.hasNextPage,
    isLoadingMore: query.isFetchingNextPage,
    isFetching: query.isFetching,
    loadMore: () => void query.fetchNextPage(),
  };
}

function rewrite(
  topic: Topic,
  filter: QueryFilters,
  change: (items: { id: string }[], page: number) => { id: string }[],
): void {
  // A fetch that began before the write would bring the old items back.
  void queryClient.cancelQueries(filter);
  queryClient.setQueriesData<Pages>(
    filter,
    (data) =>
      data && { ...data, pages: data.pages.map((page, index) => ({ ...page, items: change(page.items, index) })) },
  );
  refresh(topic);
}

/** Puts what the server has just made at the head of its feed. */
export function addToFeed(topic: Topic, path: string, added: { id: string }): void {
  rewrite(topic, { queryKey: [topic, "feed", path] }, (items, page) => [
    ...(page ? [] : [added]),
    ...items.filter(({ id }) => id !== added.id),
  ]);
}

/** Shows the values on these items at once. If the write throws, they are gone from the screen again. */
export function changeInFeeds(
  topic: Topic,
  ids: readonly string[],
  values: Values,
  write: () => Promise<object | undefined>,
): Promise<void> {
  const holdsOne: QueryFilters["predicate"] = ({ queryKey, state }) =>
    queryKey[1] === "feed" &&
    Boolean((state.data as Pages | undefined)?.pages.some(({ items }) => items.some(({ id }) => ids.includes(id))));
  return optimistically(new Map(ids.map((id) => [id, values])), async () => {
    const saved = await write();
    rewrite(topic, { predicate: holdsOne }, (items) =>
      items.map((item) => (ids.includes(item.id) ? { ...item, ...values, ...saved } : item)),
    );
  });
}

/** Turns a refusal into a toast. */
export async function attempt(failure: string, action: () => Promise<unknown>): Promise<void> {
  try {
    await action();
  } catch (error) {
    notify.error(failure, { description: messageOf(error) });
  }
}

/** Deletes at once, and offers Undo. */
export function deleteFromFeeds(topic: Topic, label: "Comment" | "File" | "Notification", id: string): Promise<void> {
  const noun = label.toLowerCase();
  const path = `/${noun}s/${id}`;
  const restore = async (): Promise<void> => {
    await changeInFeeds(topic, [id], { deleted_at: null }, () => request("POST", `${path}/restore`));
    notify.success(`${label} restored`);
  };
  return attempt(`Failed to delete ${noun}`, async () => {
    await changeInFeeds(topic, [id], { deleted_at: new Date().toISOString() }, () => request("DELETE", path));
    notify.undoable(`${label} deleted`, () => attempt(`Failed to restore ${noun}`, restore));
  });
}
