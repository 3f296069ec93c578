// Day 28 of each retainer's month drafts its client's report.
import { and, eq, isNull, lte, ne, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { addDays, type Day, dayAt } from "../../../db/model/days";
import { monthOf } from "../../../db/model/periods";
import { reportDay } from "../../../db/model/report-months";
import { reports as table } from "../../../db/schema/reports";
import { subscriptions, workPeriods } from "../../../db/schema/retainers";
import { answering, type Changes, type Effects, join } from "../../lib/changes";
import { commit } from "../../lib/commit";
import { type BaseCtx, type Ctx, today } from "../../lib/context";
import { computed, isAmong } from "../../lib/database";
import { asAutomation, defineJob } from "../../lib/jobs";
import { readManagerIds } from "../invoice-documents/staff";
import { findOrDraftReport } from "./draft-report";

const monthsPerTick = 200;

async function draftDueReport(ctx: Ctx, periodId: string): Promise<Effects> {
  // Also one in the trash: whoever deleted it wants none.
  const hasReport = sql`exists (select 1 from ${table}
    where ${table.client_id} = ${subscriptions.client_id} and ${table.month} = substr(${workPeriods.start_date}, 1, 7))`;
  const [[period], managerIds] = await Promise.all([
    ctx.read(
      ctx.db
        .select({
          client_id: subscriptions.client_id,
          start_date: workPeriods.start_date,
          has_report: computed<number>("has_report", hasReport),
        })
        .from(workPeriods)
        .innerJoin(subscriptions, eq(subscriptions.id, workPeriods.subscription_id))
        .where(and(eq(workPeriods.id, periodId), ne(workPeriods.state, "withdrawn"), isNull(subscriptions.deleted_at))),
    ),
    readManagerIds(ctx),
  ]);
  if (!period || period.has_report) return {};
  const drafted = await findOrDraftReport(ctx, { client_id: period.client_id, month: monthOf(period.start_date) });
  const { id, name, client_id, owner_id } = drafted.report;
  // An owner hears of it as of any record that is given to them.
  const told = drafted.isNew && !owner_id ? managerIds : [];
  return join(drafted, {
    notices: told.map((user_id) => ({
      user_id,
      key: `report-drafted:${id}`,
      category: "tasks",
      title: `Report drafted: ${name}`,
      message: "Add the commentary and the networks' figures, then send it.",
      about: { entity: "report", id, client_id },
    })),
  });
}

export const dueReportJob = defineJob("draft_report", z.string(), draftDueReport);

function isDueBy(day: Day): SQL | undefined {
  return and(sql`${workPeriods.is_reported} = 0`, lte(workPeriods.start_date, addDays(day, 1 - reportDay)));
}

function readDue(ctx: BaseCtx, day: Day, limit: number): Promise<{ id: string }[]> {
  return ctx.read(
    ctx.db
      .select({ id: workPeriods.id })
      .from(workPeriods)
      .where(isDueBy(day))
      .orderBy(workPeriods.start_date)
      .limit(limit),
  );
}

/** A month stays due until a tick has queued its job, and overlapping ticks make the same keys. */
async function queueDue(ctx: Ctx): Promise<Changes<null>> {
  const ids = (await readDue(ctx, today(ctx), monthsPerTick)).map(({ id }) => id);
  if (!ids.length) return answering(null);
  return answering(null, {
    jobs: ids.map((id) => dueReportJob.create({ key: id, payload: id })),
    statements: [ctx.db.update(workPeriods).set({ is_reported: true }).where(isAmong(workPeriods.id, ids))],
  });
}

const queueAll = asAutomation(async (ctx) => void (await commit(ctx, () => queueDue(ctx))));

export async function draftDueReports(ctx: BaseCtx): Promise<void> {
  // No time zone is further ahead.
  const [first] = await readDue(ctx, dayAt(new Date(ctx.now), "Pacific/Kiritimati"), 1);
  if (first) await queueAll(ctx);
}
