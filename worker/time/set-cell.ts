// Typing into the timesheet: one total, which stands for any number of entries.
import { and, desc, eq, isNull, sql } from "drizzle-orm";
import { formatDuration } from "../../db/model/duration";
import type { TimeEntry, TimesheetCell } from "../../db/model/time-entries";
import { isRunning, narrowestOf } from "../../db/model/time-tracking";
import { timeEntries as table } from "../../db/schema/time";
import { answering, type Changes, type RecordChange } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { draftEdit, draftNew } from "../lib/drafts";
import { linkGuards, readLinkTargets } from "../lib/links";
import { conflict } from "../lib/problems";
import { visibleRows } from "../lib/visibility";
import { timeEntries } from "./entries";
import { memberMeant } from "./settle-entry";
import { rowKey } from "./timesheet";

const sumOf = (entries: TimeEntry[]): number => entries.reduce((sum, { minutes }) => sum + minutes, 0);

/** Takes the minutes off the entries in their order. One that has none left goes to the trash. */
function shorten(ctx: Ctx, entries: TimeEntry[], minutes: number): RecordChange<TimeEntry>[] {
  let left = minutes;
  return entries.flatMap((entry) => {
    const taken = Math.min(left, entry.minutes);
    left -= taken;
    if (!taken) return [];
    if (taken < entry.minutes) return draftEdit(ctx, timeEntries, entry, { minutes: entry.minutes - taken });
    const gone = { deleted_at: ctx.now, deleted_with: entry.id };
    return draftEdit(ctx, timeEntries, entry, gone, { action: "deleted" });
  });
}

/** Billed entries and a running timer stay as they are, and timed entries change last. */
export async function setCell(ctx: Ctx, cell: TimesheetCell): Promise<Changes<undefined>> {
  const { date, minutes, expected_minutes } = cell;
  const place = narrowestOf(cell);
  const values = { ...place, date, member_id: memberMeant(ctx, cell.member_id) };
  const isInCell = and(
    eq(table.member_id, values.member_id),
    eq(table.date, date),
    isNull(table.deleted_at),
    sql`${rowKey} = ${Object.values(place)[0] ?? ""}`,
    visibleRows(ctx, "time_entry"),
  );
  const cellEntries = sql`${table} indexed by time_entries_by_member_id_date where ${isInCell}`;
  const [rows, targets] = await Promise.all([
    ctx.read(
      ctx.db
        .select(timeEntries.selection)
        .from(table)
        .where(sql`${table}.rowid in (select rowid from ${cellEntries})`)
        .orderBy(sql`${table.started_at} is not null`, desc(table.created_at), desc(table.id)),
    ),
    readLinkTargets(ctx, "time_entry", [values]),
  ]);
  const entries = rows as TimeEntry[];
  const stored = sumOf(entries);
  if (stored === minutes) return answering(undefined);
  if (expected_minutes !== undefined && expected_minutes !== stored) {
    throw conflict("edit_conflict", `This day has changed to ${formatDuration(stored)} in the meantime.`, {
      current: { minutes: stored },
    });
  }
  const free = entries.filter((entry) => !entry.invoice_id && !isRunning(entry));
  const billed = stored - sumOf(free);
  if (minutes < billed) {
    const advice = `${formatDuration(billed)} of this day is billed. Enter at least that.`;
    throw conflict("billed", advice, { fields: { minutes: advice } });
  }

  const lengthen = (more: number): RecordChange<TimeEntry>[] => {
    const typed = free.find(({ started_at }) => !started_at);
    return typed
      ? draftEdit(ctx, timeEntries, typed, { minutes: typed.minutes + more })
      : [draftNew(ctx, timeEntries, { ...values, minutes: more }, targets)];
  };
  const holds = sql`(select coalesce(sum(${table.minutes}), 0) from ${cellEntries}) = ${stored}`;
  return answering(undefined, {
    records: minutes > stored ? lengthen(minutes - stored) : shorten(ctx, free, stored - minutes),
    guards: [{ name: "cell_unchanged", holds }, ...linkGuards(targets.values())],
  });
}
