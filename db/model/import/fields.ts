// What a target is made of: fields, each of a kind that knows how to read a cell.

import type { z } from "zod";
import type { Magnitude } from "./header-units";
import type { Cell } from "./sheet";
import type { DateOrder, DecimalMark } from "./vocabulary";

/** Whom a header's prefix speaks of, as in "Person - Email". */
export type Subject = "person" | "company" | "deal" | "task" | "client" | "invoice";

/** What is known of a cell's column and row. */
export interface CellContext {
  header: string;
  isOwnExport: boolean;
  timeZone: string;
  thisYear: number;
  /** The row's, once its fields of the kind `currency` are read. */
  currency: string;
  dateOrder: DateOrder;
  decimalMark: DecimalMark;
  magnitude?: Magnitude;
  holdsShares?: boolean;
  /** The same value in words, from a column such as "Due Date Text". */
  twin?: string;
}

export interface Reading<Value> {
  value?: Value;
  /** Further values that the cell held. */
  rest?: string[];
  /** The field holds less than the cell said, so the cell is also kept in the notes. */
  isKept?: boolean;
  /** Follows the column and the value, as in "is no date". The cell is kept in the notes. */
  problem?: string;
}

export interface FieldOptions {
  of?: Subject;
  /** Several columns can feed it. Lists and long texts add up; otherwise the first value counts. */
  takesMany?: boolean;
  /** The list field that takes further values. Without one they are kept in the notes. */
  overflow?: string;
  /** A row that lacks it, or where it cannot be read, is skipped. */
  isRequired?: boolean;
  /** Whether a column with these values, under this header, can be this field. */
  fits?: (samples: string[], header: string) => boolean;
}

export interface Field<Value = unknown> extends FieldOptions {
  kind: string;
  label: string;
  /**
   * Its headers, parted by commas, the likeliest first. Those after a "|" count only if no other field takes the
   * column. Case, accents and punctuation do not matter. Its own name always counts.
   */
  words: string;
  /** What the whole column must settle before a cell can be read. */
  settles?: "date_order" | "decimal_mark";
  read(cell: Cell, context: CellContext): Reading<Value>;
}

export type Fields = Record<string, Field>;

/** A value is absent where its cell is empty, but null in Revel's own export, where empty means "none". */
export type Values<Of extends Fields = Fields> = {
  [Name in keyof Of]?: (Of[Name] extends Field<infer Value> ? Value : never) | null;
};

export interface Row<Of extends Fields = Fields> {
  row: number;
  values: Values<Of>;
  /** "Header: value" for what fits no field. */
  kept: string[];
  problems: string[];
  /** The row is skipped, and its problems say why. */
  isRefused?: boolean;
  /** Nothing names the currency of its amounts, so it is the workspace's. */
  isCurrencyAssumed?: boolean;
  /** What its record is known by, the surest first. */
  keys: string[];
}

export interface Identity {
  key: string;
  /** `unique`: a second such row is a duplicate. `likely`: it is another record. `weak`: also, an id overrules it. */
  strength: "unique" | "likely" | "weak";
}

/** The pure half of a target: how its files are read. */
export interface Form<Of extends Fields = Fields> {
  subjects: readonly Subject[];
  /** One named `id` holds the file's own id of each row. */
  fields: Of;
  /** The record in Revel's own export. Its columns that are no field are left out. */
  shape: Pick<z.ZodObject, "shape">;
  /** A file needs a column for one of these. */
  namedBy: readonly (keyof Of & string)[];
  /** A row with a cell that cannot be read is skipped, since what it lacks would be taken for something else. */
  isStrict?: boolean;
  /** What fits no field is left out. */
  hasNoNotes?: boolean;
  /** Completes the row's values, such as a name from its parts, and says what it is. Text refuses the row. */
  identify(row: Row<Of>, file: { isOwnExport: boolean; has: (field: string) => boolean }): Identity | string;
}
