// The people, and the records that they share.
import { setTimeout as sleep } from "node:timers/promises";
import type { Session } from "../bench/workspaces.ts";
import { type ApiClient, apiClient } from "../lib/api-client.ts";

export interface Named {
  id: string;
  name: string;
}

export interface Agency {
  url: string;
  session: Session;
  admin: ApiClient;
  people: ApiClient[];
  clientId: string;
  projectId: string;
  taskIds: string[];
  /** Everyone pays it off, a cent at a time. */
  invoiceId: string;
}

export const invoiceTotal = 10_000_000;

export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number }).status;
}

/** Sends the same request again after a lost connection or a 503, as the API invites its callers to. */
export async function insisting<Answer>(send: () => Promise<Answer>): Promise<Answer> {
  for (let tries = 1; ; tries++) {
    try {
      return await send();
    } catch (error) {
      if ((statusOf(error) ?? 503) !== 503 || tries === 120) throw error;
      await sleep(250 + Math.random() * 500);
    }
  }
}

export function draftInvoice(client_id: string, unit_price: number): object {
  return {
    id: crypto.randomUUID(),
    client_id,
    currency: "USD",
    lines: [{ description: "Work", quantity: "1", unit_price }],
  };
}

export async function foundAgency(url: string, staff: number): Promise<Agency> {
  const auth = apiClient(fetch, `${url}/auth/v1`);
  const apiOf = ({ access_token }: Session): ApiClient => apiClient(fetch, `${url}/api/v1`, access_token);
  const session = await auth.post<Session>("/signup", { email: "admin@example.com", password: crypto.randomUUID() });
  const admin = apiOf(session);
  const people: ApiClient[] = [];
  while (people.length < staff) {
    const { invite_url } = await admin.post<{ invite_url: string }>("/members", {
      email: `writer${people.length}@example.com`,
      role: "manager",
    });
    const token_hash = new URL(invite_url).searchParams.get("token_hash");
    people.push(apiOf(await auth.post<Session>("/verify", { type: "invite", token_hash })));
  }
  const { id: clientId } = await admin.post<Named>("/clients", { name: "Shared client" });
  const { id: projectId } = await admin.post<Named>("/projects", { name: "Shared project", client_id: clientId });
  const taskIds: string[] = [];
  while (taskIds.length < 10)
    taskIds.push((await admin.post<Named>("/tasks", { name: "Untouched", project_id: projectId })).id);
  const { id: invoiceId } = await admin.post<Named>("/invoices", draftInvoice(clientId, invoiceTotal));
  await admin.post(`/invoices/${invoiceId}/issue`, {});
  return { url, session, admin, people, clientId, projectId, taskIds, invoiceId };
}
