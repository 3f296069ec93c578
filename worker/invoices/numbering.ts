// Numbers are handed out by SQL inside the batch that issues, so racing requests neither wait nor leave a gap.
import { and, eq, type SQL, sql } from "drizzle-orm";
import type { BillingSettings } from "../../db/model/billing-settings";
import { type NumberParts, numberParts } from "../../db/model/invoice-numbers";
import type { Invoice } from "../../db/model/invoices";
import { keysOf, searchTextOf } from "../../db/model/search-text";
import { events, searchWords } from "../../db/schema/everywhere";
import { billingSettings, invoices as table } from "../../db/schema/invoices";
import type { Effects } from "../lib/changes";
import { type Ctx, today } from "../lib/context";
import { isAmong, type Statement } from "../lib/database";
import { ensureSettingsRow, settingsStillAre } from "./billing-settings";

// These stand for the counter in a search text until SQL knows it: as in the number, and without leading zeros.
const paddedMark = "xpaddedcounterx";
const plainMark = "xplaincounterx";

/** Numbers invoices of one kind whose numbers differ only in the counter. */
function numberRun(
  ctx: Ctx,
  run: Invoice[],
  kind: Invoice["kind"],
  { prefix, digits, suffix }: NumberParts,
): Statement[] {
  const next = `next_${kind}_number` as const;
  const ids = run.map(({ id }) => id);
  const padded = (counter: SQL): SQL => sql`printf(${`%0${digits}d`}, ${counter})`;
  const numberOf = (counter: SQL): SQL => sql`${prefix} || ${padded(counter)} || ${suffix}`;
  const filledIn = (text: SQL, counter: SQL): SQL =>
    sql`replace(replace(${text}, ${paddedMark}, ${padded(counter)}), ${plainMark}, ${counter})`;
  const isFree = (counter: SQL): SQL =>
    sql`(not exists (select 1 from ${table} as used where used.number = ${numberOf(counter)}))`;

  const entries = JSON.stringify(
    run.map(({ id, client_name }) => {
      const text = searchTextOf(`${prefix}${paddedMark}${suffix} ${paddedMark} ${plainMark} ${client_name}`);
      return [id, text, keysOf(text)];
    }),
  );
  // Counts up from the next number, and steps over those that an import or another format has taken.
  const handedOut = sql`(
    with recursive tried(counter, found) as (
      select ${billingSettings[next]} - 1, 0 from ${billingSettings}
      union all
      select counter + 1, found + ${isFree(sql`tried.counter + 1`)} from tried where found < ${run.length})
    select entry.value ->> 0 as invoice_id, entry.value ->> 1 as text, free.counter as given_counter
    from json_each(${entries}) as entry
    join (select found, min(counter) as counter from tried group by found) as free on free.found = entry.key + 1
  ) as given`;
  const counter = sql`given.given_counter`;
  return [
    ctx.db
      .update(table)
      .set({
        counter,
        number: numberOf(counter),
        name: numberOf(counter),
        search_text: filledIn(sql`given.text`, counter),
      })
      .from(handedOut)
      .where(sql`${table.id} = given.invoice_id`),
    ctx.db
      .update(billingSettings)
      .set({ [next]: sql`(select max(${table.counter}) + 1 from ${table} where ${isAmong(table.id, ids)})` }),
    ctx.db
      .insert(searchWords)
      .select(
        sql`select 'invoice', ${filledIn(sql`word.value`, sql`${table.counter}`)}, ${table.search_text}
          from json_each(${entries}) as entry, json_each(entry.value, '$[2]') as word cross join ${table}
          where ${table.id} = entry.value ->> 0`,
      )
      .onConflictDoNothing(),
  ];
}

/** Gives the invoices that this batch issues their numbers: by date, and within a day in the order given. */
export function giveNumbers(ctx: Ctx, settings: BillingSettings, issued: readonly Invoice[]): Effects {
  if (!issued.length) return {};
  const dated = issued
    .map((invoice) => ({ invoice, day: invoice.issue_date ?? today(ctx) }))
    .toSorted((a, b) => a.day.localeCompare(b.day))
    .map(({ invoice, day }) => ({ invoice, parts: numberParts(settings[`${invoice.kind}_number_format`], day) }));
  const runs = Map.groupBy(dated, ({ invoice, parts }) => JSON.stringify([invoice.kind, parts]));
  const ids = issued.map(({ id }) => id);
  const number = sql`(select ${table.number} from ${table} where ${table.id} = ${events.record_id})`;
  return {
    guards: [settingsStillAre(settings, ["invoice_number_format", "credit_note_number_format"])],
    statements: [
      ...ensureSettingsRow(ctx),
      ...[...runs.values()].flatMap((run) => {
        const [first] = run;
        const invoices = run.map(({ invoice }) => invoice);
        return first ? numberRun(ctx, invoices, first.invoice.kind, first.parts) : [];
      }),
      ctx.db
        .update(events)
        .set({ name: number, changes: sql`json_object('number', json_object('from', null, 'to', ${number}))` })
        .where(and(isAmong(events.record_id, ids), eq(events.action, "issued"))),
    ],
  };
}
