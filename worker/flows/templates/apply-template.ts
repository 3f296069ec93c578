// The verbs that put a template to work.
import type { Day } from "../../../db/model/days";
import { type DatedTask, datedTasks, dateOfDay, endDayOf } from "../../../db/model/template-dates";
import { libraryLimits, type TemplateKind, templateKinds } from "../../../db/model/template-kinds";
import type { ProjectFromTemplate, TasksFromTemplate, Template, TemplateContent } from "../../../db/model/templates";
import { type Project, type Task, workLimits } from "../../../db/model/work";
import { tasks as taskTable } from "../../../db/schema/work";
import { type Changes, type Effects, join } from "../../lib/changes";
import { type Ctx, today } from "../../lib/context";
import { newId } from "../../lib/drafts";
import { type LinkTargets, linkGuards, readLinkTargets, resolveLinks } from "../../lib/links";
import { load, lookUp } from "../../lib/load";
import { conflict, invalid } from "../../lib/problems";
import { changing, createRecords, single } from "../../lib/records";
import { authorize } from "../../lib/resource";
import { rowsStillAre } from "../../lib/rows";
import { addTasksAt, type Blueprint, targetsOf } from "../../work/add-tasks";
import { checkMoved } from "../../work/dates";
import { editTask, loadToEdit } from "../../work/edit-task";
import { projects } from "../../work/projects";
import { tasks } from "../../work/tasks";
import { ownersByLoad } from "../../work/workload";
import { templates } from "./templates";

function requireKind({ name, kind }: Template, wanted: TemplateKind): void {
  if (kind === wanted) return;
  const [is, needed] = [kind, wanted].map((one) => templateKinds[one].toLowerCase());
  throw conflict("wrong_template_kind", `"${name}" is a ${is} template. Choose a ${needed} template.`);
}

function unticked(items: Template["items"]): Task["checklist"] {
  return items.map(({ name }) => ({ id: newId(), name, is_done: false }));
}

async function ownersOf(ctx: Ctx, dated: DatedTask[], clientId: string | null): Promise<Map<string, string | null>> {
  const planned = dated
    .flatMap(({ team, due_date, ...task }) => (team && due_date ? { ...task, team, due_date } : []))
    .sort((a, b) => a.due_date.localeCompare(b.due_date));
  const ownerIds = await ownersByLoad(ctx, planned, clientId);
  return new Map(planned.map(({ key }, index) => [key, ownerIds[index] ?? null]));
}

/** `targets` holds the project or parent, and the owner. */
export async function draftTasks(
  ctx: Ctx,
  template: TemplateContent,
  wanted: TasksFromTemplate,
  targets: LinkTargets,
): Promise<Effects> {
  const { project_id, parent_id, owner_id, quantity = 1, start_date = today(ctx) } = wanted;
  const { linked } = resolveLinks("task", { project_id, parent_id, owner_id }, targets);
  const most = workLimits.tasksAtOnce;
  if (quantity * template.tasks.length > most)
    throw invalid({ quantity: `One action can make at most ${most.toLocaleString("en")} tasks and subtasks.` });
  if (quantity * JSON.stringify([template.tasks, template.items]).length > libraryLimits.copiedBytes)
    throw invalid({ quantity: "This template holds too much text for so many copies. Make fewer at a time." });
  const dated = datedTasks(template, start_date, ctx.workspace, { ...wanted, isUnderTask: Boolean(parent_id) });
  checkMoved(
    "start_date",
    dated.map((task) => [task.start_date, task.due_date]),
  );

  const clientId = (linked.parent_id ?? linked.project_id)?.client_id ?? null;
  const byLoad = wanted.assign_by_load ? await ownersOf(ctx, dated, clientId) : new Map<string, string | null>();
  const owners = await readLinkTargets(
    ctx,
    "task",
    [...byLoad.values()].map((id) => ({ owner_id: id })),
  );
  const first = dated.find(({ parent_key }) => !parent_key);
  const blueprints = dated.map(
    ({ key, parent_key, depends_on, checklist, ...values }): Blueprint => ({
      key,
      parent_key,
      depends_on,
      id: key === first?.key ? wanted.id : undefined,
      values: { ...values, checklist: unticked(checklist), owner_id: byLoad.get(key) ?? owner_id },
    }),
  );
  const added = addTasksAt(ctx, { project_id, parent_id }, blueprints, new Map([...targets, ...owners]));
  return { ...added, guards: linkGuards(owners.values()) };
}

