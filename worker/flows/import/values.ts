// How a row's values meet what a record already holds.
import { createHash } from "node:crypto";
import { fieldOf } from "../../../db/model/entities";
import type { BaseRecord } from "../../../db/model/fields";
import type { Row } from "../../../db/model/import/fields";
import { limits } from "../../../db/model/limits";
import { columnsOf } from "../../../db/schema/entity-tables";
import type { Resource } from "../../lib/resource";

export type Given<Item> = { [Field in keyof Item]?: Item[Field] | null };

export function pick<Source extends object, Field extends keyof Source>(
  source: Source,
  fields: readonly Field[],
): Pick<Source, Field> {
  return Object.fromEntries(fields.map((field) => [field, source[field]])) as Pick<Source, Field>;
}

/** Null stands for an empty cell, which for some fields is "", [] or their default. */
export function storable<Item extends BaseRecord>({ table }: Resource<Item>, given: Given<Item>): Partial<Item> {
  const columns = columnsOf(table);
  const entries = Object.entries(given)
    .map(([field, value]) => [field, value === null && columns[field]?.notNull ? columns[field].default : value])
    .filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries);
}

export function isEmpty(value: unknown): boolean {
  return value == null || value === "" || (Array.isArray(value) && !value.length);
}

/** Another tool's file adds to a record's lists of words. It never empties them. */
export function withListsJoined<Item extends BaseRecord>(before: Item, values: Partial<Item>): Partial<Item> {
  const entries = Object.entries(values).map(([field, value]) => {
    const held = fieldOf(before, field);
    const isWords = Array.isArray(held) && Array.isArray(value) && value.every((entry) => typeof entry === "string");
    return [field, isWords ? [...new Set([...held, ...value])].slice(0, Math.max(limits.tags, held.length)) : value];
  });
  return Object.fromEntries(entries);
}

/** The text that is held, then the row's own, then what fitted no field; each only if it is not there yet. */
export function notesOf(row: Row, held: string, given: string): string {
  const has = (text: string, part: string): boolean => `\n${text}\n`.includes(`\n${part}\n`);
  const text = [held, has(held, given) ? "" : given].filter(Boolean).join("\n\n");
  const notes = [text, row.kept.filter((line) => !has(text, line)).join("\n")].filter(Boolean).join("\n\n");
  if (notes.length <= limits.textLength) return notes;
  row.problems.push(`The notes are cut to ${limits.textLength.toLocaleString("en")} characters.`);
  return notes.slice(0, limits.textLength).toWellFormed();
}

/** Tells whether a row has changed since it was last imported. */
export function digestOf({ values, kept }: Row): string {
  return createHash("sha1")
    .update(JSON.stringify([values, kept]))
    .digest("base64url");
}
