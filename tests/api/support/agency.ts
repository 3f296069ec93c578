import { onTestFinished, vi } from "vitest";
import { apiClient } from "../../../scripts/lib/api-client";
import { startWorker } from "./worker";

export const password = "correct horse";

export function authCall(worker, path, body?, token?) {
  return apiClient((input, init) => worker.fetch(input, init), "/auth/v1", token).post(path, body);
}

export function callerOf(worker, session) {
  const api = apiClient((input, init) => worker.fetch(input, init), "/api/v1", session?.access_token);
  return {
    ...api,
    id: session?.user.id,
    session,
    names: async (path) => (await api.all(path)).map(({ name }) => name),
    actions: async (path) => (await api.all(`${path}/history`)).map(({ action }) => action).reverse(),
    /** Opens a socket to the room, and gathers what it sends. */
    listen: async (page?) => {
      const { ticket } = await api.post("/live/tickets");
      const { webSocket: socket } = await worker.fetch(`/api/v1/live?ticket=${ticket}`, {
        headers: { Upgrade: "websocket" },
      });
      const line = { socket, messages: [], pongs: 0, closedWith: undefined };
      socket.addEventListener("message", ({ data }) => {
        if (data === "pong") line.pongs++;
        else line.messages.push(JSON.parse(data));
      });
      socket.addEventListener("close", ({ code }) => {
        line.closedWith = code;
      });
      socket.accept();
      onTestFinished(() => void (line.closedWith ?? socket.close()));
      if (page) socket.send(JSON.stringify({ type: "presence", page }));
      return Object.assign(line, {
        /** The changes so far. A ping's answer comes after all that was sent before it. */
        changes: async () => {
          const before = line.pongs;
          socket.send("ping");
          await vi.waitUntil(() => line.pongs > before, { timeout: 10_000, interval: 5 });
          return line.messages.filter(({ type }) => type === "change");
        },
      });
    },
  };
}

/** A new workspace with an admin, a manager and a user. */
export async function agency(now?) {
  const worker = await startWorker(now);
  const admin = callerOf(worker, await authCall(worker, "/signup", { email: "ada@example.com", password }));
  const invite = async (email, role, more = {}) => {
    const { invite_url } = await admin.post("/members", { email, role, send_mail: false, ...more });
    const token_hash = new URL(invite_url).searchParams.get("token_hash");
    return callerOf(worker, await authCall(worker, "/verify", { type: "invite", token_hash }));
  };
  return {
    ...worker,
    admin,
    manager: await invite("mia@example.com", "manager"),
    user: await invite("uma@example.com", "user"),
    invite,
    packageNamed: async (name) => (await admin.all("/service-packages")).find((item) => item.name === name),
  };
}
