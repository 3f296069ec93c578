// A retainer month's content plan, kept in line with what the month promises.
import { and, eq, isNull } from "drizzle-orm";
import { type DaySpan, generatedDay } from "../../../db/model/calendar";
import { momentAt } from "../../../db/model/clock-times";
import type { ContentPlan } from "../../../db/model/content-plans";
import type { Post } from "../../../db/model/posts";
import { laterOf, nameOfMonth } from "../../../db/model/retainer-months";
import type { ServicePackage, TaskTemplate } from "../../../db/model/services";
import { channelOf, slotLimits, slotName, spreadDay } from "../../../db/model/slots";
import { type SlotKind, slotKinds, valuesOf } from "../../../db/model/vocabulary";
import type { Project } from "../../../db/model/work";
import { contentPlans as planTable } from "../../../db/schema/content-plans";
import { postTasks, slotOrigins } from "../../../db/schema/slots";
import { tasks as taskTable } from "../../../db/schema/work";
import { answering, type Effects, join, type RecordChange } from "../../lib/changes";
import { type Ctx, today } from "../../lib/context";
import { isAmong } from "../../lib/database";
import { draftEdit, draftNew } from "../../lib/drafts";
import type { LinkTargets } from "../../lib/links";
import { insertRows, rowsStillAre } from "../../lib/rows";
import { trashRecords } from "../../lib/trash";
import { posts } from "../../posts/posts";
import type { WorkPeriodRow } from "../../retainers/read-retainers";
import { retainerName } from "../../retainers/save-retainer";
import { targetsOf } from "../../work/add-tasks";
import { type MonthTask, slotsByNumber, stagesOf, surplusOf, tasksOfSlot } from "./month-slots";
import { contentPlans } from "./plans";
import { forgetOrigins, type PlanSlots, readSlots, readZone } from "./read-slots";

const slotTime = "10:00";

export interface Month {
  period: WorkPeriodRow;
  project: Project;
  servicePackage: ServicePackage;
  templates: TaskTemplate[];
  /** The days on which there is work. None, if the month is withdrawn. */
  running: DaySpan | undefined;
  /** What the same batch does to the project's tasks. */
  work: Effects;
}

interface Basis extends Month {
  stored: PlanSlots;
  plan: ContentPlan;
  tasks: MonthTask[];
  zone: string;
  targets: LinkTargets;
}

function promisedOf({ promised }: WorkPeriodRow, kind: SlotKind): number {
  return Math.min(promised[kind] ?? 0, slotLimits.perKind);
}

async function readTasks(ctx: Ctx, { project, work }: Month): Promise<MonthTask[]> {
  const { id, plan_key, due_date } = taskTable;
  const stored = await ctx.read(
    ctx.db
      .select({ id, plan_key, due_date })
      .from(taskTable)
      .where(and(eq(taskTable.project_id, project.id), isNull(taskTable.deleted_at))),
  );
  const changes = (work.records ?? []).filter(({ resource }) => resource.entity === "task");
  const trashed = new Set(changes.flatMap(({ after }) => (after.deleted_at ? after.id : [])));
  const added = changes.flatMap(({ before, after }) =>
    before ? [] : { plan_key: null, due_date: null, ...after, isNew: true },
  );
  return [...stored.filter((task) => !trashed.has(task.id)), ...added];
}

function ownedBy({ owner_id, owner_name }: Omit<MonthTask, "plan_key" | "due_date">): LinkTargets {
  return new Map(owner_id ? targetsOf("member", [{ id: owner_id, name: owner_name ?? "", client_id: null }]) : []);
}

/** Adds the slots of one kind that are missing, and the links of all that is new, be it slot or task. */
function addSlots(ctx: Ctx, basis: Basis, kind: SlotKind): Effects {
  const { period, plan, stored, running, zone } = basis;
  if (!running) return {};
  const count = promisedOf(period, kind);
  const ids = slotsByNumber(stored, kind);
  const free = Array.from({ length: count }, (_, number) => number).filter((number) => !ids.has(number));
  const missing = free.slice(0, Math.max(0, count - ids.size));
  const numbers = [...ids.keys(), ...missing].sort((a, b) => a - b);
  const stages = stagesOf(kind, basis.templates, period.made, basis.tasks);
  const publishing = stages.find(({ done_when, tasks }) => done_when === "published" && tasks.length === count);
  const left = stored.plan ? { ...running, from: laterOf(running.from, today(ctx)) } : running;

  const records = missing.map((number, index) => {
    const task = publishing?.tasks[numbers.indexOf(number)];
    const day = task?.due_date ?? generatedDay(spreadDay(left, index, missing.length), ctx.workspace);
    const owner = task?.owner_id ? task : plan;
    const values: Partial<Post> = {
      name: slotName(kind, number + 1),
      client_id: plan.client_id,
      plan_id: plan.id,
      owner_id: owner.owner_id,
      channel: channelOf(basis.servicePackage),
      format: kind,
      publish_at: momentAt(day, slotTime, zone),
    };
    const change = draftNew(ctx, posts, values, new Map([...basis.targets, ...ownedBy(owner)]));
    ids.set(number, change.after.id);
    return change;
  });
  const origins = missing.map((number) => ({
    plan_id: plan.id,
    source: "retainer",
    key: `${kind}#${number}`,
    post_id: ids.get(number),
  }));
  const links = numbers.flatMap((number, place) =>
    stages.flatMap((stage) =>
      tasksOfSlot(stage, place, numbers.length)
        .filter(({ isNew }) => isNew || missing.includes(number))
        .map(({ id }) => ({ post_id: ids.get(number), task_id: id, done_when: stage.done_when })),
    ),
  );
  return { records, statements: [...insertRows(ctx, slotOrigins, origins), ...insertRows(ctx, postTasks, links)] };
}

