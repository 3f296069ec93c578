// Clients that keep records on screen: scripts that refetch as the app does, and the app itself.
import { setTimeout as sleep } from "node:timers/promises";
import ReconnectingWebSocket from "partysocket/ws";
import { openApp } from "../bench/app-page.ts";
import type { ApiClient } from "../lib/api-client.ts";
import { type Agency, insisting, type Named } from "./agency.ts";

export interface Viewer extends AsyncDisposable {
  /** Whether it shows these names, which are by task. */
  shows(names: Map<string, string>): Promise<boolean>;
}

/** Asks for its task only after a signal about it, or a new connection. */
export function scriptViewer(url: string, api: ApiClient, taskId: string): Viewer {
  let [shown, isStale, isFetching] = ["", false, false];
  const refetch = async (): Promise<void> => {
    isStale = true;
    if (isFetching) return;
    isFetching = true;
    while (isStale) {
      await sleep(Math.random() * 8000);
      isStale = false;
      shown = (await insisting(() => api.get<Named>(`/tasks/${taskId}`))).name;
    }
    isFetching = false;
  };
  const address = async (): Promise<string> => {
    const { ticket } = await api.post<{ ticket: string }>("/live/tickets");
    return `${url.replace("http", "ws")}/api/v1/live?ticket=${ticket}`;
  };
  const socket = new ReconnectingWebSocket(address, undefined, {
    minReconnectionDelay: 500 + Math.random() * 1000,
    maxReconnectionDelay: 8000,
  });
  socket.onopen = refetch;
  socket.onmessage = ({ data }) => String(data).includes(taskId) && refetch();
  return {
    shows: async (names) => socket.readyState === socket.OPEN && names.get(taskId) === shown,
    [Symbol.asyncDispose]: async () => socket.close(),
  };
}

export async function browserViewer({ url, session, projectId }: Agency): Promise<Viewer> {
  const { page, ...browser } = await openApp(url, session);
  await page.goto(`/projects/${projectId}/manage`);
  const rows = page.locator("[data-row]");
  await rows.first().waitFor();
  return {
    ...browser,
    shows: async (names) => {
      const text = String(await rows.allTextContents());
      return [...names.values()].every((name) => text.includes(name));
    },
  };
}
