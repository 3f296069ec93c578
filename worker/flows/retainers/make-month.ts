// A month's project and its tasks.
import { sql } from "drizzle-orm";
import type { DaySpan } from "../../../db/model/calendar";
import { laterOf, nameOfMonth, type Step, stepsIn } from "../../../db/model/retainer-months";
import { comparePlans, type OwnedTask, planMonth, tailoredTemplates } from "../../../db/model/retainer-tasks";
import type { ServicePackage, TaskTemplate } from "../../../db/model/services";
import type { Project } from "../../../db/model/work";
import { workPeriods } from "../../../db/schema/retainers";
import { tasks as taskTable } from "../../../db/schema/work";
import { answering, type Effects, join } from "../../lib/changes";
import { type Ctx, today } from "../../lib/context";
import { isAmong } from "../../lib/database";
import { draftEdit, draftNew } from "../../lib/drafts";
import { linkGuards } from "../../lib/links";
import { only } from "../../lib/load";
import { insertRows } from "../../lib/rows";
import { trashRecords } from "../../lib/trash";
import { newWorkPeriod, promiseOf } from "../../retainers/new-work-period";
import { packageOf, type Retainer, type WorkPeriodRow } from "../../retainers/read-retainers";
import { happening, retainerName } from "../../retainers/save-retainer";
import { addTasks, blueprintsOf, targetsOf } from "../../work/add-tasks";
import { projects } from "../../work/projects";
import { matches, readTasks } from "../../work/read-tasks";
import { tasks } from "../../work/tasks";
import { type Grounds, memberTargets } from "./grounds";

export interface PeriodChange {
  period: WorkPeriodRow;
  effects: Effects;
}

function projectName({ client_name }: Retainer, { name }: ServicePackage, start: string): string {
  return retainerName(client_name, name, ` - ${nameOfMonth(start)}`);
}

/** An upgrade counts from its day. */
function currentStep(ctx: Ctx, steps: Step[]): Step {
  return steps.findLast(({ from }) => from <= today(ctx)) ?? only(steps);
}

/** A month that resumes late, or ends early, goes without the tasks that would be due outside its days. */
function tasksOfMonth(ctx: Ctx, retainer: Retainer, templates: TaskTemplate[], month: DaySpan): OwnedTask[] {
  const { from, to } = only(stepsIn(month, retainer));
  return planMonth(templates, retainer, month.from, ctx.workspace).filter(
    ({ due_date }) => (from === month.from || due_date >= from) && (to === month.to || due_date <= to),
  );
}

function addOwnedTasks(ctx: Ctx, { members }: Grounds, project: Project, planned: OwnedTask[]): Effects {
  const owners = memberTargets(
    members,
    planned.map(({ owner_id }) => owner_id),
  );
  return planned.length ? addTasks(ctx, project, planned.flatMap(blueprintsOf), owners) : {};
}

export function makeMonth(ctx: Ctx, grounds: Grounds, month: DaySpan): PeriodChange {
  const { retainer, packages, members } = grounds;
  const step = currentStep(ctx, stepsIn(month, retainer));
  const servicePackage = packageOf(packages, step.package_id);
  const lastOwnerId = grounds.projects.get(retainer.periods.at(-1)?.project_id ?? "")?.owner_id;
  const owners = memberTargets(members, [lastOwnerId]);
  const targets = new Map([
    ...owners,
    ...targetsOf("client", [{ id: retainer.client_id, name: retainer.client_name, client_id: retainer.client_id }]),
    ...targetsOf("service_package", [{ ...servicePackage, client_id: null }]),
  ]);
  const values: Partial<Project> = {
    name: projectName(retainer, servicePackage, month.from),
    client_id: retainer.client_id,
    package_id: servicePackage.id,
    owner_id: owners.size ? lastOwnerId : null,
    // Onboarding on the same package and day then finds this project, and makes no second one.
    onboarding_date: month.from === retainer.start_date ? month.from : null,
    start_date: only(stepsIn(month, retainer)).from,
    end_date: step.to,
    budget: step.price,
    currency: retainer.currency,
    tags: [...new Set([servicePackage.category, servicePackage.name])],
  };
  const project = draftNew(ctx, projects, values, targets);
  const templates = tailoredTemplates(servicePackage.task_templates, retainer);
  const period = newWorkPeriod(retainer, servicePackage, month, project.after.id);
  const made: Effects = {
    records: [project],
    guards: linkGuards(owners.values()),
    statements: insertRows(ctx, workPeriods, [period]),
    occurrences: [happening(retainer, "renewed", { project_name: project.after.name })],
  };
  const added = addOwnedTasks(ctx, grounds, project.after, tasksOfMonth(ctx, retainer, templates, month));
  return { period, effects: join(answering(null), made, added) };
}

