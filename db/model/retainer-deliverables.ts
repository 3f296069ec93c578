// Counting what a retainer promises and delivers. Hours are counted in minutes.
import type { Day } from "./days";
import { prorate } from "./retainer-months";
import type { Deliverable } from "./services";
import type { OwnDeliverable } from "./subscriptions";
import { type DeliverableKind, deliverableKinds, valuesOf } from "./vocabulary";

export type Counts = Partial<Record<DeliverableKind, number>>;

/** What is counted for each one that a package promises. */
function unitOf(kind: DeliverableKind): number {
  return kind === "hour" ? 60 : 1;
}

/** For a month that runs for `days` of its `monthDays`. */
export function promisedBy(
  ofPackage: readonly Deliverable[],
  own: readonly OwnDeliverable[],
  days: number,
  monthDays: number,
): Counts {
  const promised: Counts = {};
  for (const kind of valuesOf(deliverableKinds)) {
    const [changed, standard] = [own, ofPackage].map((list) => list.find((item) => item.kind === kind));
    const quantity = changed?.quantity ?? standard?.quantity ?? 0;
    if (quantity || changed) promised[kind] = prorate(quantity * unitOf(kind), days, monthDays);
  }
  return promised;
}

export interface CountedMonth {
  end_date: Day;
  promised: Counts;
  delivered: Counts;
  /** Whether what it leaves goes to the next month. */
  carries_over: boolean;
}

export interface Tally {
  kind: DeliverableKind;
  promised: number;
  carried_over: number;
  delivered: number;
  extra: number;
}

/** The tallies of each month, in order. A month hands on what it leaves once it is over. */
export function tallyMonths(months: readonly CountedMonth[], today: Day): Tally[][] {
  let left: Counts = {};
  return months.map((month) => {
    const tallies = valuesOf(deliverableKinds)
      .filter((kind) => kind in month.promised || left[kind] || month.delivered[kind])
      .map((kind) => {
        const [promised = 0, carried_over = 0, delivered = 0] = [
          month.promised[kind],
          left[kind],
          month.delivered[kind],
        ];
        return { kind, promised, carried_over, delivered, extra: Math.max(0, delivered - promised - carried_over) };
      });
    const handedOn = month.carries_over && month.end_date < today ? tallies : [];
    left = Object.fromEntries(
      handedOn.map(({ kind, promised, carried_over, delivered }) => [
        kind,
        Math.max(0, promised + carried_over - delivered),
      ]),
    );
    return tallies;
  });
}

export function priceOfExtras(kind: DeliverableKind, count: number, price: number): number {
  return prorate(price, count, unitOf(kind));
}
