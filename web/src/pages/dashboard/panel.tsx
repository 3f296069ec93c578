import { ArrowRight, type LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import type { Tally } from "../../../../db/model/dashboard";
import type { EntityName } from "../../../../db/model/entities";
import { hrefOf } from "../../kit/charts/measures";
import { formatCount } from "../../ui/format";

export function countText({ count, count_is_capped }: Tally): string {
  return formatCount(count, count_is_capped);
}

/** The list of the records that were counted. */
export function listOf(entity: EntityName, { filters }: Tally, name: string): string {
  return hrefOf({ entity, filters }, name);
}

interface PanelProps {
  title: string;
  icon: LucideIcon;
  /** Where all of it is. */
  to?: string;
  tally?: Tally;
  /** What the figures cover. */
  note?: string;
  actions?: ReactNode;
  /** Said when there are no children. */
  empty?: string;
  children?: ReactNode;
}

export function Panel({ title, icon: Icon, to, tally, note, actions, empty, children }: PanelProps): ReactElement {
  const name = (
    <>
      <Icon className="text-accent" />
      <span className="truncate font-semibold text-section">{title}</span>
      {tally && tally.count > 0 && (
        <span className="rounded-full bg-hover px-1.5 font-medium text-xs tabular-nums leading-5">
          {countText(tally)}
        </span>
      )}
    </>
  );
  const look = "flex min-h-control min-w-0 items-center gap-2";
  return (
    <section aria-label={title} className="flex min-w-0 flex-col border-b pb-3">
      <header className="flex flex-wrap items-center gap-x-2 pt-2.5 pr-3 pb-1 pl-4">
        <h2 className="flex min-w-0 max-w-full grow">
          {to ? (
            <Link to={to} className={`${look} group rounded-md`}>
              {name}
              <ArrowRight className="on-hover text-muted" />
            </Link>
          ) : (
            <span className={look}>{name}</span>
          )}
        </h2>
        {note && <p className="truncate pr-1 text-muted text-xs">{note}</p>}
        {actions}
      </header>
      {children || <p className="px-4 py-1.5 text-muted">{empty}</p>}
    </section>
  );
}

interface LineProps {
  to: string;
  leading?: ReactNode;
  title: string;
  /** Below the title. */
  detail?: ReactNode;
  /** At the right. */
  children?: ReactNode;
}

/** One record of a panel's list, which opens it. */
export function Line({ to, leading, title, detail, children }: LineProps): ReactElement {
  return (
    <li>
      <Link to={to} className="flex min-h-11 items-center gap-2.5 px-4 py-1 hover:bg-subtle">
        {leading}
        <span className="flex min-w-0 grow flex-col">
          <span className="truncate">{title}</span>
          <span className="truncate text-muted text-xs">{detail}</span>
        </span>
        {children}
      </Link>
    </li>
  );
}
