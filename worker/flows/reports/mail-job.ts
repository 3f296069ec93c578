// A report's mail is written when it is sent, so that no PDF waits in the outbox.
import { z } from "zod";
import type { ReportDocument, ReportSending } from "../../../db/model/report-documents";
import { figureText, reportPdfName, reportPrintout } from "../../../db/model/report-printout";
import type { Effects, NewJob } from "../../lib/changes";
import type { Ctx, SignedInCtx } from "../../lib/context";
import { defineJob } from "../../lib/jobs";
import { lookUp } from "../../lib/load";
import { sendMail } from "../../lib/mail";
import { hashToken } from "../../lib/secrets";
import { readDocument } from "./content";
import { links } from "./links";
import { reportPdf } from "./report-pdf";
import { befellReport, reports } from "./reports";

const Payload = z.object({
  report_id: z.string(),
  /** Of the link that it was sent with. */
  link_hash: z.string(),
  to: z.array(z.string()),
  message: z.string(),
  sender: z.object({ id: z.string(), name: z.string(), email: z.string() }),
});
type Payload = z.infer<typeof Payload>;

function mailText(
  document: ReportDocument,
  { message, sender }: Payload,
  link: string,
): { subject: string; text: string } {
  const { month, highlights, sections } = reportPrintout(document);
  const paragraphs = [
    message.trim() || `Hello,\n\nHere is your report for ${month}.`,
    sections.some(({ key }) => key === "highlights") && highlights.map(figureText).join("\n"),
    `Read it online: ${link}\nIt is also attached as a PDF.`,
    `${sender.name}\n${document.agency_name}`,
  ];
  return {
    subject: `${document.client_name}: your ${month} report from ${document.agency_name}`,
    text: paragraphs.filter(Boolean).join("\n\n"),
  };
}

// Nothing here may be guarded: a verb whose guard fails runs again, and would send again.
async function deliver(ctx: Ctx, payload: Payload): Promise<Effects> {
  const { report_id, link_hash, to, sender } = payload;
  const [found, { url }] = await Promise.all([lookUp(ctx, reports, [report_id]), links.read(ctx, report_id)]);
  const report = found.get(report_id);
  // It was deleted or withdrawn, or its link revoked, while the mail waited.
  if (!report || report.deleted_at || !url || (await hashToken(url)) !== link_hash) return {};
  const document = await readDocument(ctx, report_id);
  await sendMail(ctx, {
    ...mailText(document, payload, url),
    to,
    replyTo: sender.email,
    attachments: [
      { filename: reportPdfName(document), type: "application/pdf", content: await reportPdf(ctx, document) },
    ],
  });
  return { occurrences: [{ ...befellReport(report, "sent", to.join(", ")), actorId: sender.id }] };
}

async function giveUp(ctx: Ctx, { report_id, sender }: Payload, error: string): Promise<Effects> {
  const report = (await lookUp(ctx, reports, [report_id])).get(report_id);
  if (!report) return {};
  return {
    occurrences: [befellReport(report, "mail_failed", error)],
    notices: [
      {
        user_id: sender.id,
        key: `report_mail_failed:${ctx.cause?.key}`,
        category: "team",
        type: "error",
        title: `${report.name} could not be mailed`,
        message: error,
        about: { entity: "report", id: report.id, client_id: report.client_id },
      },
    ],
  };
}

export const reportMailJob = defineJob("report_mail", Payload, deliver, giveUp);

/** The same mail is sent once in a minute, however often it is asked for. */
export async function queueReportMail(
  ctx: SignedInCtx,
  report_id: string,
  link: string,
  sending: ReportSending,
): Promise<NewJob> {
  const { id, name, email } = ctx.actor;
  const payload = { report_id, link_hash: await hashToken(link), ...sending, sender: { id, name, email } };
  return reportMailJob.create({ key: `${ctx.now.slice(0, 16)}:${await hashToken(JSON.stringify(payload))}`, payload });
}
