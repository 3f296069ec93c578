// The one way in which a change of rates reaches entries that exist.
import { and, isNull, or, sql } from "drizzle-orm";
import type { Day } from "../../db/model/days";
import { limits } from "../../db/model/limits";
import type { RateKind, Repriced, Repricing } from "../../db/model/rates";
import type { TimeEntry } from "../../db/model/time-entries";
import { timeLimits } from "../../db/model/time-tracking";
import { timeEntries as table } from "../../db/schema/time";
import { answering, type Changes } from "../lib/changes";
import { commit } from "../lib/commit";
import type { Ctx } from "../lib/context";
import { computed } from "../lib/database";
import { draftEdit } from "../lib/drafts";
import { matchingRowids } from "../lib/matching";
import { invalid } from "../lib/problems";
import { rateFields, rateOfEntry } from "../lib/time-upkeep";
import { timeEntries } from "./entries";

/** Answers with the day of each entry that it changes, in order. */
async function repricePortion(ctx: Ctx, kind: RateKind, { replace, ...span }: Repricing): Promise<Changes<Day[]>> {
  const fields = rateFields[kind];
  const [amount, currency] = [rateOfEntry(kind, "amount"), rateOfEntry(kind, "currency")];
  const isUnbilled = sql`+${table.invoice_id} is null`;
  const lacksRate = isNull(table[fields.amount]);
  const where = and(
    // A cost is on no invoice, so a billed entry that lacks one can still be given it.
    or(kind === "cost" ? lacksRate : and(isUnbilled, lacksRate), replace ? isUnbilled : undefined),
    sql`(${table[fields.amount]}, ${table[fields.currency]}) is not (${amount}, ${currency})`,
  );
  const order = { key: table.date, direction: "asc" } as const;
  const portion = matchingRowids(ctx, timeEntries, span, { order, also: { where }, limit: limits.bulk });
  const rows = (await ctx.read(
    ctx.db
      .select({
        ...timeEntries.selection,
        new_amount: computed("new_amount", amount),
        new_currency: computed("new_currency", currency),
      })
      .from(table)
      .where(sql`${table}.rowid in (${portion})`)
      .orderBy(table.date),
  )) as (TimeEntry & { new_amount: number | null; new_currency: string | null })[];
  const records = rows.flatMap(({ new_amount, new_currency, ...entry }) =>
    draftEdit(
      ctx,
      timeEntries,
      entry,
      { [fields.amount]: new_amount, [fields.currency]: new_currency },
      { action: "repriced" },
    ),
  );
  return answering(
    rows.map(({ date }) => date),
    { records },
  );
}

export async function reprice(ctx: Ctx, kind: RateKind, repricing: Repricing): Promise<Repriced> {
  if (repricing.date_to && repricing.date_to < repricing.date_from)
    throw invalid({ date_to: "Pick a day on or after the first." });
  let { date_from } = repricing;
  let changed = 0;
  while (changed < timeLimits.repricedEntries) {
    const days = await commit(ctx, () => repricePortion(ctx, kind, { ...repricing, date_from }));
    changed += days.length;
    if (days.length < limits.bulk) return { changed, has_more: false };
    date_from = days.at(-1) ?? date_from;
  }
  return { changed, has_more: true };
}
