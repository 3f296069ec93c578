import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { type EntityName, entities, entityNames } from "../../db/model/entities";
import { can } from "../../db/model/permissions";
import { columnOf, columnsOf, entityTables } from "../../db/schema/entity-tables";
import type { Ctx } from "../lib/context";
import { computed } from "../lib/database";

// There is one workspace, and it is no record to look for.
const kinds: string[] = entityNames.filter((entity) => entity !== "workspace");

export const entityList = z
  .string()
  .refine((list) => list.split(",").every((kind) => kinds.includes(kind)), `Give one or more of: ${kinds.join(", ")}.`)
  .describe("Only these kinds of record.");

/** The kinds of record that the actor may read, of those asked for, in the order of the table of entities. */
export function readableEntities({ actor }: Ctx, list?: string): EntityName[] {
  const asked = list?.split(",") ?? kinds;
  return entityNames.filter((entity) => asked.includes(entity) && can(actor, "read", entity));
}

type SummarySelection = Record<"id" | "name", SQL.Aliased<string>> &
  Record<"status" | "context", SQL.Aliased<string | null>>;

/** Selects what a list of mixed records shows of each. */
export function summaryOf({ actor }: Ctx, entity: EntityName): SummarySelection {
  const table = entityTables[entity];
  const { links, contextField } = entities[entity];
  const ownerNames = Object.entries(links)
    .filter(([, { to, owned }]) => owned && can(actor, "read", to))
    .map(
      ([field, { to }]) =>
        sql`(select owner.name from ${entityTables[to]} as owner where owner.id = ${columnOf(table, field)})`,
    );
  const contexts = [...ownerNames, contextField ? columnOf(table, contextField) : sql`null`];
  return {
    id: computed("id", sql`${table.id}`),
    name: computed("name", sql`${table.name}`),
    status: computed("status", sql`${columnsOf(table).status ?? sql`null`}`),
    context: computed("context", sql`coalesce(${sql.join(contexts, sql`, `)}, null)`),
  };
}
