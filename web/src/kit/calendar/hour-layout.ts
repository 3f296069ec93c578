import type { Day } from "../../../../db/model/days";
import { daysOfSchedule, minutesPerDay, type Schedule, wallClockAt } from "../../../../db/model/schedules";

/** Minutes past midnight. */
export interface Stretch {
  start: number;
  end: number;
}

export interface Block<Item> extends Stretch {
  item: Item;
  lane: number;
  /** Of the run of blocks that overlap with it. */
  laneCount: number;
}

/** Anything shorter would be too low to read. */
const leastMinutes = 24;

/** The part of a schedule that lies on the day. */
export function stretchOn(day: Day, schedule: Schedule, timeZone: string): Stretch | undefined {
  const { from, to } = daysOfSchedule(schedule, timeZone);
  if (day < from || day > to) return undefined;
  const [first, last] = [wallClockAt(schedule.starts_at, timeZone), wallClockAt(schedule.ends_at, timeZone)];
  const start = Math.min(first.day === day ? first.minutes : 0, minutesPerDay - leastMinutes);
  return { start, end: Math.max(last.day === day ? last.minutes : minutesPerDay, start + leastMinutes) };
}

/** Stretches that overlap stand side by side. */
export function sideBySide<Item>(stretches: readonly (Stretch & { item: Item })[]): Block<Item>[] {
  const runs: { laneEnds: number[]; blocks: Omit<Block<Item>, "laneCount">[] }[] = [];
  for (const stretch of stretches.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = runs.at(-1);
    const run = last?.laneEnds.some((end) => end > stretch.start) ? last : { laneEnds: [], blocks: [] };
    if (run !== last) runs.push(run);
    const free = run.laneEnds.findIndex((end) => end <= stretch.start);
    const lane = free === -1 ? run.laneEnds.length : free;
    run.laneEnds[lane] = stretch.end;
    run.blocks.push({ ...stretch, lane });
  }
  return runs.flatMap(({ laneEnds, blocks }) => blocks.map((block) => ({ ...block, laneCount: laneEnds.length })));
}
