import clsx from "clsx";
import { Ellipsis } from "lucide-react";
import { memo, type ReactElement, type ReactNode } from "react";
import type { BaseRecord } from "../../../../db/model/fields";
import type { Held } from "./drop";

export type CardDetails<Item> = (props: { record: Item }) => ReactNode;

export const cardClass = "flex flex-col gap-1.5 rounded-lg border bg-raised p-2.5";
const titleClass = "break-words pr-6 text-left font-medium";

interface CardProps<Item> extends Held<Item> {
  isLifted: boolean;
  isOpen: boolean;
  Details: CardDetails<Item>;
  onOpen: (id: string) => void;
  /** Opens "Move to…" at this button. Without it, the card cannot be moved. */
  onMenu: ((held: Held<Item>, anchor: HTMLElement) => void) | undefined;
}

function ListedCard<Item extends BaseRecord>(props: CardProps<Item>): ReactElement {
  const { record, from, isLifted, isOpen, Details, onOpen, onMenu } = props;
  return (
    <li
      data-card={record.id}
      className={clsx(
        cardClass,
        "group relative mb-1.5 touch-manipulation select-none [-webkit-touch-callout:none]",
        "[contain-intrinsic-height:auto_4rem] [content-visibility:auto]",
        isLifted && "opacity-40",
        isOpen ? "border-accent" : "hover:border-edge",
      )}
    >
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
    </li>
  );
}

export const Card = memo(ListedCard) as typeof ListedCard;

export function FlyingCard<Item extends BaseRecord>({
  record,
  Details,
}: Pick<CardProps<Item>, "record" | "Details">): ReactElement {
  return (
    <div aria-hidden className={clsx(cardClass, "cursor-grabbing shadow-float")}>
      <span className={titleClass}>{record.name}</span>
      <Details record={record} />
    </div>
  );
}
