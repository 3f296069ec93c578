import { inArray, lte, sql } from "drizzle-orm";
import { attempts, authFlows, oneTimeTokens, sessions, signingKeys } from "../../db/schema/people";
import { type BaseCtx, secondsFromNow } from "../lib/context";
import { runBatch } from "../lib/database";

/** Deletes what can no longer be used to sign in. */
export async function cleanUpSignIns(ctx: BaseCtx): Promise<void> {
  const { db, now } = ctx;
  const isOver = lte(authFlows.expires_at, now);
  // A key signs its last token when the next key is made, and a token lasts an hour.
  const isRetired = sql`${signingKeys.id} < (select max(id) from ${signingKeys} as newer where newer.created_at <= ${secondsFromNow(ctx, -7200)})`;
  await runBatch(db, [
    db
      .delete(sessions)
      .where(inArray(sessions.id, db.select({ id: authFlows.unclaimed_session_id }).from(authFlows).where(isOver))),
    db.delete(authFlows).where(isOver),
    db.delete(oneTimeTokens).where(lte(oneTimeTokens.expires_at, now)),
    db.delete(attempts).where(lte(attempts.resets_at, now)),
    db.delete(signingKeys).where(isRetired),
  ]);
}
