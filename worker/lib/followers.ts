import { entities } from "../../db/model/entities";
import { isImportCause } from "../../db/model/import/vocabulary";
import { followers } from "../../db/schema/collaboration";
import { newOwnerOf } from "./assignments";
import type { RecordChange, Subject } from "./changes";
import type { Ctx } from "./context";
import { isAmong, type Statement } from "./database";
import { insertRows } from "./rows";

export type Follow = typeof followers.$inferSelect;

export function follow(ctx: Ctx, follows: Follow[]): Statement[] {
  return insertRows(ctx, followers, follows, { skipExisting: true });
}

/** Whoever makes a record, or is given it, follows it. Importing it is not making it. */
export function followOwnRecords(ctx: Ctx, records: RecordChange[]): Statement[] {
  const follows = records.flatMap((change) => {
    const {
      resource: { entity },
      before,
      after,
    } = change;
    if (!entities[entity].hasPage) return [];
    return [before || isImportCause(ctx.cause?.key) ? null : after.user_id, newOwnerOf(change)].flatMap((user_id) =>
      user_id ? [{ entity, record_id: after.id, user_id }] : [],
    );
  });
  return follow(ctx, follows);
}

/** Reads the `Follow` rows of the records, if they are of a kind that has any. */
export function selectFollowers(ctx: Ctx, subjects: Subject[]): Statement[] {
  const ids = subjects.filter(({ entity }) => entities[entity].hasPage).map(({ id }) => id);
  return ids.length ? [ctx.db.select().from(followers).where(isAmong(followers.record_id, ids))] : [];
}
