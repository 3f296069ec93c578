import { and, eq, getTableColumns, inArray, isNull, type SQL, sql } from "drizzle-orm";
import type { StoredFile } from "../../db/model/collaboration";
import type { EntityName } from "../../db/model/entities";
import type { Page } from "../../db/model/fields";
import type { FieldChanges } from "../../db/model/history";
import { files } from "../../db/schema/collaboration";
import { tasks } from "../../db/schema/work";
import { type Changes, mapAnswer } from "../lib/changes";
import type { BaseCtx, Ctx, SignedInCtx } from "../lib/context";
import { conflict, notFound } from "../lib/problems";
import { authorize } from "../lib/resource";
import { newestFirst, type Paging } from "../lib/sequence";
import { admitSubject, loadSubject, personName, subjectOfRow } from "../lib/subjects";
import { type Attached, isOn, setDeleted } from "./attachments";
import { fileUrl } from "./file-links";
import { previewOf } from "./serve-file";

export type FileRow = Omit<typeof files.$inferSelect, "sequence"> & { user_name: string | null };

export function selectFiles(ctx: BaseCtx, where: SQL | undefined) {
  return ctx.db
    .select({
      ...getTableColumns(files),
      user_name: personName("user_name", files.user_id),
      subject: subjectOfRow(files),
    })
    .from(files)
    .where(where);
}

export function factsOf({ id, name }: FileRow): FieldChanges {
  return { file_id: { from: null, to: id }, file_name: { from: null, to: name } };
}

export async function presentFile(ctx: SignedInCtx, { row, subject }: Attached<FileRow>): Promise<StoredFile> {
  return { ...row, record_name: subject.name, preview: previewOf(row.content_type), url: await fileUrl(ctx, row.id) };
}

function isOnProjectOrItsTasks(ctx: Ctx, projectId: string): SQL {
  const taskIds = ctx.db
    .select({ id: tasks.id })
    .from(tasks)
    .where(and(eq(tasks.project_id, projectId), isNull(tasks.deleted_at)));
  const onTasks = and(inArray(files.record_id, taskIds), eq(files.entity, "task"), isNull(files.deleted_at));
  return sql`${files.sequence} in (
    select sequence from ${files} where ${isOn(files, "project", projectId)}
    union all select sequence from ${files} where ${onTasks})`;
}

/** A project's files include those of its tasks. */
export async function listFiles(
  ctx: SignedInCtx,
  entity: EntityName,
  id: string,
  query: Paging,
): Promise<Page<StoredFile>> {
  const page = newestFirst(files.sequence, query);
  const belongs = entity === "project" ? isOnProjectOrItsTasks(ctx, id) : isOn(files, entity, id);
  const where = and(belongs, eq(files.is_media, false), page.where);
  const [, rows] = await Promise.all([
    loadSubject(ctx, entity, id),
    ctx.read(selectFiles(ctx, where).orderBy(page.order).limit(page.limit)),
  ]);
  const { items, next_cursor } = page.of(rows);
  const presented = items.map((row) => presentFile(ctx, { row, subject: admitSubject(ctx, row.subject, "file") }));
  return { items: await Promise.all(presented), next_cursor };
}

export async function loadFile(
  ctx: BaseCtx & Pick<Ctx, "actor">,
  id: string,
  { withTrash = false } = {},
): Promise<Attached<FileRow>> {
  const [row] = await ctx.read(selectFiles(ctx, eq(files.id, id)));
  if (!row || (row.deleted_at && !withTrash)) throw notFound("file");
  return { row, subject: admitSubject(ctx, row.subject, "file") };
}

export async function setFileDeleted(ctx: Ctx, id: string, isDeleted: boolean): Promise<Changes<Attached<FileRow>>> {
  const file = await loadFile(ctx, id, { withTrash: true });
  authorize(ctx, "update", file.subject.entity);
  if (file.row.is_media) throw conflict("file_is_media", "Remove it from the post's media. Its versions keep it.");
  const changes = setDeleted(ctx, { table: files, label: "file", facts: factsOf(file.row) }, file, isDeleted);
  return mapAnswer(changes, (row) => ({ ...file, row }));
}
