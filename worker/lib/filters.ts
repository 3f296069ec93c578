import { and, gte, inArray, isNull, lt, lte, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { z } from "zod";
import { momentAt } from "../../db/model/clock-times";
import { addDays, type Day, isDay } from "../../db/model/days";
import { day, id } from "../../db/model/fields";
import { limits } from "../../db/model/limits";
import { type Vocabulary, valuesOf } from "../../db/model/vocabulary";
import { noDay } from "../../db/schema/columns";
import type { Ctx } from "./context";
import { isAmong } from "./database";

export type Query = Partial<Record<string, string>>;

/** The filter value for "not set". */
export const none = "none";

export const flag = z.enum(["true", "false"]);

export interface Condition {
  where: SQL | undefined;
  /** The column that an index could be entered by. */
  column?: SQLWrapper;
  /** Leaves few rows, as one project does and one status does not. */
  isNarrow?: boolean;
  /** Leaves nearly all rows: it gets past its column in an index, but is no reason to take that index. */
  isWide?: boolean;
}

export interface Filter {
  params: Record<string, z.ZodType<string>>;
  condition: (query: Query, ctx: Ctx) => Condition | undefined;
  /** Every value that the field can hold, if they are few. */
  choices?: readonly (string | null)[];
  /** The words for those values. */
  vocabulary?: Vocabulary;
  /** What a filter of days reads: days, or moments that fall on the days of the workspace's or the client's zone. */
  dates?: { column: SQLiteColumn; zoneOf?: "workspace" | "client" };
}

function valueList(isValid: (value: string) => boolean, message: string): z.ZodType<string> {
  return z
    .string()
    .refine((list) => list.split(",").length <= limits.pageSize, `Give at most ${limits.pageSize} values.`)
    .refine((list) => list.split(",").every(isValid), message)
    .describe(message);
}

function anyOf(list: string | undefined, column: SQLWrapper, match: (values: string[]) => SQL): Condition | undefined {
  if (list === undefined) return undefined;
  const values = [...new Set(list.split(","))];
  const set = values.filter((value) => value !== none);
  const where = or(set.length ? match(set) : undefined, values.includes(none) ? isNull(column) : undefined);
  // "These or none" is no range of an index.
  return { where, column: set.length && values.includes(none) ? undefined : column };
}

export function choiceFilter(field: string, column: SQLiteColumn | SQL, vocabulary: Vocabulary): Filter {
  const choices = "notNull" in column && !column.notNull ? [...valuesOf(vocabulary), null] : valuesOf(vocabulary);
  const allowed = choices.map((choice) => choice ?? none);
  return {
    choices,
    vocabulary,
    params: { [field]: valueList((value) => allowed.includes(value), `Give one or more of: ${allowed.join(", ")}.`) },
    condition: (query) => anyOf(query[field], column, (values) => inArray(sql`${column}`, values)),
  };
}

export function linkFilter(field: string, column: SQLiteColumn): Filter {
  return {
    params: {
      [field]: valueList((value) => value === none || id.safeParse(value).success, `Give one or more ids, or ${none}.`),
    },
    condition: (query) => {
      const list = query[field]?.toLowerCase();
      const condition = anyOf(list, column, (ids) => isAmong(column, ids));
      return condition && { ...condition, isNarrow: !list?.includes(none) };
    },
  };
}

/** A comma may part values or belong to one, so the whole is tried as well as the parts. */
function textValues(list: string): string[] {
  return [...new Set([list, ...list.split(",")])];
}

const textList = z.string().max(2000).describe("One or more exact values.");

export function textFilter(field: string, column: SQLiteColumn): Filter {
  return {
    params: { [field]: textList },
    condition: ({ [field]: list }) => (list ? { where: isAmong(column, textValues(list)), column } : undefined),
  };
}

/** For a column that holds a JSON list. */
export function labelFilter(field: string, column: SQLiteColumn): Filter {
  return {
    params: { [field]: textList },
    condition: ({ [field]: list }) =>
      list
        ? {
            where: sql`exists (select 1 from json_each(${column}) as label where ${isAmong(sql`label.value`, textValues(list))})`,
          }
        : undefined,
  };
}

/** `key` is the field's indexed column, in which a missing day is the last one. */
export function dayFilter(field: string, key: SQLiteColumn): Filter {
  return {
    dates: { column: key },
    params: {
      [field]: z.string().refine((value) => value === none || isDay(value), `Give a day as YYYY-MM-DD, or ${none}.`),
      [`${field}_from`]: day,
      [`${field}_to`]: day,
    },
    condition: ({ [field]: exact, [`${field}_from`]: from, [`${field}_to`]: to }) => {
      if (!exact && !from && !to) return undefined;
      const where = and(
        exact ? sql`${key} = ${exact === none ? noDay : exact}` : undefined,
        from ? and(gte(key, from), lt(key, noDay)) : undefined,
        to ? lte(key, to) : undefined,
      );
      const isNarrow = exact ? exact !== none : Boolean(from && to);
      return isNarrow ? { where, column: key, isNarrow } : { where };
    },
  };
}

/** For a moment, by its day in the workspace's time zone. */
export function momentFilter(field: string, column: SQLiteColumn): Filter {
  return {
    dates: { column, zoneOf: "workspace" },
    params: dayFilter(field, column).params,
    condition: ({ [field]: exact, [`${field}_from`]: from, [`${field}_to`]: to }, { workspace }) => {
      if (!exact && !from && !to) return undefined;
      const dawn = (day: Day): string => momentAt(day, "00:00", workspace.time_zone);
      const within = (first?: Day, last?: Day): SQL | undefined =>
        and(first ? gte(column, dawn(first)) : undefined, last ? lt(column, dawn(addDays(last, 1))) : undefined);
      const where = and(exact === none ? isNull(column) : within(exact, exact), within(from, to));
      return (exact ? exact !== none : from && to) ? { where, column, isNarrow: true } : { where };
    },
  };
}

export function flagFilter(
  field: string,
  description: string,
  condition: (isSet: boolean, ctx: Ctx) => Condition,
): Filter {
  return {
    params: { [field]: flag.describe(description) },
    condition: ({ [field]: value }, ctx) => (value ? condition(value === "true", ctx) : undefined),
  };
}
