// The parts with which a span is moved.
import { DndContext, useDraggable } from "@dnd-kit/core";
import clsx from "clsx";
import { CalendarArrowUp } from "lucide-react";
import { type CSSProperties, type ReactElement, type ReactNode, useId } from "react";
import { daysBetween } from "../../../../db/model/days";
import type { BaseRecord } from "../../../../db/model/fields";
import type { Values } from "../../data/pending";
import { changedValues } from "../editing/save";
import { day } from "../fields/day";
import { PickerButton } from "../fields/picker-button";
import { type Grip, type Spanned, shifted } from "./spans";
import type { Grabbed, SpanMoves } from "./use-span-moves";

const barTones = {
  plain: "border-accent/50 bg-accent-soft",
  warning: "border-warning/60 bg-[color-mix(in_srgb,var(--color-warning)_14%,var(--color-surface))]",
  danger: "border-danger/60 bg-[color-mix(in_srgb,var(--color-danger)_12%,var(--color-surface))]",
  quiet: "border-edge bg-hover text-muted",
};

/** How a record looks as a span. */
export interface SpanLook<Item> {
  /** Icons that stand before its name. */
  Marks: (props: { record: Item }) => ReactNode;
  toneOf: (record: Item) => keyof typeof barTones;
}

export function SpanDragArea({ moves, children }: { moves: SpanMoves; children: ReactNode }): ReactElement {
  return (
    <DndContext {...moves.dnd}>
      {children}
      <p aria-live="assertive" className="sr-only">
        {moves.announcement}
      </p>
      <p id={moves.hintId} hidden>
        Press Space to change the dates.
      </p>
    </DndContext>
  );
}

interface MovableProps {
  item: Spanned<BaseRecord>;
  moves: SpanMoves;
}

function useGrip({ item, moves }: MovableProps, grip: Grip): object {
  const data = { item, grip } satisfies Grabbed;
  const { setNodeRef, listeners } = useDraggable({ id: useId(), data, disabled: !moves.canMove });
  return { ref: setNodeRef, ...listeners };
}

type GripPlace = "outside" | "inside" | "below";

const besideBar = "inset-y-0 w-2.5 cursor-ew-resize before:h-3 before:w-0.5 pointer-coarse:w-6";
const belowBar = "inset-x-0 bottom-0 h-1.5 cursor-ns-resize before:h-0.5 before:w-4";

function EndGrip({ end, place, ...movable }: MovableProps & { end: Grip; place: GripPlace }): ReactElement {
  const [left, right] = place === "inside" ? ["left-0", "right-0"] : ["right-full", "left-full"];
  return (
    <span
      data-grip={end}
      {...useGrip(movable, end)}
      className={clsx(
        "on-hover absolute grid place-items-center before:rounded-full before:bg-muted",
        place === "below" ? belowBar : [besideBar, end === "from" ? left : right],
      )}
    />
  );
}

interface SpanBarProps extends MovableProps {
  tone: keyof typeof barTones;
  /** The ends that this bar shows, and that can be dragged. */
  ends: Record<"from" | "to", boolean>;
  /** Inside for bars that stand side by side, and below for those that run downwards. */
  gripPlace?: GripPlace;
  tabIndex?: number;
  className?: string;
  style: CSSProperties;
  onOpen: (id: string) => void;
  /** Stands over or beside the bar. */
  extra?: ReactNode;
  /** The children hold the record's name. */
  showsName?: boolean;
  children?: ReactNode;
}

export function SpanBar(props: SpanBarProps): ReactElement {
  const { item, moves, tone, ends, gripPlace = "outside", tabIndex, className, style, onOpen } = props;
  const { record } = item;
  const when = moves.placing.textOf(item);
  const label = `${record.name}, ${when}`;
  return (
    <div style={style} className={clsx("touch-manipulation select-none [-webkit-touch-callout:none]", className)}>
      <button
        type="button"
        {...useGrip(props, "whole")}
        data-span={record.id}
        tabIndex={tabIndex}
        title={label}
        {...(props.showsName ? { "data-said-after": when } : { "aria-label": label })}
        aria-describedby={moves.canMove ? moves.hintId : undefined}
        onClick={() => onOpen(record.id)}
        onKeyDown={(event) => moves.onKeyDown(event, item)}
        // Space lifts the bar, so letting go of it must not also click.
        onKeyUp={(event) => event.key === " " && moves.canMove && event.preventDefault()}
        onBlur={moves.onBlur}
        className={clsx(
          "relative flex size-full items-center overflow-hidden border-y text-left text-xs focus-visible:outline-offset-1",
          barTones[tone],
          ends.from && "rounded-l-md border-l",
          ends.to && "rounded-r-md border-r",
          moves.lift?.item.record.id === record.id && "shadow-float ring-2 ring-accent",
        )}
      >
        {props.children}
      </button>
      {moves.placing.grips.map(
        (end) => moves.canMove && ends[end] && <EndGrip key={end} {...{ item, moves, end }} place={gripPlace} />,
      )}
      {props.extra}
    </div>
  );
}

const { Picker: FirstDayPicker } = day("First day", { isRequired: true })("from");

/** Moving without a drag: picks the span's new first day, or what the placing asks for. */
export function MoveToButton({
  item,
  moves,
  ...props
}: MovableProps & { className: string; tabIndex?: number }): ReactNode {
  if (!moves.canMove || !FirstDayPicker) return null;
  const { Picker, spanOf } = moves.placing;
  const moveTo = (values: Values): void => {
    const isMoved = Object.keys(changedValues(item.record, values)).length > 0;
    void moves.move(item, spanOf({ ...item.record, ...values }) ?? item.span, isMoved ? values : {});
  };
  const picker = (close: () => void): ReactElement =>
    Picker ? (
      <Picker
        record={item.record}
        onPick={(values) => {
          close();
          moveTo(values);
        }}
      />
    ) : (
      <FirstDayPicker
        record={item.span}
        onPick={({ from }) => {
          close();
          if (from) void moves.move(item, shifted(item.span, "whole", daysBetween(item.span.from, String(from))));
        }}
      />
    );
  return (
    <PickerButton
      {...props}
      label="Move to"
      aria-label={`Move ${item.record.name} to…`}
      title="Move to…"
      picker={picker}
      className={clsx(
        "on-hover grid shrink-0 place-items-center rounded-md text-muted hover:bg-hover",
        props.className,
      )}
    >
      <CalendarArrowUp className="size-3.5" />
    </PickerButton>
  );
}
