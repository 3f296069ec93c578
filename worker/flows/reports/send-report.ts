import { between, eq } from "drizzle-orm";
import type { ReportDelivery, ReportSending } from "../../../db/model/report-documents";
import { reportPrintout } from "../../../db/model/report-printout";
import type { Report } from "../../../db/model/reports";
import { reports as table } from "../../../db/schema/reports";
import { deliveries } from "../../../db/schema/retainers";
import { answering, type Changes, type Effects, join } from "../../lib/changes";
import type { Ctx, SignedInCtx } from "../../lib/context";
import { draftEdit } from "../../lib/drafts";
import { load } from "../../lib/load";
import { isMailSetUp } from "../../lib/mail";
import { conflict } from "../../lib/problems";
import { changing, single } from "../../lib/records";
import { insertRows, rowsStillAre } from "../../lib/rows";
import { requireMail } from "../invoice-documents/send-invoices";
import { type Basis, composeReport, readBasis } from "./content";
import { links } from "./links";
import { queueReportMail } from "./mail-job";
import { befellReport, reports } from "./reports";

async function freeze(ctx: Ctx, basis: Basis): Promise<Effects> {
  const { report } = basis;
  const { content, owing_period_ids } = await composeReport(ctx, basis);
  if (!reportPrintout(content).sections.length)
    throw conflict("report_empty", "This report has nothing to show yet. Write the commentary, or add figures.");
  const ticks = owing_period_ids.map((work_period_id) => ({
    ...{ id: `${report.id}:${work_period_id}`, work_period_id, kind: "report", quantity: 1, source: "report" },
    ...{ user_id: ctx.actor.id, created_at: ctx.now },
  }));
  return {
    records: draftEdit(ctx, reports, report, { status: "sent", sent_at: ctx.now }),
    statements: [
      ctx.db.update(table).set({ content }).where(eq(table.id, report.id)),
      ...insertRows(ctx, deliveries, ticks, { skipExisting: true }),
    ],
  };
}

/** Freezes the report unless it is frozen, gives it a link unless it has one, and mails both to whoever is named. */
export async function sendReport(
  ctx: SignedInCtx,
  id: string,
  sending: ReportSending,
): Promise<Changes<{ link: string }>> {
  const isMailed = sending.to.length > 0;
  const [basis, stored] = await Promise.all([readBasis(ctx, id), links.read(ctx, id), isMailed && requireMail(ctx)]);
  const { report } = basis;
  const linking: Effects & { url: string } = stored.url
    ? { url: stored.url }
    : { ...(await stored.replace()), occurrences: [befellReport(report, "link_created")] };
  const stillSent = rowsStillAre(table, ["sent_at"], [report]).map((holds) => ({ name: "still_sent", holds }));
  return join(
    answering({ link: linking.url }, linking),
    report.sent_at ? { guards: stillSent } : await freeze(ctx, basis),
    { jobs: isMailed ? [await queueReportMail(ctx, id, linking.url, sending)] : [] },
  );
}

export async function revokeLink(ctx: Ctx, id: string): Promise<Changes<undefined>> {
  const [report, { exists, drop }] = await Promise.all([load(ctx, reports, id), links.read(ctx, id)]);
  return answering(undefined, exists ? { ...drop, occurrences: [befellReport(report, "link_revoked")] } : {});
}

/** For a mistake. The link goes too, so that no client finds other figures behind it. */
export async function withdrawReport(ctx: Ctx, id: string): Promise<Changes<Report>> {
  const [report, { drop }] = await Promise.all([load(ctx, reports, id), links.read(ctx, id)]);
  if (!report.sent_at) return answering(report);
  const records = draftEdit(ctx, reports, report, { status: "draft", sent_at: null }, { action: "withdrew" });
  return join(single(changing(ctx, reports, [id], records)), drop, {
    statements: [
      ctx.db.update(table).set({ content: null }).where(eq(table.id, id)),
      // The ids of its ticks begin with its own.
      ctx.db.delete(deliveries).where(between(deliveries.id, `${id}:`, `${id};`)),
    ],
  });
}

export async function readDelivery(ctx: Ctx, id: string): Promise<ReportDelivery> {
  const [{ client_email }, { url }, is_mail_set_up] = await Promise.all([
    readBasis(ctx, id),
    links.read(ctx, id),
    isMailSetUp(ctx),
  ]);
  return { is_mail_set_up, recipients: client_email ? [client_email] : [], link: url };
}
