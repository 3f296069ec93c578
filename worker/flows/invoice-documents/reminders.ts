// Each morning every overdue invoice is looked at once. `chased_on` says when, so an idle tick reads no invoice.
import { and, eq, isNull, lt, type SQL, sql } from "drizzle-orm";
import type { BillingSettings } from "../../../db/model/billing-settings";
import { addDays, type Day, dayAt } from "../../../db/model/days";
import { formatMoney } from "../../../db/model/money";
import { nextReminderOn } from "../../../db/model/reminders";
import { clients } from "../../../db/schema/clients";
import { billingSettings, invoices as table } from "../../../db/schema/invoices";
import { readBillingSettings } from "../../invoices/billing-settings";
import { invoices } from "../../invoices/invoices";
import { answering, type Changes, join, type Notice } from "../../lib/changes";
import { commit } from "../../lib/commit";
import { type Ctx, secondsFromNow } from "../../lib/context";
import { computed } from "../../lib/database";
import { asAutomation } from "../../lib/jobs";
import { load } from "../../lib/load";
import { rowsStillAre, updateRows } from "../../lib/rows";
import { befell } from "./issued";
import { queueInvoiceMails } from "./mail-job";
import { readRecipients } from "./recipients";
import { noticesAbout, readManagerIds } from "./staff";

const morningHour = 8;
const chasedPerTick = 25;

type Column = "id" | "name" | "client_id" | "status" | "balance" | "currency" | "due_date" | "sent_at" | "is_imported";
type Chased = Pick<
  typeof table.$inferSelect,
  Column | "created_at" | "chased_on" | "reminded_on" | "reminders_paused"
> & { client_name: string };

export function readChased(ctx: Ctx, which: SQL | undefined): Promise<Chased[]> {
  const { id, name, client_id, status, balance, currency, due_date, sent_at, is_imported, created_at } = table;
  const { chased_on, reminded_on, reminders_paused } = table;
  const client_name = computed<string>(
    "client_name",
    sql`select ${clients.name} from ${clients} where ${clients.id} = ${client_id}`,
  );
  return ctx.read(
    ctx.db
      .select({
        ...{ id, name, client_id, client_name, status, balance, currency, due_date, sent_at, is_imported, created_at },
        ...{ chased_on, reminded_on, reminders_paused },
      })
      .from(table)
      .where(and(which, isNull(table.deleted_at)))
      .limit(chasedPerTick),
  );
}

function dayOf(ctx: Ctx, moment: string): Day {
  return dayAt(new Date(moment), ctx.workspace.time_zone);
}

/** The day, as if it began in the morning. */
function chasingDay(ctx: Ctx): Day {
  return dayOf(ctx, secondsFromNow(ctx, -morningHour * 3600));
}

export function nextReminderOf(ctx: Ctx, settings: BillingSettings, invoice: Chased): Day | null {
  const { status, due_date, sent_at, reminded_on } = invoice;
  if (!settings.sends_reminders || invoice.reminders_paused || status !== "issued" || !due_date) return null;
  const lastMailOn = [reminded_on, sent_at && dayOf(ctx, sent_at)].filter(Boolean).sort().at(-1) ?? null;
  // The payments of an imported invoice may follow in a second file.
  const waitedOn = [invoice.chased_on, invoice.is_imported ? dayOf(ctx, invoice.created_at) : null];
  const day = chasingDay(ctx);
  const earliest = waitedOn.some((waited) => waited && waited >= day) ? addDays(day, 1) : day;
  return nextReminderOn(due_date, settings.reminder_days, lastMailOn, earliest);
}

function overdueNotices(ctx: Ctx, invoice: Chased, managerIds: string[]): Notice[] {
  const { id, name, client_name, balance, currency, due_date } = invoice;
  const cameOverdue = invoice.is_imported && (due_date ?? "") < dayOf(ctx, invoice.created_at);
  if (invoice.chased_on || cameOverdue) return [];
  return noticesAbout(invoice, managerIds, {
    key: `invoice_overdue:${id}`,
    category: "system",
    type: "warning",
    title: `${name} is overdue`,
    message: `${client_name} still owes ${formatMoney(balance, currency, ctx.workspace.locale)}.`,
  });
}

async function readDue(ctx: Ctx, day: Day): Promise<Chased[]> {
  const isOpen = eq(table.status, "issued");
  // While reminders are off, this is null and the range is empty.
  const remindingDay = sql`(select ${day} from ${billingSettings} where ${billingSettings.sends_reminders})`;
  const found = await Promise.all([
    readChased(ctx, and(isOpen, isNull(table.chased_on), lt(table.due_key, day))),
    readChased(ctx, and(isOpen, lt(table.chased_on, remindingDay))),
  ]);
  return found.flat();
}

async function chase(ctx: Ctx, day: Day): Promise<Changes<null>> {
  const due = await readDue(ctx, day);
  if (!due.length) return answering(null);
  const ids = due.map(({ id }) => id);
  const [settings, recipientsOf, managerIds] = await Promise.all([
    readBillingSettings(ctx),
    readRecipients(ctx, ids),
    readManagerIds(ctx),
  ]);
  const reminded = due.filter((invoice) => nextReminderOf(ctx, settings, invoice) === day);
  const marks = due.map((invoice) => ({
    id: invoice.id,
    // Left in the past while reminders are off, so that switching them on takes effect at once.
    chased_on: settings.sends_reminders ? day : invoice.due_date,
    reminded_on: reminded.includes(invoice) ? day : invoice.reminded_on,
  }));
  return join(
    answering(null, {
      guards: rowsStillAre(table, ["chased_on"], due).map((holds) => ({ name: "not_chased_yet", holds })),
      statements: updateRows(ctx, table, ["chased_on", "reminded_on"], marks),
      notices: due.flatMap((invoice) => overdueNotices(ctx, invoice, managerIds)),
    }),
    await queueInvoiceMails(
      ctx,
      reminded.map(({ id }) => ({ invoice_id: id, kind: "reminder", recipients: recipientsOf.get(id) ?? [] })),
    ),
  );
}

export const chaseOverdueInvoices = asAutomation(async (ctx) => {
  await commit(ctx, () => chase(ctx, chasingDay(ctx)));
});

export async function pauseReminders(ctx: Ctx, id: string, reminders_paused: boolean): Promise<Changes<undefined>> {
  const [invoice, state] = await Promise.all([load(ctx, invoices, id), readChased(ctx, eq(table.id, id))]);
  if (state[0]?.reminders_paused === reminders_paused) return answering(undefined);
  return answering(undefined, {
    guards: rowsStillAre(table, ["reminders_paused"], state).map((holds) => ({ name: "pause_unchanged", holds })),
    statements: [ctx.db.update(table).set({ reminders_paused }).where(eq(table.id, id))],
    occurrences: [befell(invoice, reminders_paused ? "reminders_paused" : "reminders_resumed")],
  });
}
