import { type UseQueryResult, useQuery } from "@tanstack/react-query";
import type { AiRequest, AiStatus, AiStreamEvent } from "../../../../db/model/ai-requests";
import { queryClient } from "../../data/cache";
import { apiBase, apiFetch, get } from "../../data/http";

export const requestsPath = "/ai-requests";

export function useAiStatus(): UseQueryResult<AiStatus> {
  return useQuery({
    queryKey: [["client", "workspace"], "ai status"],
    queryFn: ({ signal }) => get<AiStatus>("/ai/status", {}, signal),
  });
}

// The room tells of a request as a change of its client. Posts count among a client's changes.
const keyOf = (id: string | undefined): unknown[] => ["client", "ai request", id];

export function useAiRequest(id: string | undefined): UseQueryResult<AiRequest> {
  return useQuery({
    queryKey: keyOf(id),
    queryFn: ({ signal }) => get<AiRequest>(`${requestsPath}/${encodeURIComponent(id ?? "")}`, {}, signal),
    enabled: id !== undefined,
    // One that has lost its worker ends without a signal.
    refetchInterval: ({ state }) => state.data?.status === "running" && 5000,
  });
}

export function storeRequest(request: AiRequest): void {
  // A fetch that began earlier would bring the old state back.
  void queryClient.cancelQueries({ queryKey: keyOf(request.id) });
  queryClient.setQueryData(keyOf(request.id), request);
}

export async function streamRequest(question: object, onEvent: (event: AiStreamEvent) => void): Promise<void> {
  const { body } = await apiFetch(apiBase + requestsPath, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ ...question, stream: true }),
  });
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const { value, done } = await reader.read().catch(() => ({ value: "", done: true }));
    if (done) return;
    const events = (rest + value).split("\n\n");
    rest = events.pop() ?? "";
    for (const event of events) if (event.startsWith("data: ")) onEvent(JSON.parse(event.slice("data: ".length)));
  }
}
