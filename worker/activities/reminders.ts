import { and, eq, isNotNull, isNull, lte, type SQL } from "drizzle-orm";
import { activityKinds } from "../../db/model/vocabulary";
import { activities as table } from "../../db/schema/activities";
import { users } from "../../db/schema/people";
import { answering, type Changes, type Notice } from "../lib/changes";
import { commit } from "../lib/commit";
import type { BaseCtx, Ctx } from "../lib/context";
import { asAutomation } from "../lib/jobs";
import { updateRows } from "../lib/rows";

type Row = typeof table.$inferSelect;

const remindersPerRound = 100;
const roundsPerTick = 10;

function isDue(ctx: BaseCtx): SQL | undefined {
  return and(isNotNull(table.remind_at), isNull(table.deleted_at), lte(table.remind_at, ctx.now));
}

/** As the table's `remind_at` spells it. */
function scheduleKeyOf({ starts_at, reminder_minutes }: Row): string {
  return `${starts_at} ${reminder_minutes}`;
}

function whenText({ date, starts_at }: Row, locale: string, timeZone: string): string {
  const day = { weekday: "short", month: "short", day: "numeric" } as const;
  const time = { hour: "numeric", minute: "2-digit", timeZoneName: "short", timeZone } as const;
  return new Date(date ?? starts_at).toLocaleString(locale, { ...day, ...(date ? { timeZone: "UTC" } : time) });
}

function noticesOf(ctx: Ctx, row: Row, zones: Map<string, string | null>): Notice[] {
  // It was entered or moved when it was over already, so nobody can miss it.
  if (row.updated_at > row.ends_at) return [];
  const { locale, time_zone } = ctx.workspace;
  const place = row.location ? `, at ${row.location}` : "";
  return [...new Set([row.owner_id ?? [], row.attendee_ids].flat())].map((user_id) => ({
    user_id,
    key: `reminder:${row.id}:${scheduleKeyOf(row)}`,
    category: "meetings",
    title: `Reminder: ${row.name}`,
    message: `${activityKinds[row.kind]} on ${whenText(row, locale, zones.get(user_id) ?? time_zone)}${place}.`,
    about: { entity: "activity", id: row.id },
  }));
}

/** Answers whether more may be due. Ticks that overlap make the same keys, and so the same notifications. */
async function remind(ctx: Ctx): Promise<Changes<boolean>> {
  const [due, people] = await Promise.all([
    ctx.read(ctx.db.select().from(table).where(isDue(ctx)).orderBy(table.remind_at).limit(remindersPerRound)),
    ctx.read(ctx.db.select({ id: users.id, zone: users.time_zone }).from(users).where(eq(users.status, "active"))),
  ]);
  const zones = new Map(people.map(({ id, zone }) => [id, zone]));
  const reminded = due.map((row) => ({ id: row.id, reminded_for: scheduleKeyOf(row) }));
  return answering(due.length === remindersPerRound, {
    notices: due.flatMap((row) => noticesOf(ctx, row, zones)),
    statements: updateRows(ctx, table, ["reminded_for"], reminded),
  });
}

const remindInRounds = asAutomation(async (ctx) => {
  for (let round = 0; round < roundsPerTick; round++) if (!(await commit(ctx, () => remind(ctx)))) return;
});

export async function sendReminders(ctx: BaseCtx): Promise<void> {
  const [first] = await ctx.read(ctx.db.select({ id: table.id }).from(table).where(isDue(ctx)).limit(1));
  if (first) await remindInRounds(ctx);
}
