import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { type Interval, isInterval, type MeasureUnit } from "../../../../db/model/custom-report-words";
import type { CustomFigure, CustomFigures, ReportDefinition } from "../../../../db/model/custom-reports";
import type { Day } from "../../../../db/model/days";
import { formatDuration } from "../../../../db/model/duration";
import { entities } from "../../../../db/model/entities";
import { capitalized } from "../../../../db/model/words";
import { useMe } from "../../data/me";
import { Chart } from "../../kit/charts/chart";
import { hrefOf, type Measure, moneyIn, monthName, type Unit, units } from "../../kit/charts/measures";
import { FigureTable } from "../../kit/charts/table";
import { counted, formatDay } from "../../ui/format";
import { groupName, measureName } from "./definition";

const plainUnits: Record<Exclude<MeasureUnit, "money">, Unit> = {
  ...units,
  minutes: { format: (minutes) => formatDuration(Math.round(minutes)) },
};

function intervalName(interval: Interval, day: Day, spansYears: boolean): string {
  const year = day.slice(0, 4);
  if (interval === "year") return year;
  if (interval === "quarter") return `Q${Math.ceil(Number(day.slice(5, 7)) / 3)} ${year}`;
  if (interval === "month") return monthName(day.slice(0, 7));
  return formatDay(day, spansYears ? undefined : { month: "short", day: "numeric" });
}

interface ResultProps {
  definition: ReportDefinition;
  figures: CustomFigures;
  /** For the dashboard: fewer rows, and a chart without its table. */
  isBrief?: boolean;
}

/** The part of a report that is in one currency, or all of one that has no money. */
function Part({ definition, figures, isBrief, total }: ResultProps & { total: CustomFigure }): ReactElement {
  const { entity, group_by, measure, display } = definition;
  const { label, plural } = entities[entity];
  const behind = (row: CustomFigure) => ({ entity, filters: { ...figures.filters, ...row.filters } });
  const unit = figures.unit === "money" ? moneyIn(total.currency ?? "") : plainUnits[figures.unit];
  const counts: Measure<CustomFigure> = {
    label: capitalized(plural),
    unit: units.count,
    value: (row) => row.count,
    behind,
  };
  const result: Measure<CustomFigure> = measure
    ? { label: measureName(definition), unit, value: (row) => row.value, behind, isResult: true }
    : counts;

  if (display === "number" || (!group_by && display !== "table"))
    return (
      <Link
        to={hrefOf(behind(total), result.label)}
        className="flex grow flex-col items-center justify-center gap-1 px-4 py-8 text-center hover:bg-subtle"
      >
        <span className="font-semibold text-[2.5rem] tabular-nums leading-none tracking-tight wrap-anywhere">
          {total.value === null ? "–" : unit.format(total.value)}
        </span>
        <span className="text-muted">
          {measure ? `${result.label} of ${counted(total.count, label, plural)}` : result.label}
        </span>
      </Link>
    );

  const rows = figures.items.filter(({ currency }) => currency === total.currency);
  const spansYears = figures.period?.from.slice(0, 4) !== figures.period?.to.slice(0, 4);
  const by = group_by ? groupName(group_by) : "Records";
  const nameOf = ({ key, label }: CustomFigure): string =>
    isInterval(group_by) && key ? intervalName(group_by, key, spansYears) : (label ?? `No ${by.toLowerCase()}`);
  const table = { by, rows, nameOf, total, measures: measure && !isBrief ? [counts, result] : [result] };
  if (isInterval(group_by) && (display === "bars" || display === "lines"))
    return <Chart {...table} kind={display} series={[result]} startsWithTable={!isBrief} />;
  return <FigureTable {...table} bar={display === "bars" ? result : undefined} shortened={isBrief ? 6 : 50} />;
}

/** Amounts of different currencies are never added up, or drawn to one scale: each has its own part. */
export function ReportResult(props: ResultProps): ReactElement {
  const { definition, figures } = props;
  const own = useMe().workspace.currency;
  const totals = figures.totals.toSorted((a, b) => Number(b.currency === own) - Number(a.currency === own));
  if (!totals.some(({ count }) => count) && (definition.group_by || !totals.length))
    return (
      <p className="m-auto px-4 py-10 text-center text-muted">
        No {entities[definition.entity].plural} match this report.
      </p>
    );
  return (
    <div className="flex grow flex-col gap-4">
      {totals.map((total) => (
        <div key={total.currency} className="flex grow flex-col gap-3">
          {totals.length > 1 && definition.display !== "number" && (
            <h3 className="-mb-2 px-4 font-semibold">In {total.currency}</h3>
          )}
          <Part {...props} total={total} />
        </div>
      ))}
    </div>
  );
}
