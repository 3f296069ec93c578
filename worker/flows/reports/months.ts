// Clients by month: which reports there are, and which are missing.
import { and, between, eq, inArray, isNull, ne, or } from "drizzle-orm";
import { type Month, monthOf } from "../../../db/model/periods";
import type { ReportMonth, ReportMonths } from "../../../db/model/report-documents";
import { reportDueOn, shiftMonth } from "../../../db/model/report-months";
import { reportLimits } from "../../../db/model/report-vocabulary";
import { earliest } from "../../../db/model/retainer-months";
import { clients } from "../../../db/schema/clients";
import { reports as table } from "../../../db/schema/reports";
import { subscriptions, workPeriods } from "../../../db/schema/retainers";
import { type Ctx, today } from "../../lib/context";
import { visibleRows } from "../../lib/visibility";

export async function readReportMonths(ctx: Ctx, last: Month = monthOf(today(ctx))): Promise<ReportMonths> {
  const first = shiftMonth(last, 1 - reportLimits.months);
  const months = Array.from({ length: reportLimits.months }, (_, index) => shiftMonth(first, index));
  const { id, client_id, month, status, sent_at } = table;
  const isReported = and(between(month, first, last), isNull(table.deleted_at));
  const hasRun = and(
    eq(workPeriods.subscription_id, subscriptions.id),
    between(workPeriods.start_date, `${first}-01`, `${last}-31`),
    ne(workPeriods.state, "withdrawn"),
    isNull(subscriptions.deleted_at),
  );
  const isListed = or(
    eq(clients.status, "active"),
    inArray(clients.id, ctx.db.select({ client_id }).from(table).where(isReported)),
    inArray(
      clients.id,
      ctx.db.select({ id: subscriptions.client_id }).from(subscriptions).crossJoin(workPeriods).where(hasRun),
    ),
  );
  const [listed, reports, periods] = await Promise.all([
    ctx.read(
      ctx.db
        .select({ client_id: clients.id, client_name: clients.name })
        .from(clients)
        .where(and(isNull(clients.deleted_at), visibleRows(ctx, "client"), isListed))
        .orderBy(clients.search_text)
        .limit(reportLimits.clients + 1),
    ),
    ctx.read(ctx.db.select({ id, client_id, month, status, sent_at }).from(table).where(isReported)),
    ctx.read(
      ctx.db
        .select({ client_id: subscriptions.client_id, start_date: workPeriods.start_date })
        .from(subscriptions)
        .crossJoin(workPeriods)
        .where(hasRun),
    ),
  ]);
  const reportsIn = Map.groupBy(reports, (report) => report.client_id + report.month);
  const periodsIn = Map.groupBy(periods, (period) => period.client_id + monthOf(period.start_date));
  const cellOf = (clientId: string, month: Month): ReportMonth => {
    const [report = null] = reportsIn.get(clientId + month) ?? [];
    const due_on = earliest((periodsIn.get(clientId + month) ?? []).map(({ start_date }) => reportDueOn(start_date)));
    return { month, report, due_on, is_missing: !report && due_on !== null && due_on <= today(ctx) };
  };
  return {
    months,
    items: listed
      .slice(0, reportLimits.clients)
      .map((client) => ({ ...client, months: months.map((month) => cellOf(client.client_id, month)) })),
    has_more: listed.length > reportLimits.clients,
  };
}
