// From a definition to what it asks today, of this person. Nothing here reads.
import { z } from "zod";
import {
  type Aggregate,
  customReportLimits,
  type IntervalPart,
  intervalsOf,
  isInterval,
} from "../../../db/model/custom-report-words";
import type { ReportDefinition, ReportFields } from "../../../db/model/custom-reports";
import { resolveDay } from "../../../db/model/days";
import { entities } from "../../../db/model/entities";
import { namedPeriods, type Period } from "../../../db/model/periods";
import { can } from "../../../db/model/permissions";
import { type Ctx, today } from "../../lib/context";
import { filterParams } from "../../lib/list";
import { forbidden, invalid } from "../../lib/problems";
import { checkPeriod } from "../../lib/report";
import { refuseHiddenFields } from "../../lib/resource";
import { validate } from "../../lib/validation";
import { allFieldsOf, type Source, sources } from "./sources";

export interface Question extends Pick<ReportDefinition, "entity" | "group_by" | "date_field"> {
  source: Source;
  /** Of the records' list, the period among them. */
  filters: Record<string, string>;
  measure?: ReportFields["measures"][number] & { aggregate: Aggregate };
  period: Period | null;
  /** Set when the grouping is by time. */
  parts?: IntervalPart[];
}

function among<Name extends string>(field: string, value: string, allowed: readonly Name[]): Name {
  const found = allowed.find((name) => name === value);
  if (found) return found;
  throw invalid({ [field]: allowed.length ? `Choose one of: ${allowed.join(", ")}.` : "These records have none." });
}

const filterSchemas = new Map<Source, z.ZodType<{ filters: Partial<Record<string, string>> }>>();

function filtersOf(ctx: Ctx, source: Source, text = ""): Record<string, string> {
  const schema =
    filterSchemas.get(source) ?? z.object({ filters: z.strictObject(filterParams(source.resource)).partial() });
  filterSchemas.set(source, schema);
  const dayParams = Object.values(source.resource.filters).flatMap(({ dates, params }) =>
    dates ? Object.keys(params) : [],
  );
  const given = [...new URLSearchParams(text)].filter(([, value]) => value);
  const filters = Object.fromEntries(
    given.map(([name, value]) => [name, dayParams.includes(name) ? resolveDay(value, today(ctx)) : value]),
  );
  if (filters.deleted) throw invalid({ "filters.deleted": "A report leaves out the trash." });
  return validate(schema, { filters }).filters as Record<string, string>;
}

function periodOf(ctx: Ctx, { period, from, to, group_by }: ReportDefinition): Period | null {
  if (period && (from || to)) throw invalid({ period: "Give a period, or `from` and `to`, but not both." });
  if (period) return namedPeriods[period].on(today(ctx));
  if (from && to) return checkPeriod({ from, to });
  if (from || to) throw invalid({ [from ? "to" : "from"]: "Give both ends of the period." });
  if (isInterval(group_by)) throw invalid({ period: `Choose a period to group by ${group_by}.` });
  return null;
}

/** The list's parameters for these days, as far as its filters let them through. */
export function during(field: string, { from, to }: Period, filters: Question["filters"]): Question["filters"] {
  const [start = from, end = to] = [filters[`${field}_from`], filters[`${field}_to`]];
  return { [`${field}_from`]: start > from ? start : from, [`${field}_to`]: end < to ? end : to };
}

function measureOf({ measures }: ReportFields, { measure, aggregate }: ReportDefinition): Question["measure"] {
  if (!measure && aggregate) throw invalid({ measure: `Choose the field to take the ${aggregate} of.` });
  if (!measure) return undefined;
  const names = measures.map(({ name }) => name);
  const found = measures[names.indexOf(among("measure", measure, names))];
  return found && { ...found, aggregate: among("aggregate", aggregate ?? found.aggregates[0] ?? "", found.aggregates) };
}

/** Refuses what makes no sense, and what the actor may not know. */
export function questionOf(ctx: Ctx, definition: ReportDefinition): Question {
  const { entity, group_by, measure, display } = definition;
  if (!can(ctx.actor, "read", entity)) throw forbidden(`Your role has no access to ${entities[entity].plural}.`);
  const [source, fields] = [sources[entity], allFieldsOf(entity)];
  if (group_by && !isInterval(group_by)) among("group_by", group_by, fields.groups);
  if (display === "lines" && !isInterval(group_by))
    throw invalid({ display: "Lines need a grouping by day, week, month, quarter or year." });

  const own = filtersOf(ctx, source, definition.filters);
  const period = periodOf(ctx, definition);
  const date_field =
    period || definition.date_field ? among("date_field", definition.date_field ?? "", fields.dates) : "";
  refuseHiddenFields(ctx, entity, [...Object.keys(own), group_by ?? "", measure ?? "", date_field]);

  const parts = period && isInterval(group_by) ? intervalsOf(group_by, period, ctx.workspace.week_start) : undefined;
  if (parts && parts.length > customReportLimits.intervals)
    throw invalid({
      group_by: `A report has at most ${customReportLimits.intervals} ${group_by}s. Choose a shorter period.`,
    });
  const filters = { ...own, ...(period && during(date_field, period, own)) };
  return { entity, group_by, date_field, source, filters, period, parts, measure: measureOf(fields, definition) };
}
