import { Hono } from "hono";
import { z } from "zod";
import { ChannelLimits, ChannelLimitsPatch } from "../../../db/model/channel-limits";
import { NewFile, StoredFile } from "../../../db/model/collaboration";
import { pageOf } from "../../../db/model/fields";
import { NewPost, Post, PostAutosave, PostPatch, PostVersion } from "../../../db/model/posts";
import type { Area } from "../../lib/area";
import { readChannelLimits, updateChannelLimits } from "../../lib/channel-limits";
import { commit } from "../../lib/commit";
import type { AppEnv } from "../../lib/context";
import { createRoutes, readRoutes, trashRoutes, updateRoutes } from "../../lib/crud";
import { route } from "../../lib/route";
import { Paging } from "../../lib/sequence";
import { posts } from "../../posts/posts";
import { listVersions } from "../../posts/versions";
import { autosavePost, restoreVersion } from "./edit-content";
import { createPosts, updatePosts } from "./save-posts";
import { uploadMedia } from "./upload-media";

const postRoutes = readRoutes(posts)
  .route("/", createRoutes(posts, NewPost, createPosts))
  .route("/", updateRoutes(posts, PostPatch, updatePosts))
  .post(
    "/:id/media",
    route(
      {
        summary: "Store the request's body as an image or video that the post's media can name",
        needs: "post.update",
        query: NewFile,
        takesFile: true,
        answers: StoredFile,
        status: 201,
      },
      (ctx, { id, query, request }) => uploadMedia(ctx, id, query, request),
    ),
  )
  .post(
    "/:id/autosave",
    route(
      {
        summary: "Edit a post's content, without a new version while the same person goes on writing",
        needs: "post.update",
        json: PostAutosave,
        answers: Post,
      },
      (ctx, { id, json }) => commit(ctx, () => autosavePost(ctx, { ...json, id })),
    ),
  )
  .get(
    "/:id/versions",
    route(
      {
        summary: "List a post's versions, newest first",
        needs: "post.read",
        query: Paging,
        answers: pageOf(PostVersion),
      },
      (ctx, { id, query }) => listVersions(ctx, id, query),
    ),
  )
  .post(
    "/:id/restore-version",
    route(
      {
        summary: "Give a post the content of an earlier version",
        needs: "post.update",
        json: z.strictObject({ version: z.int().min(1) }),
        answers: Post,
      },
      (ctx, { id, json }) => commit(ctx, () => restoreVersion(ctx, id, json.version)),
    ),
  )
  .route("/", trashRoutes(posts));

const limitRoutes = new Hono<AppEnv>()
  .get(
    "/",
    route({ summary: "Get each channel's limits", needs: "post.read", answers: ChannelLimits }, readChannelLimits),
  )
  .patch(
    "/",
    route(
      {
        summary: "Change channels' limits",
        needs: "channel_limits.manage",
        json: ChannelLimitsPatch,
        answers: ChannelLimits,
      },
      (ctx, { json }) => commit(ctx, () => updateChannelLimits(ctx, json)),
    ),
  );

export const postFlow: Area = { routes: { "/posts": postRoutes, "/channel-limits": limitRoutes } };
