// The browser draws a thumbnail as it uploads, since the worker can decode neither images nor video.
import { and, eq, isNull } from "drizzle-orm";
import { files } from "../../db/schema/collaboration";
import { answering } from "../lib/changes";
import { commit } from "../lib/commit";
import type { Ctx } from "../lib/context";
import { newId } from "../lib/drafts";
import { forbidden, invalid } from "../lib/problems";
import { loadFile } from "./files";

const jpegStart = [0xff, 0xd8, 0xff];

/** The first one stays, so that nobody is shown one thing and approves another. */
export async function addThumbnail(ctx: Ctx, id: string, request: Request): Promise<undefined> {
  const { row } = await loadFile(ctx, id);
  if (row.user_id !== ctx.actor.id) throw forbidden("Only the person who added this file can give it a thumbnail.");
  const bytes = new Uint8Array(await request.arrayBuffer());
  if (!jpegStart.every((byte, index) => bytes[index] === byte)) throw invalid({ body: "Send a JPEG image." });
  if (row.thumbnail_key) return;

  const thumbnail_key = `files/${newId()}`;
  await ctx.env.FILES.put(thumbnail_key, bytes);
  const noting = ctx.db
    .update(files)
    .set({ thumbnail_key, thumbnail_size: bytes.length })
    .where(and(eq(files.id, id), isNull(files.thumbnail_key)));
  return commit(ctx, () => answering(undefined, { statements: [noting] }));
}
