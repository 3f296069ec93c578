import { and, eq, inArray, isNull, type SQL, sql } from "drizzle-orm";
import { type Day, dayAt } from "../../db/model/days";
import { limits } from "../../db/model/limits";
import { openTaskStatuses } from "../../db/model/vocabulary";
import { notificationSettings as settings } from "../../db/schema/collaboration";
import { users } from "../../db/schema/people";
import { tasks } from "../../db/schema/work";
import { answering, type Changes, type Notice } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { computed } from "../lib/database";
import { insertRows } from "../lib/rows";
import { userMayRead } from "../lib/subjects";

const digestHour = 7;
const namesShown = 10;

/** The day in a zone, once its morning has come. */
function digestDayIn(timeZone: string, now: Date): Day | undefined {
  const hour = new Intl.DateTimeFormat("en-GB", { timeZone, hour: "numeric", hourCycle: "h23" }).format(now);
  return Number(hour) >= digestHour ? dayAt(now, timeZone) : undefined;
}

/** Each person who has yet to get today's digest, with their today. */
async function peopleDue(ctx: Ctx): Promise<[string, Day][]> {
  const people = await ctx.read(
    ctx.db
      .select({ id: users.id, time_zone: users.time_zone, digest_day: settings.digest_day })
      .from(users)
      .leftJoin(settings, eq(settings.user_id, users.id))
      .where(eq(users.status, "active")),
  );
  return [...Map.groupBy(people, ({ time_zone }) => time_zone ?? ctx.workspace.time_zone)].flatMap(([zone, locals]) => {
    const day = digestDayIn(zone, new Date(ctx.now));
    if (!day) return [];
    return locals.filter(({ digest_day }) => (digest_day ?? "") < day).map(({ id }): [string, Day] => [id, day]);
  });
}

interface Work {
  count: number;
  names: string[];
}

/** The `Work` of the person in `users` that is due on or before their day, as JSON. */
function workDue(comparison: "=" | "<"): SQL {
  const open = sql`select ${tasks.name} as name from ${tasks} where ${and(
    eq(tasks.owner_id, users.id),
    inArray(tasks.status, [...openTaskStatuses]),
    sql`${tasks.due_key} ${sql.raw(comparison)} due.value ->> 1`,
    isNull(tasks.deleted_at),
    eq(tasks.project_closed, false),
    userMayRead("task", tasks.client_id),
  )}`;
  return sql`json_object(
    'count', (select count(*) from (${open} limit ${limits.count})),
    'names', json((select json_group_array(name) from (${open} limit ${namesShown}))))`;
}

function digestOf(user_id: string, day: Day, today: Work, overdue: Work): Notice[] {
  const parts = [
    { ...today, state: "due today", heading: "Due today" },
    { ...overdue, state: "overdue", heading: "Overdue" },
  ].filter(({ count }) => count > 0);
  if (!parts.length) return [];
  const amount = (count: number): string =>
    `${count.toLocaleString("en")}${count === limits.count ? "+" : ""} ${count === 1 ? "task" : "tasks"}`;
  const lines = parts.flatMap(({ heading, names, count }) => [
    `${heading}:`,
    ...names.map((name) => `- ${name}`),
    ...(count > names.length ? ["- and more"] : []),
  ]);
  return [
    {
      user_id,
      key: `digest:${day}`,
      category: "tasks",
      type: overdue.count ? "warning" : "info",
      title: parts.map(({ count, state }) => `${amount(count)} ${state}`).join(", "),
      message: lines.join("\n"),
      about: { entity: "task" },
    },
  ];
}

/** One digest a person and day. Two ticks at once work out the same key, of which one is kept. */
export async function makeDigests(ctx: Ctx): Promise<Changes<null>> {
  const people = await peopleDue(ctx);
  if (!people.length) return answering(null);
  const due = sql`json_each(${JSON.stringify(people)}) as due`;
  const rows = await ctx.read(
    ctx.db
      .select({
        user_id: computed<string>("user_id", sql`due.value ->> 0`),
        day: computed<Day>("day", sql`due.value ->> 1`),
        today: computed<string>("today", workDue("=")),
        overdue: computed<string>("overdue", workDue("<")),
      })
      .from(sql`${due} cross join ${users} on ${users.id} = due.value ->> 0`),
  );
  return answering(null, {
    notices: rows.flatMap(({ user_id, day, today, overdue }) =>
      digestOf(user_id, day, JSON.parse(today), JSON.parse(overdue)),
    ),
    statements: [
      ...insertRows(ctx, settings, rows, { skipExisting: true }),
      ctx.db
        .update(settings)
        .set({ digest_day: sql`due.value ->> 1` })
        .from(due)
        .where(sql`${settings.user_id} = due.value ->> 0`),
    ],
  });
}
