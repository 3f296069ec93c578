import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { Page } from "../../../db/model/fields";
import type { NewSavedView, SavedView, SavedViewPatch } from "../../../db/model/finding";
import { limits } from "../../../db/model/limits";
import { notify } from "../ui/toast";
import { queryClient } from "./cache";
import { get, messageOf, request } from "./http";

const queryKey = ["saved views"];

async function fetchViews(path: string, signal: AbortSignal, cursor?: string): Promise<SavedView[]> {
  const page = await get<Page<SavedView>>("/saved-views", { path, cursor, limit: String(limits.pageSize) }, signal);
  return page.next_cursor ? [...page.items, ...(await fetchViews(path, signal, page.next_cursor))] : page.items;
}

/** A page's views, by name. They send no signal, so they are fetched whenever they are shown. */
export function useSavedViews(path: string): UseQueryResult<SavedView[]> {
  return useQuery({
    queryKey: [...queryKey, path],
    queryFn: async ({ signal }) => (await fetchViews(path, signal)).sort((a, b) => a.name.localeCompare(b.name)),
    staleTime: 0,
  });
}

async function write(method: string, path: string, body?: object): Promise<void> {
  await request(method, `/saved-views${path}`, body);
  await queryClient.invalidateQueries({ queryKey });
}

export function createView(view: NewSavedView): Promise<void> {
  return write("POST", "", view);
}

export function updateView(id: string, patch: SavedViewPatch): Promise<void> {
  return write("PATCH", `/${id}`, patch);
}

export function deleteView({ id, name }: SavedView): Promise<void> {
  const failed = (attempt: string) => (error: unknown) =>
    notify.error(`Failed to ${attempt} view`, { description: messageOf(error) });
  const restore = (): Promise<void> =>
    write("POST", `/${id}/restore`).then(() => notify.success(`View “${name}” restored`), failed("restore"));
  return write("DELETE", `/${id}`).then(() => notify.undoable(`View “${name}” deleted`, restore), failed("delete"));
}
