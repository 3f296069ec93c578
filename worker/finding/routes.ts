import { Hono } from "hono";
import { z } from "zod";
import { pageOf } from "../../db/model/fields";
import { NewSavedView, SavedView, SavedViewPatch, SearchHit, TrashEntry } from "../../db/model/finding";
import type { Area } from "../lib/area";
import { commit } from "../lib/commit";
import type { AppEnv } from "../lib/context";
import { route } from "../lib/route";
import { changeView, listViews, loadView, SavedViewQuery, saveView } from "./saved-views";
import { SearchQuery, search } from "./search";
import { listTrash, TrashQuery } from "./trash";

const searchRoutes = new Hono<AppEnv>().get(
  "/",
  route(
    {
      summary: "Find records of any kind",
      needs: "member",
      query: SearchQuery,
      answers: z.object({ items: z.array(SearchHit) }),
    },
    async (ctx, { query }) => ({ items: await search(ctx, query) }),
  ),
);

const trashListRoutes = new Hono<AppEnv>().get(
  "/",
  route(
    { summary: "List the trash, newest first", needs: "member", query: TrashQuery, answers: pageOf(TrashEntry) },
    (ctx, { query }) => listTrash(ctx, query),
  ),
);

const oneView = { needs: "member", answers: SavedView } as const;

const savedViewRoutes = new Hono<AppEnv>()
  .get(
    "/",
    route(
      {
        summary: "List one's own and the shared views",
        needs: "member",
        query: SavedViewQuery,
        answers: pageOf(SavedView),
      },
      (ctx, { query }) => listViews(ctx, query),
    ),
  )
  .post(
    "/",
    route({ ...oneView, summary: "Save a view", json: NewSavedView, status: 201 }, (ctx, { json }) =>
      commit(ctx, () => saveView(ctx, json)),
    ),
  )
  .get(
    "/:id",
    route({ ...oneView, summary: "Get a saved view" }, (ctx, { id }) => loadView(ctx, id)),
  )
  .patch(
    "/:id",
    route({ ...oneView, summary: "Edit a saved view", json: SavedViewPatch }, (ctx, { id, json }) =>
      commit(ctx, () => changeView(ctx, id, json)),
    ),
  )
  .delete(
    "/:id",
    route({ ...oneView, summary: "Delete a saved view" }, (ctx, { id }) =>
      commit(ctx, () => changeView(ctx, id, { deleted_at: ctx.now })),
    ),
  )
  .post(
    "/:id/restore",
    route({ ...oneView, summary: "Restore a saved view" }, (ctx, { id }) =>
      commit(ctx, () => changeView(ctx, id, { deleted_at: null })),
    ),
  );

export const findingArea: Area = {
  routes: { "/search": searchRoutes, "/trash": trashListRoutes, "/saved-views": savedViewRoutes },
};
