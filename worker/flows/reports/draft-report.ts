import { and, desc, eq, isNull } from "drizzle-orm";
import { type Running, reportSpan } from "../../../db/model/report-months";
import { reportSections } from "../../../db/model/report-vocabulary";
import type { NewReport, Report } from "../../../db/model/reports";
import { nameOfMonth } from "../../../db/model/retainer-months";
import { valuesOf } from "../../../db/model/vocabulary";
import { clients } from "../../../db/schema/clients";
import { users } from "../../../db/schema/people";
import { reports as table, reportTemplates as templateTable } from "../../../db/schema/reports";
import { subscriptions } from "../../../db/schema/retainers";
import type { Changes, RecordChange } from "../../lib/changes";
import type { BaseCtx, Ctx } from "../../lib/context";
import { draftEdit, draftNew } from "../../lib/drafts";
import { readLinkTargets, resolveLinks } from "../../lib/links";
import { lookUp } from "../../lib/load";
import { changing, idTaken, single } from "../../lib/records";
import { authorize } from "../../lib/resource";
import { retainerName } from "../../retainers/save-retainer";
import { targetsOf } from "../../work/add-tasks";
import { monthTaken, reports } from "./reports";

/** With the report as it will be, for a flow that needs its id in the same batch. */
export type ReportChanges = Changes<Report> & { report: Report; isNew: boolean };

type Drafting = NewReport & { id?: string };

function readRetainers(ctx: BaseCtx, clientId: string): Promise<Running[]> {
  const { start_date, end_date, client_id, deleted_at } = subscriptions;
  return ctx.read(
    ctx.db
      .select({ start_date, end_date })
      .from(subscriptions)
      .where(and(eq(client_id, clientId), isNull(deleted_at))),
  );
}

/** The client's report of that month, or else its latest. It checks no permission. */
export async function readReportOf(ctx: BaseCtx, clientId: string, month?: string): Promise<Report | undefined> {
  const [report] = await ctx.read(
    ctx.db
      .select(reports.selection)
      .from(table)
      .where(and(eq(table.client_id, clientId), month ? eq(table.month, month) : undefined, isNull(table.deleted_at)))
      .orderBy(desc(table.month))
      .limit(1),
  );
  return report as Report | undefined;
}

/**
 * The one report of a client and month. One that exists takes the values given, other than the template, or else
 * those of `editOf`. If it has been sent, a value that differs is refused.
 */
export async function findOrDraftReport(
  ctx: Ctx,
  input: Drafting,
  editOf?: (existing: Report) => Partial<Report>,
): Promise<ReportChanges> {
  authorize(ctx, "create", "report");
  const { id, client_id, month, template_id, ...values } = input;
  const [existing, latest, retainers, templates, owners, linked] = await Promise.all([
    readReportOf(ctx, client_id, month),
    readReportOf(ctx, client_id),
    readRetainers(ctx, client_id),
    ctx.read(
      ctx.db
        .select()
        .from(templateTable)
        .where(isNull(templateTable.deleted_at))
        .orderBy(templateTable.created_at, templateTable.id),
    ),
    ctx.read(
      ctx.db
        .select({ id: users.id, name: users.name })
        .from(clients)
        .innerJoin(users, and(eq(users.id, clients.owner_id), eq(users.status, "active")))
        .where(eq(clients.id, client_id)),
    ),
    readLinkTargets(ctx, "report", [input]),
  ]);
  const { names } = resolveLinks("report", input, linked);
  const answer = (report: Report, records: RecordChange<Report>[]): ReportChanges => ({
    ...single(changing(ctx, reports, [report.id], records, linked)),
    report,
    isNew: !existing,
  });
  if (existing) {
    const edits = draftEdit(ctx, reports, existing, editOf?.(existing) ?? values, { targets: linked });
    return answer(edits[0]?.after ?? existing, edits);
  }

  const model = template_id ? undefined : latest;
  const template =
    templates.find((one) => one.id === (template_id ?? model?.template_id)) ?? (model ? undefined : templates[0]);
  const span = reportSpan(month, retainers);
  const targets = new Map([
    ...linked,
    ...targetsOf(
      "member",
      owners.map((owner) => ({ ...owner, client_id: null })),
    ),
    ...targetsOf(
      "report_template",
      templates.map((one) => ({ ...one, client_id: null })),
    ),
  ]);
  const change = draftNew(
    ctx,
    reports,
    {
      ...{ id, client_id, month, start_date: span.from, end_date: span.to },
      ...values,
      name: values.name ?? retainerName(names.client_name ?? "", nameOfMonth(span.from)),
      owner_id: values.owner_id === undefined ? (owners[0]?.id ?? null) : values.owner_id,
      template_id: template?.id ?? null,
      sections: values.sections ?? model?.sections ?? template?.sections ?? valuesOf(reportSections),
      commentary: values.commentary ?? template?.commentary,
    },
    targets,
  );
  return answer(change.after, [change]);
}

/** Creating never writes over a colleague's report of the same month. */
export async function createReport(ctx: Ctx, input: Drafting): Promise<Changes<Report>> {
  const { id } = input;
  const [earlier, changes] = await Promise.all([
    lookUp(ctx, reports, id ? [id] : []),
    findOrDraftReport(ctx, input, (existing) => {
      if (existing.id !== id) throw monthTaken(existing);
      return {};
    }),
  ]);
  if (earlier.size && changes.isNew) throw idTaken();
  return changes;
}
