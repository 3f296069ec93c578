import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import type { ContentPlan } from "../../../db/model/content-plans";
import type { Post } from "../../../db/model/posts";
import { clients } from "../../../db/schema/clients";
import { contentPlans as planTable } from "../../../db/schema/content-plans";
import { posts as postTable } from "../../../db/schema/posts";
import { slotOrigins } from "../../../db/schema/slots";
import type { Ctx } from "../../lib/context";
import type { Statement } from "../../lib/database";
import { posts } from "../../posts/posts";
import { contentPlans } from "./plans";

type Origin = typeof slotOrigins.$inferSelect;

export interface PlanSlots {
  plan: ContentPlan | undefined;
  /** Outside the trash, in order of time. */
  posts: Post[];
  origins: Origin[];
}

/** The first plan that meets the condition, with its posts, in one trip. */
export async function readSlots(ctx: Ctx, where: SQL | undefined): Promise<PlanSlots> {
  const id = sql`(select ${planTable.id} from ${planTable} where ${where} order by +${planTable.id} limit 1)`;
  const [plans, rows, origins] = await Promise.all([
    ctx.read(ctx.db.select(contentPlans.selection).from(planTable).where(eq(planTable.id, id))),
    ctx.read(
      ctx.db
        .select(posts.selection)
        .from(postTable)
        .where(and(eq(postTable.plan_id, id), isNull(postTable.deleted_at)))
        .orderBy(postTable.publish_key, postTable.id),
    ),
    ctx.read(ctx.db.select().from(slotOrigins).where(eq(slotOrigins.plan_id, id))),
  ]);
  return { plan: plans[0] as ContentPlan | undefined, posts: rows as Post[], origins };
}

export async function readZone(ctx: Ctx, clientId: string | SQL): Promise<string> {
  const [client] = await ctx.read(
    ctx.db.select({ time_zone: clients.time_zone }).from(clients).where(eq(clients.id, clientId)),
  );
  return client?.time_zone ?? ctx.workspace.time_zone;
}

/** Nobody has written anything in it. */
export function isUntouched({ status, notes }: Post): boolean {
  return status === "planned" && !notes;
}

export function forgetOrigins(ctx: Ctx, planId: string, where: SQL): Statement {
  return ctx.db.delete(slotOrigins).where(and(eq(slotOrigins.plan_id, planId), where));
}
