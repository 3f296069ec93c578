import { contentOf } from "../../db/model/post-steps";
import type { Post } from "../../db/model/posts";
import { postVersions } from "../../db/schema/posts";
import type { RecordChange } from "../lib/changes";
import type { Ctx } from "../lib/context";
import type { Statement } from "../lib/database";
import { insertRows } from "../lib/rows";

export function keepVersions(ctx: Ctx, changes: RecordChange<Post>[]): Statement[] {
  const rows = changes
    .filter(({ before, after }) => before?.version !== after.version)
    .map(({ after }) => ({
      post_id: after.id,
      version: after.version,
      content: contentOf(after),
      user_id: ctx.actor.id,
      created_at: ctx.now,
    }));
  return insertRows(ctx, postVersions, rows);
}
