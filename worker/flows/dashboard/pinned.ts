import { and, eq, isNull, sql } from "drizzle-orm";
import { customReportLimits, reportedEntities } from "../../../db/model/custom-report-words";
import type { CustomReport } from "../../../db/model/custom-reports";
import type { PinnedReport } from "../../../db/model/dashboard";
import { customReportPins as pins } from "../../../db/schema/custom-reports";
import { entityTables } from "../../../db/schema/entity-tables";
import type { SignedInCtx } from "../../lib/context";
import { computed } from "../../lib/database";
import { Problem } from "../../lib/problems";
import { visibleRows } from "../../lib/visibility";
import { customFigures } from "../custom-reports/figures";
import { customReports } from "../custom-reports/saved";

const { table, selection } = customReports;

// The highest rowid is one step in the table, where a count would read it all.
const sizes = reportedEntities.map(
  (entity) => sql`when ${sql.raw(`'${entity}'`)} then (select max(rowid) from ${entityTables[entity]})`,
);
const size = computed<number | null>("size", sql`case definition ->> 'entity' ${sql.join(sizes, sql` `)} end`);

async function withFigures(ctx: SignedInCtx, report: CustomReport, isCheap: boolean): Promise<PinnedReport> {
  try {
    return { report, figures: isCheap ? await customFigures(ctx, report.definition) : null, problem: null };
  } catch (error) {
    // A report that its viewer may no longer run must not take the dashboard with it.
    if (!(error instanceof Problem) || error.status >= 500) throw error;
    return { report, figures: null, problem: error.message };
  }
}

/** In the order of pinning. The figures take a trip of their own. */
export async function pinnedReports(ctx: SignedInCtx): Promise<PinnedReport[]> {
  const rows = await ctx.read(
    ctx.db
      .select({ ...selection, size })
      .from(pins)
      .innerJoin(table, eq(table.id, pins.report_id))
      .where(and(eq(pins.user_id, ctx.actor.id), isNull(table.deleted_at), visibleRows(ctx, "custom_report")))
      .orderBy(pins.created_at, sql`${pins}.rowid`)
      .limit(customReportLimits.pins),
  );
  return Promise.all(
    (rows as (CustomReport & { size: number | null })[]).map(({ size, ...report }) =>
      withFigures(ctx, report, (size ?? 0) <= customReportLimits.recordsOnDashboard),
    ),
  );
}
