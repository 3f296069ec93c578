import clsx from "clsx";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import type { Behind } from "../../../../db/model/figure-links";
import { hrefOf } from "./measures";

export function Tiles({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div className="overflow-hidden border-b">
      <ul aria-label={label} className="-mr-px -mb-px flex flex-wrap">
        {children}
      </ul>
    </div>
  );
}

interface TileProps {
  label: string;
  /** Undefined while it loads. */
  value: string | undefined;
  /** What the figure covers, such as its period. */
  note: string;
  behind: Behind | string;
  isAlarming?: boolean;
}

/** One figure, which opens its records. */
export function Tile({ label, value, note, behind, isAlarming }: TileProps): ReactElement {
  return (
    <li className="flex min-w-0 grow basis-40 border-r border-b">
      <Link to={hrefOf(behind, label)} className="flex min-w-0 grow flex-col gap-0.5 px-4 py-3 hover:bg-subtle">
        <span className="font-medium text-muted">{label}</span>
        <span
          className={clsx(
            "font-semibold text-title tabular-nums tracking-tight wrap-anywhere",
            isAlarming && "text-danger",
          )}
        >
          {value ?? <span className="my-1.5 block h-4 w-24 rounded-full bg-hover motion-safe:animate-pulse" />}
        </span>
        <span className={clsx("text-muted text-xs", value === undefined && "invisible")}>{note}</span>
      </Link>
    </li>
  );
}
