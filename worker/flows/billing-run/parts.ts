// All that is waiting to be billed, in one shape and one trip.
import { sql } from "drizzle-orm";
import type { RunItem } from "../../../db/model/billing-run";
import type { BillingSettings } from "../../../db/model/billing-settings";
import type { Day } from "../../../db/model/days";
import { formatDuration } from "../../../db/model/duration";
import { formatMoney } from "../../../db/model/money";
import { clients } from "../../../db/schema/clients";
import { invoices } from "../../../db/schema/invoices";
import { subscriptions } from "../../../db/schema/retainers";
import { timeEntries } from "../../../db/schema/time";
import type { BilledClients } from "../../invoices/billed-clients";
import { readBillingSettings } from "../../invoices/billing-settings";
import type { LineInput } from "../../invoices/lines";
import type { Ctx } from "../../lib/context";
import { newId } from "../../lib/drafts";
import { type DueItem, readDue } from "../../retainers/due";
import { hasRate, type RatedTime, readUnbilledTime } from "../../time/unbilled";
import { lineOfTime } from "../bill-time";
import { isDraft, readDrafts, type WaitingDraft } from "./drafts";

/** An item of the preview, with what it takes to bill it. */
export interface Part extends Omit<RunItem, "is_left_out" | "client_name"> {
  payer_id: string;
  currency: string;
  period_start: Day | null;
  period_end: Day | null;
  /** Parts that have the same share an invoice, also where nothing is combined. */
  goes_with: string;
  /** The lines that are still to be written. */
  lines: readonly LineInput[];
  waiting?: WaitingDraft;
  due?: DueItem;
  time?: RatedTime & { line_id: string };
}

export interface Waiting {
  parts: Part[];
  clients: BilledClients;
  settings: BillingSettings;
  unrated_minutes: number;
}

function summaryOf(lines: readonly { description: string }[]): string {
  const first = lines[0]?.description.trim().split("\n")[0] || "No description";
  return lines.length > 1 ? `${first}, and ${lines.length - 1} more` : first;
}

function partOfDraft(waiting: WaitingDraft): Part {
  const { id, client_id, currency, period_start, period_end, lines, total, tax_total } = waiting.draft;
  const [brand, ...others] = new Set(lines.map((line) => line.client_id));
  return {
    ...{ currency, period_start, period_end, waiting },
    // A period keeps its key when cron drafts it, so one that was left out stays so.
    key: waiting.period_key ?? id,
    kind: "draft",
    client_id: (!others.length && brand) || client_id,
    payer_id: client_id,
    description: summaryOf(lines),
    amount: total - tax_total,
    invoice_id: id,
    subscription_id: null,
    goes_with: id,
    lines: [],
  };
}

function partOfRetainer(due: DueItem): Part {
  const { kind, retainer, belongs_to, client_id, payer_id, currency, period_start, period_end, amount, lines } = due;
  return {
    ...{ kind, client_id, payer_id, currency, period_start, period_end, amount, lines, due },
    key: kind === "period" ? `${retainer.id}:period:${belongs_to}` : due.key,
    description: summaryOf(lines),
    invoice_id: null,
    subscription_id: retainer.id,
    goes_with: kind === "extra" ? `${retainer.id}:extras` : due.key,
  };
}

function partOfTime(ctx: Ctx, time: RatedTime): Part {
  const { client_id, payer_id, currency, amount } = time;
  // Its entries are looked up only once the run starts.
  const line = { ...lineOfTime(ctx, { ...time, entry_ids: [] }), id: newId() };
  return {
    ...{ client_id, payer_id, currency, amount },
    key: time.key,
    kind: "time",
    description: `${line.description} (${formatDuration(time.minutes)} at ${formatMoney(time.rate, currency, ctx.workspace.locale)})`,
    invoice_id: null,
    subscription_id: null,
    period_start: time.first_date,
    period_end: time.last_date,
    goes_with: `${client_id}:${currency}:time`,
    lines: [line],
    time: { ...time, line_id: line.id },
  };
}

/** Those that may have something to bill, and every payer. */
async function readClients(ctx: Ctx): Promise<BilledClients> {
  const mayBeBilled = sql`${clients.id} in (select ${subscriptions.client_id} from ${subscriptions})
    or ${clients.payer_id} is not null or ${clients.id} in (select brand.payer_id from ${clients} as brand)
    or ${clients.id} in (select ${invoices.client_id} from ${invoices} where ${isDraft})
    or exists (select 1 from ${timeEntries} where ${timeEntries.client_id} = ${clients.id} and ${timeEntries.deleted_at} is null)`;
  const rows = await ctx.read(ctx.db.select().from(clients).where(mayBeBilled));
  return new Map(rows.map((client) => [client.id, client]));
}

export async function readWaiting(ctx: Ctx, until: Day, timeUntil: Day): Promise<Waiting> {
  const [drafts, due, time, clients, settings] = await Promise.all([
    readDrafts(ctx, until),
    readDue(ctx, until),
    readUnbilledTime(ctx, { until: timeUntil }),
    readClients(ctx),
    readBillingSettings(ctx),
  ]);
  return {
    parts: [
      ...drafts.map(partOfDraft),
      ...due.map(partOfRetainer),
      ...time.filter(hasRate).map((group) => partOfTime(ctx, group)),
    ],
    clients,
    settings,
    unrated_minutes: time.reduce((sum, group) => sum + (hasRate(group) ? 0 : group.minutes), 0),
  };
}
