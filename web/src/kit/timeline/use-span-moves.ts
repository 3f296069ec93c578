import { type DndContextProps, MouseSensor, TouchSensor, useSensor, useSensors } from "@dnd-kit/core";
import { type KeyboardEvent, useEffect, useEffectEvent, useId, useRef, useState } from "react";
import type { DaySpan } from "../../../../db/model/calendar";
import type { BaseRecord } from "../../../../db/model/fields";
import { can } from "../../../../db/model/permissions";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import type { Edit } from "../../data/writes";
import type { RecordKind } from "../fields/field";
import type { Grip, Placing, Spanned } from "./spans";

export interface Point {
  x: number;
  y: number;
}

/** What a draggable part of a bar carries. */
export interface Grabbed {
  item: Spanned<BaseRecord>;
  grip: Grip;
}

interface Lift {
  item: Spanned<BaseRecord>;
  /** Where it would land. */
  span: DaySpan;
  by: "pointer" | "keyboard" | "saving";
}

export interface SpanMoves {
  placing: Placing;
  canMove: boolean;
  /** Of the text that says how to move by keyboard. */
  hintId: string;
  lift: Lift | undefined;
  /** What screen readers are told. */
  announcement: string;
  /** `values` are for a move that says more than a span can. */
  move: (item: Spanned<BaseRecord>, span: DaySpan, values?: Values) => Promise<void>;
  onKeyDown: (event: KeyboardEvent, item: Spanned<BaseRecord>) => void;
  onBlur: () => void;
  dnd: DndContextProps;
}

interface SpanMoveOptions {
  kind: RecordKind;
  placing: Placing;
  /** A point of the screen in the placing's steps, from any fixed point. */
  stepsAt: (point: Point) => number;
  saveMove: (edit: Edit) => Promise<void>;
}

const unspoken = (): undefined => undefined;
const accessibility: DndContextProps["accessibility"] = {
  announcements: { onDragStart: unspoken, onDragOver: unspoken, onDragEnd: unspoken, onDragCancel: unspoken },
  screenReaderInstructions: { draggable: "" },
};
const afterNudge = { activationConstraint: { distance: 4 } };
const afterRest = { activationConstraint: { delay: 250, tolerance: 8 } };

function pointOf(event: Event): Point | undefined {
  const source = event instanceof MouseEvent ? event : (event as Partial<TouchEvent>).touches?.[0];
  return source && { x: source.clientX, y: source.clientY };
}

/** A bar that has moved can be a new element, or have lost the focus to a dialog. */
function refocus(id: string): void {
  if (document.activeElement === document.body) document.querySelector<HTMLElement>(`[data-span="${id}"]`)?.focus();
}

/** Moving and resizing spans by mouse, touch and keyboard. */
export function useSpanMoves({ kind, placing, stepsAt, saveMove }: SpanMoveOptions): SpanMoves {
  const canMove = can(useMe(), "update", kind.entity);
  const [lift, setLift] = useState<Lift>();
  const [announcement, announce] = useState("");
  const drag = useRef<Grabbed & { origin: number; point: Point }>(undefined);
  const pointer = useRef<Point>(undefined);

  const move: SpanMoves["move"] = async (item, span, values = placing.valuesFor(item.record, span)) => {
    const { record } = item;
    const edit = { record, values };
    if (!Object.keys(values).length) {
      announce(`${record.name} stays where it was.`);
      return setLift(undefined);
    }
    // It stays where it was dropped while a question about the move is open.
    const saving: Lift = { item, span, by: "saving" };
    setLift(saving);
    announce(`${record.name} dropped on ${placing.textOf({ record: { ...record, ...values }, span })}.`);
    await saveMove(edit);
    setTimeout(() => setLift((current) => (current === saving ? undefined : current)));
    requestAnimationFrame(() => refocus(record.id));
  };

  const draggedSpan = (): DaySpan | undefined => {
    if (!drag.current) return undefined;
    const { item, grip, origin, point } = drag.current;
    return placing.shifted(item.span, grip, Math.round(stepsAt(pointer.current ?? point) - origin));
  };
  const showDrag = (): void => {
    const span = draggedSpan();
    if (!drag.current || !span || (span.from === lift?.span.from && span.to === lift.span.to)) return;
    setLift({ item: drag.current.item, span, by: "pointer" });
  };
  const track = useEffectEvent((event: Event) => {
    pointer.current = pointOf(event) ?? pointer.current;
    showDrag();
  });
  useEffect(() => {
    const types = ["mousemove", "touchstart", "touchmove", "scroll"];
    const listener = (event: Event): void => track(event);
    for (const type of types) addEventListener(type, listener, { capture: true, passive: true });
    return () => {
      for (const type of types) removeEventListener(type, listener, { capture: true });
    };
  }, []);

  const onKeyDown: SpanMoves["onKeyDown"] = (event, item) => {
    const { key } = event;
    const steps = placing.keySteps[key];
    if (lift?.by !== "keyboard") {
      if (key !== " " || !canMove || drag.current) return;
      setLift({ item, span: item.span, by: "keyboard" });
      announce(`${item.record.name} picked up. ${placing.keysText} Space drops it, Escape cancels.`);
    } else if (steps) {
      const held = event.shiftKey ? "to" : event.altKey && "from";
      const span = placing.shifted(lift.span, placing.grips.find((end) => end === held) ?? "whole", steps);
      setLift({ ...lift, span });
      announce(placing.textOf({ record: item.record, span }));
    } else if (key === " " || key === "Enter") void move(lift.item, lift.span);
    else if (key === "Escape") void move(lift.item, lift.item.span);
    else return;
    event.preventDefault();
    event.stopPropagation();
  };

  return {
    placing,
    canMove,
    hintId: useId(),
    lift,
    announcement,
    move,
    onKeyDown,
    onBlur: () => setLift((current) => (current?.by === "keyboard" ? undefined : current)),
    dnd: {
      accessibility,
      sensors: useSensors(useSensor(MouseSensor, afterNudge), useSensor(TouchSensor, afterRest)),
      autoScroll: { threshold: { x: 0.06, y: 0.04 }, layoutShiftCompensation: false },
      onDragStart: ({ active, activatorEvent }) => {
        const point = pointOf(activatorEvent);
        if (!point) return;
        drag.current = { ...(active.data.current as Grabbed), origin: stepsAt(point), point };
        showDrag();
      },
      onDragEnd: () => {
        const [item, span] = [drag.current?.item, draggedSpan()];
        drag.current = undefined;
        if (item && span) void move(item, span);
      },
      onDragCancel: () => {
        drag.current = undefined;
        setLift(undefined);
      },
    },
  };
}
