// The demo agency, grown to two sizes.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { fillDemo } from "../demo/fill.ts";
import { demoPassword } from "../demo/people.ts";
import { apiClient } from "../lib/api-client.ts";
import { manyTasksSql, type TaskMix } from "./many-tasks.ts";
import { openStage, type Stage } from "./stage.ts";
import { runOnStopped } from "./stopped-database.ts";

export interface Session {
  access_token: string;
  user: { id: string };
}

export interface Workspace extends Stage {
  session: Session;
  token: string;
}

/** The demo's admin, who sees every record and owns a third of the tasks. */
const email = "maya@northlight.example";

function daysAgo(days: number): string {
  return new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);
}

export async function openWorkspace(dataDir: string, mailboxUrl: string): Promise<Workspace> {
  const stage = await openStage(dataDir, mailboxUrl);
  const session = await apiClient(fetch, `${stage.site}/auth/v1`).post<Session>("/token?grant_type=password", {
    email,
    password: demoPassword,
  });
  return { ...stage, session, token: session.access_token };
}

async function foundDemo(dataDir: string, mailboxUrl: string): Promise<string> {
  await using stage = await openStage(dataDir, mailboxUrl);
  return (await fillDemo(stage.site)).find((person) => person.email === email)?.id ?? "";
}

export async function fillWorkspaces(folder: string, mailboxUrl: string, tasks: number): Promise<void> {
  const [small, large] = [join(folder, "small"), join(folder, "large")];
  const mix: TaskMix = {
    ownerId: await foundDemo(small, mailboxUrl),
    firstDueDay: daysAgo(350),
    firstCreatedDay: daysAgo(1100),
    minutesApart: 3,
    // The number of different names grows with the tasks.
    nameSuffix: "i / 10",
  };
  runOnStopped(small, manyTasksSql(0, tasks, mix));
  cpSync(small, large, { recursive: true });
  runOnStopped(large, manyTasksSql(tasks, tasks * 10, mix));
}
