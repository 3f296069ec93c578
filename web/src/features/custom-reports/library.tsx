import clsx from "clsx";
import { Lock, Pin, Users } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import type { CustomReport } from "../../../../db/model/custom-reports";
import { entities } from "../../../../db/model/entities";
import { can } from "../../../../db/model/permissions";
import { useMe } from "../../data/me";
import { useAllRecords } from "../../data/records";
import { ShortList } from "../../kit/collection/short-list";
import { searchWith } from "../../kit/url-state";
import { paramsOf, starters } from "./definition";

function Entry({ to, isCurrent, children }: { to: string; isCurrent: boolean; children: ReactNode }): ReactElement {
  return (
    <li>
      <Link
        to={to}
        aria-current={isCurrent ? "page" : undefined}
        className={clsx(
          "flex h-control items-center gap-2 rounded-md px-2 hover:bg-hover",
          isCurrent && "bg-hover font-medium",
        )}
      >
        {children}
      </Link>
    </li>
  );
}

interface LibraryProps {
  openId: string | undefined;
  /** The starting point on show. */
  starter: string | undefined;
  pinned: readonly CustomReport[];
}

/** The saved reports, and questions to begin from. */
export function ReportLibrary({ openId, starter, pinned }: LibraryProps): ReactElement {
  const me = useMe();
  const saved = useAllRecords("custom_report");
  const isForMe = ({ definition }: Pick<CustomReport, "definition">): boolean => can(me, "read", definition.entity);
  const heading = "px-2 py-1 font-medium text-muted text-xs";
  return (
    <nav
      aria-label="Custom reports"
      className="flex shrink-0 flex-col gap-4 p-2 max-lg:order-last max-lg:border-t lg:w-60 lg:overflow-y-auto lg:border-r"
    >
      <div>
        <h2 className={heading}>Saved</h2>
        {saved.data?.some(isForMe) === false && (
          <p className="px-2 py-1 text-muted">Reports that you save, or that a colleague shares, show here.</p>
        )}
        <ShortList of={saved}>
          {(reports) =>
            reports.filter(isForMe).map(({ id, name, sharing }) => {
              const [Icon, audience] = sharing === "team" ? [Users, "Shared"] : [Lock, "Private"];
              return (
                <Entry key={id} to={entities.custom_report.href(id)} isCurrent={id === openId}>
                  <span className="grow truncate" title={name}>
                    {name}
                  </span>
                  {pinned.some((report) => report.id === id) && (
                    <Pin role="img" aria-label="Pinned" className="!size-3.5 text-accent" />
                  )}
                  <Icon role="img" aria-label={audience} className="!size-3.5 text-muted" />
                </Entry>
              );
            })
          }
        </ShortList>
      </div>
      <div>
        <h2 className={heading}>Start from</h2>
        <ul>
          {starters.filter(isForMe).map(({ name, definition }) => (
            <Entry key={name} to={`?${searchWith(paramsOf(definition), "")}`} isCurrent={name === starter}>
              <span className="truncate">{name}</span>
            </Entry>
          ))}
        </ul>
      </div>
    </nav>
  );
}
