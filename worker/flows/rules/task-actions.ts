// Actions that make tasks and subtasks, from a template or from a name.
import { and, inArray, isNull } from "drizzle-orm";
import { type ActionOf, taskOwners } from "../../../db/model/automation/actions";
import { addDays } from "../../../db/model/days";
import { entities } from "../../../db/model/entities";
import { limits } from "../../../db/model/limits";
import { isInScope } from "../../../db/model/permissions";
import { blankTask } from "../../../db/model/template-dates";
import type { TemplateContent } from "../../../db/model/templates";
import { openProjectStatuses } from "../../../db/model/vocabulary";
import { counted } from "../../../db/model/words";
import type { Task } from "../../../db/model/work";
import { projects as projectTable, tasks as taskTable } from "../../../db/schema/work";
import type { Ctx } from "../../lib/context";
import { isAmong } from "../../lib/database";
import { type LinkedRecord, linkGuards } from "../../lib/links";
import { load } from "../../lib/load";
import { conflict } from "../../lib/problems";
import { rowsStillAre } from "../../lib/rows";
import { targetsOf } from "../../work/add-tasks";
import { draftTasks } from "../templates/apply-template";
import { templates } from "../templates/templates";
import { forEachScene, type Performer } from "./deeds";
import { type Scene, textOf } from "./scenes";
import { type Colleague, isActive, readLeastLoaded, readMembers } from "./staff";
import { fill } from "./words";

type Action = ActionOf<"create_tasks" | "create_subtasks">;
type Place = Omit<LinkedRecord, "entity">;

async function contentOf(ctx: Ctx, { template_id, team, priority }: Action): Promise<TemplateContent> {
  const content: TemplateContent = template_id
    ? await load(ctx, templates, template_id)
    : {
        kind: "task",
        name: "",
        description: "",
        end_day: null,
        items: [],
        tasks: [blankTask("task", { name: "Task", due_day: 0 })],
      };
  const { kind, name, description, items } = content;
  const tasks =
    kind === "checklist" ? [blankTask("task", { name, description, checklist: items, due_day: 0 })] : content.tasks;
  return {
    ...content,
    kind: kind === "project" ? kind : "task",
    tasks: tasks.map((task) => ({ ...task, team: team ?? task.team, priority: priority ?? task.priority })),
  };
}

/**
 * A client's or a post's tasks go into the client's newest open project. Those of a deal, an invoice or a retainer
 * stay out of it, since a freelancer may read the project.
 */
async function readProjects(ctx: Ctx, scenes: Scene[]): Promise<(scene: Scene) => Place | undefined> {
  const clientIds = scenes.flatMap(({ run, client }) =>
    client && ["client", "post"].includes(run.entity ?? "") ? client.id : [],
  );
  const { id, name, client_id, status, deleted_at, created_at } = projectTable;
  const isOpen = and(isAmong(client_id, clientIds), inArray(status, [...openProjectStatuses]), isNull(deleted_at));
  const open = clientIds.length
    ? await ctx.read(ctx.db.select({ id, name, client_id }).from(projectTable).where(isOpen).orderBy(created_at, id))
    : [];
  return ({ madeProject, project, client }) =>
    madeProject ?? project ?? open.findLast((one) => one.client_id === client?.id);
}

async function readOwners(
  ctx: Ctx,
  { owner, team }: Action,
): Promise<(scene: Scene, place?: Place) => Colleague | undefined> {
  if (!owner) return () => undefined;
  const mayWork = (place?: Place) => (member: Colleague) =>
    isActive(member) && isInScope(member, "task", place?.client_id ?? null);
  if (owner === "least_loaded") {
    const leastLoaded = team && (await readLeastLoaded(ctx, team, "task"));
    return (_scene, place) => leastLoaded?.({ maySee: mayWork(place) });
  }
  const everyone = await readMembers(ctx);
  return ({ record, client }, place) => {
    const id = owner === "owner" ? textOf(record, "owner_id") : owner === "client_owner" ? client?.owner_id : owner;
    const found = everyone.filter(mayWork(place)).find((member) => member.id === id);
    if (found || owner in taskOwners) return found;
    throw conflict("not_assignable", "The person who should get these tasks is not active, or has no access to them.");
  };
}

export const createTasks: Performer<Action> = {
  portion: ({ template_id, quantity }) => Math.ceil((template_id ? 25 : 50) / quantity),
  plan: async (ctx, action, scenes) => {
    const isNested = action.type === "create_subtasks";
    const [content, projectOf, ownerOf] = await Promise.all([
      contentOf(ctx, action),
      readProjects(ctx, scenes),
      readOwners(ctx, action),
    ]);
    const parents = isNested ? scenes.map(({ record }) => record as Task) : [];
    if (parents.some(({ parent_id }) => parent_id)) throw conflict("is_subtask", "A subtask cannot have subtasks.");
    const linked = new Map<string, LinkedRecord>();
    const { effects, deeds } = await forEachScene(scenes, async (scene, index) => {
      const place = parents[index] ?? projectOf(scene);
      const owner = ownerOf(scene, place);
      const targets = new Map([
        ...targetsOf(isNested ? "task" : "project", place ? [place] : []),
        ...targetsOf("member", owner ? [{ ...owner, client_id: null }] : []),
      ]);
      for (const [id, target] of targets) linked.set(id, target);
      const wanted = {
        [isNested ? "parent_id" : "project_id"]: place?.id,
        name: fill(ctx, scene, action.name, limits.nameLength) || undefined,
        quantity: action.quantity,
        start_date: addDays(scene.day, action.days),
        owner_id: owner?.id,
        assign_by_load: action.owner === "least_loaded" && !owner,
      };
      const added = await draftTasks(ctx, content, wanted, targets);
      const [first, ...others] = (added.records ?? []).map(({ after }) => after);
      const noun = isNested ? "subtask" : "task";
      const what = others.length ? `${counted(others.length + 1, noun)}, starting with` : `the ${noun}`;
      const summary = `Create ${what} "${first?.name}"${place && !isNested ? ` in "${place.name}"` : ""}${owner ? ` for ${owner.name}` : ""}`;
      return { effects: added, summary, href: first && entities.task.href(first.id) };
    });
    const staying = rowsStillAre(taskTable, ["parent_id", "project_id"], parents).map((holds) => ({
      name: "parent_in_place",
      holds,
    }));
    return { deeds, effects: [...effects, { guards: [...linkGuards(linked.values()), ...staying] }] };
  },
};
