// Drafting retainers' invoices.
import { eq } from "drizzle-orm";
import type { Invoice } from "../../../db/model/invoices";
import type { GeneratedInvoices, InvoiceGeneration } from "../../../db/model/retainer-periods";
import { retainerLimits } from "../../../db/model/subscriptions";
import { subscriptions as table, workPeriods } from "../../../db/schema/retainers";
import { type DraftInput, draftInvoices } from "../../invoices/draft-invoices";
import { answering, type Changes, join, mapAnswer } from "../../lib/changes";
import { commit } from "../../lib/commit";
import type { Ctx } from "../../lib/context";
import { newId } from "../../lib/drafts";
import { only } from "../../lib/load";
import { conflict, invalid } from "../../lib/problems";
import { single } from "../../lib/records";
import { loadPeriod } from "../../retainers/deliver";
import { type DueItem, dueExtras, readDue, readPayers } from "../../retainers/due";
import { markBilled, type PlacedItem } from "../../retainers/mark-billed";
import { readRetainers } from "../../retainers/read-retainers";
import { hasPeriod } from "../../retainers/work-periods";

const invoicesPerBatch = 100;

/** A draft for each group of items of one retainer and period. */
export async function draftItems(
  ctx: Ctx,
  groups: readonly DueItem[][],
): Promise<{ drafts: Changes<Invoice[]>; placed: PlacedItem[] }> {
  const placed: PlacedItem[] = [];
  const inputs = groups.map((items): DraftInput => {
    const { client_id, currency, period_start, period_end, problem } = only(items);
    if (problem) throw conflict("cannot_bill", problem);
    const id = newId();
    placed.push(...items.map((item) => ({ item, invoice_id: id })));
    return { id, client_id, currency, period_start, period_end, lines: items.flatMap(({ lines }) => lines) };
  });
  return { drafts: inputs.length ? await draftInvoices(ctx, inputs) : answering([]), placed };
}

async function billItems(ctx: Ctx, groups: readonly DueItem[][]): Promise<Changes<Invoice[]>> {
  const { drafts, placed } = await draftItems(ctx, groups);
  return join(drafts, markBilled(ctx, placed));
}

async function billPortion(
  ctx: Ctx,
  { until, subscription_id }: InvoiceGeneration,
): Promise<Changes<GeneratedInvoices & { hasMore: boolean }>> {
  const where = subscription_id ? eq(table.id, subscription_id) : undefined;
  const due = await readDue(ctx, until, { where, withExtras: false });
  if (due.length > retainerLimits.invoicesAtOnce)
    throw invalid({ until: `That is more than ${retainerLimits.invoicesAtOnce} invoices. Choose an earlier day.` });
  const billable = due.filter(({ problem }) => !problem);
  const problems = new Map(due.flatMap(({ retainer, problem }) => (problem ? [[retainer, problem] as const] : [])));
  const portion = billable.slice(0, invoicesPerBatch).map((item) => [item]);
  return mapAnswer(await billItems(ctx, portion), (items) => ({
    items,
    problems: [...problems].map(([{ id, name }, message]) => ({ subscription_id: id, name, message })),
    hasMore: billable.length > invoicesPerBatch,
  }));
}

/** Commits in portions. Should it be cut short, the same call again drafts the rest. */
export async function generateInvoices(ctx: Ctx, input: InvoiceGeneration): Promise<GeneratedInvoices> {
  const items: Invoice[] = [];
  for (;;) {
    const portion = await commit(ctx, () => billPortion(ctx, input));
    items.push(...portion.items);
    if (!portion.hasMore) return { items, problems: portion.problems };
  }
}

export async function billExtras(ctx: Ctx, periodId: string): Promise<Changes<Invoice>> {
  const where = hasPeriod(eq(workPeriods.id, periodId));
  const [month, retainers, payers] = await Promise.all([
    loadPeriod(ctx, periodId),
    readRetainers(ctx, where),
    readPayers(ctx, where),
  ]);
  const items = dueExtras(ctx, only(retainers), payers, month);
  if (!items.length)
    throw conflict("nothing_to_bill", "This month has no extras that have a price and are not billed yet.");
  return single(await billItems(ctx, [items]));
}
