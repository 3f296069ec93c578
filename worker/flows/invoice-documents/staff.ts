import { and, eq, sql } from "drizzle-orm";
import { users } from "../../../db/schema/people";
import type { Notice } from "../../lib/changes";
import type { BaseCtx } from "../../lib/context";
import { userMayRead } from "../../lib/subjects";
import type { InvoiceRef } from "./issued";

/** Those who may read invoices. */
export async function readManagerIds(ctx: BaseCtx): Promise<string[]> {
  const isManager = and(eq(users.status, "active"), userMayRead("invoice", sql`null`));
  return (await ctx.read(ctx.db.select({ id: users.id }).from(users).where(isManager))).map(({ id }) => id);
}

export function noticesAbout(
  { id, client_id }: InvoiceRef,
  userIds: readonly string[],
  notice: Omit<Notice, "user_id" | "about">,
): Notice[] {
  return userIds.map((user_id) => ({ ...notice, user_id, about: { entity: "invoice", id, client_id } }));
}
