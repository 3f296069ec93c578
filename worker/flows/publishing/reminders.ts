import { and, eq, isNotNull, isNull, lte, type SQL, sql } from "drizzle-orm";
import { channelsOf } from "../../../db/model/post-steps";
import { channels } from "../../../db/model/vocabulary";
import { clients } from "../../../db/schema/clients";
import { posts as table } from "../../../db/schema/posts";
import { answering, type Changes, type Notice } from "../../lib/changes";
import { commit } from "../../lib/commit";
import type { BaseCtx, Ctx } from "../../lib/context";
import { computed } from "../../lib/database";
import { asAutomation } from "../../lib/jobs";
import { updateRows } from "../../lib/rows";

const [postsPerRound, roundsPerTick] = [100, 10];
const dayMs = 86_400_000;

const awaitsReminder = (ctx: BaseCtx): SQL | undefined =>
  and(isNotNull(table.remind_at), isNull(table.deleted_at), lte(table.remind_at, ctx.now));

/** The post's owner, or where there is none who still works here, the client's. */
const recipient = sql`coalesce(
  (select id from users where id = posts.owner_id and status = 'active'), clients.owner_id, posts.user_id)`;

type DuePost = Pick<
  typeof table.$inferSelect,
  "id" | "name" | "status" | "channel" | "other_channels" | "client_id" | "owner_id" | "publish_at" | "updated_at"
> & { client_name: string; time_zone: string | null; recipient_id: string | null };

function readDue(ctx: Ctx): Promise<DuePost[]> {
  const { id, name, status, channel, other_channels, client_id, owner_id, publish_at, updated_at } = table;
  return ctx.read(
    ctx.db
      .select({
        ...{ id, name, status, channel, other_channels, client_id, owner_id, publish_at, updated_at },
        client_name: sql<string>`clients.name`.as("client_name"),
        time_zone: clients.time_zone,
        recipient_id: computed<string | null>("recipient_id", recipient),
      })
      .from(table)
      .innerJoin(clients, eq(clients.id, client_id))
      .where(awaitsReminder(ctx))
      .orderBy(table.remind_at)
      .limit(postsPerRound),
  );
}

function noticesOf({ workspace }: Ctx, post: DuePost): Notice[] {
  const due = new Date(String(post.publish_at));
  // It was entered or moved long after its time, as in an import of last month's posts.
  if (!post.recipient_id || Date.parse(post.updated_at) > due.getTime() + dayMs) return [];
  const when = due.toLocaleString(workspace.locale, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    timeZoneName: "short",
    timeZone: post.time_zone ?? workspace.time_zone,
  });
  const where = new Intl.ListFormat("en").format(channelsOf(post).map((channel) => channels[channel]));
  const isApproved = post.status === "approved";
  const next = isApproved ? "Open it to copy the caption and download the media." : "It is not approved yet.";
  return [
    {
      user_id: post.recipient_id,
      key: `post-due:${post.id}:${post.publish_at}`,
      category: "tasks",
      type: isApproved ? "info" : "warning",
      title: `Time to publish: ${post.name}`,
      message: `For ${post.client_name} on ${where}, at ${when}. ${next}`,
      about: { entity: "post", id: post.id, client_id: post.client_id },
    },
  ];
}

/** True if more may be due. Overlapping ticks make the same keys, so nobody hears twice. */
async function remindOwners(ctx: Ctx): Promise<Changes<boolean>> {
  const due = await readDue(ctx);
  // As the table's `remind_at` spells it.
  const reminded = due.map(({ id, publish_at, owner_id }) => ({ id, reminded_for: `${publish_at} ${owner_id ?? ""}` }));
  return answering(due.length === postsPerRound, {
    notices: due.flatMap((post) => noticesOf(ctx, post)),
    statements: updateRows(ctx, table, ["reminded_for"], reminded),
  });
}

const remindAll = asAutomation(async (ctx) => {
  for (let round = 0; round < roundsPerTick; round++) if (!(await commit(ctx, () => remindOwners(ctx)))) return;
});

export async function remindOfDuePosts(ctx: BaseCtx): Promise<void> {
  const [first] = await ctx.read(ctx.db.select({ id: table.id }).from(table).where(awaitsReminder(ctx)).limit(1));
  if (first) await remindAll(ctx);
}
