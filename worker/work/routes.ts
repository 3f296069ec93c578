import { Hono } from "hono";
import { z } from "zod";
import { pageOf } from "../../db/model/fields";
import {
  NewChecklistItem,
  NewProject,
  NewTask,
  Project,
  ProjectPatch,
  Task,
  TaskPatch,
  TaskPatchWithParent,
} from "../../db/model/work";
import {
  ChecklistItemPatch,
  NewDependency,
  ProjectCompletion,
  ProjectCopy,
  ProjectRescheduling,
  ProjectTeam,
  RescheduledProject,
  RescheduledTask,
  TaskLinks,
  TaskRescheduling,
  Workload,
  WorkloadQuery,
} from "../../db/model/work-actions";
import { tasks as table } from "../../db/schema/work";
import type { Area } from "../lib/area";
import { commit } from "../lib/commit";
import type { AppEnv } from "../lib/context";
import { createRoutes, crudRoutes, moveRoutes, readRoutes, trashRoutes, updateRoutes } from "../lib/crud";
import { linkFilter } from "../lib/filters";
import { pagingParams } from "../lib/list";
import { lastId, route } from "../lib/route";
import { addChecklistItem, editChecklistItem, removeChecklistItem } from "./checklist";
import { completeProject } from "./complete-project";
import { copyProject } from "./copy-project";
import { addDependency, linkedTasks, linksAmong, removeDependency } from "./dependencies";
import { projectTeam } from "./project-team";
import { projects } from "./projects";
import { rescheduleProject, rescheduleTask } from "./reschedule";
import { createTasks, updateTasks } from "./save-tasks";
import { tasks } from "./tasks";
import { workload } from "./workload";

export const projectRoutes = crudRoutes(projects, NewProject, ProjectPatch)
  .get(
    "/:id/team",
    route({ summary: "List who works on a project", needs: "project.read", answers: ProjectTeam }, (ctx, { id }) =>
      projectTeam(ctx, id),
    ),
  )
  .post(
    "/:id/reschedule",
    route(
      {
        summary: "Move a project with its open tasks",
        needs: "project.update",
        json: ProjectRescheduling,
        answers: RescheduledProject,
      },
      (ctx, { id, json }) => commit(ctx, () => rescheduleProject(ctx, id, json)),
    ),
  )
  .post(
    "/:id/complete",
    route(
      { summary: "Complete a project", needs: "project.update", json: ProjectCompletion, answers: Project },
      (ctx, { id, json }) => commit(ctx, () => completeProject(ctx, id, json)),
    ),
  )
  .post(
    "/:id/copy",
    route(
      {
        summary: "Copy a project with its tasks",
        needs: "project.create",
        json: ProjectCopy,
        answers: Project,
        status: 201,
      },
      (ctx, { id, json }) => commit(ctx, () => copyProject(ctx, id, json)),
    ),
  );

const editsTask = { needs: "task.update", answers: Task } as const;
const listsTasks = {
  needs: "task.read",
  query: z.strictObject(pagingParams).partial(),
  answers: pageOf(Task),
} as const;

export const taskRoutes = readRoutes(tasks)
  .route("/", createRoutes(tasks, NewTask, createTasks))
  .route("/", updateRoutes(tasks, TaskPatchWithParent, updateTasks))
  .route("/", trashRoutes(tasks))
  .route("/", moveRoutes(tasks, TaskPatch))
  .post(
    "/:id/reschedule",
    route(
      {
        summary: "Move a task and push those that depend on it",
        needs: "task.update",
        json: TaskRescheduling,
        answers: RescheduledTask,
      },
      (ctx, { id, json }) => commit(ctx, () => rescheduleTask(ctx, id, json)),
    ),
  )
  .get(
    "/:id/dependencies",
    route({ ...listsTasks, summary: "List the tasks that a task depends on" }, (ctx, { id, query }) =>
      linkedTasks(ctx, id, "dependency_of", query),
    ),
  )
  .get(
    "/:id/dependents",
    route({ ...listsTasks, summary: "List the tasks that depend on a task" }, (ctx, { id, query }) =>
      linkedTasks(ctx, id, "dependent_of", query),
    ),
  )
  .post(
    "/:id/dependencies",
    route(
      { ...editsTask, summary: "Make a task depend on another", json: NewDependency, status: 201 },
      (ctx, { id, json }) => commit(ctx, () => addDependency(ctx, { task_id: id, ...json })),
    ),
  )
  .delete(
    "/:id/dependencies/:depends_on_id",
    route({ ...editsTask, summary: "Remove a dependency" }, (ctx, { id, request }) =>
      commit(ctx, () => removeDependency(ctx, { task_id: id, depends_on_id: lastId(request) })),
    ),
  )
  .post(
    "/:id/checklist",
    route({ ...editsTask, summary: "Add a checklist item", json: NewChecklistItem, status: 201 }, (ctx, { id, json }) =>
      commit(ctx, () => addChecklistItem(ctx, id, json)),
    ),
  )
  .patch(
    "/:id/checklist/:item_id",
    route(
      { ...editsTask, summary: "Tick, rename or move a checklist item", json: ChecklistItemPatch },
      (ctx, { id, json, request }) => commit(ctx, () => editChecklistItem(ctx, id, lastId(request), json)),
    ),
  )
  .delete(
    "/:id/checklist/:item_id",
    route({ ...editsTask, summary: "Remove a checklist item" }, (ctx, { id, request }) =>
      commit(ctx, () => removeChecklistItem(ctx, id, lastId(request))),
    ),
  );

const LinksQuery = z
  .strictObject({ ...linkFilter("project_id", table.project_id).params, ...linkFilter("task_id", table.id).params })
  .partial();

const taskDependencyRoutes = new Hono<AppEnv>().get(
  "/",
  route(
    { summary: "List the links among tasks", needs: "task.read", query: LinksQuery, answers: TaskLinks },
    (ctx, { query }) => linksAmong(ctx, query),
  ),
);

const workloadRoutes = new Hono<AppEnv>().get(
  "/",
  route(
    { summary: "Get each person's load by week", needs: "task.read", query: WorkloadQuery, answers: Workload },
    (ctx, { query }) => workload(ctx, query),
  ),
);

export const workArea: Area = {
  routes: {
    "/projects": projectRoutes,
    "/tasks": taskRoutes,
    "/task-dependencies": taskDependencyRoutes,
    "/workload": workloadRoutes,
  },
};
