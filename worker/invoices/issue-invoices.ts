import { sql } from "drizzle-orm";
import type { BillingSettings } from "../../db/model/billing-settings";
import { addDays } from "../../db/model/days";
import type { Invoice } from "../../db/model/invoices";
import { formatMoney } from "../../db/model/money";
import { invoiceKinds } from "../../db/model/vocabulary";
import { clients } from "../../db/schema/clients";
import { invoices as table } from "../../db/schema/invoices";
import { type Changes, join } from "../lib/changes";
import { type Ctx, today } from "../lib/context";
import { isAmong } from "../lib/database";
import { draftEdit } from "../lib/drafts";
import { linkGuards } from "../lib/links";
import { loadAll, only } from "../lib/load";
import { conflict, invalid } from "../lib/problems";
import { changing } from "../lib/records";
import { authorize } from "../lib/resource";
import { type BilledClient, partiesOf } from "./billed-clients";
import { readBillingSettings } from "./billing-settings";
import { clientTargets } from "./draft-invoices";
import { invoices } from "./invoices";
import { readCreditLedger } from "./issue-credits";
import { giveNumbers } from "./numbering";

export interface IssueInput {
  id: string;
  /** The total that the person has agreed to. */
  expected_total?: number;
  with_refund?: boolean;
}

async function readPayers(ctx: Ctx, ids: readonly string[]): Promise<BilledClient[]> {
  const payerIds = sql`select ${table.client_id} from ${table} where ${isAmong(table.id, ids)}`;
  return ctx.read(ctx.db.select().from(clients).where(sql`${clients.id} in (${payerIds})`));
}

export function checkReady({ name, lines, total, kind }: Invoice): void {
  if (!lines.length) throw invalid({ lines: `Add a line to "${name}" before you issue it.` });
  const blank = lines.findIndex(({ description }) => !description.trim());
  if (blank >= 0) throw invalid({ [`lines.${blank}.description`]: `Describe line ${blank + 1} of "${name}".` });
  if (kind === "credit_note" && total <= 0) throw invalid({ lines: "A credit note's total must be above zero." });
  if (total < 0)
    throw invalid({ lines: `The total of "${name}" is below zero. To give money back, use a credit note.` });
}

function issuedValues(ctx: Ctx, settings: BillingSettings, draft: Invoice, payer?: BilledClient): Partial<Invoice> {
  checkReady(draft);
  if (!payer || payer.deleted_at)
    throw conflict("client_deleted", `${draft.client_name} is in the trash. Restore the client first.`);
  const issue_date = draft.issue_date ?? today(ctx);
  const isInvoice = draft.kind === "invoice";
  return {
    // Until SQL gives it its number.
    name: `${invoiceKinds[draft.kind]} for ${payer.name}`,
    status: draft.total === 0 ? "paid" : "issued",
    issue_date,
    due_date: isInvoice ? (draft.due_date ?? addDays(issue_date, draft.payment_terms_days ?? 0)) : null,
    parties: partiesOf(ctx, settings, payer, draft.currency),
  };
}

function checkTotal(ctx: Ctx, { client_name, total, currency }: Invoice, expected = total): void {
  if (expected === total) return;
  const amount = formatMoney(total, currency, ctx.workspace.locale);
  throw conflict("total_changed", `The draft for ${client_name} now comes to ${amount}. Look at it again first.`);
}

/** Issues stored drafts, all or none. One that is issued already stays as it is. */
export async function issueInvoices(ctx: Ctx, inputs: readonly IssueInput[]): Promise<Changes<Invoice[]>> {
  authorize(ctx, "update", "invoice");
  const inputById = new Map(inputs.map((input) => [input.id, input]));
  const ids = [...inputById.keys()];
  const [found, payers, settings, credits] = await Promise.all([
    loadAll(ctx, invoices, ids),
    readPayers(ctx, ids),
    readBillingSettings(ctx),
    readCreditLedger(ctx, ids),
  ]);
  const payerById = new Map(payers.map((payer) => [payer.id, payer]));
  const records = found
    .filter(({ status }) => status === "draft")
    .flatMap((draft) => {
      const { expected_total, with_refund = false } = inputById.get(draft.id) ?? {};
      const values = issuedValues(ctx, settings, draft, payerById.get(draft.client_id));
      const change = only(
        draftEdit(ctx, invoices, draft, { ...values, uncredited: credits.leftFor(draft) }, { action: "issued" }),
      );
      checkTotal(ctx, change.after, expected_total);
      credits.book(change.after, with_refund);
      return change;
    });
  const issued = records.map(({ after }) => after);
  const livePayers = clientTargets(payers.filter(({ deleted_at }) => !deleted_at));
  return join(
    changing(ctx, invoices, ids, records),
    { guards: linkGuards(livePayers.values()) },
    credits.effects(),
    giveNumbers(ctx, settings, issued),
  );
}
