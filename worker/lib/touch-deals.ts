import { sql } from "drizzle-orm";
import { deals } from "../../db/schema/deals";
import type { Ctx } from "./context";
import { isAmong, type Statement } from "./database";

/** Notes work on the deals, which keeps them from going quiet. */
export function touchDeals(ctx: Ctx, ids: readonly string[], moment = ctx.now): Statement[] {
  const last_touched_at = sql`max(${deals.last_touched_at}, ${moment})`;
  return ids.length ? [ctx.db.update(deals).set({ last_touched_at }).where(isAmong(deals.id, ids))] : [];
}
