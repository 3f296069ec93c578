import { and, eq, gt, inArray, isNull, lte, ne, or, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { z } from "zod";
import { choice, id } from "../../db/model/fields";
import { quietDays, salesLimits } from "../../db/model/pipeline";
import { type DealPhase, dealPhases, dealStatuses, valuesOf } from "../../db/model/vocabulary";
import { dealStays, deals as table } from "../../db/schema/deals";
import { type Ctx, secondsFromNow } from "../lib/context";
import { isAmong } from "../lib/database";
import { choiceFilter, dayFilter, type Filter, flagFilter, labelFilter, none, textFilter } from "../lib/filters";

/** A deal last touched at this moment, or earlier, has gone quiet. */
export function quietSince(ctx: Ctx): string {
  return secondsFromNow(ctx, -quietDays * 86_400);
}

/** For words that people type. A comma with a space after it belongs to the value: "Price, mostly" is one reason. */
function phraseFilter(field: string, column: SQLiteColumn): Filter {
  return {
    params: { [field]: z.string().max(salesLimits.lostReasonLength).describe(`Exact values, or ${none}.`) },
    condition: ({ [field]: list }) => {
      if (!list) return undefined;
      const values = [...new Set([list, ...list.split(/,(?! )/)])];
      return { where: or(isAmong(column, values), values.includes(none) ? isNull(column) : undefined) };
    },
  };
}

const reachedPhase: Filter = {
  params: {
    reached_phase: choice(dealPhases).describe("Deals that were won, or ever stood in this phase or a later one."),
  },
  condition: ({ reached_phase }) => {
    if (!reached_phase) return undefined;
    const phases = valuesOf(dealPhases);
    const stood = inArray(dealStays.phase, phases.slice(phases.indexOf(reached_phase as DealPhase)));
    const hasStood = sql`exists (select 1 from ${dealStays} where ${dealStays.deal_id} = ${table.id} and ${stood})`;
    return { where: or(eq(table.status, "won"), hasStood) };
  },
};

const anyContact: Filter = {
  params: { any_contact_id: id.describe("Deals that have this contact, as the main one or another.") },
  condition: ({ any_contact_id: contactId }) =>
    contactId
      ? { where: or(eq(table.contact_id, contactId), sql`instr(${table.other_contact_ids}, ${contactId}) > 0`) }
      : undefined,
};

export const dealFilters: Record<string, Filter> = {
  phase: choiceFilter("phase", table.phase, dealPhases),
  status: choiceFilter("status", table.status, dealStatuses),
  source: phraseFilter("source", table.source),
  lost_reason: phraseFilter("lost_reason", table.lost_reason),
  currency: textFilter("currency", table.currency),
  opened_date: dayFilter("opened_date", table.opened_date),
  closed_date: dayFilter("closed_date", table.closed_key),
  expected_close_date: dayFilter("expected_close_date", table.expected_close_key),
  next_step_date: dayFilter("next_step_date", table.next_step_key),
  package_ids: labelFilter("package_ids", table.package_ids),
  tags: labelFilter("tags", table.tags),
  reached_phase: reachedPhase,
  any_contact_id: anyContact,
  quiet: flagFilter("quiet", `Open deals that nobody has touched for ${quietDays} days.`, (isSet, ctx) =>
    isSet
      ? { where: and(eq(table.status, "open"), lte(table.last_touched_at, quietSince(ctx))), column: table.status }
      : { where: or(ne(table.status, "open"), gt(table.last_touched_at, quietSince(ctx))) },
  ),
};
