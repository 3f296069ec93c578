import { type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import type { z } from "zod";
import { type EntityName, entities, nameFieldOf } from "../../db/model/entities";
import type { BaseRecord } from "../../db/model/fields";
import { type Action, can, clientScopeOf, hiddenFields } from "../../db/model/permissions";
import { columnOf, columnsOf, entityTables, type RecordTable } from "../../db/schema/entity-tables";
import type { Effects, RecordChange } from "./changes";
import type { Ctx } from "./context";
import { computed, isAmong, type Statement } from "./database";
import { type Filter, linkFilter, momentFilter } from "./filters";
import type { LinkedRecord } from "./links";
import { forbidden } from "./problems";

/** A record on its way to being stored. */
export interface Draft<Item> {
  before: Item | null;
  after: Item;
  /** The fields that this change sets. */
  values: Partial<Item>;
  /** The records that the set link fields lead to. */
  linked: Partial<Record<string, LinkedRecord>>;
}

export interface ResourceDefinition<Item extends BaseRecord> {
  entity: EntityName;
  shape: z.ZodType<Item> & Pick<z.ZodObject, "shape">;
  /** Fields that are neither a column nor the name of a linked record. */
  derived?: Record<string, SQL>;
  /** Fields that depend on when they are read, which `present` works out. */
  atRead?: { fields: readonly string[]; values(ctx: Ctx, record: Item): Partial<Item> };
  /** What `q` looks in. The name comes first, as this is also what sorts by name. */
  searchFields?: readonly string[];
  /** Beside `id`, `created_date` and those that every link field gets. */
  filters?: Record<string, Filter>;
  /** Each needs an index and no nulls. `name`, `created_at` and `updated_at` are given. */
  sorts?: Record<string, SQLiteColumn>;
  defaultSort?: string;
  /** Amounts of the record's `currency`. */
  moneyFields?: readonly string[];
  /** Fields that `settle` weighs against each other: a change to one relies on them all. */
  interdependent?: readonly string[];
  /** The record's own rules, run on each create and edit: refuses the draft, or returns what follows from it. */
  settle?(ctx: Ctx, draft: Draft<Item>): Partial<Item>;
  /** Further records that an edit makes, in the same batch. */
  follow?(ctx: Ctx, edit: RecordChange<Item>): RecordChange<Item>[];
  /** What must hold after these changes, and what other records' histories say of them, whichever verb made them. */
  entails?(ctx: Ctx, changes: RecordChange<Item>[]): Pick<Effects, "guards" | "occurrences">;
  /** Statements that keep other rows in step, run in the batch after the records are written. */
  afterWrite?(ctx: Ctx, changes: RecordChange<Item>[]): Statement[];
}

export interface Resource<Item extends BaseRecord = BaseRecord> extends ResourceDefinition<Item> {
  table: RecordTable;
  selection: Record<string, SQLiteColumn | SQL.Aliased>;
  searchFields: readonly string[];
  filters: Record<string, Filter>;
  sorts: Record<string, SQLiteColumn>;
  defaultSort: string;
}

export function defineResource<Item extends BaseRecord>(definition: ResourceDefinition<Item>): Resource<Item> {
  const table = entityTables[definition.entity];
  const links = Object.entries(entities[definition.entity].links);
  const linkedNames = Object.fromEntries(
    links.map(([field, { to }]) => [
      nameFieldOf(field),
      sql`select linked.name from ${entityTables[to]} as linked where linked.id = ${columnOf(table, field)}`,
    ]),
  );
  const select = (field: string): SQLiteColumn | SQL.Aliased => {
    const derived = definition.atRead?.fields.includes(field) ? sql`null` : definition.derived?.[field];
    if (derived) return derived.as(field);
    const linkedName = linkedNames[field];
    return linkedName ? computed(field, linkedName) : columnOf(table, field);
  };
  return {
    searchFields: ["name"],
    defaultSort: "-created_at",
    ...definition,
    table,
    selection: Object.fromEntries(Object.keys(definition.shape.shape).map((field) => [field, select(field)])),
    filters: {
      id: linkFilter("id", table.id),
      created_date: momentFilter("created_date", table.created_at),
      ...Object.fromEntries(links.map(([field]) => [field, linkFilter(field, columnOf(table, field))])),
      ...definition.filters,
    },
    sorts: { name: table.search_text, created_at: table.created_at, updated_at: table.updated_at, ...definition.sorts },
  };
}

export function authorize(ctx: Ctx, action: Action, entity: EntityName, record?: BaseRecord): void {
  if (!can(ctx.actor, action, entity)) throw forbidden();
  if (!can(ctx.actor, action, entity, record)) {
    throw forbidden(`Only a manager, or the person who made "${record?.name}", can do this.`);
  }
}

export function refuseHiddenFields(ctx: Ctx, entity: EntityName, fields: readonly string[]): void {
  const hidden = hiddenFields(ctx.actor, entity).find((field) => fields.includes(field));
  if (hidden) throw forbidden(`Your role has no access to the field ${hidden}.`);
}

/** Limits a query to the clients that the actor may see. `visibleRows` adds the row rules. */
export function clientScope(ctx: Ctx, entity: EntityName): { column: SQLiteColumn; where: SQL } | undefined {
  const clientIds = clientScopeOf(ctx.actor);
  const column = columnsOf(entityTables[entity])[entities[entity].clientField ?? ""];
  return clientIds && column ? { column, where: isAmong(column, clientIds) } : undefined;
}

/** The record as the actor may see it. */
export function present<Item extends BaseRecord>(ctx: Ctx, resource: Resource<Item>, record: Item): Item {
  const hidden = hiddenFields(ctx.actor, resource.entity);
  const whole = resource.atRead ? { ...record, ...resource.atRead.values(ctx, record) } : record;
  return hidden.length
    ? (Object.fromEntries(Object.entries(whole).filter(([field]) => !hidden.includes(field))) as Item)
    : whole;
}
