import { Hono } from "hono";
import { z } from "zod";
import { ContentPlanPatch, NewContentPlan, NewPostTask, PostTask } from "../../../db/model/content-plans";
import { FilledPlan, Filling, NewPlanTemplate, PlanTemplatePatch } from "../../../db/model/plan-templates";
import type { Area } from "../../lib/area";
import { commit } from "../../lib/commit";
import type { AppEnv } from "../../lib/context";
import { crudRoutes } from "../../lib/crud";
import { lastId, route } from "../../lib/route";
import { fillPlan } from "./fill-plan";
import { monthPlanJob } from "./first-month";
import { contentPlans } from "./plans";
import { linkTask, postsOfTask, tasksOfPost, unlinkTask } from "./post-tasks";
import { planTemplates } from "./templates";

export const fillRoutes = new Hono<AppEnv>().post(
  "/:id/fill",
  route(
    { summary: "Fill a plan with a template's slots", needs: "post.create", json: Filling, answers: FilledPlan },
    async (ctx, { id, json }) =>
      json.dry_run ? (await fillPlan(ctx, id, json)).answer.decode([]) : commit(ctx, () => fillPlan(ctx, id, json)),
  ),
);

const answers = z.object({ items: z.array(PostTask) });

export const postTaskRoutes = new Hono<AppEnv>()
  .get(
    "/:id/tasks",
    route({ summary: "List the tasks that make a post", needs: "post.read", answers }, async (ctx, { id }) => ({
      items: await tasksOfPost(ctx, id),
    })),
  )
  .post(
    "/:id/tasks",
    route(
      { summary: "Link a task to a post", needs: "post.update", json: NewPostTask, status: 204 },
      (ctx, { id, json }) => commit(ctx, () => linkTask(ctx, id, json)),
    ),
  )
  .delete(
    "/:id/tasks/:task_id",
    route({ summary: "Unlink a task from a post", needs: "post.update", status: 204 }, (ctx, { id, request }) =>
      commit(ctx, () => unlinkTask(ctx, id, lastId(request))),
    ),
  );

const taskPostRoutes = new Hono<AppEnv>().get(
  "/:id/posts",
  route({ summary: "List the posts that a task makes", needs: "post.read", answers }, async (ctx, { id }) => ({
    items: await postsOfTask(ctx, id),
  })),
);

export const contentPlanFlow: Area = {
  routes: {
    "/content-plans": crudRoutes(contentPlans, NewContentPlan, ContentPlanPatch),
    "/plan-templates": crudRoutes(planTemplates, NewPlanTemplate, PlanTemplatePatch).route("/", fillRoutes),
    "/posts": postTaskRoutes,
    "/tasks": taskPostRoutes,
  },
  jobKinds: [monthPlanJob],
};
