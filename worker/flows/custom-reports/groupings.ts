// How a report's records fall into groups, in SQL.
import { type SQL, sql } from "drizzle-orm";
import { type Interval, isInterval } from "../../../db/model/custom-report-words";
import { entities } from "../../../db/model/entities";
import type { Vocabulary } from "../../../db/model/vocabulary";
import { offsetsIn } from "../../../db/model/zone-offsets";
import { columnOf, entityTables } from "../../../db/schema/entity-tables";
import type { Ctx } from "../../lib/context";
import { none } from "../../lib/filters";
import { zonesInUse } from "../../posts/post-filters";
import type { Question } from "./question";

export interface Grouping {
  key: SQL;
  /** Tables of a WITH that `key` reads. */
  tables?: SQL;
  /** Gives a record a row for each group that it is in. */
  join?: SQL;
  /** A record can be in several groups, or in none, so they do not add up to the total. */
  overlaps?: boolean;
  /** Of `grouped."key"`. */
  label?: SQL;
  /** Its values in their order, with their words. */
  vocabulary?: Vocabulary;
}

export const ungrouped: Grouping = { key: sql`null` };

function startOf(interval: Interval, day: SQL, weekStart: number): SQL {
  const starts: Record<Interval, SQL> = {
    day,
    week: sql`date(${day}, '-6 days', ${`weekday ${weekStart % 7}`})`,
    month: sql`date(${day}, 'start of month')`,
    quarter: sql`date(${day}, 'start of month', -((strftime('%m', ${day}) - 1) % 3) || ' months')`,
    year: sql`date(${day}, 'start of year')`,
  };
  return starts[interval];
}

function byTime(ctx: Ctx, { source, date_field = "", period }: Question, interval: Interval): Grouping {
  const { table, filters } = source.resource;
  const { time_zone, week_start } = ctx.workspace;
  const dates = filters[date_field]?.dates;
  if (!dates || !period) return ungrouped;
  if (!dates.zoneOf) return { key: startOf(interval, sql`${dates.column}`, week_start) };

  const isOfClient = dates.zoneOf === "client";
  const offsets = (isOfClient ? zonesInUse(ctx) : [time_zone]).flatMap((zone) =>
    offsetsIn(zone, period).map(({ starts_at, seconds }) => [zone, starts_at, `${seconds} seconds`]),
  );
  const zone = isOfClient
    ? sql`coalesce((select client.time_zone from clients as client where client.id = ${columnOf(table, "client_id")}), ${time_zone})`
    : time_zone;
  const shift = sql`(select shift from offsets where offsets.zone = ${zone} and offsets.since <= ${dates.column}
    order by offsets.since desc limit 1)`;
  return {
    key: startOf(interval, sql`date(${dates.column}, ${shift})`, week_start),
    tables: sql`offsets as materialized (
      select value ->> 0 as zone, value ->> 1 as since, value ->> 2 as shift from json_each(${JSON.stringify(offsets)}))`,
  };
}

/** A record is in a group if the list's filter would show it there. So "overdue" holds, and a post is in each of its channels. */
function byFilter(ctx: Ctx, { source, filters }: Question, field: string, vocabulary: Vocabulary): Grouping {
  const filter = source.resource.filters[field];
  const all = filter?.choices?.map((choice) => choice ?? none) ?? Object.keys(vocabulary);
  const values = all.filter((value) => filters[field]?.split(",").includes(value) ?? true);
  const cases = values.map((value) => sql`when ${value} then ${filter?.condition({ [field]: value }, ctx)?.where}`);
  return {
    key: sql`nullif(choice.chosen, ${none})`,
    tables: sql`choice as materialized (select value as chosen from json_each(${JSON.stringify(values)}))`,
    join: sql`cross join choice on case choice.chosen ${sql.join(cases, sql` `)} end`,
    overlaps: field === "channel",
    vocabulary,
  };
}

function byTag({ source, filters }: Question): Grouping {
  const wanted = filters.tags && JSON.stringify([filters.tags, ...filters.tags.split(",")]);
  const isWanted = wanted ? sql`tag.value in (select value from json_each(${wanted}))` : sql`true`;
  return {
    key: sql`tag.value`,
    join: sql`cross join json_each(${columnOf(source.resource.table, "tags")}) as tag on ${isWanted}`,
    overlaps: true,
    label: sql`grouped."key"`,
  };
}

const yesOrNo = { true: "Yes", false: "No" };

export function groupingOf(ctx: Ctx, question: Question): Grouping {
  const { group_by: field, entity, source } = question;
  if (!field) return ungrouped;
  if (isInterval(field)) return byTime(ctx, question, field);
  if (field === "tags") return byTag(question);
  const vocabulary = field.startsWith("is_") ? yesOrNo : source.resource.filters[field]?.vocabulary;
  if (vocabulary) return byFilter(ctx, question, field, vocabulary);
  const link = entities[entity].links[field];
  return {
    key: sql`${columnOf(source.resource.table, field)}`,
    label: link
      ? sql`(select linked.name from ${entityTables[link.to]} as linked where linked.id = grouped."key")`
      : sql`grouped."key"`,
  };
}
