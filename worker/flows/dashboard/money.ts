import { sql } from "drizzle-orm";
import { type Dashboard, Standing } from "../../../db/model/dashboard";
import { namedPeriods } from "../../../db/model/periods";
import { cashReports } from "../../figures/cash";
import { type Ctx, today } from "../../lib/context";
import { earningOn } from "../../lib/figure-terms";
import { selectRows } from "../../lib/report";

/** How things stand today in each currency, and what six months have invoiced and collected. */
export async function readMoney(ctx: Ctx): Promise<Dashboard["money"]> {
  const day = today(ctx);
  const [standing, months] = await Promise.all([
    selectRows<Standing>(
      ctx,
      Object.keys(Standing.shape),
      sql`select currency, sum(earns) as recurring, sum(owed) as outstanding, sum(is_owed) as outstanding_count,
          sum(owed * is_late) as overdue, sum(is_late) as overdue_count
        from (
          select currency, 0 as earns, balance as owed, 1 as is_owed, due_key < ${day} as is_late
          from invoices indexed by invoices_by_status_due_key
          where deleted_at is null and status = 'issued' and kind = 'invoice'
          union all
          select currency, ${earningOn(day)}, 0, 0, 0 from subscriptions where deleted_at is null)
        group by currency having recurring > 0 or outstanding_count > 0`,
    ),
    cashReports.billing.read(ctx, namedPeriods["6-months"].on(day)),
  ]);
  return { standing, months };
}
