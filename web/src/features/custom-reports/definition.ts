// A report's definition, as the address holds it and as words.
import { aggregates, intervals, isInterval, labelOfField } from "../../../../db/model/custom-report-words";
import type { ReportDefinition, ReportFields } from "../../../../db/model/custom-reports";
import { entities } from "../../../../db/model/entities";
import { openTaskStatuses } from "../../../../db/model/vocabulary";
import { capitalized } from "../../../../db/model/words";
import type { Params } from "../../data/http";
import { periodName } from "../../kit/charts/choices";

const parts = [
  "entity",
  "filters",
  "group_by",
  "measure",
  "aggregate",
  "date_field",
  "period",
  "from",
  "to",
  "display",
] as const satisfies readonly (keyof ReportDefinition)[];

/** Every part, so that those it lacks leave the address. */
export function paramsOf(definition: Partial<ReportDefinition>): Params {
  return Object.fromEntries(parts.map((part) => [part, definition[part] || undefined]));
}

/** The server says what is wrong with one that was typed by hand. */
export function definitionIn(url: URLSearchParams): ReportDefinition | undefined {
  const given = parts.flatMap((part) => (url.get(part) ? [[part, url.get(part)]] : []));
  return url.get("entity") ? Object.fromEntries(given) : undefined;
}

export function isSame(a: ReportDefinition, b: ReportDefinition): boolean {
  return JSON.stringify(paramsOf(a)) === JSON.stringify(paramsOf(b));
}

const issued = "status=issued,overdue,paid,credited";

/** Where a report of these records begins. Drafts are no revenue, so they start filtered out. */
export function startWith({ entity, groups }: ReportFields): ReportDefinition {
  const group_by = groups.includes("status") ? "status" : groups.find((field) => field.endsWith("_id"));
  return { entity, group_by, display: "bars", filters: entity === "invoice" ? issued : undefined };
}

const noPeriod = { period: undefined, from: undefined, to: undefined };

/** The change, with what must follow for the whole to make sense. */
export function changed(
  before: ReportDefinition,
  change: Partial<ReportDefinition>,
  { dates }: ReportFields,
): ReportDefinition {
  const next = { ...before, ...(("period" in change || "from" in change) && noPeriod), ...change };
  if (change.display === "lines" && !isInterval(next.group_by)) next.group_by = "month";
  if (next.display === "lines" && !isInterval(next.group_by)) next.display = "bars";
  if ("group_by" in change && next.group_by && next.display === "number") next.display = "bars";
  if (next.display === "number") next.group_by = undefined;
  if (!next.group_by && next.display === "bars") {
    if (change.display) next.group_by = "month";
    else next.display = "number";
  }
  if (isInterval(next.group_by) && !next.period && !next.from)
    next.period = next.group_by === "day" ? "this-month" : "12-months";
  return { ...next, date_field: next.period || next.from ? (next.date_field ?? dates[0]) : undefined };
}

export function measureName({
  entity,
  measure,
  aggregate,
}: Pick<ReportDefinition, "entity" | "measure" | "aggregate">): string {
  if (!measure) return capitalized(entities[entity].plural);
  const label = labelOfField(measure);
  return !aggregate || aggregate === "sum" ? label : `${aggregates[aggregate]} ${label.toLowerCase()}`;
}

export function groupName(groupBy: string): string {
  return isInterval(groupBy) ? intervals[groupBy] : labelOfField(groupBy);
}

/** "Tasks by owner", or "Value of deals by month". */
export function titleOf(definition: ReportDefinition): string {
  const { entity, measure, group_by } = definition;
  const of = measure && measure !== "minutes" ? ` of ${entities[entity].plural}` : "";
  return `${measureName(definition)}${of}${group_by ? ` by ${groupName(group_by).toLowerCase()}` : ""}`;
}

export function periodText(definition: ReportDefinition): string {
  const { period, from, date_field } = definition;
  const dated = date_field && (period || from) ? `, by ${labelOfField(date_field).toLowerCase()}` : "";
  return periodName(definition) + dated;
}

const monthly = { group_by: "month", period: "12-months" } as const;

interface Starter {
  name: string;
  definition: ReportDefinition;
}

/** Questions that agencies often ask, to begin from. */
export const starters: [Starter, ...Starter[]] = [
  {
    name: "Open tasks by owner",
    definition: {
      entity: "task",
      filters: `status=${openTaskStatuses.join(",")}&project_closed=false&subtasks=true`,
      group_by: "owner_id",
      display: "bars",
    },
  },
  {
    name: "Tasks done each week",
    definition: {
      entity: "task",
      group_by: "week",
      date_field: "completed_date",
      period: "this-quarter",
      display: "lines",
    },
  },
  {
    name: "Time by client this month",
    definition: {
      entity: "time_entry",
      group_by: "client_id",
      measure: "minutes",
      aggregate: "sum",
      date_field: "date",
      period: "this-month",
      display: "bars",
    },
  },
  {
    name: "Posts by channel this month",
    definition: {
      entity: "post",
      group_by: "channel",
      date_field: "publish_date",
      period: "this-month",
      display: "bars",
    },
  },
  {
    name: "Value won each month",
    definition: {
      entity: "deal",
      filters: "status=won",
      measure: "value",
      aggregate: "sum",
      date_field: "closed_date",
      display: "bars",
      ...monthly,
    },
  },
  {
    name: "Invoiced by client this year",
    definition: {
      entity: "invoice",
      filters: issued,
      group_by: "client_id",
      measure: "total",
      aggregate: "sum",
      date_field: "issue_date",
      period: "this-year",
      display: "bars",
    },
  },
];
