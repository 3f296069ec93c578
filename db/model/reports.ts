import { z } from "zod";
import { isDay } from "./days";
import { BaseRecord, choice, id, longText, moment, name, storedDay, storedId } from "./fields";
import { largestResult } from "./publishing";
import { networkMetrics, reportSections } from "./report-vocabulary";
import { channels, reportStatuses } from "./vocabulary";

export const month = z.string().refine((given) => isDay(`${given}-01`), "Give a month as YYYY-MM.");

export const NetworkFigures = z.strictObject({
  channel: choice(channels),
  figures: z.partialRecord(choice(networkMetrics), z.int().min(0).max(largestResult)),
});
export type NetworkFigures = z.infer<typeof NetworkFigures>;

const GivenNetworks = z
  .array(NetworkFigures)
  .max(Object.keys(channels).length, { abort: true })
  .refine(
    (networks) => new Set(networks.map(({ channel }) => channel)).size === networks.length,
    "Name each network once.",
  )
  .describe("What each network says of the client's account. The list is replaced as a whole.");

const sections = z
  .array(choice(reportSections))
  .min(1, "Choose at least one section.")
  .max(Object.keys(reportSections).length)
  .overwrite((chosen) => [...new Set(chosen)])
  .describe("In the order shown.");

export const Report = BaseRecord.extend({
  client_id: storedId,
  client_name: z.string(),
  owner_id: storedId.nullable(),
  owner_name: z.string().nullable(),
  template_id: storedId.nullable(),
  template_name: z.string().nullable(),
  month: z.string().describe("YYYY-MM: the month in which its days begin."),
  start_date: storedDay,
  end_date: storedDay,
  status: choice(reportStatuses),
  sections: z.array(choice(reportSections)),
  commentary: z.string(),
  next_steps: z.string(),
  networks: z.array(NetworkFigures),
  sent_at: moment.nullable(),
}).meta({ id: "Report" });
export type Report = z.infer<typeof Report>;

export const ReportPatch = z
  .strictObject({
    name,
    owner_id: id.nullable(),
    status: choice(reportStatuses).describe("Only sending it makes it `sent`."),
    sections,
    commentary: longText,
    next_steps: longText,
    networks: GivenNetworks,
  })
  .partial();

export const NewReport = ReportPatch.extend({
  client_id: id,
  month,
  template_id: id.nullish().describe("By default, it is laid out like the client's latest report."),
});
export type NewReport = z.infer<typeof NewReport>;

export const ReportTemplate = BaseRecord.extend({
  description: z.string(),
  sections: z.array(choice(reportSections)),
  commentary: z.string().describe("What a new report's commentary starts as."),
}).meta({ id: "ReportTemplate" });
export type ReportTemplate = z.infer<typeof ReportTemplate>;

export const ReportTemplatePatch = z
  .strictObject({ name, description: longText, sections, commentary: longText })
  .partial();

export const NewReportTemplate = ReportTemplatePatch.required({ name: true, sections: true });