/** A plan that is left with nothing goes too, and a month that comes back gets a new one. */
async function trashSurplus(ctx: Ctx, { period, plan, stored, running }: Basis): Promise<Effects> {
  const surplus = valuesOf(slotKinds).flatMap((kind) => {
    const own = new Set(slotsByNumber(stored, kind).values());
    const live = stored.posts.filter(({ id }) => own.has(id));
    return surplusOf(live, live.length - promisedOf(period, kind), running);
  });
  if (!surplus.length) return {};
  const ids = surplus.map(({ id }) => id);
  const guards = rowsStillAre(posts.table, ["status", "notes"], surplus).map((holds) => ({ name: "untouched", holds }));
  if (running || surplus.length < stored.posts.length) {
    const statements = [forgetOrigins(ctx, plan.id, isAmong(slotOrigins.post_id, ids))];
    return join(await trashRecords(ctx, posts, ids), { guards, statements });
  }
  const statements = [ctx.db.update(planTable).set({ work_period_id: null }).where(eq(planTable.id, plan.id))];
  return join(await trashRecords(ctx, contentPlans, [plan.id]), { guards, statements });
}

function draftPlan(ctx: Ctx, month: Month, targets: LinkTargets, before?: ContentPlan): RecordChange<ContentPlan>[] {
  const { period, project, servicePackage } = month;
  const kinds = valuesOf(slotKinds).filter((kind) => promisedOf(period, kind));
  const content_types = [...new Set([...(before?.content_types ?? []), ...kinds])];
  // Onboarding again, after the first project was deleted, gives the month another.
  const project_id = project.id;
  const usual = retainerName(project.client_name ?? "", servicePackage.name, ` - ${nameOfMonth(period.start_date)}`);
  // It follows an upgrade as its project does, unless someone has renamed it.
  const name = before?.name === before?.project_name ? project.name : undefined;
  if (before) return draftEdit(ctx, contentPlans, before, { name, content_types, project_id }, { targets });
  const values = {
    name: usual,
    client_id: project.client_id ?? undefined,
    project_id,
    work_period_id: period.id,
    owner_id: project.owner_id,
    start_date: period.start_date,
    end_date: period.end_date,
    category: servicePackage.category,
    content_types,
  };
  return kinds.length ? [draftNew(ctx, contentPlans, values, targets)] : [];
}

/** Makes what is missing and no more, so it can run again. A plan that someone has deleted stays so. */
export async function keepMonthPlan(ctx: Ctx, month: Month): Promise<Effects> {
  const { period, project } = month;
  if (!project.client_id) return {};
  const [stored, tasks, zone] = await Promise.all([
    readSlots(ctx, eq(planTable.work_period_id, period.id)),
    readTasks(ctx, month),
    readZone(ctx, project.client_id),
  ]);
  if (stored.plan && (stored.plan.deleted_at || stored.plan.client_id !== project.client_id)) return {};
  const known = new Map([
    ...ownedBy(project),
    ...targetsOf("client", [{ id: project.client_id, name: project.client_name ?? "", client_id: project.client_id }]),
    ...targetsOf("project", [project]),
  ]);
  const records = draftPlan(ctx, month, known, stored.plan);
  const plan = records[0]?.after ?? stored.plan;
  if (!plan) return {};
  const targets = new Map([...known, ...targetsOf("content_plan", [plan])]);
  const basis = { ...month, stored, plan, tasks, zone, targets };
  return join(
    answering(null, { records }),
    ...valuesOf(slotKinds).map((kind) => addSlots(ctx, basis, kind)),
    await trashSurplus(ctx, basis),
  );
}
