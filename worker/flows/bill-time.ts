// Puts unbilled time on a draft invoice.
import { type SQL, sql } from "drizzle-orm";
import { Hono } from "hono";
import { hoursOf } from "../../db/model/invoice-lines";
import { Invoice } from "../../db/model/invoices";
import { TimeChoice, UnbilledTime, UnbilledTimeQuery } from "../../db/model/unbilled-time";
import { addLines } from "../invoices/edit-invoices";
import { invoices } from "../invoices/invoices";
import type { LineInput } from "../invoices/lines";
import { frozen } from "../invoices/settle-invoice";
import type { Area } from "../lib/area";
import { type Changes, join } from "../lib/changes";
import { commit } from "../lib/commit";
import { type AppEnv, type Ctx, today } from "../lib/context";
import { load } from "../lib/load";
import { conflict } from "../lib/problems";
import { single } from "../lib/records";
import { route } from "../lib/route";
import { spanText } from "../retainers/invoice-lines";
import {
  hasRate,
  readUnbilledTime,
  type TakenTime,
  type TimeGroup,
  takeUnbilledTime,
  timeIsAsRead,
} from "../time/unbilled";

/** The line claims its entries, for `draftInvoices` and `addLines`. */
export function lineOfTime(ctx: Ctx, time: TakenTime): LineInput {
  const brand = time.client_id === time.payer_id ? "" : `${time.client_name}: `;
  const days = spanText(ctx, { from: time.first_date, to: time.last_date });
  return {
    description: `${brand}${time.project_name ?? "Time worked"}, ${days}`,
    quantity: hoursOf(time.minutes),
    unit: "hour",
    unit_price: time.rate,
    client_id: time.client_id,
    package_id: time.package_id,
    claims: { time_entries: time.entry_ids },
  };
}

async function loadDraft(ctx: Ctx, id: string): Promise<Invoice> {
  const invoice = await load(ctx, invoices, id);
  if (invoice.status !== "draft") throw frozen(invoice);
  if (invoice.kind === "credit_note") throw conflict("credit_note", "Time goes on an invoice, not on a credit note.");
  return invoice;
}

/** Lets the time be read in the same trip as the draft. */
const ofDraft = (id: string, field: "client_id" | "currency"): SQL =>
  sql`select ${sql.identifier(field)} from invoices where invoices.id = ${id}`;

const minutesOf = (groups: TimeGroup[]): number => groups.reduce((sum, { minutes }) => sum + minutes, 0);

async function offerTime(
  ctx: Ctx,
  id: string,
  { until = today(ctx), include_covered }: TimeChoice,
): Promise<UnbilledTime> {
  const [draft, groups] = await Promise.all([
    loadDraft(ctx, id),
    readUnbilledTime(ctx, { until, payers: ofDraft(id, "client_id") }),
  ]);
  const wanted = groups.filter(({ is_covered }) => include_covered || !is_covered);
  const rated = wanted.filter(hasRate);
  const byCurrency = Map.groupBy(rated, ({ currency }) => currency);
  return {
    lines: byCurrency.get(draft.currency) ?? [],
    other_currencies: [...byCurrency]
      .filter(([currency]) => currency !== draft.currency)
      .map(([currency, own]) => ({ currency, minutes: minutesOf(own) })),
    unrated_minutes: minutesOf(wanted) - minutesOf(rated),
    covered_minutes: minutesOf(groups.filter(({ is_covered }) => is_covered)),
  };
}

async function addTime(ctx: Ctx, id: string, { until = today(ctx), ...choice }: TimeChoice): Promise<Changes<Invoice>> {
  const [draft, time] = await Promise.all([
    loadDraft(ctx, id),
    takeUnbilledTime(ctx, { ...choice, until, payers: ofDraft(id, "client_id"), currency: ofDraft(id, "currency") }),
  ]);
  if (!time.length)
    throw conflict("no_unbilled_time", "There is no such time to bill. It may have been billed or changed meanwhile.");
  const added = await addLines(ctx, [{ id, lines: time.map((group) => lineOfTime(ctx, group)) }]);
  const isAddressedAsRead = sql`(${ofDraft(id, "client_id")}) = ${draft.client_id} and (${ofDraft(id, "currency")}) = ${draft.currency}`;
  return join(single(added), { guards: [...timeIsAsRead(time), { name: "same_payer", holds: isAddressedAsRead }] });
}

const routes = new Hono<AppEnv>()
  .get(
    "/:id/unbilled-time",
    route(
      {
        summary: "Get the unbilled time that a draft could take",
        needs: "invoice.update",
        query: UnbilledTimeQuery,
        answers: UnbilledTime,
      },
      (ctx, { id, query }) => offerTime(ctx, id, { ...query, include_covered: query.include_covered === "true" }),
    ),
  )
  .post(
    "/:id/add-time",
    route(
      { summary: "Add unbilled time to a draft", needs: "invoice.update", json: TimeChoice, answers: Invoice },
      (ctx, { id, json }) => commit(ctx, () => addTime(ctx, id, json)),
    ),
  );

export const billTimeFlow: Area = { routes: { "/invoices": routes } };
