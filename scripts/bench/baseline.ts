// Revel against a bare Worker that runs the very SQL that Revel sent for the same request.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { filledIds } from "./many-tasks.ts";
import { heading, ratioRow } from "./results.ts";
import { type Call, call, medians, type Work } from "./timing.ts";
import type { Workspace } from "./workspaces.ts";

const atMost = 1.5;
const taskPath = `/tasks/${filledIds.taskId}`;

export function asking({ revel, token }: Workspace, path: string, options: Call = {}): () => Promise<string> {
  return () => call(`${revel}/api/v1${path}`, { token, ...options });
}

function setting(priority: string): Call {
  return { method: "PATCH", body: { priority } };
}

async function planned({ bare }: Workspace, trips: unknown[], message?: string): Promise<Work> {
  const url = `${bare}/${crypto.randomUUID()}`;
  await call(url, { method: "PUT", body: { trips, message } });
  return () => call(url);
}

async function recorded({ recorder, token }: Workspace, path: string, options: Call = {}): Promise<unknown[]> {
  return JSON.parse(await call(`${recorder}/api/v1${path}`, { token, ...options }));
}

/** Revel raises the priority and the baseline lowers it, so that each of them changes the task every time. */
async function updates(workspace: Workspace, message?: string): Promise<[Work, Work]> {
  const raise = asking(workspace, taskPath, setting("high"));
  await raise();
  return [raise, await planned(workspace, await recorded(workspace, taskPath, setting("low")), message)];
}

async function openSockets(urlOf: () => Promise<string>): Promise<WebSocket[]> {
  const sockets: WebSocket[] = [];
  while (sockets.length < 50) {
    const socket = new WebSocket((await urlOf()).replace("http", "ws"));
    await once(socket, "open");
    sockets.push(socket);
  }
  return sockets;
}

function nextChange(socket: WebSocket): Promise<void> {
  return new Promise((resolve) => {
    socket.onmessage = ({ data }) => String(data).includes(filledIds.taskId) && resolve();
  });
}

/** The pause keeps what follows a write out of the next one's time. */
function settled(work: Work, sockets: WebSocket[] = []): Work {
  return async () => {
    const began = performance.now();
    const answered = work();
    await (sockets.length
      ? Promise.race([Promise.all(sockets.map(nextChange)), answered.then(() => sleep(9000, 0, { ref: false }))])
      : answered);
    const time = performance.now() - began;
    await Promise.all([answered, sleep(5)]);
    return time;
  };
}

async function compareBroadcast(workspace: Workspace): Promise<void> {
  const ticket = asking(workspace, "/live/tickets", { method: "POST" });
  const live = await openSockets(
    async () => `${workspace.revel}/api/v1/live?ticket=${JSON.parse(await ticket()).ticket}`,
  );
  const bare = await openSockets(async () => workspace.bare);
  const message = JSON.stringify({
    type: "change",
    entity: "task",
    id: filledIds.taskId,
    action: "updated",
    name: "design post 10",
    actor_id: workspace.session.user.id,
  });
  const [update, bareUpdate] = await updates(workspace, message);
  const [time, withSql, alone] = await medians([
    settled(update, live),
    settled(bareUpdate, bare),
    settled(await planned(workspace, [], message), bare),
  ]);
  for (const socket of [...live, ...bare]) socket.close();
  ratioRow("Update to the last of 50 sockets, against its SQL and broadcast", time, withSql, atMost);
  ratioRow("The same, against the broadcast alone", time, alone, atMost);
}

export async function compareWithBaseline(workspace: Workspace, size: string): Promise<void> {
  heading(`Against the baseline, at ${size} tasks`, "Revel", "Baseline", "Ratio", `At most ${atMost}`);
  const reads = { "Page of 50": "/tasks?project_closed=false", Get: taskPath, Search: "/search?q=design" };
  for (const [work, path] of Object.entries(reads)) {
    const bare = await planned(workspace, await recorded(workspace, path));
    ratioRow(work, ...(await medians([asking(workspace, path), bare], { rounds: 1000 })), atMost);
  }
  const [update, bareUpdate] = await updates(workspace);
  ratioRow("Update", ...(await medians([settled(update), settled(bareUpdate)], { seconds: 12 })), atMost);
  await compareBroadcast(workspace);
}

export async function compareOnboarding(workspace: Workspace, size: string): Promise<void> {
  heading(`Onboarding, at ${size} tasks`, "Time", "One update", "Ratio", "At most 10");
  const packages: { id: string; task_count: number }[] = JSON.parse(
    await asking(workspace, "/service-packages?limit=200")(),
  ).items;
  const package_id = packages.find(({ task_count }) => task_count === 263)?.id;
  // The demo's own rules would add their work to each new task.
  const rules = await asking(workspace, "/automation-rules?trigger=task.created")();
  for (const { id } of JSON.parse(rules).items)
    await asking(workspace, `/automation-rules/${id}`, { method: "PATCH", body: { enabled: false } })();
  let priority = "";
  const update = (): Promise<string> => {
    priority = priority === "high" ? "low" : "high";
    return asking(workspace, taskPath, setting(priority))();
  };
  const onboard = async (): Promise<unknown> => {
    const { id } = JSON.parse(await asking(workspace, "/clients", { method: "POST", body: { name: "New client" } })());
    await sleep(5);
    return settled(asking(workspace, `/clients/${id}/onboard`, { method: "POST", body: { package_id } }))();
  };
  ratioRow("Onboarding 263 tasks", ...(await medians([onboard, settled(update)], { rounds: 28 })), 10);
}
