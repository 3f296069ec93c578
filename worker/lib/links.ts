import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { type EntityName, entities, fieldOf, nameFieldOf } from "../../db/model/entities";
import { can } from "../../db/model/permissions";
import { columnOf, entityTables } from "../../db/schema/entity-tables";
import { users } from "../../db/schema/people";
import type { Guard } from "./changes";
import type { Ctx } from "./context";
import { computed, isAmong } from "./database";
import { invalid } from "./problems";
import { visibleRows } from "./visibility";

export interface LinkedRecord {
  entity: EntityName;
  id: string;
  name: string;
  client_id: string | null;
}

/** By id. */
export type LinkTargets = ReadonlyMap<string, LinkedRecord>;

export function clientIdColumn(entity: EntityName): SQL {
  const { clientField } = entities[entity];
  return clientField ? sql`${columnOf(entityTables[entity], clientField)}` : sql`null`;
}

function isLinkable(entity: EntityName): SQL | undefined {
  return and(isNull(entityTables[entity].deleted_at), entity === "member" ? eq(users.status, "active") : undefined);
}

async function readTargets(ctx: Ctx, entity: EntityName, ids: string[]): Promise<LinkedRecord[]> {
  if (!ids.length || !can(ctx.actor, "read", entity)) return [];
  const table = entityTables[entity];
  const rows = await ctx.read(
    ctx.db
      .select({ id: table.id, name: table.name, client_id: computed("client_id", clientIdColumn(entity)) })
      .from(table)
      .where(and(isAmong(table.id, ids), isLinkable(entity), visibleRows(ctx, entity))),
  );
  return rows.map((row) => ({ ...row, entity }) as LinkedRecord);
}

/** The records that the inputs' link fields lead to, as far as the actor may see them. */
export async function readLinkTargets(ctx: Ctx, entity: EntityName, inputs: readonly object[]): Promise<LinkTargets> {
  const targets = await Promise.all(
    Object.entries(entities[entity].links).map(([field, { to }]) => {
      const ids = inputs.map((input) => fieldOf(input, field)).filter((id) => typeof id === "string");
      return readTargets(ctx, to, [...new Set(ids)]);
    }),
  );
  return new Map(targets.flat().map((target) => [target.id, target]));
}

export interface ResolvedLinks {
  linked: Record<string, LinkedRecord>;
  /** The `x_name` of each `x_id` that is set, so that history can show names. */
  names: Record<string, string | null>;
}

export function resolveLinks(entity: EntityName, values: object, targets: LinkTargets): ResolvedLinks {
  const resolved: ResolvedLinks = { linked: {}, names: {} };
  for (const [field, { to }] of Object.entries(entities[entity].links)) {
    const id = fieldOf(values, field);
    if (id === null) resolved.names[nameFieldOf(field)] = null;
    if (typeof id !== "string") continue;
    const target = targets.get(id);
    if (target?.entity !== to) {
      throw invalid({
        [field]:
          to === "member" ? "Choose an active member." : `This ${entities[to].label} does not exist, or was deleted.`,
      });
    }
    resolved.linked[field] = target;
    resolved.names[nameFieldOf(field)] = target.name;
  }
  return resolved;
}

/** The targets must still be there, and with the same client, when the links to them are written. */
export function linkGuards(targets: Iterable<LinkedRecord>): Guard[] {
  return [...Map.groupBy(new Set(targets), ({ entity }) => entity)].map(([entity, records]) => {
    const table = entityTables[entity];
    return {
      name: `${entity}_unchanged`,
      holds: sql`not exists (
        select 1 from json_each(${JSON.stringify(records.map(({ id, client_id }) => [id, client_id]))}) as seen
        where not exists (
          select 1 from ${table}
          where ${table.id} = seen.value ->> 0 and ${isLinkable(entity)} and ${clientIdColumn(entity)} is seen.value ->> 1))`,
    };
  });
}
