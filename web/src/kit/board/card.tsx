import { useDraggable } from "@dnd-kit/core";
import clsx from "clsx";
import { Ellipsis } from "lucide-react";
import { memo, type ReactElement, type ReactNode } from "react";
import type { BaseRecord } from "../../../../db/model/fields";
import type { Held } from "./drop";

export type CardDetails<Item> = (props: { record: Item }) => ReactNode;

export const cardClass = "flex flex-col gap-1.5 rounded-lg border bg-raised p-2.5";
const titleClass = "break-words pr-6 text-left font-medium";

interface ContentProps<Item> extends Held<Item> {
  Details: CardDetails<Item>;
  onOpen: (id: string) => void;
  /** Opens "Move to…" at this button. Without it, the card cannot be moved. */
  onMenu: ((held: Held<Item>, anchor: HTMLElement) => void) | undefined;
}

function Content<Item extends BaseRecord>({ record, from, Details, onOpen, onMenu }: ContentProps<Item>): ReactElement {
  return (
    <>
      <button
        type="button"
        data-handle
        aria-describedby={onMenu && "board-keys"}
        onClick={() => onOpen(record.id)}
        // Space lifts the card, so letting go of it must not also click.
        onKeyUp={(event) => event.key === " " && onMenu && event.preventDefault()}
        className={clsx(
          titleClass,
          "outline-none after:absolute after:inset-0 after:rounded-lg focus-visible:after:outline-2 focus-visible:after:outline-accent focus-visible:after:-outline-offset-1",
        )}
      >
        {record.name}
      </button>
      <Details record={record} />
      {onMenu && (
        <button
          type="button"
          aria-label="Move to…"
          aria-haspopup="menu"
          onClick={({ currentTarget }) => onMenu({ record, from }, currentTarget)}
          className="on-hover absolute top-1.5 right-1.5 grid size-control place-items-center rounded-md text-muted hover:bg-hover pointer-coarse:top-0 pointer-coarse:right-0"
        >
          <Ellipsis />
        </button>
      )}
    </>
  );
}

// dnd-kit renders every draggable again as a drag goes on; this keeps that cheap.
const CardContent = memo(Content) as typeof Content;

export function Card<Item extends BaseRecord>({
  isLifted,
  isOpen,
  ...content
}: ContentProps<Item> & { isLifted: boolean; isOpen: boolean }): ReactElement {
  const { record, from } = content;
  const { setNodeRef, listeners } = useDraggable({
    id: `${from} ${record.id}`,
    data: { record, from },
    disabled: !content.onMenu,
  });
  return (
    <li
      ref={setNodeRef}
      data-card={record.id}
      {...listeners}
      className={clsx(
        cardClass,
        "group relative shrink-0 touch-manipulation select-none [-webkit-touch-callout:none]",
        isLifted && "opacity-40",
        isOpen ? "border-accent" : "hover:border-edge",
      )}
    >
      <CardContent {...content} />
    </li>
  );
}

export function FlyingCard<Item extends BaseRecord>({
  record,
  Details,
}: Pick<ContentProps<Item>, "record" | "Details">): ReactElement {
  return (
    <div aria-hidden className={clsx(cardClass, "cursor-grabbing shadow-float")}>
      <span className={titleClass}>{record.name}</span>
      <Details record={record} />
    </div>
  );
}
