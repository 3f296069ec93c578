// Each month's project through its life: made ahead, kept in line with the terms, and closed.
import { eq } from "drizzle-orm";
import { nextWorkMonth, stepsIn } from "../../../db/model/retainer-months";
import { tailoredTemplates } from "../../../db/model/retainer-tasks";
import { isSame } from "../../../db/model/values";
import { openProjectStatuses } from "../../../db/model/vocabulary";
import type { Project } from "../../../db/model/work";
import { workPeriods } from "../../../db/schema/retainers";
import { answering, type Effects, join } from "../../lib/changes";
import { type Ctx, today } from "../../lib/context";
import { differing, draftEdit } from "../../lib/drafts";
import { rowsStillAre } from "../../lib/rows";
import { packageOf, type WorkPeriodRow } from "../../retainers/read-retainers";
import { happening } from "../../retainers/save-retainer";
import { projects } from "../../work/projects";
import { keepMonthPlan } from "../content-plans/month-plan";
import { type Grounds, keepersOf } from "./grounds";
import { makeMonth, type PeriodChange, updateMonth } from "./make-month";

function askWhatToCarryOver({ retainer, members }: Grounds, period: WorkPeriodRow, project: Project): Effects {
  const open = project.task_count - project.done_count;
  return {
    occurrences: [happening(retainer, "left_open", { project_name: project.name })],
    notices: keepersOf(members, retainer, project.owner_id).map((user_id) => ({
      user_id,
      key: `month_over:${period.id}`,
      category: "tasks",
      type: "warning",
      title: `"${project.name}" is over, with ${open === 1 ? "1 task" : `${open} tasks`} still open`,
      message: "Carry them over to the next month, or cancel them.",
      about: { entity: "project", id: project.id, client_id: project.client_id },
    })),
  };
}

function closeMonth(ctx: Ctx, grounds: Grounds, period: WorkPeriodRow, open: Project | undefined): PeriodChange {
  if (period.state === "closed" || period.state === "withdrawn") return { period, effects: {} };
  if (!open) return { period: { ...period, state: "closed" }, effects: {} };
  if (open.done_count < open.task_count) {
    const effects = period.state === "asked" ? {} : askWhatToCarryOver(grounds, period, open);
    return { period: { ...period, state: "asked" }, effects };
  }
  const guards = rowsStillAre(projects.table, ["task_count", "done_count"], [open]).map((holds) => ({
    name: "still_finished",
    holds,
  }));
  const records = draftEdit(ctx, projects, open, { status: "completed" });
  return { period: { ...period, state: "closed" }, effects: { records, guards } };
}

async function keepMonth(ctx: Ctx, grounds: Grounds, period: WorkPeriodRow): Promise<PeriodChange> {
  const project = grounds.projects.get(period.project_id ?? "");
  const open = project && openProjectStatuses.includes(project.status) ? project : undefined;
  if (period.end_date < today(ctx)) return closeMonth(ctx, grounds, period, open);

  if (!stepsIn({ from: period.start_date, to: period.end_date }, grounds.retainer).length) {
    const records = open && period.state === "open" ? draftEdit(ctx, projects, open, { status: "cancelled" }) : [];
    return { period: { ...period, state: "withdrawn", promised: {} }, effects: { records } };
  }
  if (period.state !== "withdrawn" || project?.status !== "cancelled")
    return updateMonth(ctx, grounds, { ...period, state: "open" }, open);
  const updated = await updateMonth(ctx, grounds, { ...period, state: "open" }, project);
  const reopened = answering(null, { records: draftEdit(ctx, projects, project, { status: "planning" }) });
  return { ...updated, effects: join(reopened, updated.effects) };
}

/** Whatever changes a month's promise or its tasks reaches its content plan too. */
async function withContent(ctx: Ctx, grounds: Grounds, change: PeriodChange): Promise<Effects> {
  const { period, effects: work } = change;
  const { retainer, packages } = grounds;
  const before = retainer.periods.find(({ id }) => id === period.id);
  const changed = work.records?.findLast(({ after }) => after.id === period.project_id)?.after as Project | undefined;
  const project = changed ?? grounds.projects.get(period.project_id ?? "");
  if (!project || (isSame(before?.promised, period.promised) && isSame(before?.made, period.made))) return {};
  const servicePackage = packageOf(packages, period.package_id);
  const templates = tailoredTemplates(servicePackage.task_templates, retainer);
  const [running] = stepsIn({ from: period.start_date, to: period.end_date }, retainer);
  return keepMonthPlan(ctx, { period, project, servicePackage, templates, running, work });
}

/** Makes at most one new month, which keeps a batch small. Answers with the months as they will be. */
export async function renewWork(ctx: Ctx, grounds: Grounds): Promise<{ periods: WorkPeriodRow[]; effects: Effects }> {
  const { retainer } = grounds;
  const changes = await Promise.all(retainer.periods.map((period) => keepMonth(ctx, grounds, period)));
  const statements = changes.flatMap(({ period }, index) => {
    const values = differing(retainer.periods[index] ?? null, period);
    return Object.keys(values).length
      ? ctx.db.update(workPeriods).set(values).where(eq(workPeriods.id, period.id))
      : [];
  });
  const next = nextWorkMonth(
    retainer,
    retainer.periods.map(({ start_date }) => start_date),
    today(ctx),
  );
  if (next && next.due_on <= today(ctx)) changes.push(makeMonth(ctx, grounds, next.month));
  const content = await Promise.all(changes.map((change) => withContent(ctx, grounds, change)));
  return {
    periods: changes.map(({ period }) => period),
    effects: join(answering(null, { statements }), ...changes.map(({ effects }) => effects), ...content),
  };
}
