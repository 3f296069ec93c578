// Where a plan's slots fall, and what completes their tasks. No Zod here: the browser uses them too.
import type { DaySpan } from "./calendar";
import { momentAt } from "./clock-times";
import { addDays, type Day, daysBetween, weekdayOf } from "./days";
import type { RhythmSlot } from "./plan-templates";
import type { ServicePackage } from "./services";
import {
  type Channel,
  channels,
  type PostFormat,
  type PostMilestone,
  type PostStatus,
  postFormats,
  type SlotKind,
  slotKinds,
  valuesOf,
} from "./vocabulary";

export const slotLimits = { perWeek: 70, filledDays: 366, perKind: 200, linksOfRecord: 200 } as const;

function slotKindOf(format: PostFormat): SlotKind {
  return format === "carousel" ? "post" : format;
}

export function slotName(kind: SlotKind, number: number): string {
  return `${postFormats[kind]} ${number}`;
}

export function isSlotName(name: string): boolean {
  return valuesOf(slotKinds).some((kind) => name === slotName(kind, Number(name.split(" ")[1])));
}

export function hasReached(status: PostStatus, milestone: PostMilestone): boolean {
  return status === "published" || status === milestone;
}

/** The first network that a package's service or name mentions. */
export function channelOf({ category, name }: Pick<ServicePackage, "category" | "name">): Channel {
  const words = `${category} ${name}`.toLowerCase().split(/\W+/);
  return words.flatMap((word) => valuesOf(channels).filter((channel) => channel === word))[0] ?? "instagram";
}

/** The day of the nth of so many pieces that share a span evenly. */
export function spreadDay({ from, to }: DaySpan, index: number, count: number): Day {
  return addDays(from, Math.floor(((index + 0.5) * (daysBetween(from, to) + 1)) / count));
}

export interface DatedSlot extends RhythmSlot {
  date: Day;
  publish_at: string;
}

/** Each keeps its time on the zone's clock, through summer time too. */
export function slotsIn(rhythm: readonly RhythmSlot[], { from, to }: DaySpan, zone: string): DatedSlot[] {
  const byTime = rhythm.toSorted((a, b) => a.time.localeCompare(b.time));
  return Array.from({ length: daysBetween(from, to) + 1 }, (_, offset) => addDays(from, offset)).flatMap((date) =>
    byTime
      .filter(({ weekday }) => weekday % 7 === weekdayOf(date))
      .map((slot) => ({ ...slot, date, publish_at: momentAt(date, slot.time, zone) })),
  );
}

interface OpenSlot {
  channel: Channel;
  format: PostFormat;
  publish_at: string | null;
}

/** Keeps both lists in their order, and takes the nearest slot that leaves enough for the rest. */
function pairInOrder<Open extends OpenSlot>(wanted: DatedSlot[], open: Open[]): [DatedSlot, Open][] {
  let left = open;
  return wanted.flatMap((slot, index): [DatedSlot, Open][] => {
    const distance = ({ publish_at }: Open): number =>
      Math.abs(Date.parse(publish_at ?? slot.publish_at) - Date.parse(slot.publish_at));
    const spare = Math.max(0, left.length - (wanted.length - index));
    const [nearest] = left.slice(0, spare + 1).sort((a, b) => distance(a) - distance(b));
    if (!nearest) return [];
    left = left.slice(left.indexOf(nearest) + 1);
    return [[slot, nearest]];
  });
}

/** Gives wanted slots the open ones of their kind, those of their own channel first. Both come in order of time. */
export function takeOpenSlots<Open extends OpenSlot>(wanted: DatedSlot[], open: Open[]): Map<DatedSlot, Open> {
  const taken = new Map<DatedSlot, Open>();
  const pairBy = (groupOf: (slot: OpenSlot) => string): void => {
    const used = new Set(taken.values());
    const free = Map.groupBy(
      open.filter((slot) => !used.has(slot)),
      groupOf,
    );
    const waiting = wanted.filter((slot) => !taken.has(slot));
    for (const [group, slots] of Map.groupBy(waiting, groupOf))
      for (const pair of pairInOrder(slots, free.get(group) ?? [])) taken.set(...pair);
  };
  pairBy(({ format, channel }) => `${slotKindOf(format)} ${channel}`);
  pairBy(({ format }) => slotKindOf(format));
  return taken;
}
