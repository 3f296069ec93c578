import { and, gt, lte, type SQL, sql } from "drizzle-orm";
import { dayAt } from "../../db/model/days";
import { events } from "../../db/schema/everywhere";
import { lastTick, usageCounts } from "../../db/schema/usage";
import { answering, type Changes } from "../lib/changes";
import { commit } from "../lib/commit";
import type { Ctx } from "../lib/context";
import { computed, jsonChunks, oneRow, type Statement } from "../lib/database";
import { asAutomation } from "../lib/jobs";

export const eventsPerTick = 20_000;

export const lastSequence = sql`coalesce((select max(sequence) from ${events}), 0)`;

/** Days counted in another time zone are of no use, so after a change of zone the count starts again. */
export const countedSequence = (ctx: Ctx): SQL =>
  sql`coalesce((select counted_sequence from ${lastTick} where time_zone = ${ctx.workspace.time_zone}), 0)`;

// SQLite knows no time zones. But in every zone a day begins on a quarter of an hour.
const quarterHour = sql`unixepoch(created_at) / 900 * 900`;

/** Sign-ins and settings are for the audit log. They show that someone was active, and count as no change. */
const isChange = sql`entity not in ('account', 'settings')`;

/** Null for a failed sign-in, whose actor is not known. */
export const actorKey = sql`coalesce(actor_id, iif(${isChange}, iif(guest_name is null, 'automation', 'guest'), null))`;

function addCounts(ctx: Ctx, rows: unknown[][]): Statement[] {
  return jsonChunks(rows).map((chunk) =>
    ctx.db
      .insert(usageCounts)
      .select(
        sql`select value ->> 0, value ->> 1, value ->> 2, sum(value ->> 3), min(value ->> 4), max(value ->> 5)
          from json_each(${chunk}) group by 1, 2, 3`,
      )
      .onConflictDoUpdate({
        target: [usageCounts.dimension, usageCounts.day, usageCounts.key],
        set: {
          change_count: sql`change_count + excluded.change_count`,
          last_sequence: sql`max(last_sequence, excluded.last_sequence)`,
          first_sequence: sql`min(first_sequence, excluded.first_sequence)`,
        },
      }),
  );
}

export async function countNextEvents(ctx: Ctx, ran_at?: string): Promise<Changes<null>> {
  const { time_zone } = ctx.workspace;
  const start = countedSequence(ctx);
  const end = sql`min(${start} + ${eventsPerTick}, ${lastSequence})`;
  const [[{ from, to } = { from: 0, to: 0 }], groups] = await Promise.all([
    ctx.read(ctx.db.select({ from: computed<number>("from", start), to: computed<number>("to", end) }).from(oneRow)),
    ctx.read(
      ctx.db
        .select({
          seconds: computed<number>("seconds", quarterHour),
          actor: computed<string | null>("actor", actorKey),
          area: computed<string | null>("area", sql`iif(${isChange}, entity, null)`),
          count: sql<number>`count(*)`.as("count"),
          first: sql<number>`min(sequence)`.as("first"),
          last: sql<number>`max(sequence)`.as("last"),
        })
        .from(events)
        .where(and(gt(events.sequence, start), lte(events.sequence, end)))
        .groupBy(sql`1, 2, 3`),
    ),
  ]);
  const counts = groups.flatMap(({ seconds, actor, area, count, first, last }) => {
    const day = dayAt(new Date(seconds * 1000), time_zone);
    if (!area) return actor ? [["actor", day, actor, 0, first, last]] : [];
    return [
      ["actor", day, actor, count, first, last],
      ["area", day, area, count, first, last],
    ];
  });
  const tick = { ran_at, counted_sequence: to, time_zone };
  return answering(null, {
    // Two ticks at once must not count the same events.
    guards: [{ name: "events_uncounted", holds: sql`${start} = ${from}` }],
    statements: [
      ...(from === 0 ? [ctx.db.delete(usageCounts)] : []),
      ...addCounts(ctx, counts),
      ctx.db
        .insert(lastTick)
        .values({ id: 1, ...tick })
        .onConflictDoUpdate({ target: lastTick.id, set: tick }),
    ],
  });
}

/** Notes that cron has run, and counts the events since it last did. */
export const recordTick = asAutomation(async (ctx) => void (await commit(ctx, () => countNextEvents(ctx, ctx.now))));