/** Only what nobody has begun. A task that is older than the project was carried over, and stays. */
async function trashSurplus(ctx: Ctx, project: Project, keys: string[]): Promise<Effects> {
  if (!keys.length) return {};
  const untouched = matches(ctx, { project_id: project.id, status: "todo" });
  const surplus = await readTasks(
    ctx,
    sql`${untouched} and ${isAmong(taskTable.plan_key, keys)} and ${taskTable.progress} = 0
      and +${taskTable.created_at} >= ${project.created_at}`,
  );
  return trashRecords(
    ctx,
    tasks,
    surplus.map(({ id }) => id),
  );
}

function followPackage(ctx: Ctx, grounds: Grounds, period: WorkPeriodRow, project: Project, step: Step): Effects {
  const [before, after] = [period, step].map(({ package_id }) => grounds.packages.get(package_id));
  if (!after || before === after) return {};
  const isNamedByPackage = before && project.name === projectName(grounds.retainer, before, period.start_date);
  const values: Partial<Project> = {
    package_id: after.id,
    budget: step.price,
    currency: grounds.retainer.currency,
    name: isNamedByPackage ? projectName(grounds.retainer, after, period.start_date) : project.name,
    tags: [...new Set(project.tags.map((tag) => (tag === before?.name ? after.name : tag)))],
  };
  const targets = new Map(targetsOf("service_package", [{ ...after, client_id: null }]));
  return { records: draftEdit(ctx, projects, project, values, { targets }) };
}

/**
 * Brings a month that is not over in line with the retainer. One that has not begun follows every change to its list
 * of tasks; one that has follows only a change of package, and an upgrade takes nothing away.
 */
export async function updateMonth(
  ctx: Ctx,
  grounds: Grounds,
  before: WorkPeriodRow,
  openProject: Project | undefined,
): Promise<PeriodChange> {
  const { retainer, packages } = grounds;
  const month = { from: before.start_date, to: before.end_date };
  const steps = stepsIn(month, retainer);
  const step = currentStep(ctx, steps);
  const servicePackage = packageOf(packages, step.package_id);
  const period = { ...before, ...promiseOf(retainer, servicePackage, month) };
  const hasBegun = only(steps).from <= today(ctx);
  if (!openProject || (hasBegun && step.package_id === before.package_id)) return { period, effects: {} };

  const templates = tailoredTemplates(servicePackage.task_templates, retainer);
  const difference = comparePlans(before.made, templates);
  const missingKeys = new Set(difference.missing);
  const missing = tasksOfMonth(ctx, retainer, templates, month)
    .filter(({ key }) => missingKeys.has(key))
    .map((task) => ({ ...task, due_date: laterOf(task.due_date, step.from) }));
  const isUpgrade = hasBegun && steps.length > 1;
  return {
    period: {
      ...period,
      package_id: step.package_id,
      made: isUpgrade ? difference.withSurplus : difference.withoutSurplus,
    },
    effects: join(
      answering(null, { guards: linkGuards(new Map(targetsOf("project", [openProject])).values()) }),
      followPackage(ctx, grounds, before, openProject, step),
      addOwnedTasks(ctx, grounds, openProject, missing),
      await trashSurplus(ctx, openProject, isUpgrade ? [] : difference.surplus),
    ),
  };
}
