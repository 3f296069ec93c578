import { z } from "zod";
import { choice, id, line, moment, storedId } from "../fields";
import { limits } from "../limits";
import { dateOrders, decimalMarks, importLimits, importStatuses, importTargets, rowActions } from "./vocabulary";

const Mapping = z.record(z.string(), z.string());

const mapping = z
  .string()
  .max(20_000)
  .transform((text, check) => {
    try {
      return Mapping.parse(JSON.parse(text));
    } catch {
      check.addIssue('Give a JSON object such as {"Kunde": "name", "3": "ignore"}.');
      return z.NEVER;
    }
  });

export const ImportQuery = z.strictObject({
  target: choice(importTargets),
  dry_run: z.enum(["true", "false"]).optional().describe("Stores nothing, and adds rows."),
  preview_rows: z.coerce.number().int().min(0).max(importLimits.rowsAtOnce).optional().describe("Shortens rows."),
  mapping: mapping.optional().describe('From a header or a column\'s index to a field, "keep" or "ignore", as JSON.'),
  date_order: z.string().toLowerCase().pipe(choice(dateOrders)).optional().describe("dmy, mdy or ymd."),
  decimal_mark: choice(decimalMarks).optional(),
  project_id: id.optional().describe("The project that tasks go to."),
  file_name: line(limits.fileNameLength).optional().describe("Shown in the list of imports."),
});
export type ImportQuery = z.infer<typeof ImportQuery>;

export const RowProblem = z.object({
  row: z.int().describe("As a spreadsheet numbers it. For Trello, the card's place in the file."),
  message: z.string(),
});
export type RowProblem = z.infer<typeof RowProblem>;

const ImportColumn = z.object({
  index: z.int().describe("From 0."),
  header: z.string(),
  samples: z.array(z.string()),
  field: z.string().describe('A field of the target, "keep" or "ignore".'),
});

const ImportFieldChoice = z.object({
  name: z.string(),
  label: z.string(),
  kind: z.string(),
  takes_many: z.boolean().describe("Several columns can be mapped to it."),
});

/** How a file was understood. */
export const ImportLayout = z.object({
  columns: z.array(ImportColumn),
  target_fields: z.array(ImportFieldChoice),
  left_out: z.array(z.object({ row: z.int(), text: z.string() })).describe("Title, total and footer rows."),
});
export type ImportLayout = z.infer<typeof ImportLayout>;

export const ImportQuestion = z.object({
  parameter: z.enum(["date_order", "decimal_mark"]),
  column: z.string(),
  row: z.int(),
  value: z.string(),
  choices: z.array(z.object({ value: z.string(), reading: z.string() })),
});
export type ImportQuestion = z.infer<typeof ImportQuestion>;

/** What the problems `ambiguous_dates`, `ambiguous_numbers` and `column_missing` also hold. */
export type ImportRefusal = ImportLayout & { question?: ImportQuestion; missing_field?: string };

export const ImportSummary = z
  .object({
    id: storedId,
    target: choice(importTargets),
    file_name: z.string().nullable(),
    status: choice(importStatuses),
    progress: z.int().describe("Of importing, or else of undoing, in percent."),
    row_count: z.int(),
    created: z.int().describe("These three count rows."),
    updated: z.int(),
    skipped: z.int(),
    also_created: z.record(z.string(), z.int()).describe("The records that rows link to, by entity."),
    problem_count: z.int(),
    removed: z.int().describe("These three count the records that undoing has reached."),
    reverted: z.int(),
    spared: z.int(),
    error: z.string().nullable(),
    user_id: storedId,
    user_name: z.string().nullable(),
    created_at: moment,
    finished_at: moment.nullable(),
  })
  .meta({ id: "ImportSummary" });
export type ImportSummary = z.infer<typeof ImportSummary>;

export const Import = ImportSummary.extend({ problems: z.array(RowProblem) }).meta({ id: "Import" });
export type Import = z.infer<typeof Import>;

export const PreviewRow = z.looseObject({ row: z.int(), action: choice(rowActions) });
export type PreviewRow = z.infer<typeof PreviewRow>;

export const ImportAnswer = Import.extend(ImportLayout.shape).extend({
  rows: z.array(PreviewRow).optional().describe("Of a dry run: each row as read, overlaid with its record."),
});
export type ImportAnswer = z.infer<typeof ImportAnswer>;
