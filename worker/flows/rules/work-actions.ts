// Actions that make projects and start procedures, and the tasks of a package.
import { and, eq, isNotNull, isNull, sql } from "drizzle-orm";
import type { ActionOf } from "../../../db/model/automation/actions";
import { generatedDay } from "../../../db/model/calendar";
import { addDays } from "../../../db/model/days";
import { entities } from "../../../db/model/entities";
import { limits } from "../../../db/model/limits";
import { planTasks } from "../../../db/model/planning";
import type { ServicePackage } from "../../../db/model/services";
import { counted } from "../../../db/model/words";
import type { Project } from "../../../db/model/work";
import { tasks as taskTable } from "../../../db/schema/work";
import { answering, type Effects, join } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { load, only } from "../../lib/load";
import { conflict } from "../../lib/problems";
import { createRecords } from "../../lib/records";
import { startRun } from "../../procedures/start-run";
import { packages } from "../../services/packages";
import { addPlannedTasks, addTasks, blueprintsOf } from "../../work/add-tasks";
import { projects } from "../../work/projects";
import { planOnboardedMonth, readPeriodOf } from "../content-plans/first-month";
import { createProjectFromTemplate } from "../templates/apply-template";
import { forEachScene, type Performer } from "./deeds";
import { type Scene, textOf } from "./scenes";
import { isActive, readMembers } from "./staff";
import { fill } from "./words";

/** Once, however many rules ask for them. A retainer's month gets its content plan along with them. */
async function ownPackageTasks(
  ctx: Ctx,
  scene: Scene,
  project: Project,
  loading: Promise<ServicePackage>,
): Promise<Effects | undefined> {
  const isPlanned = and(
    eq(taskTable.project_id, project.id),
    isNull(taskTable.deleted_at),
    isNotNull(taskTable.plan_key),
  );
  const [servicePackage, earlier, period] = await Promise.all([
    loading,
    ctx.read(ctx.db.select({ id: taskTable.id }).from(taskTable).where(isPlanned).limit(1)),
    readPeriodOf(ctx, project.id),
  ]);
  if (earlier.length && !scene.isTrial) return undefined;
  const planned = planTasks(
    servicePackage.task_templates,
    project.onboarding_date ?? project.start_date ?? scene.day,
    ctx.workspace,
  );
  const work = join(answering(null), await addPlannedTasks(ctx, project, planned, scene.run.facts));
  return join(work, await planOnboardedMonth(ctx, { project, servicePackage, period, work }), {
    guards: [{ name: "no_package_tasks", holds: sql`not exists (select 1 from ${taskTable} where ${isPlanned})` }],
  });
}

/** Without their templates' keys, which a retainer would take for those of its own package. */
function otherPackageTasks(ctx: Ctx, scene: Scene, project: Project, other: ServicePackage): Effects {
  const blueprints = planTasks(other.task_templates, scene.day, ctx.workspace)
    .flatMap(blueprintsOf)
    .map((blueprint) => ({ ...blueprint, values: { ...blueprint.values, template_key: null, plan_key: null } }));
  return addTasks(ctx, project, blueprints, new Map());
}

export const createPackageTasks: Performer<ActionOf<"create_package_tasks">> = {
  portion: () => 1,
  plan: (ctx, action, scenes) =>
    forEachScene(scenes, async (scene) => {
      const project = scene.madeProject ?? scene.project;
      if (!project) throw conflict("no_project", "There is no project to put these tasks in.");
      const packageId = action.package_id ?? project.package_id;
      if (!packageId) return { summary: `No tasks to create: "${project.name}" has no package` };
      const isOwn = packageId === project.package_id;
      const loading = load(ctx, packages, packageId, { withTrash: isOwn });
      const effects = isOwn
        ? await ownPackageTasks(ctx, scene, project, loading)
        : otherPackageTasks(ctx, scene, project, await loading);
      const chosen = await loading;
      const summary = effects
        ? `Create ${counted(chosen.task_count, "task")} of the package "${chosen.name}" in "${project.name}"`
        : `No tasks to create: "${project.name}" has those of its package`;
      return { effects, summary, href: entities.project.href(project.id) };
    }),
};

/** The record's owner or else its client's, if they are still here. */
async function readOwners(ctx: Ctx): Promise<(scene: Scene) => string | null> {
  const active = (await readMembers(ctx)).filter(isActive).map(({ id }) => id);
  return ({ record, client }) =>
    [textOf(record, "owner_id"), client?.owner_id].find((id) => id && active.includes(id)) ?? null;
}

export const createProject: Performer<ActionOf<"create_project">> = {
  portion: ({ template_id }) => (template_id ? 5 : 50),
  plan: async (ctx, { template_id, name, days }, scenes) => {
    const ownerOf = await readOwners(ctx);
    return forEachScene(scenes, async (scene) => {
      const filled = fill(ctx, scene, name, limits.nameLength) || (template_id ? "" : "New project");
      const values = {
        ...(filled && { name: filled }),
        client_id: scene.client?.id ?? null,
        owner_id: ownerOf(scene),
        start_date: generatedDay(addDays(scene.day, days), ctx.workspace),
      };
      const effects = await (template_id
        ? createProjectFromTemplate(ctx, template_id, values)
        : createRecords(ctx, projects, [values]));
      const [project, ...tasks] = (effects.records ?? []).map(({ after }) => after);
      const madeProject = project as Project;
      const summary = `Create the project "${madeProject.name}"${tasks.length ? ` with ${counted(tasks.length, "task")}` : ""}`;
      return { effects, summary, madeProject, href: entities.project.href(madeProject.id) };
    });
  },
};

export const startProcedure: Performer<ActionOf<"start_procedure">> = {
  portion: () => 20,
  plan: async (ctx, { kind }, scenes) => {
    const ownerOf = await readOwners(ctx);
    return forEachScene(scenes, async (scene) => {
      if (!scene.client) throw conflict("no_client", "A procedure is run for a client, and this record has none.");
      const effects = await startRun(ctx, { kind, client_id: scene.client.id, owner_id: ownerOf(scene) });
      const { id, name } = only(effects.records ?? []).after;
      return { effects, summary: `Start "${name}"`, href: entities.procedure_run.href(id) };
    });
  },
};
