// The drafts that a run takes up: those that bill a retainer or time. One written by hand may not be finished.
import { and, count, isNull, not, type SQL, sql } from "drizzle-orm";
import { runLimits } from "../../../db/model/billing-run";
import type { Day } from "../../../db/model/days";
import type { Invoice } from "../../../db/model/invoices";
import { comments, files } from "../../../db/schema/collaboration";
import { invoices as table } from "../../../db/schema/invoices";
import { billingPeriods, retainerCharges } from "../../../db/schema/retainers";
import { timeEntries } from "../../../db/schema/time";
import { invoices } from "../../invoices/invoices";
import type { Effects, Guard } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { computed, jsonChunks } from "../../lib/database";
import { draftEdit } from "../../lib/drafts";
import { rowsStillAre } from "../../lib/rows";
import { readOutdatedDrafts } from "../../retainers/outdated-drafts";

const billedTables = [billingPeriods, retainerCharges, timeEntries];

export const isDraft = and(isNull(table.deleted_at), sql`${table.status} = 'draft' and ${table.kind} = 'invoice'`);

function billedRows(rows: (typeof billedTables)[number]): SQL {
  return sql`from ${rows} where ${rows.invoice_id} = ${table.id}
    and ${rows.invoice_line_id} in (select line.value ->> 'id' from json_each(${table.lines}) as line)`;
}

function anyExists(queries: SQL[]): SQL {
  const tests = queries.map((query) => sql`exists (select 1 ${query})`);
  return sql`(${sql.join(tests, sql` or `)})`;
}

const billsSomething = anyExists(billedTables.map(billedRows));

export interface WaitingDraft {
  draft: Invoice;
  /** "<retainer>:period:<start>" of a period that it bills. */
  period_key: string | null;
  has_remarks: boolean;
  /** Why its retainer no longer stands behind it. */
  objection: string | undefined;
}

export async function readDrafts(ctx: Ctx, until: Day): Promise<WaitingDraft[]> {
  const periodKey = sql`select min(${billingPeriods.subscription_id} || ':period:' || ${billingPeriods.start_date})
    ${billedRows(billingPeriods)}`;
  const hasRemarks = anyExists(
    [comments, files].map((rows) => sql`from ${rows} where ${rows.record_id} = ${table.id}`),
  );
  const reading = ctx.read(
    ctx.db
      .select({
        ...invoices.selection,
        period_key: computed<string | null>("period_key", periodKey),
        has_remarks: computed<number>("has_remarks", hasRemarks),
      })
      .from(table)
      .where(and(isDraft, sql`coalesce(${table.period_start}, '') <= ${until}`, billsSomething))
      .orderBy(sql`+${table.client_id}`, table.id)
      .limit(4 * runLimits.items),
  );
  const [rows, outdated] = await Promise.all([reading, readOutdatedDrafts(ctx, isDraft)]);
  return rows.map(({ period_key, has_remarks, ...draft }) => ({
    draft: draft as Invoice,
    period_key,
    has_remarks: Boolean(has_remarks),
    objection: outdated.get((draft as Invoice).id),
  }));
}

export async function countOtherDrafts(ctx: Ctx): Promise<number> {
  const [row] = await ctx.read(
    ctx.db
      .select({ count: count() })
      .from(table)
      .where(and(isDraft, not(billsSomething))),
  );
  return row?.count ?? 0;
}

/** What the draft has of its own, which it would lose in another or force upon it. */
export function ownPartOf({ draft, has_remarks }: WaitingDraft, usualTerms: number | null): string | undefined {
  if (draft.discount_amount || draft.discount_percent) return "a discount";
  if (draft.tax_inclusive) return "prices that include tax";
  if (draft.issue_date || draft.due_date || draft.payment_terms_days !== usualTerms) return "its own dates or terms";
  if (draft.note) return "a note";
  return has_remarks ? "comments or files" : undefined;
}

/** For those that the run leaves as they are. An edit brings its own guard. */
export function draftsAreAsRead(drafts: readonly Invoice[]): Guard[] {
  const fields = ["client_id", "currency", "lines", "total", "status", "deleted_at"];
  return rowsStillAre(table, fields, drafts).map((holds) => ({ name: "draft_as_previewed", holds }));
}

export interface Merger {
  from: Invoice;
  into_id: string;
}

/** What their lines bill moves along. They go to the trash empty, so restoring one bills nothing twice. */
export function absorbDrafts(ctx: Ctx, mergers: readonly Merger[]): Effects {
  const moves = jsonChunks(mergers.flatMap(({ from, into_id }) => from.lines.map(({ id }) => [from.id, id, into_id])));
  return {
    records: mergers.flatMap(({ from }) => {
      const emptied = { lines: [], deleted_at: ctx.now, deleted_with: from.id };
      return draftEdit<Invoice>(ctx, invoices, from, emptied, { action: "deleted" });
    }),
    statements: billedTables.flatMap((rows) =>
      moves.map((chunk) =>
        ctx.db
          .update(rows)
          .set({ invoice_id: sql`given.value ->> 2` })
          .from(sql`json_each(${chunk}) as given`)
          .where(sql`${rows.invoice_id} = given.value ->> 0 and ${rows.invoice_line_id} = given.value ->> 1`),
      ),
    ),
  };
}
