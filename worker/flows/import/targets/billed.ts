// What the targets that hold money share. They add records, and never change one that is there.
import type { SQL } from "drizzle-orm";
import type { Client } from "../../../../db/model/clients";
import type { BaseRecord } from "../../../../db/model/fields";
import type { Row } from "../../../../db/model/import/fields";
import { type billedClient, numberKey } from "../../../../db/model/import/targets/billing";
import type { Invoice } from "../../../../db/model/invoices";
import { formatMoney } from "../../../../db/model/money";
import { invoices as invoiceTable } from "../../../../db/schema/invoices";
import { invoices } from "../../../invoices/invoices";
import type { RecordChange } from "../../../lib/changes";
import { isAmong } from "../../../lib/database";
import { linkGuards } from "../../../lib/links";
import { Problem } from "../../../lib/problems";
import type { Resource } from "../../../lib/resource";
import type { Book } from "../book";
import type { Wanted } from "../register";
import { clientMatcher, named } from "./links";

type BilledRow = Row<typeof billedClient>;

export function refusal(message: string): Problem {
  return new Problem(422, "invalid", message);
}

export function moneyText({ ctx }: Book, amount: number, currency: string): string {
  return formatMoney(amount, currency, ctx.workspace.locale);
}

export async function readWhere<Item extends BaseRecord>(
  { ctx }: Book,
  { selection, table }: Resource<Item>,
  where: SQL | undefined,
): Promise<Item[]> {
  return (await ctx.read(ctx.db.select(selection).from(table).where(where))) as Item[];
}

/** Finds the invoice with a number. */
export async function readNumbered(
  book: Book,
  numbers: (string | null | undefined)[],
): Promise<{ all: Invoice[]; find: (number?: string | null) => Invoice | undefined }> {
  const spellings = numbers.flatMap((number) => (number ? [number, number.toUpperCase(), number.toLowerCase()] : []));
  const all = await readWhere(book, invoices, isAmong(invoiceTable.number, [...new Set(spellings)]));
  const byKey = new Map(all.map((invoice) => [numberKey(invoice.number), invoice]));
  return { all, find: (number) => byKey.get(numberKey(number)) };
}

export function wantedClient({ values }: BilledRow): Wanted<Client> {
  const { keys = [], values: own = {} } = named(values.client_name, values.client_id) ?? {};
  return { keys, values: own };
}

/** The row's client, which is made if need be. */
export function linkClient(book: Book, row: BilledRow): Client {
  const wanted = wantedClient(row);
  // Those who move in are clients already, and must not fill the onboarding queue.
  const client = book.link(clientMatcher, { ...wanted, values: { ...wanted.values, status: "active" } });
  const { currency } = (row as Row).values;
  if (row.isCurrencyAssumed && client.currency && client.currency !== currency)
    throw refusal(
      `${client.name} is billed in ${client.currency}, and the row names no currency. Add a column "Currency".`,
    );
  return client;
}

/** Keeps the stored clients of these rows out of the trash until the step is written. */
export function holdClients(book: Book, rows: BilledRow[]): Client[] {
  const stored = [...new Set(rows.flatMap((row) => book.find(clientMatcher, wantedClient(row).keys) ?? []))];
  book.atEnd(() => ({ guards: linkGuards(stored.flatMap(({ id }) => book.targets.get(id) ?? [])) }));
  return stored;
}

export function create(book: Book, change: RecordChange): void {
  book.add({ records: [change] });
  book.saved = { resource: change.resource, action: "created", record: change.after };
}

export function leave<Item extends BaseRecord>(book: Book, resource: Resource<Item>, record: Item): void {
  book.saved = { resource, action: "skipped", record };
}
