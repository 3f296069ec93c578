// What has been asked for, what has come in, and what is still to come. Amounts of invoices include their tax.
import { sql } from "drizzle-orm";
import { dueDatesOf } from "../../db/model/figure-links";
import { ageNames } from "../../db/model/figure-words";
import type { FigureRow } from "../../db/model/figures";
import { noDay } from "../../db/schema/columns";
import { type Ctx, today } from "../lib/context";
import { selectRows } from "../lib/report";
import { unbilledTime } from "../lib/time-upkeep";
import { clientName, type Reports, readFigures, within } from "./parts";
import { issuedIn, sign } from "./revenue";

export const cashReports: Reports<"billing" | "ageing"> = {
  billing: {
    summary: "Get what was invoiced and collected, by month",
    needs: "invoice.read",
    read: (ctx, period) =>
      readFigures(
        ctx,
        "billing",
        sql`select substr(day, 1, 7) as month, currency, sum(invoiced) as invoiced, sum(collected) as collected from (
            select issue_date as day, currency, ${sign} * total as invoiced, 0 as collected
            from invoices where ${issuedIn(period)}
            union all
            select date, currency, 0, amount from payments where deleted_at is null and ${within(sql`date`, period)})
          group by 1, 2`,
        sql`currency, month`,
      ),
  },

  ageing: {
    summary: "Get what each client owes, by how late it is",
    needs: "invoice.read",
    isOfToday: true,
    read: (ctx) => {
      const byAge = ageNames.map((age) => {
        const { from = "", to = noDay } = dueDatesOf(age, today(ctx));
        return sql`sum(iif(${within(sql`due_key`, { from, to })}, balance, 0)) as ${sql.identifier(age)}`;
      });
      const isLate = sql`due_key < ${today(ctx)}`;
      return readFigures(
        ctx,
        "ageing",
        sql`select client_id, ${clientName}, currency, ${sql.join(byAge, sql`, `)},
            sum(iif(${isLate}, balance, 0)) as overdue, sum(balance) as outstanding,
            sum(${isLate}) as overdue_count, count(*) as outstanding_count
          from invoices where deleted_at is null and status = 'issued' and kind = 'invoice' group by +client_id, currency`,
        sql`currency, overdue desc, outstanding desc, client_name`,
      );
    },
  },
};

type DraftsAndTime = Omit<FigureRow<"ready-to-bill">, `retainer_${string}`>;

export function readDraftsAndTime(ctx: Ctx): Promise<DraftsAndTime[]> {
  return selectRows(
    ctx,
    ["currency", "draft_count", "draft_total", "unbilled_minutes", "unbilled_amount", "minutes_without_rate"],
    sql`select currency, sum(drafts) as draft_count, sum(total) as draft_total, sum(iif(rate is null, 0, minutes)) as unbilled_minutes,
            (sum(minutes * coalesce(rate, 0)) + 30) / 60 as unbilled_amount,
            sum(iif(rate is null, minutes, 0)) as minutes_without_rate
          from (
            select currency, 1 as drafts, total, 0 as minutes, 0 as rate
            from invoices where deleted_at is null and status = 'draft' and kind = 'invoice'
            union all
            select coalesce(currency, ${ctx.workspace.currency}), 0, 0, minutes, billing_rate from ${unbilledTime})
          group by 1`,
  );
}
