// The stored imports.
import { eq, getTableColumns, sql } from "drizzle-orm";
import type { Page } from "../../../db/model/fields";
import type { Import, ImportSummary } from "../../../db/model/import/shapes";
import { imports } from "../../../db/schema/imports";
import type { Effects } from "../../lib/changes";
import type { BaseCtx } from "../../lib/context";
import { notFound } from "../../lib/problems";
import { newestFirst, type Paging } from "../../lib/sequence";
import { personName } from "../../lib/subjects";

export type ImportRow = typeof imports.$inferSelect & Pick<Import, "user_name">;

const selection = { ...getTableColumns(imports), user_name: personName("user_name", imports.user_id) };
const { problems: _problems, ...summarySelection } = selection;

export async function loadImport(ctx: BaseCtx, id: string): Promise<ImportRow> {
  const [row] = await ctx.read(ctx.db.select(selection).from(imports).where(eq(imports.id, id)));
  if (!row) throw notFound("import");
  return row;
}

export function withProgress<Row extends Omit<ImportRow, "problems">>(row: Row): Row & { progress: number } {
  const shares = {
    running: row.step / row.portion_count,
    failed: row.step / row.portion_count,
    undoing: (row.removed + row.reverted + row.spared) / row.change_count,
  };
  const share = shares[row.status as keyof typeof shares];
  return { ...row, progress: share === undefined ? 100 : Math.min(Math.floor(100 * share) || 0, 99) };
}

export async function listImports(ctx: BaseCtx, paging: Paging): Promise<Page<ImportSummary>> {
  const page = newestFirst(imports.sequence, paging);
  const rows = await ctx.read(
    ctx.db.select(summarySelection).from(imports).where(page.where).orderBy(page.order).limit(page.limit),
  );
  return page.of(rows.map(withProgress));
}

/** Holds only while the import stands where it was read. */
export function updateImport(
  ctx: BaseCtx,
  { id, status, step }: ImportRow,
  values: Partial<typeof imports.$inferInsert>,
): Effects {
  const holds = sql`exists (select 1 from ${imports} where id = ${id} and status = ${status} and step = ${step})`;
  return {
    guards: [{ name: "import_unchanged", holds }],
    statements: [ctx.db.update(imports).set(values).where(eq(imports.id, id))],
  };
}
