import { generateKeyBetween } from "fractional-indexing";
import { fieldOf } from "../../../../db/model/entities";
import type { BaseRecord } from "../../../../db/model/fields";
import type { RecordGroup } from "../../data/groups";
import type { Place } from "../../data/writes";
import type { UndoableEdit } from "../editing/save";
import type { Field } from "../fields/field";

/** A gap of a column. `index` counts the column's cards without the one that is being moved. */
export interface Spot {
  column: string;
  index: number;
}

export function othersIn<Item extends BaseRecord>(group: RecordGroup<Item> | undefined, id: string): Item[] {
  return group?.items.filter((record) => record.id !== id) ?? [];
}

/** A record can stand in several columns, so a card is known by both. */
export interface Held<Item = BaseRecord> {
  record: Item;
  from: string;
}

export function spotOf(groups: readonly RecordGroup<BaseRecord>[], { record: { id }, from }: Held): Spot | undefined {
  const holding = groups.filter(({ items }) => items.some((record) => record.id === id));
  const group = holding.find(({ key }) => key === from) ?? holding[0];
  return group && { column: group.key, index: group.items.findIndex((record) => record.id === id) };
}

function positionOf(record: BaseRecord | undefined): string | null {
  return record ? String(fieldOf(record, "position")) : null;
}

function placeAt(others: BaseRecord[], index: number): Place {
  const above = others[index - 1];
  return above ? { after_id: above.id } : { before_id: others[0]?.id };
}

/** The edit that takes a card to a spot, or none if it is there already. */
export function editForDrop(
  groups: readonly RecordGroup<BaseRecord>[],
  field: Field,
  held: Held,
  to: Spot,
  isOrdered = true,
): UndoableEdit | undefined {
  const { record } = held;
  const from = spotOf(groups, held);
  const [source, target] = [from?.column, to.column].map((key) => groups.find((group) => group.key === key));
  if (!from || !target) return undefined;
  const values =
    source === target
      ? {}
      : (field.valuesOfMove?.(record, from.column, to.column) ?? field.valuesOfGroup?.(target) ?? {});
  if (!isOrdered || !("position" in record)) return source === target ? undefined : { record, values };
  if (source === target && from.index === to.index) return undefined;

  const others = othersIn(target, record.id);
  const [above, below] = [positionOf(others[to.index - 1]), positionOf(others[to.index])];
  // Only for show: the server works out the real position, among the cards that a filter hides too.
  const position = generateKeyBetween(above, above && below && below <= above ? null : below);
  return {
    record,
    values: { ...values, position },
    place: placeAt(others, to.index),
    undo: { values: {}, place: placeAt(othersIn(source, record.id), from.index) },
  };
}

/** The spot under a point of the screen. Columns carry `data-column`, and cards `data-card`. */
export function spotAt(board: HTMLElement, x: number, y: number, movingId: string): Spot | undefined {
  const bounds = board.getBoundingClientRect();
  const column = [...board.querySelectorAll<HTMLElement>("[data-column]")].find(
    (element) => x <= element.getBoundingClientRect().right + 4,
  );
  if (!column?.dataset.column || x < bounds.left || y < bounds.top) return undefined;
  const cards = [...column.querySelectorAll<HTMLElement>("[data-card]")].filter(
    (card) => card.dataset.card !== movingId,
  );
  const below = cards.findIndex((card) => {
    const { top, height } = card.getBoundingClientRect();
    return y < top + height / 2;
  });
  return { column: column.dataset.column, index: below === -1 ? cards.length : below };
}

const keySteps: Partial<Record<string, [columns: number, cards: number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Where an arrow key leads from a spot; undefined for any other key. */
export function stepFrom(
  groups: readonly RecordGroup<BaseRecord>[],
  spot: Spot,
  key: string,
  lastIndex: (group: RecordGroup<BaseRecord>) => number,
): Spot | undefined {
  const step = keySteps[key];
  if (!step) return undefined;
  const group = groups[groups.findIndex(({ key }) => key === spot.column) + step[0]];
  return group ? { column: group.key, index: Math.max(0, Math.min(lastIndex(group), spot.index + step[1])) } : spot;
}
