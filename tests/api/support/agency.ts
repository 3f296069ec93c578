import { onTestFinished, vi } from "vitest";
import { apiClient } from "../../../scripts/lib/api-client";
import { copyDatabase } from "./database";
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

async function invited(worker, admin, email, role, more = {}) {
  const { invite_url } = await admin.post("/members", { email, role, send_mail: false, ...more });
  const token_hash = new URL(invite_url).searchParams.get("token_hash");
  return authCall(worker, "/verify", { type: "invite", token_hash });
}

async function found(now) {
  const worker = await startWorker(now);
  const admin = await authCall(worker, "/signup", { email: "ada@example.com", password });
  const manager = await invited(worker, callerOf(worker, admin), "mia@example.com", "manager");
  const user = await invited(worker, callerOf(worker, admin), "uma@example.com", "user");
  return { now: worker.clock.now, sessions: { admin, manager, user }, copy: await copyDatabase() };
}

// Founding hashes a password and takes longer than most tests, so it is done once for each starting time.
const foundings = new Map();

/** A new workspace with an admin, a manager and a user. */
export async function agency(now?) {
  const key = now?.getTime();
  if (!foundings.has(key)) foundings.set(key, await found(now));
  const founding = structuredClone(foundings.get(key));
  const worker = await startWorker(founding.now, founding.copy);
  const admin = callerOf(worker, founding.sessions.admin);
  return {
    ...worker,
    admin,
    manager: callerOf(worker, founding.sessions.manager),
    user: callerOf(worker, founding.sessions.user),
    invite: async (email, role, more?) => callerOf(worker, await invited(worker, admin, email, role, more)),
    packageNamed: async (name) => (await admin.all("/service-packages")).find((item) => item.name === name),
  };
}
