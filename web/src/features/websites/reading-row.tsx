import { Ban, Check, ChevronRight, CircleCheck, CircleX, type LucideIcon } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { entities } from "../../../../db/model/entities";
import {
  foundFields,
  type ReadingOutcome,
  readingOutcomes,
  readingReasons,
} from "../../../../db/model/reading-vocabulary";
import type { WebsiteReading } from "../../../../db/model/website-readings";
import { formatCount, formatMoment, formatSize } from "../../ui/format";
import { Avatar } from "../../ui/marks";
import { TimeAgo } from "../../ui/time-ago";
import { fieldsIn, foundText } from "./readings-api";

const marks: Record<ReadingOutcome, [icon: LucideIcon, color: string]> = {
  read: [CircleCheck, "text-success"],
  refused: [Ban, "text-warning"],
  failed: [CircleX, "text-danger"],
};

const columns =
  "grid grid-cols-[1rem_minmax(0,1fr)_auto] items-center gap-x-3 px-4 xl:grid-cols-[1rem_minmax(0,2fr)_minmax(0,2fr)_minmax(0,2.5fr)_4.5rem_4rem_5rem_8rem_5.5rem]";

export function formatMs(milliseconds: number): string {
  return `${formatCount(milliseconds)} ms`;
}

export function ReadingHeadings(): ReactElement {
  return (
    <p aria-hidden className={`${columns} h-8 border-b text-muted text-xs max-xl:hidden`}>
      <span className="col-start-2">Company</span>
      <span>Address</span>
      <span>Outcome</span>
      <span className="text-right">Took</span>
      <span className="text-right">Size</span>
      <span className="text-right">Accepted</span>
      <span>By</span>
      <span>When</span>
    </p>
  );
}

function Details({ reading }: { reading: WebsiteReading }): ReactElement {
  const { found, accepted, page_bytes, final_address, address, detail } = reading;
  const facts = [reading.user_name, formatMoment(reading.created_at), formatMs(reading.duration_ms)];
  return (
    <div className="flex flex-col gap-2 pt-1 pr-4 pb-3 pl-11 wrap-anywhere">
      <p className="text-muted">
        {[final_address ?? address, ...facts, page_bytes !== null && formatSize(page_bytes)]
          .filter(Boolean)
          .join(" · ")}
      </p>
      {detail && <p>{detail}</p>}
      <dl className="flex max-w-3xl flex-col gap-1 empty:hidden">
        {fieldsIn(found).map((field) => (
          <div key={field} className="flex gap-3">
            <dt className="flex w-28 shrink-0 items-start gap-1 text-muted">
              {foundFields[field]}
              {accepted.includes(field) && <Check role="img" aria-label="accepted" className="mt-0.5 text-success" />}
            </dt>
            <dd className="min-w-0 whitespace-pre-line">{foundText(found, field)}</dd>
          </div>
        ))}
      </dl>
      <Link to={entities.company.href(reading.company_id)} className="link self-start">
        Open company
      </Link>
    </div>
  );
}

export function ReadingRow({ reading }: { reading: WebsiteReading }): ReactElement {
  const { outcome, reason, page_bytes, user_name } = reading;
  const [Icon, color] = marks[outcome];
  return (
    <li className="border-b">
      <details className="group">
        <summary className={`${columns} min-h-8 py-1 hover:bg-subtle max-xl:py-2`}>
          <ChevronRight className="text-muted transition-transform group-open:rotate-90 max-xl:row-span-2" />
          <span className="truncate font-medium">{reading.company_name}</span>
          <span className="truncate text-muted max-xl:hidden">{reading.address.replace(/^https:\/\//, "")}</span>
          <span className="flex min-w-0 items-center gap-1.5 max-xl:col-span-2 max-xl:col-start-2 max-xl:row-start-2">
            <Icon className={color} />
            {readingOutcomes[outcome]}
            <span className="truncate text-muted">{reason && readingReasons[reason]}</span>
          </span>
          <span className="text-right tabular-nums max-xl:hidden">{formatMs(reading.duration_ms)}</span>
          <span className="text-right tabular-nums max-xl:hidden">{page_bytes !== null && formatSize(page_bytes)}</span>
          <span className="text-right tabular-nums max-xl:hidden">
            {outcome === "read" && `${reading.accepted.length} of ${fieldsIn(reading.found).length}`}
          </span>
          <span className="flex min-w-0 items-center gap-1.5 max-xl:hidden">
            <Avatar name={user_name ?? ""} />
            <span className="truncate">{user_name}</span>
          </span>
          <TimeAgo moment={reading.created_at} />
        </summary>
        <Details reading={reading} />
      </details>
    </li>
  );
}
