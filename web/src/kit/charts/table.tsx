import clsx from "clsx";
import { type ReactElement, useState } from "react";
import { Link } from "react-router-dom";
import { Button } from "../../ui/button";
import { formatCount } from "../../ui/format";
import { hrefOf, type Measure, numberOf } from "./measures";

export interface FigureTableProps<Row> {
  /** The heading of the first column. */
  by: string;
  rows: readonly Row[];
  nameOf: (row: Row) => string;
  measures: readonly Measure<Row>[];
  total?: NoInfer<Row>;
  /** Drawn as a bar in each row. */
  bar?: NoInfer<Measure<Row>>;
  /** How many rows show before "Show all". */
  shortened?: number;
}

interface CellProps<Row> {
  row: Row;
  name: string;
  measure: Measure<Row>;
  isStacked: boolean;
}

function Cell<Row>({ row, name, measure, isStacked }: CellProps<Row>): ReactElement {
  const { label, unit, unknown, isResult } = measure;
  const value = numberOf(measure, row);
  const mark = measure.isCeiling?.(row) ? "≤ " : "";
  const known = value !== null && (value || mark || unit.showsZero) ? mark + unit.format(value) : undefined;
  const text = known ?? (measure.value(row) === null ? unknown : undefined);
  const behind = text && measure.behind?.(row);
  return (
    <td
      className={clsx(
        "whitespace-nowrap pl-4 text-right tabular-nums md:last:pr-4",
        isResult && "font-medium in-[tfoot]:font-semibold",
        !known && (text ? "text-warning" : "text-muted"),
        isStacked ? "max-md:items-center max-md:justify-between max-md:gap-2 max-md:p-0" : "last:pr-4",
        isStacked && (text ? "max-md:flex" : "max-md:hidden"),
      )}
    >
      {isStacked && <span className="truncate font-normal text-muted text-xs md:hidden">{label}</span>}
      {behind ? (
        <Link
          to={hrefOf(behind, `${name} · ${label}`)}
          className="inline-block py-1 underline-offset-2 hover:text-accent hover:underline pointer-coarse:py-3"
        >
          {text}
        </Link>
      ) : (
        (text ?? "–")
      )}
    </td>
  );
}

const mostColumnsOnPhone = 3;

/** A report's numbers, each a link to its records. On a phone, a wide row stands in two columns below its name. */
export function FigureTable<Row>(props: FigureTableProps<Row>): ReactElement {
  const { by, rows, nameOf, measures, total, bar, shortened = rows.length } = props;
  const [showsAll, setShowsAll] = useState(false);
  const isStacked = measures.length > mostColumnsOnPhone;
  const sizeOf = (row: Row): number => Math.max(0, (bar && numberOf(bar, row)) || 0);
  const largest = rows.reduce((most, row) => Math.max(most, sizeOf(row)), 0);

  // The number beside the bar is the same link, and serves the keyboard.
  const drawn = (row: Row, name: string): ReactElement => {
    const behind = bar?.behind?.(row);
    const look = {
      className: clsx("block h-1.5 rounded-r-sm bg-accent md:h-3", sizeOf(row) > 0 && "min-w-0.5"),
      style: { width: `${(sizeOf(row) / largest) * 100}%` },
    };
    return behind ? (
      <Link aria-hidden tabIndex={-1} to={hrefOf(behind, `${name} · ${bar?.label}`)} {...look} />
    ) : (
      <span {...look} />
    );
  };

  const line = (row: Row, name: string, key: number, hasBar: boolean): ReactElement => (
    <tr
      key={key}
      className={clsx(
        "border-t hover:bg-subtle",
        isStacked ? "max-md:grid max-md:grid-cols-2 max-md:gap-x-5 max-md:px-4 max-md:py-2 md:h-8" : "h-8",
      )}
    >
      <th
        scope="row"
        className={clsx(
          "py-1 text-left [font-weight:inherit]",
          bar && measures.length <= 2 ? "w-full" : "md:w-2/5",
          isStacked ? "max-md:col-span-2 max-md:font-medium md:pl-4" : "pl-4",
        )}
      >
        <span className="flex gap-x-3 gap-y-0.5 max-md:flex-col md:items-center">
          <span className={clsx("wrap-anywhere md:min-w-24", bar && "md:w-2/5 md:shrink-0")}>{name}</span>
          {hasBar && <span className="grow md:min-w-16">{drawn(row, name)}</span>}
        </span>
      </th>
      {measures.map((measure) => (
        <Cell key={measure.label} {...{ row, name, measure, isStacked }} />
      ))}
    </tr>
  );

  return (
    <div className="overflow-x-auto">
      <table className="w-full">
        <thead className={clsx("text-muted text-xs", isStacked && "max-md:hidden")}>
          <tr className="h-7">
            <th scope="col" className="pl-4 text-left font-medium">
              {by}
            </th>
            {measures.map(({ label }) => (
              <th key={label} scope="col" className="pl-4 text-right font-medium last:pr-4 md:whitespace-nowrap">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {(showsAll ? rows : rows.slice(0, shortened)).map((row, index) => line(row, nameOf(row), index, largest > 0))}
        </tbody>
        {total && <tfoot className="font-semibold">{line(total, "Total", -1, false)}</tfoot>}
      </table>
      {rows.length > shortened && (
        <Button variant="quiet" className="mt-1 ml-1.5" onPress={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show all ${formatCount(rows.length)}`}
        </Button>
      )}
    </div>
  );
}
