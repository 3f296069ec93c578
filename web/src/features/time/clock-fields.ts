// The start and the end of an entry, typed as times of day.
import { clockTimeAt, momentAt, parseClockTime, spanOn } from "../../../../db/model/clock-times";
import { addDays, dayAt } from "../../../../db/model/days";
import type { TimeEntry } from "../../../../db/model/time-entries";
import { isRunning } from "../../../../db/model/time-tracking";
import type { Values } from "../../data/pending";
import type { FieldKind } from "../../kit/fields/field";
import { viewerToday, viewerZone } from "../../kit/fields/schedule";

type End = "started_at" | "ended_at";

export function readClock(typed: string): string {
  const time = parseClockTime(typed);
  if (!time) throw new Error("Enter a time of day, such as 9:30 or 22:30.");
  return time;
}

function clockOf(entry: Partial<TimeEntry>, end: End): string {
  const moment = entry[end];
  return moment ? clockTimeAt(moment, viewerZone()) : "";
}

/** The last time that the clock said this. */
function lastMomentAt(time: string): string {
  const today = momentAt(viewerToday(), time, viewerZone());
  return today <= new Date().toISOString() ? today : momentAt(addDays(viewerToday(), -1), time, viewerZone());
}

function withClock(entry: TimeEntry, end: End, typed: string): Values {
  if (typed.trim() === clockOf(entry, end)) return {};
  if (!typed.trim()) return { started_at: null, ended_at: null };
  const time = readClock(typed);
  if (isRunning(entry) && end === "started_at") return { started_at: lastMomentAt(time) };
  const day = entry.started_at ? dayAt(new Date(entry.started_at), viewerZone()) : entry.date;
  const from = end === "started_at" ? time : clockOf(entry, "started_at");
  const to = end === "ended_at" ? time : clockOf(entry, "ended_at");
  if (!from) throw new Error("Enter the start first.");
  return to ? spanOn(day, from, to, viewerZone()) : { started_at: momentAt(day, from, viewerZone()) };
}

export function clockField(label: string, end: End): FieldKind {
  const toText = (record: object): string => clockOf(record, end);
  return (name) => ({
    name,
    label,
    width: 80,
    toText,
    typing: { format: toText, parse: (typed, record) => withClock(record as TimeEntry, end, typed) },
  });
}
