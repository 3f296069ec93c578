import { and, eq, inArray, or, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { invoiceStatuses } from "../../db/model/vocabulary";
import { invoices as table } from "../../db/schema/invoices";
import { type Ctx, today } from "../lib/context";
import { choiceFilter, type Filter } from "../lib/filters";

/** A credit note has no due date, so it never is. */
export function isOverdue(ctx: Ctx): SQL {
  return sql`(${table.status} = 'issued' and ${table.due_key} < ${today(ctx)})`;
}

export const statusFilter: Filter = {
  ...choiceFilter("status", table.status, invoiceStatuses),
  condition: ({ status }, ctx) => {
    if (!status) return undefined;
    const wanted = status.split(",");
    const stored = [...new Set(wanted.map((value) => (value === "overdue" ? "issued" : value)))];
    const [isLate, isInTime] = [wanted.includes("overdue"), wanted.includes("issued")];
    const byDueDate = isLate ? or(sql`${table.status} != 'issued'`, isOverdue(ctx)) : sql`not ${isOverdue(ctx)}`;
    return {
      where: and(inArray(sql`${table.status}`, stored), isLate === isInTime ? undefined : byDueDate),
      column: table.status,
      // Most invoices end up paid, and all else is few.
      isNarrow: !wanted.includes("paid"),
    };
  },
};

export const numberFilter: Filter = {
  params: { number: z.string().max(100).describe("The whole number.") },
  // It has a unique index of its own, as the id has.
  condition: ({ number }) =>
    number ? { where: eq(table.number, number), column: table.id, isNarrow: true } : undefined,
};
