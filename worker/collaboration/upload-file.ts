import { eq } from "drizzle-orm";
import type { NewFile } from "../../db/model/collaboration";
import type { EntityName } from "../../db/model/entities";
import { limits } from "../../db/model/limits";
import { files } from "../../db/schema/collaboration";
import { answering, type Changes, type Subject } from "../lib/changes";
import { commit } from "../lib/commit";
import type { Ctx, SignedInCtx } from "../lib/context";
import { reasonOf } from "../lib/database";
import { newId } from "../lib/drafts";
import { logError, Problem } from "../lib/problems";
import { insertRows } from "../lib/rows";
import { loadSubject, subjectGuards } from "../lib/subjects";
import { type Attached, attachmentOn, refuseTakenId } from "./attachments";
import { type FileRow, factsOf, selectFiles } from "./files";

function sizeOf(request: Request): number {
  const length = request.headers.get("Content-Length") ?? "";
  if (!/^\d+$/.test(length)) throw new Problem(400, "length_required", "Send the file's size as Content-Length.");
  if (Number(length) > limits.fileBytes)
    throw new Problem(413, "too_large", `A file can be at most ${limits.fileBytes / 1024 ** 2} MB.`);
  return Number(length);
}

export function contentTypeOf(request: Request): string {
  const type = /^[\w.+-]{1,100}\/[\w.+-]{1,100}(?=\s*(;|$))/.exec(request.headers.get("Content-Type") ?? "");
  return type?.[0].toLowerCase() ?? "application/octet-stream";
}

async function store(ctx: Ctx, key: string, { body }: Request, size: number): Promise<void> {
  try {
    // R2 keeps an object only once all of it has come.
    await ctx.env.FILES.put(key, body?.pipeThrough(new FixedLengthStream(size)) ?? "");
  } catch (error) {
    // Someone who cancels an upload is no fault of ours.
    if (!/connection lost|disconnected/i.test(reasonOf(error))) logError("A file could not be stored", error);
    throw new Problem(503, "upload_failed", "The file did not arrive whole. Upload it again.", {
      retryAfterSeconds: 1,
    });
  }
}

interface Target {
  subject: Subject;
  /** What an earlier try with the same id stored. */
  earlier?: FileRow;
}

async function readTarget(ctx: Ctx, entity: EntityName, recordId: string, id: string): Promise<Target> {
  const [subject, [earlier]] = await Promise.all([
    loadSubject(ctx, entity, recordId),
    ctx.read(selectFiles(ctx, eq(files.id, id))),
  ]);
  if (earlier) refuseTakenId(ctx, earlier, subject);
  return { subject, earlier };
}

function addFile(ctx: Ctx, { subject, earlier }: Target, row: FileRow): Changes<Attached<FileRow>> {
  if (earlier) return answering({ row: earlier, subject });
  return answering(
    { row, subject },
    {
      guards: subjectGuards(subject),
      statements: insertRows(ctx, files, [row]),
      // The edit that puts it among the media tells of it.
      occurrences: row.is_media ? [] : [{ subject, action: "file_added", changes: factsOf(row) }],
    },
  );
}

/** Streams the request's body to R2 and then records it. Size and permission are checked before a byte is read. */
export async function uploadFile(
  ctx: SignedInCtx,
  entity: EntityName,
  recordId: string,
  { id = newId(), name, is_media = false }: NewFile & { is_media?: boolean },
  request: Request,
): Promise<Attached<FileRow>> {
  const size = sizeOf(request);
  const target = await readTarget(ctx, entity, recordId, id);
  if (target.earlier) return { row: target.earlier, subject: target.subject };

  const storage_key = `files/${newId()}`;
  await store(ctx, storage_key, request, size);
  const row = {
    ...attachmentOn(ctx, target.subject),
    id,
    name,
    size,
    storage_key,
    is_media,
    thumbnail_key: null,
    thumbnail_size: null,
    content_type: contentTypeOf(request),
  };
  let attempts = 0;
  try {
    const file = await commit(ctx, async () =>
      addFile(ctx, attempts++ ? await readTarget(ctx, entity, recordId, id) : target, row),
    );
    if (file.row.storage_key !== storage_key) await ctx.env.FILES.delete(storage_key);
    return file;
  } catch (error) {
    // After any other error the row may have been written, and needs its bytes.
    if (error instanceof Problem) await ctx.env.FILES.delete(storage_key);
    throw error;
  }
}
