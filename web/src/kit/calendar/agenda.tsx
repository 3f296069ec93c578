import { CalendarDays } from "lucide-react";
import type { ReactElement } from "react";
import type { BaseRecord } from "../../../../db/model/fields";
import { useToday } from "../../data/me";
import { formatDay, relativeDay } from "../../ui/format";
import { EmptyState } from "../../ui/states";
import { MoveToButton } from "../timeline/span-bar";
import { daysOf, type Spanned } from "../timeline/spans";
import type { SheetProps } from "./week";

/** A month that is under way opens at today. */
function scrollTo(section: HTMLElement | null): void {
  if (section?.parentElement) section.parentElement.scrollTop = section.offsetTop;
}

/** A month as a list of the days on which something starts or ends. */
export function Agenda<Item extends BaseRecord>({
  month,
  items,
  moves,
  Marks,
  onOpen,
  empty = <EmptyState icon={CalendarDays} title="Nothing in this month" />,
}: SheetProps<Item> & { empty?: ReactElement }): ReactElement {
  const today = useToday();
  const parts = [
    { day: "", title: "All month", items: items.filter(({ span }) => span.from < month.from && span.to > month.to) },
    ...daysOf(month).map((day) => ({
      day,
      title: formatDay(day, { weekday: "long", month: "short", day: "numeric" }) + (day === today ? " · Today" : ""),
      items: items.filter(({ span }) => span.from === day || span.to === day),
    })),
  ].filter((part) => part.items.length);
  if (!parts.length) return empty;
  const next = today > month.from ? parts.find(({ day }) => day >= today) : undefined;

  const noteOn = (day: string, { record, span: { from, to } }: Spanned<Item>): string => {
    if (from === to || (day === from && moves.placing.noteOf)) return moves.placing.noteOf?.(record) ?? "";
    const [first, last] = [relativeDay(from, today), relativeDay(to, today)];
    return day === from ? `Starts · until ${last}` : day === to ? `Ends · since ${first}` : `${first} to ${last}`;
  };
  return (
    <>
      {parts.map(({ day, title, items }) => (
        <section key={day} ref={day === next?.day ? scrollTo : undefined} aria-label={title}>
          <h3 className="sticky top-0 z-10 border-b bg-subtle px-4 py-1.5 font-medium">{title}</h3>
          <ul>
            {items.map((item) => (
              <li key={item.record.id} className="group flex h-14 items-center border-b pr-2">
                <button
                  type="button"
                  onClick={() => onOpen(item.record.id)}
                  className="flex h-full min-w-0 grow flex-col justify-center gap-0.5 pl-4 text-left"
                >
                  <span className="flex max-w-full items-center gap-1.5 font-medium">
                    <Marks record={item.record} />
                    <span className="truncate">{item.record.name}</span>
                  </span>
                  <span className="text-muted text-xs">{noteOn(day, item)}</span>
                </button>
                <MoveToButton item={item} moves={moves} className="size-control" />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
