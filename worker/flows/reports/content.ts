// A report's content: from the records until it is sent, and from then on as it was.
import { and, eq, isNull, sql } from "drizzle-orm";
import { addDays, dayAt } from "../../../db/model/days";
import type { MonthTotals, ReportContent, ReportDocument, ReportedPost } from "../../../db/model/report-documents";
import { reportSpan, shiftMonth } from "../../../db/model/report-months";
import { addResults } from "../../../db/model/report-printout";
import { type ReportSection, reportLimits } from "../../../db/model/report-vocabulary";
import type { Report } from "../../../db/model/reports";
import { clients } from "../../../db/schema/clients";
import { reports as table } from "../../../db/schema/reports";
import { subscriptions } from "../../../db/schema/retainers";
import { readBillingSettings } from "../../invoices/billing-settings";
import type { Ctx } from "../../lib/context";
import { load } from "../../lib/load";
import { readReportOf } from "./draft-report";
import { type ClientSpan, readPlanned, readPublished } from "./read-posts";
import { deliverablesOf, owingReport, readPeriods } from "./read-promises";
import { readWorkDone, type Work } from "./read-work";
import { reports } from "./reports";

/** A report, with all that says which records it covers. */
export interface Basis {
  report: Report;
  frozen: ReportContent | null;
  client_email: string | null;
  spans: Record<"previous" | "own" | "next", ClientSpan>;
}

export async function readBasis(ctx: Ctx, id: string): Promise<Basis> {
  const clientId = sql`(select ${table.client_id} from ${table} where ${table.id} = ${id})`;
  const [report, [row], retainers] = await Promise.all([
    load(ctx, reports, id),
    ctx.read(
      ctx.db
        .select({ frozen: table.content, zone: clients.time_zone, email: clients.email })
        .from(table)
        .innerJoin(clients, eq(clients.id, table.client_id))
        .where(eq(table.id, id)),
    ),
    ctx.read(
      ctx.db
        .select({ start_date: subscriptions.start_date, end_date: subscriptions.end_date })
        .from(subscriptions)
        .where(and(eq(subscriptions.client_id, clientId), isNull(subscriptions.deleted_at))),
    ),
  ]);
  const { client_id, month, start_date, end_date } = report;
  const own = { client_id, zone: row?.zone ?? ctx.workspace.time_zone, from: start_date, to: end_date };
  const [before, after] = [reportSpan(shiftMonth(month, -1), retainers), reportSpan(shiftMonth(month, 1), retainers)];
  // Where a retainer begins or ends, the months differ in kind. No day may then be in two of them.
  const spans = {
    previous: { ...own, from: before.from, to: before.to < start_date ? before.to : addDays(start_date, -1) },
    own,
    next: { ...own, from: addDays(end_date, 1), to: after.to },
  };
  return { report, frozen: row?.frozen ?? null, client_email: row?.email ?? null, spans };
}

function totalsOf(posts: ReportedPost[], { task_count }: Work): MonthTotals {
  return { post_count: posts.length, task_count, results: addResults(posts.map(({ results }) => results)) };
}

interface Composed {
  content: ReportContent;
  /** The retainers' months in which sending it counts. */
  owing_period_ids: string[];
}

export async function composeReport(ctx: Ctx, { report, spans }: Basis): Promise<Composed> {
  const { client_id, month, sections } = report;
  const [posts, earlierPosts, work, earlierWork, planned, periodsIn, earlier] = await Promise.all([
    readPublished(ctx, spans.own),
    readPublished(ctx, spans.previous),
    readWorkDone(ctx, spans.own),
    readWorkDone(ctx, spans.previous),
    readPlanned(ctx, spans.next),
    readPeriods(ctx, client_id),
    readReportOf(ctx, client_id, shiftMonth(month, -1)),
  ]);
  const shows = (...wanted: ReportSection[]): boolean => wanted.some((section) => sections.includes(section));
  const isCompared = shows("highlights", "comparison");
  const accountOf = ({ figures }: Report["networks"][number]): typeof figures =>
    shows("networks") ? figures : isCompared && figures.followers !== undefined ? { followers: figures.followers } : {};
  const networks = report.networks.map((network) => {
    const previous = earlier?.networks.find(({ channel }) => channel === network.channel);
    return { channel: network.channel, figures: accountOf(network), previous: previous ? accountOf(previous) : {} };
  });
  const promised = deliverablesOf(periodsIn(shiftMonth(month, 1))).filter((tally) => tally.promised);
  const content: ReportContent = {
    name: report.name,
    client_name: report.client_name,
    start_date: report.start_date,
    end_date: report.end_date,
    as_of: dayAt(new Date(ctx.now), spans.own.zone),
    locale: ctx.workspace.locale,
    sections,
    commentary: shows("commentary") ? report.commentary : "",
    next_steps: shows("next_month") ? report.next_steps : "",
    totals: isCompared || shows("posts", "work") ? totalsOf(posts, work) : null,
    previous:
      isCompared && (earlierPosts.length || earlierWork.task_count) ? totalsOf(earlierPosts, earlierWork) : null,
    deliverables: shows("deliverables") ? deliverablesOf(periodsIn(month)) : [],
    networks: networks.filter(({ figures }) => Object.keys(figures).length),
    posts: shows("posts") ? posts.slice(0, reportLimits.shownPosts) : [],
    work: shows("work") ? work.lines : [],
    next: shows("next_month")
      ? { ...planned, promised: promised.map(({ kind, promised }) => ({ kind, quantity: promised })) }
      : { promised: [], post_count: 0, topics: [] },
  };
  return { content, owing_period_ids: owingReport(periodsIn(month)).map(({ id }) => id) };
}

/** The agency's name and logo are today's, also on a report that is frozen. */
export async function readDocument(ctx: Ctx, id: string): Promise<ReportDocument> {
  const [basis, billing] = await Promise.all([readBasis(ctx, id), readBillingSettings(ctx)]);
  const content = basis.frozen ?? (await composeReport(ctx, basis)).content;
  return { ...content, agency_name: ctx.workspace.name, logo_id: ctx.workspace.logo_id ?? billing.logo_id };
}
