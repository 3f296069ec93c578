import { Hono } from "hono";
import { z } from "zod";
import { GivenPublications, Post } from "../../../db/model/posts";
import type { Area } from "../../lib/area";
import { commit } from "../../lib/commit";
import type { AppEnv } from "../../lib/context";
import { single } from "../../lib/records";
import { route } from "../../lib/route";
import { updatePosts } from "../posts/save-posts";
import { figureRoutes } from "./figures";
import { remindOfDuePosts } from "./reminders";

const publishingRoutes = new Hono<AppEnv>().post(
  "/:id/publish",
  route(
    {
      summary: "Mark a post as published. Nothing is sent to the networks",
      needs: "post.update",
      json: z.strictObject({ publications: GivenPublications.optional() }),
      answers: Post,
    },
    (ctx, { id, json }) =>
      commit(ctx, async () => single(await updatePosts(ctx, [{ ...json, id, status: "published" }]))),
  ),
);

export const publishingFlow: Area = {
  routes: { "/posts": publishingRoutes, "/figures": figureRoutes },
  chores: [remindOfDuePosts],
};
