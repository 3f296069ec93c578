import type { HTMLAttributes, ReactNode } from "react";
import type { Day } from "../../../../db/model/days";
import type { EntityName } from "../../../../db/model/entities";
import type { Group } from "../../../../db/model/fields";
import type { HistoryEvent } from "../../../../db/model/history";
import { type Actor, hiddenFields } from "../../../../db/model/permissions";
import type { Records } from "../../../../db/model/records";
import type { Params } from "../../data/http";
import type { Values } from "../../data/pending";
import type { Edit } from "../../data/writes";

export interface FieldOptions {
  /** Of its table column, in px. */
  width?: number;
  /** The API must declare the sort. */
  isSortable?: boolean;
  isReadOnly?: boolean;
  /** Read-only on some records, where the value follows from something else. */
  isLocked?(record: object): boolean;
  isRequired?: boolean;
  hint?: string;
  placeholder?: string;
}

/** How a value that people type goes to text and back. */
export interface Typing {
  format: (record: object) => string;
  /** Throws an error that says how to put the text right. */
  parse: (text: string, record: object) => Values;
  isMultiline?: boolean;
  inputMode?: HTMLAttributes<HTMLElement>["inputMode"];
}

export interface FilterProps {
  params: Params;
  onChange: (params: Params) => void;
}

export interface Filtering {
  /** The API's parameters, which are also those of the page's address. */
  params: readonly string[];
  Summary: (props: Pick<FilterProps, "params">) => ReactNode;
  Editor: (props: FilterProps) => ReactNode;
  /** What the API is sent for a value of the address, where the two differ. */
  resolve?: (value: string, today: Day) => string;
}

export interface PickerProps {
  record: object;
  onPick: (values: Values) => void;
}

/** A field is typed or picked. From that one definition come its cell, editor, form control, filter and history line. */
export interface Field extends FieldOptions {
  name: string;
  label: string;
  /** The value in words, or "" if there is none. */
  toText: (record: object) => string;
  /** Shown in place of the text, when there is a value. */
  Display?: (props: { record: object }) => ReactNode;
  isNumeric?: boolean;
  /** Its text runs over several lines. */
  isLong?: boolean;
  typing?: Typing;
  Picker?: (props: PickerProps) => ReactNode;
  filtering?: Filtering;
  /** The values that put a record into a group. A field that has this can group tables and boards. */
  valuesOfGroup?: (group: Pick<Group, "value" | "label">) => Values;
  /** For a record that can stand in several groups at once. */
  groupsOf?: (record: object) => string[];
  /** What changes when such a record moves from one of them to another. */
  valuesOfMove?: (record: object, from: string, to: string) => Values;
  /** What a group of records without a value is called. */
  noneLabel?: string;
  /** Its lines in the history, where the old and the new text would not tell what happened. */
  describeChange?: (before: object, after: object) => (string | { label: string; from: string; to: string })[];
}

/** A field that waits for its name. */
export type FieldKind = (name: string) => Field;

/** An entity as the screens know it. */
export interface RecordKind<Entity extends EntityName = EntityName> {
  entity: Entity;
  fields: readonly Field[];
  /** Words for the events of its own actions. Undefined leaves an event to the usual ones. */
  describeEvent?: (event: HistoryEvent, record: object) => string | undefined;
  /** True of a record that can no longer be deleted. */
  isPermanent?: (record: object) => boolean;
  /** Its editor saves at each pause, so the history shows one person's run of edits as one. */
  savesAsTyped?: boolean;
  /** Takes the dropped or pasted files that are more to the record than attachments, and returns the others. */
  takeDropped?: (record: object, files: File[]) => File[];
  /** May take over a single edit, such as to ask a question first. True means that nothing is left to send. */
  beforeEdit?: (edit: Edit) => Promise<boolean>;
}

export function defineFields(kinds: Partial<Record<string, FieldKind>>): Field[] {
  return Object.entries(kinds).flatMap(([name, kind]) => (kind ? [kind(name)] : []));
}

export function defineRecord<Entity extends EntityName>(
  entity: Entity,
  kinds: { [Name in keyof Records[Entity]]?: FieldKind },
): RecordKind<Entity> {
  return { entity, fields: defineFields(kinds) };
}

/** The named fields in that order, or all of them, without those that the person may not see. */
export function fieldsOf({ entity, fields }: RecordKind, actor: Actor, names?: readonly string[]): Field[] {
  const hidden = hiddenFields(actor, entity);
  const named = names?.flatMap((name) => fields.filter((field) => field.name === name)) ?? fields;
  return named.filter(({ name }) => !hidden.includes(name));
}

export function isEditable(field: Field): boolean {
  return !field.isReadOnly && Boolean(field.typing ?? field.Picker);
}
