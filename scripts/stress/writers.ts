import { setTimeout as sleep } from "node:timers/promises";
import type { ApiClient } from "../lib/api-client.ts";
import { type Agency, draftInvoice, insisting, type Named, statusOf } from "./agency.ts";

/** What the server has acknowledged. */
export interface Receipts {
  names: string[];
  comments: string[];
  payments: string[];
  /** By the invoice's id. */
  numbers: Map<string, string>;
  conflicts: number;
}

type Write = (api: ApiClient, agency: Agency, receipts: Receipts) => Promise<void>;

function anyOf<Item>(items: Item[]): Item {
  return items[Math.floor(Math.random() * items.length)] as Item;
}

const rename: Write = async (api, { taskIds }, receipts) => {
  const [path, name] = [`/tasks/${anyOf(taskIds)}`, crypto.randomUUID()];
  const seen = await insisting(() => api.get<Named>(path));
  try {
    await insisting(() => api.patch(path, { name, expected: { name: seen.name } }));
    receipts.names.push(name);
  } catch (error) {
    if (statusOf(error) !== 409) throw error;
    receipts.conflicts++;
  }
};

const comment: Write = async (api, { taskIds }, { comments }) => {
  const [path, id] = [`/tasks/${anyOf(taskIds)}/comments`, crypto.randomUUID()];
  await insisting(() => api.post(path, { id, text: id }));
  comments.push(id);
};

const pay: Write = async (api, { invoiceId }, { payments }) => {
  const id = crypto.randomUUID();
  await insisting(() => api.post(`/invoices/${invoiceId}/payments`, { id, amount: 1 }));
  payments.push(id);
};

const issue: Write = async (api, { clientId }, { numbers }) => {
  const draft = draftInvoice(clientId, 100);
  const { id } = await insisting(() => api.post<Named>("/invoices", draft));
  numbers.set(id, (await insisting(() => api.post<{ number: string }>(`/invoices/${id}/issue`, {}))).number);
};

/** Each person writes until told to stop. */
export async function writeUntil(stopped: AbortSignal, agency: Agency): Promise<Receipts> {
  const receipts: Receipts = { names: [], comments: [], payments: [], numbers: new Map(), conflicts: 0 };
  await Promise.all(
    agency.people.map(async (api) => {
      while (!stopped.aborted) {
        await anyOf([rename, rename, comment, pay, issue])(api, agency, receipts);
        await sleep(Math.random() * 100);
      }
    }),
  );
  return receipts;
}
