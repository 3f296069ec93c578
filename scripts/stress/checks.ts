// What is stored, held against what was acknowledged. Each check gives its faults.
import { setTimeout as sleep } from "node:timers/promises";
import { type Agency, invoiceTotal, type Named } from "./agency.ts";
import type { Viewer } from "./viewers.ts";
import type { Receipts } from "./writers.ts";

function notExactlyOnce(kind: string, acknowledged: string[], stored: string[]): string[] {
  const copies = Map.groupBy(stored, (value) => value);
  return [
    ...acknowledged.filter((value) => !copies.has(value)).map((value) => `The ${kind} ${value} is lost.`),
    ...[...copies].filter(([, all]) => all.length > 1).map(([value]) => `The ${kind} ${value} is doubled.`),
  ];
}

interface Change {
  changes: { name?: { from: string; to: string } };
}

/** Each rename expected the one before it, so a task's history must be one unbroken chain. */
export async function checkRenames({ admin, taskIds }: Agency, { names }: Receipts): Promise<string[]> {
  const [faults, stored]: [string[], string[]] = [[], []];
  for (const id of taskIds) {
    let name = "Untouched";
    for (const { changes } of (await admin.all<Change>(`/tasks/${id}/history`)).reverse()) {
      if (!changes.name?.from) continue;
      if (changes.name.from !== name) faults.push(`The name ${name} was overwritten unseen.`);
      name = changes.name.to;
      stored.push(name);
    }
    if ((await admin.get<Named>(`/tasks/${id}`)).name !== name) faults.push(`Task ${id} disagrees with its history.`);
  }
  return [...faults, ...notExactlyOnce("name", names, stored)];
}

export async function checkComments({ admin, taskIds }: Agency, { comments }: Receipts): Promise<string[]> {
  const stored = await Promise.all(taskIds.map((id) => admin.all<{ text: string }>(`/tasks/${id}/comments`)));
  return notExactlyOnce(
    "comment",
    comments,
    stored.flat().map(({ text }) => text),
  );
}

export async function checkPayments({ admin, invoiceId }: Agency, { payments }: Receipts): Promise<string[]> {
  const stored = await admin.all<Named>(`/payments?invoice_id=${invoiceId}`);
  const paid = invoiceTotal - (await admin.get<{ balance: number }>(`/invoices/${invoiceId}`)).balance;
  const faults = notExactlyOnce(
    "payment",
    payments,
    stored.map(({ id }) => id),
  );
  return paid === payments.length ? faults : [...faults, `${paid} cents are paid, by ${payments.length} payments.`];
}

export async function checkInvoiceNumbers({ admin }: Agency, { numbers }: Receipts): Promise<string[]> {
  const invoices = await admin.all<{ id: string; number: string | null }>("/invoices");
  const stored = new Map(invoices.map(({ id, number }) => [id, number]));
  const counters = invoices.map(({ number }) => Number(/\d+$/.exec(number ?? "")?.[0])).sort((a, b) => a - b);
  const gap = counters.findIndex((counter, index) => counter !== index + 1);
  return [
    ...[...numbers].filter(([id, number]) => stored.get(id) !== number).map(([, number]) => `${number} is lost.`),
    ...(invoices.length === numbers.size + 1
      ? []
      : [`There are ${invoices.length} invoices, not ${numbers.size + 1}.`]),
    ...(gap < 0 ? [] : [`The counter ${gap + 1} is missing or doubled.`]),
  ];
}

export async function checkViewers({ admin, projectId }: Agency, viewers: Viewer[]): Promise<string[]> {
  const names = new Map((await admin.all<Named>(`/tasks?project_id=${projectId}`)).map(({ id, name }) => [id, name]));
  for (let seconds = 0; ; seconds++) {
    const behind = (await Promise.all(viewers.map((viewer) => viewer.shows(names)))).filter((shows) => !shows).length;
    if (!behind) return [];
    if (seconds === 60) return [`${behind} clients are still behind after a minute.`];
    await sleep(1000);
  }
}
