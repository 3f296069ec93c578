import { useQueries } from "@tanstack/react-query";
import { limits } from "../../../../db/model/limits";
import type { Media } from "../../../../db/model/posts";
import { queryClient } from "../../data/cache";
import { request } from "../../data/http";

/** An address works for half an hour at least. */
const renewalMs = 20 * 60_000;

let batch: { ids: string[]; urls: Promise<string[]> } | undefined;

/** All that a list asks for as it is drawn share one request. */
async function urlOf(id: string): Promise<string | undefined> {
  if (!batch || batch.ids.length === limits.pageSize) {
    const ids: string[] = [];
    const urls = new Promise((resolve) => setTimeout(resolve)).then(async () => {
      if (batch?.ids === ids) batch = undefined;
      return (await request<{ urls: string[] }>("POST", "/files/urls", { ids })).urls;
    });
    batch = { ids, urls };
  }
  const index = batch.ids.push(id) - 1;
  return (await batch.urls)[index];
}

/** For addresses that came with another answer, by their file's id. */
export function rememberMediaUrls(urls: Record<string, string>): void {
  for (const [id, url] of Object.entries(urls)) queryClient.setQueryData(["file url", id], url);
}

/** Undefined while it is not known. */
export type MediaUrl = (media: Media) => string | undefined;

/** The addresses of these images and videos, for a signed-in person. */
export function useMediaUrl(media: readonly Media[]): MediaUrl {
  const ids = [...new Set(media.map(({ file_id }) => file_id))];
  const found = useQueries({
    queries: ids.map((id) => ({
      queryKey: ["file url", id],
      queryFn: () => urlOf(id),
      staleTime: renewalMs,
      refetchInterval: renewalMs,
    })),
  });
  return ({ file_id }) => found[ids.indexOf(file_id)]?.data;
}
