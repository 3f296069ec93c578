import { NewFile, StoredFile } from "../../../db/model/collaboration";
import { NewPost, PostPatch } from "../../../db/model/posts";
import type { Area } from "../../lib/area";
import { createRoutes, readRoutes, trashRoutes, updateRoutes } from "../../lib/crud";
import { route } from "../../lib/route";
import { posts } from "../../posts/posts";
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
  .route("/", trashRoutes(posts));

export const postFlow: Area = { routes: { "/posts": postRoutes } };
