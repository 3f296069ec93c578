import { and, eq, gt, isNull, lte, ne, or, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { z } from "zod";
import { id } from "../../db/model/fields";
import { quietDays, salesLimits } from "../../db/model/pipeline";
import { dealPhases, dealStatuses } from "../../db/model/vocabulary";
import { deals as table } from "../../db/schema/deals";
import { type Ctx, secondsFromNow } from "../lib/context";
import { isAmong } from "../lib/database";
import { dealFigureFilters } from "../lib/figure-filters";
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

export function hasOtherContact(contactId: string): SQL {
  // The first test is that of the index.
  return sql`other_contact_ids != '[]' and instr(other_contact_ids, ${contactId}) > 0`;
}

const anyContact: Filter = {
  params: { any_contact_id: id.describe("Deals that have this contact, as the main one or another.") },
  condition: ({ any_contact_id: contactId }) => {
    if (!contactId) return undefined;
    const ids = sql`select id from ${table} where contact_id = ${contactId} and deleted_at is null
      union all select id from ${table} where ${hasOtherContact(contactId)}`;
    return { where: sql`${table.id} in (${ids})`, column: table.id, isNarrow: true };
  },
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
  ...dealFigureFilters,
  any_contact_id: anyContact,
  quiet: flagFilter("quiet", `Open deals that nobody has touched for ${quietDays} days.`, (isSet, ctx) =>
    isSet
      ? { where: and(eq(table.status, "open"), lte(table.last_touched_at, quietSince(ctx))), column: table.status }
      : { where: or(ne(table.status, "open"), gt(table.last_touched_at, quietSince(ctx))) },
  ),
};
