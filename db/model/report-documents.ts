// A report as its client gets it. Nothing else reaches the link or the PDF, so a field that is not here cannot leak.
import { z } from "zod";
import { choice, day, email, moment, storedDay, storedId, text } from "./fields";
import { dateOrders } from "./import/vocabulary";
import { resultKinds } from "./publishing";
import { networkMetrics, reportLimits, reportSections } from "./report-vocabulary";
import { month, NetworkFigures } from "./reports";
import { channels, deliverableKinds, postFormats, reportStatuses } from "./vocabulary";

const results = z.partialRecord(choice(resultKinds), z.number()).describe("Added up over channels.");
const accountFigures = z.partialRecord(choice(networkMetrics), z.int());

export const MonthTotals = z.object({ post_count: z.int(), task_count: z.int(), results });
export type MonthTotals = z.infer<typeof MonthTotals>;

export const ReportedPost = z.object({
  date: storedDay,
  format: choice(postFormats),
  channels: z.array(z.object({ channel: choice(channels), url: z.string().nullable() })),
  caption: z.string().describe("Its beginning."),
  picture: z.object({ file_id: storedId, alt: z.string() }).nullable(),
  results,
});
export type ReportedPost = z.infer<typeof ReportedPost>;

const kind = choice(deliverableKinds);

/** What the records say. The parts that no chosen section shows are empty. */
export const ReportContent = z.object({
  name: z.string(),
  client_name: z.string(),
  start_date: storedDay,
  end_date: storedDay,
  as_of: storedDay.describe("The client's day on which the figures were read."),
  locale: z.string(),
  sections: z.array(choice(reportSections)),
  commentary: z.string(),
  next_steps: z.string(),
  totals: MonthTotals.nullable(),
  previous: MonthTotals.nullable().describe("Null also if nothing happened in the month before."),
  deliverables: z
    .array(z.object({ kind, promised: z.int(), carried_over: z.int(), delivered: z.int() }))
    .describe("Hours are in minutes."),
  networks: z.array(z.object({ channel: choice(channels), figures: accountFigures, previous: accountFigures })),
  posts: z.array(ReportedPost).describe("The most seen first."),
  work: z.array(z.object({ name: z.string(), count: z.int() })),
  next: z.object({
    promised: z.array(z.object({ kind, quantity: z.int() })),
    post_count: z.int(),
    topics: z.array(
      z.object({ date: storedDay, format: choice(postFormats), channel: choice(channels), topic: z.string() }),
    ),
  }),
});
export type ReportContent = z.infer<typeof ReportContent>;

export const ReportDocument = ReportContent.extend({ agency_name: z.string(), logo_id: storedId.nullable() }).meta({
  id: "ReportDocument",
});
export type ReportDocument = z.infer<typeof ReportDocument>;

export const ReportSending = z.strictObject({
  to: z
    .array(email)
    .max(reportLimits.recipients, `Enter at most ${reportLimits.recipients} addresses.`)
    .overwrite((addresses) => [...new Set(addresses)])
    .default([])
    .describe("Without any, nothing is mailed: pass the link on yourself."),
  message: text(5000).default(""),
});
export type ReportSending = z.infer<typeof ReportSending>;

export const ReportDelivery = z.object({
  is_mail_set_up: z.boolean(),
  recipients: z.array(z.string()).describe("The client's own address."),
  link: z.string().nullable(),
});
export type ReportDelivery = z.infer<typeof ReportDelivery>;

export const FigureFileQuery = z.strictObject({
  from: day,
  to: day,
  channel: choice(channels).optional().describe("For a file that names no network."),
  date_order: choice(dateOrders).optional(),
});
export type FigureFileQuery = z.infer<typeof FigureFileQuery>;

export const FileFigures = z.object({
  networks: z.array(NetworkFigures),
  notes: z.array(z.string()).describe("How the file was read, and what was left out."),
});
export type FileFigures = z.infer<typeof FileFigures>;

export const ReportMonthsQuery = z.strictObject({
  to: month.optional().describe("The last month; by default this one."),
});

export const ReportMonth = z.object({
  month: z.string(),
  report: z.object({ id: storedId, status: choice(reportStatuses), sent_at: moment.nullable() }).nullable(),
  due_on: storedDay.nullable().describe("Day 28 of the retainer's month, if one ran."),
  is_missing: z.boolean(),
});
export type ReportMonth = z.infer<typeof ReportMonth>;

export const ReportMonths = z.object({
  months: z.array(z.string()),
  items: z.array(z.object({ client_id: storedId, client_name: z.string(), months: z.array(ReportMonth) })),
  has_more: z.boolean(),
});
export type ReportMonths = z.infer<typeof ReportMonths>;
