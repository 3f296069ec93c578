import { Hono } from "hono";
import { z } from "zod";
import {
  ChecklistFromTemplate,
  NewTemplate,
  ProjectFromTemplate,
  TasksFromTemplate,
  TemplateContent,
  TemplatePatch,
} from "../../../db/model/templates";
import { Project, Task } from "../../../db/model/work";
import type { Area } from "../../lib/area";
import { commit } from "../../lib/commit";
import type { AppEnv } from "../../lib/context";
import { crudRoutes } from "../../lib/crud";
import { route } from "../../lib/route";
import { applyChecklist, createProjectFromTemplate, createTasksFromTemplate } from "./apply-template";
import { projectAsTemplate, taskAsTemplate } from "./from-work";
import { templates } from "./templates";

export const applyRoutes = new Hono<AppEnv>()
  .post(
    "/:id/create-project",
    route(
      {
        summary: "Make a project from a template",
        needs: "project.create",
        json: ProjectFromTemplate,
        answers: Project,
        status: 201,
      },
      (ctx, { id, json }) => commit(ctx, () => createProjectFromTemplate(ctx, id, json)),
    ),
  )
  .post(
    "/:id/create-tasks",
    route(
      {
        summary: "Make tasks or subtasks from a template",
        needs: "task.create",
        json: TasksFromTemplate,
        answers: z.object({ items: z.array(Task) }),
        status: 201,
      },
      async (ctx, { id, json }) => ({ items: await commit(ctx, () => createTasksFromTemplate(ctx, id, json)) }),
    ),
  )
  .post(
    "/:id/apply-checklist",
    route(
      {
        summary: "Add a checklist's items to a task",
        needs: "task.update",
        json: ChecklistFromTemplate,
        answers: Task,
      },
      (ctx, { id, json }) => commit(ctx, () => applyChecklist(ctx, id, json.task_id)),
    ),
  );

function asTemplateRoutes(label: string, read: typeof projectAsTemplate): Hono<AppEnv> {
  const summary = `Get a ${label} as a template, without storing it`;
  return new Hono<AppEnv>().get(
    "/:id/as-template",
    route({ summary, needs: "template.create", answers: TemplateContent }, (ctx, { id }) => read(ctx, id)),
  );
}

export const templateFlow: Area = {
  routes: {
    "/templates": crudRoutes(templates, NewTemplate, TemplatePatch).route("/", applyRoutes),
    "/projects": asTemplateRoutes("project", projectAsTemplate),
    "/tasks": asTemplateRoutes("task", taskAsTemplate),
  },
};
