import { NewPost, PostPatch } from "../../../db/model/posts";
import type { Area } from "../../lib/area";
import { crudRoutes } from "../../lib/crud";
import { posts } from "../../posts/posts";

export const postFlow: Area = { routes: { "/posts": crudRoutes(posts, NewPost, PostPatch) } };
