import { Hono } from "hono";
import { z } from "zod";
import { Comment, CommentPatch, Followers, NewComment, NewFile, StoredFile } from "../../db/model/collaboration";
import { type EntityName, entities, entitiesWithPage } from "../../db/model/entities";
import { id, pageOf } from "../../db/model/fields";
import { HistoryEvent } from "../../db/model/history";
import { limits } from "../../db/model/limits";
import type { Area } from "../lib/area";
import { commit } from "../lib/commit";
import type { AppEnv } from "../lib/context";
import { needs } from "../lib/crud";
import { route } from "../lib/route";
import { Paging } from "../lib/sequence";
import { projectActivity } from "./activity";
import { addComment, editComment, listComments, setCommentDeleted } from "./comments";
import { fileUrl, redeemFileToken } from "./file-links";
import { listFiles, loadFile, presentFile, setFileDeleted } from "./files";
import { listFollowers, setFollowing } from "./following";
import { serveFile, thumbnailOf } from "./serve-file";
import { addThumbnail } from "./thumbnails";
import { uploadFile } from "./upload-file";

function recordRoutes(entity: EntityName): Hono<AppEnv> {
  const { label } = entities[entity];
  const reading = { needs: needs("read", { entity }) };
  const following = { ...reading, answers: Followers };
  return new Hono<AppEnv>()
    .get(
      "/:id/comments",
      route(
        { ...reading, summary: `List the comments on one ${label}`, query: Paging, answers: pageOf(Comment) },
        (ctx, { id, query }) => listComments(ctx, entity, id, query),
      ),
    )
    .post(
      "/:id/comments",
      route(
        { ...reading, summary: `Comment on one ${label}`, json: NewComment, answers: Comment, status: 201 },
        (ctx, { id, json }) => commit(ctx, () => addComment(ctx, entity, id, json)),
      ),
    )
    .get(
      "/:id/files",
      route(
        { ...reading, summary: `List the files of one ${label}`, query: Paging, answers: pageOf(StoredFile) },
        (ctx, { id, query }) => listFiles(ctx, entity, id, query),
      ),
    )
    .post(
      "/:id/files",
      route(
        {
          summary: `Add the request's body as a file to one ${label}`,
          needs: needs("update", { entity }),
          query: NewFile,
          takesFile: true,
          answers: StoredFile,
          status: 201,
        },
        async (ctx, { id, query, request }) => presentFile(ctx, await uploadFile(ctx, entity, id, query, request)),
      ),
    )
    .get(
      "/:id/followers",
      route({ ...following, summary: `List who follows one ${label}` }, (ctx, { id }) =>
        listFollowers(ctx, entity, id),
      ),
    )
    .post(
      "/:id/follow",
      route({ ...following, summary: `Follow one ${label}` }, (ctx, { id }) =>
        commit(ctx, () => setFollowing(ctx, entity, id, true)),
      ),
    )
    .post(
      "/:id/unfollow",
      route({ ...following, summary: `Stop following one ${label}` }, (ctx, { id }) =>
        commit(ctx, () => setFollowing(ctx, entity, id, false)),
      ),
    );
}

const oneComment = { needs: "member", answers: Comment } as const;

const commentRoutes = new Hono<AppEnv>()
  .patch(
    "/:id",
    route({ ...oneComment, summary: "Edit one's own comment", json: CommentPatch }, (ctx, { id, json }) =>
      commit(ctx, () => editComment(ctx, id, json)),
    ),
  )
  .delete(
    "/:id",
    route({ ...oneComment, summary: "Delete a comment" }, (ctx, { id }) =>
      commit(ctx, () => setCommentDeleted(ctx, id, true)),
    ),
  )
  .post(
    "/:id/restore",
    route({ ...oneComment, summary: "Restore a comment" }, (ctx, { id }) =>
      commit(ctx, () => setCommentDeleted(ctx, id, false)),
    ),
  );

const oneFile = { needs: "member", answers: StoredFile } as const;

const flag = z.enum(["true", "false"]).optional();

const fileRoutes = new Hono<AppEnv>()
  .post(
    "/urls",
    route(
      {
        summary: "Get the urls of many files. Rights are checked when one is opened",
        needs: "member",
        readsOnly: true,
        json: z.strictObject({ ids: z.array(id).min(1).max(limits.pageSize) }),
        answers: z.object({ urls: z.array(z.string()).describe("In the order of the ids.") }),
      },
      async (ctx, { json }) => ({ urls: await Promise.all(json.ids.map((fileId) => fileUrl(ctx, fileId))) }),
    ),
  )
  .put(
    "/:id/thumbnail",
    route(
      {
        summary: "Give one's own file the request's body, a JPEG, as its thumbnail",
        needs: "member",
        takesFile: true,
        maxUploadBytes: limits.thumbnailBytes,
        status: 204,
      },
      (ctx, { id, request }) => addThumbnail(ctx, id, request),
    ),
  )
  .get(
    "/:id",
    route({ ...oneFile, summary: "Get a file's details, with a fresh url" }, async (ctx, { id }) =>
      presentFile(ctx, await loadFile(ctx, id)),
    ),
  )
  .get(
    "/:id/content",
    route(
      {
        summary: "Download a file, or a range of it, by its url",
        needs: "nothing",
        query: z.object({ token: z.string().default(""), download: flag, thumbnail: flag }),
      },
      async (ctx, { id, query, request }) => {
        const actor = await redeemFileToken(ctx, id, query.token);
        const { row } = await loadFile({ ...ctx, actor }, id);
        return serveFile(ctx, query.thumbnail === "true" ? thumbnailOf(row) : row, request, query.download === "true");
      },
    ),
  )
  .delete(
    "/:id",
    route({ ...oneFile, summary: "Delete a file" }, async (ctx, { id }) =>
      presentFile(ctx, await commit(ctx, () => setFileDeleted(ctx, id, true))),
    ),
  )
  .post(
    "/:id/restore",
    route({ ...oneFile, summary: "Restore a file" }, async (ctx, { id }) =>
      presentFile(ctx, await commit(ctx, () => setFileDeleted(ctx, id, false))),
    ),
  );

const activityRoutes = new Hono<AppEnv>().get(
  "/:id/activity",
  route(
    {
      summary: "List the events of a project and its tasks",
      needs: "project.read",
      query: Paging,
      answers: pageOf(HistoryEvent),
    },
    (ctx, { id, query }) => projectActivity(ctx, id, query),
  ),
);

export const collaborationArea: Area = {
  routes: {
    ...Object.fromEntries(entitiesWithPage.map((entity) => [entities[entity].path, recordRoutes(entity)])),
    "/projects": recordRoutes("project").route("/", activityRoutes),
    "/comments": commentRoutes,
    "/files": fileRoutes,
  },
};
