// Hourly rates. Each holds from its day until the next of its scope. Only the audit log tells of their changes.
import { and, desc, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import { formatMoney } from "../../db/model/money";
import type { NewRate, Rate, RateKind } from "../../db/model/rates";
import { timeLimits } from "../../db/model/time-tracking";
import { clients } from "../../db/schema/clients";
import { timeRates as table } from "../../db/schema/time";
import { settingsEvent } from "../lib/audit";
import { answering, type Changes, type Effects, type Guard, join } from "../lib/changes";
import { type Ctx, today } from "../lib/context";
import { computed } from "../lib/database";
import { newId } from "../lib/drafts";
import { readLinkTargets, resolveLinks } from "../lib/links";
import { conflict, notFound } from "../lib/problems";
import { personName } from "../lib/subjects";
import { rateScope } from "../lib/time-upkeep";

export function readRates(ctx: Ctx, kind: RateKind, which?: SQL): Promise<Rate[]> {
  return ctx.read(
    ctx.db
      .select({
        ...getTableColumns(table),
        member_name: personName("member_name", table.member_id),
        client_name: computed<string | null>(
          "client_name",
          sql`select name from ${clients} where ${clients.id} = ${table.client_id}`,
        ),
      })
      .from(table)
      .where(and(eq(table.kind, kind), which))
      .orderBy(table.scope, desc(table.from_date)),
  );
}

function audited(ctx: Ctx, kind: RateKind, rate: Rate, before: Rate | undefined, after: Rate | undefined): Effects {
  const inWords = (side: Rate | undefined): string | null =>
    side ? (side.amount === null ? "ends" : formatMoney(side.amount, side.currency, "en")) : null;
  const whose = [rate.member_name, rate.client_name].filter(Boolean).join(" for ") || "default";
  const name = `${kind === "cost" ? "Cost" : "Billing"} rate from ${rate.from_date}: ${whose}`;
  const action = after ? (before ? "updated" : "created") : "deleted";
  return settingsEvent(ctx, name, action, { hourly_rate: { from: inWords(before), to: inWords(after) } });
}

const fewEnough: Guard = {
  name: "few_rates",
  holds: sql`(select count(*) from ${table}) <= ${timeLimits.rates}`,
  problem: conflict(
    "too_many_rates",
    `A workspace keeps at most ${timeLimits.rates.toLocaleString("en")} rates. Delete old ones.`,
  ),
  afterWrites: true,
};

/** Takes the place of a rate of the same scope and day. */
export async function setRate(ctx: Ctx, kind: RateKind, input: NewRate): Promise<Changes<Rate>> {
  const { member_id = null, client_id = null, from_date = today(ctx), amount } = input;
  const scope = rateScope(kind, member_id, client_id);
  // A rate links to a member and a client just as an entry does.
  const [[before], targets, [client]] = await Promise.all([
    readRates(ctx, kind, and(eq(table.scope, scope), eq(table.from_date, from_date))),
    readLinkTargets(ctx, "time_entry", [input]),
    ctx.read(
      ctx.db
        .select({ currency: clients.currency })
        .from(clients)
        .where(eq(clients.id, client_id ?? "")),
    ),
  ]);
  const { member_name = null, client_name = null } = resolveLinks("time_entry", input, targets).names;
  const currency = input.currency ?? client?.currency ?? ctx.workspace.currency;
  const row = { id: before?.id ?? newId(), kind, scope, member_id, client_id, from_date, amount, currency };
  const rate = { ...row, member_name, client_name };
  if (before?.amount === amount && before.currency === currency) return answering(before);
  // Of two that race for a new rate, the unique index refuses one, which then replaces the other.
  const write = ctx.db.insert(table).values(row).onConflictDoUpdate({ target: table.id, set: { amount, currency } });
  return join(answering(rate, { statements: [write], guards: [fewEnough] }), audited(ctx, kind, rate, before, rate));
}

export async function deleteRate(ctx: Ctx, kind: RateKind, id: string): Promise<Changes<Rate>> {
  const [rate] = await readRates(ctx, kind, eq(table.id, id));
  if (!rate) throw notFound("rate");
  const statements = [ctx.db.delete(table).where(eq(table.id, id))];
  return join(answering(rate, { statements }), audited(ctx, kind, rate, rate, undefined));
}
