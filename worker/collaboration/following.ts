import { and, eq, type SQL, sql } from "drizzle-orm";
import type { Followers } from "../../db/model/collaboration";
import type { EntityName } from "../../db/model/entities";
import { followers } from "../../db/schema/collaboration";
import { entityTables } from "../../db/schema/entity-tables";
import { users } from "../../db/schema/people";
import { answering, type Changes } from "../lib/changes";
import type { Ctx, SignedInCtx } from "../lib/context";
import { follow } from "../lib/followers";
import { clientIdColumn } from "../lib/links";
import { loadSubject, subjectGuards, userMayRead } from "../lib/subjects";

function isFollowOf(entity: EntityName, id: string): SQL | undefined {
  return and(eq(followers.record_id, id), eq(followers.entity, entity));
}

/** Someone who has lost sight of the record counts again once they regain it. */
export function readFollowers(ctx: Ctx, entity: EntityName, id: string): Promise<Followers["items"]> {
  const table = entityTables[entity];
  const clientId = sql`(select ${clientIdColumn(entity)} from ${table} where ${table.id} = ${id})`;
  return ctx.read(
    ctx.db
      .select({ id: users.id, name: users.name })
      .from(followers)
      .innerJoin(users, eq(users.id, followers.user_id))
      .where(
        and(isFollowOf(entity, id), eq(users.status, "active"), userMayRead(entity, clientId, followers.record_id)),
      ),
  );
}

function asSeenBy({ actor }: Ctx, people: Followers["items"]): Followers {
  return {
    items: people.toSorted((a, b) => a.name.localeCompare(b.name)),
    is_following: people.some(({ id }) => id === actor.id),
  };
}

export async function listFollowers(ctx: Ctx, entity: EntityName, id: string): Promise<Followers> {
  const [, people] = await Promise.all([loadSubject(ctx, entity, id), readFollowers(ctx, entity, id)]);
  return asSeenBy(ctx, people);
}

export async function setFollowing(
  ctx: SignedInCtx,
  entity: EntityName,
  id: string,
  follows: boolean,
): Promise<Changes<Followers>> {
  const [subject, people] = await Promise.all([loadSubject(ctx, entity, id), readFollowers(ctx, entity, id)]);
  const others = people.filter((person) => person.id !== ctx.actor.id);
  const result = asSeenBy(ctx, follows ? [...others, ctx.actor] : others);
  if (result.items.length === people.length) return answering(result);
  return answering(result, {
    guards: subjectGuards(subject),
    statements: follows
      ? follow(ctx, [{ entity, record_id: id, user_id: ctx.actor.id }])
      : [ctx.db.delete(followers).where(and(isFollowOf(entity, id), eq(followers.user_id, ctx.actor.id)))],
    occurrences: [{ subject, action: follows ? "followed" : "unfollowed" }],
  });
}
