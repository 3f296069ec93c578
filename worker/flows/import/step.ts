// One portion of rows, as changes.
import type { EntityName } from "../../../db/model/entities";
import { fieldOf } from "../../../db/model/entities";
import type { Row } from "../../../db/model/import/fields";
import type { PreviewRow, RowProblem } from "../../../db/model/import/shapes";
import { importLimits, type RowAction } from "../../../db/model/import/vocabulary";
import { importChanges } from "../../../db/schema/imports";
import { answering, type Effects, join, type RecordChange } from "../../lib/changes";
import { Problem } from "../../lib/problems";
import { insertRows } from "../../lib/rows";
import type { Book, Saved } from "./book";
import type { Target } from "./target";

export interface Tally extends Record<RowAction, number> {
  also_created: Partial<Record<EntityName, number>>;
  problems: RowProblem[];
  problem_count: number;
  change_count: number;
}

export function emptyTally(): Tally {
  return { created: 0, updated: 0, skipped: 0, also_created: {}, problems: [], problem_count: 0, change_count: 0 };
}

function tierOf({ resources }: Target, { resource, before }: RecordChange): number {
  return before ? resources.length : resources.indexOf(resource);
}

function previewOf({ row, values }: Row, saved: Saved | undefined): PreviewRow {
  const stored = Object.keys(saved?.resource.selection ?? {})
    .map((field) => [field, fieldOf(saved?.record ?? {}, field)])
    .filter(([, value]) => value !== undefined);
  return { ...values, ...Object.fromEntries(stored), row, action: saved?.action ?? "skipped" };
}

/** Enters the rows in the book, and adds what became of them to the tally. */
export async function enterRows(
  book: Book,
  target: Target,
  rows: Row[],
  tally: Tally,
  preview?: (row: PreviewRow) => void,
): Promise<Effects> {
  const enter = await target.prepare(
    book,
    rows.filter(({ isRefused }) => !isRefused),
  );
  const own = new Set<string>();
  for (const row of rows) {
    let saved: Saved | undefined;
    try {
      saved = row.isRefused ? undefined : book.attempt(() => enter(row));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      row.problems.push(`${Object.values(error.extras.fields ?? {}).join(" ") || error.message} The row is skipped.`);
      row.isRefused = true;
    }
    tally.problem_count += row.problems.length;
    for (const message of row.problems)
      if (tally.problems.length < importLimits.problems) tally.problems.push({ row: row.row, message });
    // A row that only adds to others, such as their dependencies, is not counted again.
    if (!saved && !row.isRefused) continue;
    tally[saved?.action ?? "skipped"]++;
    if (saved?.action === "created") own.add(saved.record.id);
    preview?.(previewOf(row, saved));
  }
  tally.problems.sort((a, b) => a.row - b.row);

  const { records: entered = [], ...effects } = join(answering(null), ...book.effects());
  const records = entered.toSorted((a, b) => tierOf(target, a) - tierOf(target, b));
  for (const {
    resource: { entity },
    before,
    after,
  } of records)
    if (!before && !own.has(after.id)) tally.also_created[entity] = (tally.also_created[entity] ?? 0) + 1;
  tally.change_count += records.length;
  const ledger = records.map((change) => ({
    import_id: book.settings.id,
    tier: tierOf(target, change),
    entity: change.resource.entity,
    record_id: change.after.id,
    previous:
      change.before && Object.fromEntries(change.fields.map((field) => [field, fieldOf(change.before ?? {}, field)])),
  }));
  const step = join({ ...effects, records }, { statements: insertRows(book.ctx, importChanges, ledger) });
  return target.follow?.(book.ctx, step) ?? step;
}
