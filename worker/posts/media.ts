import { sql } from "drizzle-orm";
import type { Post } from "../../db/model/posts";
import { files } from "../../db/schema/collaboration";
import type { Guard, RecordChange } from "../lib/changes";
import { invalid } from "../lib/problems";

/** A post shows only what was uploaded to it: its client gets to see these files. */
export function mediaGuards(changes: RecordChange<Post>[]): Guard[] {
  const used = changes
    .filter(({ fields }) => fields.includes("media"))
    .flatMap(({ after }) => after.media.map(({ file_id, content_type }) => [file_id, after.id, content_type]));
  if (!used.length) return [];
  const holds = sql`not exists (select 1 from json_each(${JSON.stringify(used)}) as used where not exists (
    select 1 from ${files} as file where file.id = used.value ->> 0 and file.record_id = used.value ->> 1
      and file.content_type = used.value ->> 2 and file.is_media))`;
  const problem = invalid({ media: "Use files that were uploaded as this post's media, each with its content_type." });
  return [{ name: "media_uploaded", holds, problem }];
}
