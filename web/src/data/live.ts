import ReconnectingWebSocket from "partysocket/ws";
import { useEffect } from "react";
import { entityNames } from "../../../db/model/entities";
import {
  accessChangedCode,
  type ClientMessage,
  type CursorPosition,
  heartbeat,
  type Presence,
  type ServerMessage,
} from "../../../party/messages";
import { createStore } from "../ui/store";
import { refresh } from "./cache";
import { toastChange } from "./change-toasts";
import { apiBase, request } from "./http";

/** Every open tab of everyone, one's own too. */
export const presence = createStore<readonly Presence[]>([]);
/** The tabs whose pointer is on a board of this page. */
export const cursors = createStore<readonly Presence[]>([]);
export const connection = createStore<"connecting" | "live" | "lost">("connecting");

let socket: ReconnectingWebSocket | undefined;
let whereabouts: ClientMessage | undefined;

function tell(message: ClientMessage | undefined): void {
  if (message && socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

export function tellCursor(cursor_position: CursorPosition | null): void {
  tell({ type: "cursor", cursor_position });
}

function without(tabs: readonly Presence[], id: string): Presence[] {
  return tabs.filter(({ connection_id }) => connection_id !== id);
}

function placeCursor(person: Presence): void {
  cursors.set((tabs) => [...without(tabs, person.connection_id), ...(person.cursor_position ? [person] : [])]);
}

function receive(message: ServerMessage): void {
  switch (message.type) {
    case "change":
      refresh(message.entity);
      toastChange(message);
      break;
    case "notification":
      refresh("notification");
      break;
    case "cursor":
      placeCursor(message.person);
      break;
    case "presence":
      presence.set(message.people);
      break;
    case "presence_update":
      presence.set((tabs) => [...without(tabs, message.person.connection_id), message.person]);
      placeCursor(message.person);
      break;
    case "presence_leave":
      for (const store of [presence, cursors]) store.set((tabs) => without(tabs, message.connection_id));
      break;
  }
}

async function ticketedUrl(): Promise<string> {
  const { ticket } = await request<{ ticket: string }>("POST", "/live/tickets");
  return `${location.origin.replace(/^http/, "ws")}${apiBase}/live?ticket=${ticket}`;
}

function connect(): () => void {
  const line = new ReconnectingWebSocket(ticketedUrl, undefined, {
    minReconnectionDelay: 500 + Math.random() * 1000,
    maxReconnectionDelay: 8000,
    maxEnqueuedMessages: 0,
  });
  const ended = new AbortController();
  let awaitsPong = false;
  socket = line;

  line.onopen = () => {
    awaitsPong = false;
    connection.set("live");
    tell(whereabouts);
    // Whatever changed before this socket opened sent it no signal.
    refresh(...entityNames, "notification");
  };
  line.onmessage = ({ data }) => {
    awaitsPong = false;
    if (data !== heartbeat.pong) receive(JSON.parse(data));
  };
  line.onclose = ({ code }) => {
    presence.set([]);
    cursors.set([]);
    connection.set(code === accessChangedCode ? "connecting" : "lost");
    if (code === accessChangedCode) refresh("member");
  };

  const beat = setInterval(() => {
    if (line.readyState !== WebSocket.OPEN) return;
    if (awaitsPong) return line.reconnect();
    awaitsPong = true;
    line.send(heartbeat.ping);
  }, heartbeat.everyMs);
  addEventListener("online", () => line.reconnect(), ended);
  addEventListener("offline", () => connection.set("lost"), ended);

  return () => {
    clearInterval(beat);
    ended.abort();
    line.onclose = null;
    line.close();
    presence.set([]);
    connection.set("connecting");
  };
}

/** Keeps a socket to the room open, and tells the room which page and record are shown. */
export function useLive(page: string, recordId: string | undefined): void {
  useEffect(connect, []);
  useEffect(() => {
    whereabouts = { type: "presence", page, record_id: recordId };
    tell(whereabouts);
  }, [page, recordId]);
  useEffect(() => cursors.set((tabs) => tabs.filter((tab) => tab.page === page)), [page]);
}
