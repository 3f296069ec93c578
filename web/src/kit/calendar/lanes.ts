import type { DaySpan } from "../../../../db/model/calendar";
import type { Day } from "../../../../db/model/days";
import { overlap, type Spanned } from "../timeline/spans";

export interface Segment<Item> {
  item: Spanned<Item>;
  /** The part of the span that lies in the week. */
  part: DaySpan;
  lane: number;
}

/** A week's spans, in as few lanes as keep them apart. */
export function inLanes<Item>(items: readonly Spanned<Item>[], week: DaySpan): Segment<Item>[] {
  const laneEnds: Day[] = [];
  return items
    .toSorted((a, b) => a.span.from.localeCompare(b.span.from))
    .flatMap((item) => {
      const part = overlap(item.span, week);
      if (!part) return [];
      const free = laneEnds.findIndex((end) => end < part.from);
      const lane = free === -1 ? laneEnds.length : free;
      laneEnds[lane] = part.to;
      return [{ item, part, lane }];
    });
}
