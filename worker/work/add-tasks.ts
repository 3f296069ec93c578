// Fills a project with many tasks, their subtasks and their links in one step.
import type { EntityName } from "../../db/model/entities";
import type { PlannedTask } from "../../db/model/planning";
import type { Project, Task } from "../../db/model/work";
import { taskDependencies } from "../../db/schema/work";
import type { Effects, RecordChange } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { draftNew, newId } from "../lib/drafts";
import { type LinkedRecord, type LinkTargets, linkGuards, readLinkTargets } from "../lib/links";
import { recordStatements } from "../lib/record-writes";
import { authorize } from "../lib/resource";
import { listed, markBlocked, rollUpParents } from "../lib/roll-up";
import { insertRows } from "../lib/rows";
import { tasks } from "./tasks";
import { ownersByLoad } from "./workload";

export interface Blueprint {
  /** Names the task among the blueprints. */
  key: string;
  id?: string;
  parent_key?: string | null;
  /** Keys that are not among the blueprints are dropped. */
  depends_on?: readonly string[];
  values: Partial<Task>;
}

/** Records at hand, as the targets of links. */
export function targetsOf(
  entity: EntityName,
  records: readonly Omit<LinkedRecord, "entity">[],
): [string, LinkedRecord][] {
  return records.map(({ id, name, client_id }) => [id, { entity, id, name, client_id }]);
}

/** `owners` are the members who may be given a task. The signal counts top-level tasks, as the project does. */
export function addTasks(ctx: Ctx, project: Project, blueprints: readonly Blueprint[], owners: LinkTargets): Effects {
  const targets = new Map([...owners, ...targetsOf("project", [project])]);
  return { ...addTasksAt(ctx, { project_id: project.id }, blueprints, targets), guards: linkGuards(owners.values()) };
}

/** In a project, under a task, or in neither. `known` holds that place and the owners, which the caller guards. */
export function addTasksAt(
  ctx: Ctx,
  place: Partial<Pick<Task, "project_id" | "parent_id">>,
  blueprints: readonly Blueprint[],
  known: LinkTargets,
): Effects {
  authorize(ctx, "create", "task");
  const targets = new Map(known);
  const ids = new Map<string, string>();
  const draft = ({ key, id = newId(), parent_key, values }: Blueprint): RecordChange<Task> => {
    const owner_id = values.owner_id && known.has(values.owner_id) ? values.owner_id : null;
    const parent_id = parent_key ? ids.get(parent_key) : (place.parent_id ?? null);
    ids.set(key, id);
    return draftNew(ctx, tasks, { ...values, id, owner_id, parent_id, project_id: place.project_id }, targets);
  };
  const parents = blueprints.filter(({ parent_key }) => !parent_key).map(draft);
  for (const [id, target] of targetsOf(
    "task",
    parents.map(({ after }) => after),
  ))
    targets.set(id, target);
  const subtasks = blueprints.filter(({ parent_key }) => parent_key && ids.has(parent_key)).map(draft);
  const links = blueprints
    .flatMap(({ key, depends_on = [] }) =>
      depends_on.map((other) => ({ task_id: ids.get(key), depends_on_id: ids.get(other) })),
    )
    .filter(({ task_id, depends_on_id }) => task_id && depends_on_id);
  return {
    records: parents,
    statements: [
      ...recordStatements(ctx, subtasks),
      ...insertRows(ctx, taskDependencies, links),
      markBlocked(ctx, listed(links.map(({ task_id }) => task_id))),
      rollUpParents(ctx, listed(subtasks.map(({ after }) => after.parent_id))),
    ],
  };
}

/** A planned task, and its subtasks. */
export function blueprintsOf(task: PlannedTask & Partial<Pick<Task, "owner_id">>): Blueprint[] {
  const { key, depends_on, subtasks, ...fields } = task;
  const values = { ...fields, plan_key: key };
  return [
    { key, depends_on, values },
    ...subtasks.map(({ name }) => ({
      key: newId(),
      parent_key: key,
      values: { name, team: values.team, priority: values.priority },
    })),
  ];
}

/** Adds what `planTasks` has planned to a stored project. */
export async function addPlannedTasks(
  ctx: Ctx,
  project: Project,
  planned: readonly PlannedTask[],
  { assign_by_load }: { assign_by_load?: boolean } = {},
): Promise<Effects> {
  const ownerIds = assign_by_load ? await ownersByLoad(ctx, planned, project.client_id) : [];
  const owners = await readLinkTargets(
    ctx,
    "task",
    ownerIds.map((owner_id) => ({ owner_id })),
  );
  const blueprints = planned.flatMap((task, index) => blueprintsOf({ ...task, owner_id: ownerIds[index] }));
  const { guards = [], ...added } = addTasks(ctx, project, blueprints, owners);
  return { ...added, guards: [...guards, ...linkGuards(new Map(targetsOf("project", [project])).values())] };
}
