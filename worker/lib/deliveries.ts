// What published posts count for in a retainer. In lib, since a change to a post or to its plan can alter it.
import { type SQL, sql } from "drizzle-orm";
import { dayAt } from "../../db/model/days";
import type { Post } from "../../db/model/posts";
import { deliveries } from "../../db/schema/retainers";
import type { RecordChange } from "./changes";
import type { Ctx } from "./context";
import type { Statement } from "./database";
import { idsOf, listed } from "./roll-up";

const kind = sql`iif(post.format = 'carousel', 'post', post.format)`;

/** Its plan's month. Without a project to go by, the one month of its client that promises its kind on that day. */
function monthOf(day: SQL): SQL {
  return sql`(select iif(count(*) = 1, min(month.id), null)
    from subscriptions as retainer cross join work_periods as month on month.subscription_id = retainer.id
    where retainer.client_id = post.client_id and retainer.deleted_at is null and iif(plan.project_id is null,
      ${day} between month.start_date and month.end_date and month.promised ->> ${kind} is not null,
      month.project_id = plan.project_id))`;
}

function ofPosts(postIds: SQL): SQL {
  return sql`${deliveries.id} in (${postIds}) and ${deliveries.source} = 'post'`;
}

/** `days` are those of publication in the workspace's zone, by post, where they are at hand. */
export function recountPosts(ctx: Ctx, postIds: SQL, days: Record<string, string> = {}): Statement[] {
  const day = sql`coalesce(${JSON.stringify(days)} ->> ('$."' || post.id || '"'), date(post.published_at))`;
  const counted = sql`select * from (
    select post.id, ${monthOf(day)} as month_id, ${kind}, post.deleted_at is null, 'post', ${ctx.actor.id}, ${ctx.now}
    from posts as post left join content_plans as plan on plan.id = post.plan_id
    where post.id in (${postIds}) and +post.status = 'published') where month_id is not null`;
  return [
    ctx.db.delete(deliveries).where(ofPosts(postIds)),
    ctx.db.insert(deliveries).select(counted).onConflictDoNothing(),
  ];
}

/** A post in the trash counts for nothing, and comes back to the month that it had. */
export function followTrash(ctx: Ctx, postIds: SQL): Statement {
  return ctx.db
    .update(deliveries)
    .set({ quantity: sql`(select post.deleted_at is null from posts as post where post.id = deliveries.id)` })
    .where(ofPosts(postIds));
}

const countedFields = ["status", "published_at", "plan_id", "client_id"];

export function countDeliveries(ctx: Ctx, changes: RecordChange<Post>[]): Statement[] {
  const published = changes.filter(({ before, after }) => [before?.status, after.status].includes("published"));
  const moved = published.filter(({ fields }) => fields.some((field) => countedFields.includes(field)));
  const trashed = published.filter(({ before, fields }) => before && fields.includes("deleted_at"));
  const days = moved.flatMap(({ after: { id, published_at } }) =>
    published_at ? [[id, dayAt(new Date(published_at), ctx.workspace.time_zone)]] : [],
  );
  return [
    ...(moved.length ? recountPosts(ctx, listed(idsOf(moved)), Object.fromEntries(days)) : []),
    ...(trashed.length ? [followTrash(ctx, listed(idsOf(trashed)))] : []),
  ];
}
