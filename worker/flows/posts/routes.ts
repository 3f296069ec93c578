import { NewPost, PostPatch } from "../../../db/model/posts";
import type { Area } from "../../lib/area";
import { createRoutes, readRoutes, trashRoutes, updateRoutes } from "../../lib/crud";
import { posts } from "../../posts/posts";
import { createPosts, updatePosts } from "./save-posts";

const postRoutes = readRoutes(posts)
  .route("/", createRoutes(posts, NewPost, createPosts))
  .route("/", updateRoutes(posts, PostPatch, updatePosts))
  .route("/", trashRoutes(posts));

export const postFlow: Area = { routes: { "/posts": postRoutes } };
