import ReconnectingWebSocket from "partysocket/ws";
import { useEffect } from "react";
import { entityNames } from "../../../db/model/entities";
import {
  accessChangedCode,
  type ClientMessage,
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
export const connection = createStore<"connecting" | "live" | "lost">("connecting");

let socket: ReconnectingWebSocket | undefined;
let whereabouts: ClientMessage | undefined;

function tellWhereabouts(): void {
  if (whereabouts && socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(whereabouts));
}

function receive(message: ServerMessage): void {
  const without = (id: string): Presence[] => presence.get().filter(({ connection_id }) => connection_id !== id);
  switch (message.type) {
    case "change":
      refresh(message.entity);
      toastChange(message);
      break;
    case "presence":
      presence.set(message.people);
      break;
    case "presence_update":
      presence.set([...without(message.person.connection_id), message.person]);
      break;
    case "presence_leave":
      presence.set(without(message.connection_id));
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
    tellWhereabouts();
    // Whatever changed before this socket opened sent it no signal.
    refresh(...entityNames);
  };
  line.onmessage = ({ data }) => {
    awaitsPong = false;
    if (data !== heartbeat.pong) receive(JSON.parse(data));
  };
  line.onclose = ({ code }) => {
    presence.set([]);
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

/** Keeps a socket to the room open, and tells the room which page is shown. */
export function useLive(page: string): void {
  useEffect(connect, []);
  useEffect(() => {
    whereabouts = { type: "presence", page };
    tellWhereabouts();
  }, [page]);
}