type Options = Omit<TasksFromTemplate, "project_id" | "parent_id">;

/** For a project that the same batch makes. A checklist template becomes one task with that checklist. */
async function fillNewProject(ctx: Ctx, project: Project, template: Template, options: Options): Promise<Effects> {
  const owner = await readLinkTargets(ctx, "task", [{ owner_id: options.owner_id }]);
  const targets = new Map([...owner, ...targetsOf("project", [project])]);
  return draftTasks(ctx, template, { ...options, project_id: project.id }, targets);
}

function endOf(ctx: Ctx, template: Template, start: Day): Day | null {
  const end = dateOfDay(endDayOf(template), start, ctx.workspace);
  checkMoved("start_date", [{ end }]);
  return end;
}

/** The new project is the first of the `records`. */
export async function createProjectFromTemplate(
  ctx: Ctx,
  templateId: string,
  { assign_by_load, start_date = today(ctx), ...values }: ProjectFromTemplate,
): Promise<Changes<Project>> {
  authorize(ctx, "create", "project");
  const template = await load(ctx, templates, templateId);
  requireKind(template, "project");
  const { name, description } = template;
  const end_date = endOf(ctx, template, start_date);
  const created = single(await createRecords(ctx, projects, [{ name, description, start_date, end_date, ...values }]));
  const project = created.records?.[0]?.after as Project | undefined;
  return project
    ? join(created, await fillNewProject(ctx, project, template, { start_date, assign_by_load }))
    : created;
}

/** Adds a template's tasks to a project, under a task, or to neither. Answers with those at the top. */
export async function createTasksFromTemplate(
  ctx: Ctx,
  templateId: string,
  wanted: TasksFromTemplate,
): Promise<Changes<Task[]>> {
  authorize(ctx, "create", "task");
  const { id, parent_id, project_id } = wanted;
  const [template, targets, found] = await Promise.all([
    load(ctx, templates, templateId),
    readLinkTargets(ctx, "task", [wanted]),
    lookUp(ctx, tasks, [id ?? [], parent_id ?? []].flat()),
  ]);
  if (id && found.has(id)) return createRecords(ctx, tasks, [{ id }]);
  const parent = parent_id && targets.has(parent_id) ? found.get(parent_id) : undefined;
  if (parent_id && project_id) throw invalid({ project_id: "A subtask is in its parent's project. Leave this out." });
  if (parent?.parent_id) throw invalid({ parent_id: "Choose a task that is not a subtask." });
  if (parent && template.kind === "project") requireKind(template, "task");

  const added = await draftTasks(ctx, template, wanted, targets);
  const ids = (added.records ?? []).map(({ after }) => after.id);
  const stays = rowsStillAre(taskTable, ["parent_id", "project_id"], parent ? [parent] : []);
  return join(changing(ctx, tasks, ids, [], targets), added, {
    guards: stays.map((holds) => ({ name: "parent_in_place", holds })),
  });
}

/** Adds the items that the task's checklist lacks, so doing it twice changes nothing. */
export async function applyChecklist(ctx: Ctx, templateId: string, taskId: string): Promise<Changes<Task>> {
  const [template, task] = await Promise.all([load(ctx, templates, templateId), loadToEdit(ctx, taskId)]);
  requireKind(template, "checklist");
  const present = new Set(task.checklist.map(({ name }) => name));
  const checklist = [...task.checklist, ...unticked(template.items.filter(({ name }) => !present.has(name)))];
  if (checklist.length > workLimits.checklistItems)
    throw conflict("checklist_full", `A checklist can have at most ${workLimits.checklistItems} items.`);
  return editTask(ctx, task, { checklist });
}
