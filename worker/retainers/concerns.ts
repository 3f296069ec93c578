// What about retainers is behind, or needs a decision. The list's marks and its filter rest on the same conditions.
import { isNull, or, type SQL, sql } from "drizzle-orm";
import { addDays } from "../../db/model/days";
import type { Concerned } from "../../db/model/subscriptions";
import { openProjectStatuses, type RetainerConcern, retainerConcerns, valuesOf } from "../../db/model/vocabulary";
import { subscriptions as table } from "../../db/schema/retainers";
import { type Ctx, today } from "../lib/context";
import { computed } from "../lib/database";
import { choiceFilter, type Filter } from "../lib/filters";

const endsSoonDays = 30;
const concerns = valuesOf(retainerConcerns);

export const clientStatus = sql`(select client.status from clients as client where client.id = ${table.client_id})`;

function hasOpenMonth(where: SQL): SQL {
  return sql`exists (select 1 from work_periods as month cross join projects as project
    where month.subscription_id = subscriptions.id and project.id = month.project_id and +project.deleted_at is null
      and +project.status in ${openProjectStatuses} and ${where})`;
}

function hasOverdueInvoice(ctx: Ctx, billed: "billing_periods" | "retainer_charges"): SQL {
  return sql`exists (select 1 from ${sql.raw(billed)} as billed cross join invoices as invoice
    where billed.subscription_id = subscriptions.id and invoice.id = billed.invoice_id
      and +invoice.status = 'issued' and +invoice.due_date < ${today(ctx)})`;
}

function conditions(ctx: Ctx): Record<RetainerConcern, SQL> {
  return {
    renewal_failed: sql`${table.problem} is not null`,
    client_churned: sql`(${table.end_date} is null and ${clientStatus} = 'churned')`,
    month_left_open: hasOpenMonth(sql`+month.state = 'asked' and project.done_count < project.task_count`),
    invoice_overdue: sql`(${hasOverdueInvoice(ctx, "billing_periods")} or ${hasOverdueInvoice(ctx, "retainer_charges")})`,
    tasks_overdue: hasOpenMonth(sql`+month.state = 'open' and +project.next_due_date < ${today(ctx)}`),
    ends_soon: sql`${table.end_date} between ${today(ctx)} and ${addDays(today(ctx), endsSoonDays)}`,
  };
}

export const concernFilter: Filter = {
  params: choiceFilter("concern", sql``, retainerConcerns).params,
  condition: ({ concern }, ctx) =>
    concern ? { where: or(...concern.split(",").map((name) => conditions(ctx)[name as RetainerConcern])) } : undefined,
};

export async function listConcerns(ctx: Ctx): Promise<Concerned[]> {
  const all = conditions(ctx);
  const holding = sql`json_array(${sql.join(
    concerns.map((concern) => all[concern]),
    sql`, `,
  )})`;
  const rows = await ctx.read(
    ctx.db
      .select({ id: table.id, holding: computed<string>("holding", holding) })
      .from(table)
      .where(isNull(table.deleted_at)),
  );
  return rows.flatMap(({ id, holding }) => {
    const holds: (number | null)[] = JSON.parse(holding);
    return holds.includes(1) ? { subscription_id: id, concerns: concerns.filter((_, index) => holds[index]) } : [];
  });
}
