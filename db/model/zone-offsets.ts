// SQLite knows no time zones, so a query is told a zone's offsets and when each begins.
import { fromAbsolute } from "@internationalized/date";
import { addDays } from "./days";
import type { Period } from "./periods";

export interface Offset {
  starts_at: string;
  seconds: number;
}

/** No zone has changed its clocks and changed them back within a week. */
const stepMs = 7 * 86_400_000;

/** In order. The first begins before the period does in any zone, and the last holds past its end. */
export function offsetsIn(zone: string, { from, to }: Period): Offset[] {
  const secondsAt = (time: number): number => fromAbsolute(time, zone).offset / 1000;
  const offsetAt = (time: number): Offset => ({ starts_at: new Date(time).toISOString(), seconds: secondsAt(time) });
  const [start, end] = [Date.parse(addDays(from, -1)), Date.parse(addDays(to, 2))];
  const offsets = [offsetAt(start)];
  for (let time = start; time < end; time += stepMs) {
    const seconds = offsets.at(-1)?.seconds;
    let [before, after] = [time, time + stepMs];
    if (secondsAt(after) === seconds) continue;
    while (after - before > 1000) {
      const middle = before + Math.floor((after - before) / 2000) * 1000;
      if (secondsAt(middle) === seconds) before = middle;
      else after = middle;
    }
    offsets.push(offsetAt(after));
  }
  return offsets;
}
