// What comments and files have in common: each hangs on a record, and shares its permission.
import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import type { EntityName } from "../../db/model/entities";
import type { FieldChanges } from "../../db/model/history";
import { may } from "../../db/model/permissions";
import type { comments, files } from "../../db/schema/collaboration";
import { answering, type Changes, type Subject } from "../lib/changes";
import type { Ctx, SignedInCtx } from "../lib/context";
import { forbidden } from "../lib/problems";
import { idTaken } from "../lib/records";
import { subjectGuards } from "../lib/subjects";

type AttachmentTable = typeof comments | typeof files;
type Attachment = Pick<typeof comments.$inferSelect, "id" | "entity" | "record_id" | "user_id" | "deleted_at">;

export interface Attached<Row> {
  row: Row;
  subject: Subject;
}

export function isOn(table: AttachmentTable, entity: EntityName, id: string): SQL | undefined {
  return and(eq(table.record_id, id), eq(table.entity, entity), isNull(table.deleted_at));
}

/** The fields that each new comment or file has. */
export function attachmentOn(
  ctx: SignedInCtx,
  { entity, id }: Subject,
): Omit<Attachment, "id"> & { user_name: string; created_at: string } {
  const { id: user_id, name: user_name } = ctx.actor;
  return { entity, record_id: id, user_id, user_name, created_at: ctx.now, deleted_at: null };
}

/** An id that is sent again must be that of the caller's own earlier try. */
export function refuseTakenId(ctx: Ctx, earlier: Attachment, { entity, id }: Subject): void {
  if (earlier.user_id === ctx.actor.id && earlier.entity === entity && earlier.record_id === id && !earlier.deleted_at)
    return;
  throw idTaken();
}

/** Deletes or restores. `facts` say in the record's history which one it was. */
export function setDeleted<Row extends Attachment>(
  ctx: Ctx,
  { table, label, facts }: { table: AttachmentTable; label: string; facts: FieldChanges },
  { row, subject }: Attached<Row>,
  isDeleted: boolean,
): Changes<Row> {
  if (row.user_id !== ctx.actor.id && !may(ctx.actor, "others.delete"))
    throw forbidden(`Only a manager, or the person who added this ${label}, can do this.`);
  if (Boolean(row.deleted_at) === isDeleted) return answering(row);
  const deleted_at = isDeleted ? ctx.now : null;
  const unchanged = sql`exists (select 1 from ${table} where ${table.id} = ${row.id} and ${table.deleted_at} is ${row.deleted_at})`;
  return answering(
    { ...row, deleted_at },
    {
      guards: [...subjectGuards(subject), { name: `${label}_unchanged`, holds: unchanged }],
      statements: [ctx.db.update(table).set({ deleted_at }).where(eq(table.id, row.id))],
      occurrences: [{ subject, action: `${label}_${isDeleted ? "deleted" : "restored"}`, changes: facts }],
    },
  );
}
