// What in the pipeline needs someone now.
import clsx from "clsx";
import { CalendarClock, CornerDownRight, type LucideIcon, Moon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link, type To } from "react-router-dom";
import type { DueItem } from "../../../../db/model/deal-actions";
import type { Deal } from "../../../../db/model/deals";
import { entities } from "../../../../db/model/entities";
import type { Page } from "../../../../db/model/fields";
import { dueWithinDays, quietDays } from "../../../../db/model/pipeline";
import { type Params, withParams } from "../../data/http";
import { useToday } from "../../data/me";
import { WhenLoaded } from "../../kit/action";
import { searchWith } from "../../kit/url-state";
import { formatCount, formatMoment, locale, relativeDay, timeZone } from "../../ui/format";
import { quietFor } from "./deal-marks";
import { useAnswer } from "./sales-api";

function Panel({ title, more, children }: { title: string; more?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <section aria-label={title} className="flex min-h-0 min-w-0 grow basis-0 flex-col">
      <header className="flex h-8 shrink-0 items-center justify-between px-4">
        <h2 className="font-semibold">{title}</h2>
        {more}
      </header>
      <div className="relative flex min-h-0 grow flex-col overflow-y-auto px-2 pb-1">{children}</div>
    </section>
  );
}

interface LineProps {
  to: To;
  icon: LucideIcon;
  name: string;
  about: string | null;
  children: ReactNode;
}

function Line({ to, icon: Icon, name, about, children }: LineProps): ReactElement {
  return (
    <Link to={to} className="flex h-control shrink-0 items-center gap-2 rounded-md px-2 hover:bg-hover">
      <Icon className="text-muted" />
      <span className="truncate">{name}</span>
      <span className="min-w-0 grow basis-0 truncate text-muted text-xs">{about !== name && about}</span>
      <span className="shrink-0 text-muted text-xs">{children}</span>
    </Link>
  );
}

const toDeal = (id: string): To => ({ search: searchWith({ open: id }) });

function timeOf(moment: string): string {
  return new Date(moment).toLocaleTimeString(locale.get(), { timeStyle: "short", timeZone: timeZone.get() });
}

export function DueNext({ params }: { params: Params }): ReactElement {
  const today = useToday();
  const query = useAnswer<{ items: DueItem[] }>(["deal", "activity"], "/deals/due-next", { owner_id: params.owner_id });
  const line = ({ kind, id, name, about, date, starts_at }: DueItem): ReactElement => (
    <Line
      key={id}
      {...{ name, about }}
      icon={kind === "next_step" ? CornerDownRight : CalendarClock}
      to={kind === "next_step" ? toDeal(id) : `${entities.activity.href(id)}&date=${date}`}
    >
      <time
        dateTime={starts_at ?? date}
        title={starts_at ? formatMoment(starts_at) : undefined}
        className={clsx(date < today && "font-medium text-danger")}
      >
        {relativeDay(date, today)}
        {date < today ? " · late" : starts_at && `, ${timeOf(starts_at)}`}
      </time>
    </Line>
  );
  return (
    <Panel title="Due next">
      <WhenLoaded query={query} what="what is due">
        {({ items }) =>
          items.length ? (
            items.map(line)
          ) : (
            <p className="px-2 text-muted">No next step or activity in the next {dueWithinDays} days.</p>
          )
        }
      </WhenLoaded>
    </Panel>
  );
}

export function GoneQuiet({ params }: { params: Params }): ReactElement {
  const filters = { ...params, quiet: "true", sort: "last_touched_at" };
  const query = useAnswer<Page<Deal>>(["deal"], "/deals", { ...filters, count: "true", limit: "30" });
  const total = query.data?.total ?? 0;
  const more = total > 0 && (
    <Link to={withParams("/business-development/all", filters)} className="link text-xs">
      Show {total > 1 && `all ${formatCount(total)} `}in a table
    </Link>
  );
  const line = (deal: Deal): ReactElement => (
    <Line key={deal.id} to={toDeal(deal.id)} icon={Moon} name={deal.name} about={deal.owner_name}>
      {quietFor(deal)}
    </Line>
  );
  return (
    <Panel title="Gone quiet" more={more}>
      <WhenLoaded query={query} what="quiet deals">
        {({ items }) =>
          items.length ? (
            items.map(line)
          ) : (
            <p className="px-2 text-muted">No open deal has been left alone for {quietDays} days.</p>
          )
        }
      </WhenLoaded>
    </Panel>
  );
}
