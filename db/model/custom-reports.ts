import { z } from "zod";
import {
  aggregates,
  customReportLimits,
  displays,
  measureUnits,
  reportedEntities,
  sharings,
} from "./custom-report-words";
import { BaseRecord, choice, day, line, name, storedDay } from "./fields";
import { namedPeriods, type PeriodName } from "./periods";

const fieldName = line(100);

/** Every value is text, so the same definition is a saved report, a query and the address of a page. */
export const ReportDefinition = z.strictObject({
  entity: z.enum(reportedEntities).describe("The kind of record."),
  filters: line(customReportLimits.filterLength)
    .describe("The filters of that kind's list, as a query string. A day may be `today`, `today-7` or `today+7`.")
    .optional(),
  group_by: fieldName.describe("A field, or day, week, month, quarter or year of `date_field`.").optional(),
  measure: fieldName.describe("Without it, records are counted.").optional(),
  aggregate: choice(aggregates).describe("By default the sum, and the average of a percentage.").optional(),
  date_field: fieldName.describe("The date that must lie in the period.").optional(),
  period: z
    .enum(Object.keys(namedPeriods) as [PeriodName, ...PeriodName[]])
    .describe("Moves with the calendar. Give this, or `from` and `to`.")
    .optional(),
  from: day.optional(),
  to: day.optional(),
  display: choice(displays).describe("How a page shows it; a table by default.").optional(),
});
export type ReportDefinition = z.infer<typeof ReportDefinition>;

export const CustomReport = BaseRecord.extend({
  description: z.string(),
  sharing: choice(sharings),
  user_name: z.string().nullable(),
  definition: ReportDefinition,
}).meta({ id: "CustomReport" });
export type CustomReport = z.infer<typeof CustomReport>;

export const CustomReportPatch = z
  .strictObject({ name, description: line(500), sharing: choice(sharings), definition: ReportDefinition })
  .partial();

export const NewCustomReport = CustomReportPatch.required({ name: true, definition: true });

const listFilters = z.record(z.string(), z.string());

const CustomFigure = z.object({
  key: z.string().nullable().describe("The group's value, or an interval's first day. Null is no value, or a total."),
  label: z.string().nullable(),
  currency: z.string().nullable().describe("Null unless the measure is money."),
  count: z.int(),
  value: z.number().nullable().describe("Null if no record of the group has the measure."),
  filters: listFilters.describe("Laid over the report's filters, they list the records behind this figure."),
});
export type CustomFigure = z.infer<typeof CustomFigure>;

export const CustomFigures = z
  .object({
    unit: choice(measureUnits),
    period: z.object({ from: storedDay, to: storedDay }).nullable(),
    filters: listFilters.describe("They list all the records that were counted."),
    items: z.array(CustomFigure),
    totals: z.array(CustomFigure).describe("One for each currency, or one in all. Each record counts once."),
  })
  .meta({ id: "CustomFigures" });
export type CustomFigures = z.infer<typeof CustomFigures>;

export const ReportFields = z.object({
  entity: z.enum(reportedEntities),
  groups: z.array(z.string()),
  dates: z.array(z.string()),
  measures: z.array(
    z.object({ name: z.string(), unit: choice(measureUnits), aggregates: z.array(choice(aggregates)) }),
  ),
});
export type ReportFields = z.infer<typeof ReportFields>;
