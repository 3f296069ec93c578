import { type DndContextProps, MouseSensor, TouchSensor, useSensor, useSensors } from "@dnd-kit/core";
import {
  type KeyboardEvent,
  type RefObject,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
} from "react";
import type { BaseRecord } from "../../../../db/model/fields";
import type { RecordGroup } from "../../data/groups";
import { groupName } from "../collection/parts";
import { applyEdits } from "../editing/save";
import type { Field, RecordKind } from "../fields/field";
import { editForDrop, type Held, othersIn, type Spot, spotAt, spotOf, stepFrom } from "./drop";

interface Lift<Item> extends Held<Item> {
  spot: Spot | undefined;
  by: "pointer" | "keyboard";
}

export interface CardMoves<Item> {
  lift: Lift<Item> | undefined;
  /** What screen readers are told. */
  announcement: string;
  move: (held: Held<Item>, to: Spot) => void;
  dnd: DndContextProps;
  onKeyDown: (event: KeyboardEvent) => void;
}

const silence = (): undefined => undefined;
const mouseOptions = { activationConstraint: { distance: 5 } };
// A touch that moves at once scrolls the board; one that rests lifts the card.
const touchOptions = { activationConstraint: { delay: 250, tolerance: 8 } };

/** Moving cards by mouse, touch and keyboard. All three move one marker, and drop the card where it stands. */
export function useCardMoves<Item extends BaseRecord>(
  board: RefObject<HTMLElement | null>,
  kind: RecordKind,
  field: Field,
  groups: readonly RecordGroup<Item>[],
  canMove: boolean,
  isOrdered = true,
): CardMoves<Item> {
  const [lift, setLift] = useState<Lift<Item>>();
  const [announcement, announce] = useState("");
  const pointer = useRef({ x: 0, y: 0 });
  const refocus = useRef<[column: string, id: string]>(undefined);
  const heldAt = (target: EventTarget | null): Held<Item> | undefined => {
    if (!(target instanceof Element)) return undefined;
    const id = target.closest<HTMLElement>("[data-card]")?.dataset.card;
    const record = groups.flatMap(({ items }) => items).find((item) => item.id === id);
    return record && { record, from: target.closest<HTMLElement>("[data-column]")?.dataset.column ?? "" };
  };
  const focusCard = (column: string, id: string | undefined): void =>
    board.current
      ?.querySelector<HTMLElement>(`[data-column="${CSS.escape(column)}"] [data-card="${id}"] button`)
      ?.focus();
  const describe = ({ column, index }: Spot): string => {
    const group = groups.find(({ key }) => key === column);
    return `${group && groupName(field, group)}${isOrdered ? `, place ${index + 1}` : ""}`;
  };

  const move = (held: Held<Item>, to: Spot): void => {
    const { record } = held;
    const edit = editForDrop(groups, field, held, to, isOrdered);
    announce(edit ? `${record.name} moved to ${describe(to)}.` : `${record.name} stays where it was.`);
    if (!edit) return;
    if (lift?.by !== "pointer") refocus.current = [to.column, record.id];
    void applyEdits(kind, [edit]);
  };
  const drop = (spot: Spot | undefined): void => {
    if (lift && spot) move(lift, spot);
    setLift(undefined);
  };

  // A card that changes column is a new element.
  useLayoutEffect(() => {
    if (refocus.current) focusCard(...refocus.current);
    refocus.current = undefined;
  });

  const spotUnderPointer = (id: string): Spot | undefined =>
    board.current ? spotAt(board.current, pointer.current.x, pointer.current.y, id) : undefined;
  const follow = useEffectEvent((event: Event) => {
    const point =
      "touches" in event ? (event as TouchEvent).touches[0] : event instanceof MouseEvent ? event : undefined;
    if (point) pointer.current = { x: point.clientX, y: point.clientY };
    if (lift?.by !== "pointer") return;
    const spot = spotUnderPointer(lift.record.id);
    if (spot?.column !== lift.spot?.column || spot?.index !== lift.spot?.index) setLift({ ...lift, spot });
  });
  useEffect(() => {
    const ended = new AbortController();
    for (const type of ["mousemove", "touchstart", "touchmove", "scroll"])
      addEventListener(type, (event) => follow(event), { capture: true, passive: true, signal: ended.signal });
    return () => ended.abort();
  }, []);

  const onKeyDown = (event: KeyboardEvent): void => {
    if (!(event.target instanceof Element && event.target.matches("[data-handle]"))) return;
    const held = heldAt(event.target);
    const here = held && spotOf(groups, held);
    if (!held || !here || lift?.by === "pointer") return;
    const { record } = held;
    const { key } = event;
    if (lift?.spot) {
      const spot = stepFrom(groups, lift.spot, key, (group) => othersIn(group, record.id).length);
      if (spot) {
        setLift({ ...lift, spot });
        announce(describe(spot));
      } else if (key === " " || key === "Enter") drop(lift.spot);
      else if (key === "Escape" || key === "Tab") drop(here);
    } else if (key === " " && canMove) {
      setLift({ ...held, spot: here, by: "keyboard" });
      announce(`${record.name} picked up. Arrow keys move it, Space drops it, Escape cancels.`);
    } else {
      const filled = groups.filter(({ items }) => items.length);
      const next = stepFrom(filled, here, key, ({ items }) => items.length - 1);
      if (!next) return;
      focusCard(next.column, filled.find((group) => group.key === next.column)?.items[next.index]?.id);
    }
    event.preventDefault();
  };

  return {
    lift,
    announcement,
    move,
    onKeyDown,
    dnd: {
      sensors: useSensors(useSensor(MouseSensor, mouseOptions), useSensor(TouchSensor, touchOptions)),
      autoScroll: { threshold: { x: 0.1, y: 0.12 } },
      accessibility: {
        announcements: { onDragStart: silence, onDragOver: silence, onDragEnd: silence, onDragCancel: silence },
        screenReaderInstructions: { draggable: "" },
      },
      onDragStart: ({ activatorEvent }) => {
        const held = heldAt(activatorEvent.target);
        if (held) setLift({ ...held, spot: spotOf(groups, held), by: "pointer" });
      },
      onDragEnd: () => drop(lift && spotUnderPointer(lift.record.id)),
      onDragCancel: () => setLift(undefined),
    },
  };
}
