// `canSee` of the table of permissions, as SQL.
import { and, or, type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { EntityName } from "../../db/model/entities";
import { type RowRule, rowRuleAgainst } from "../../db/model/permissions";
import { columnOf, entityTables } from "../../db/schema/entity-tables";
import type { Ctx } from "./context";
import type { Condition } from "./filters";
import { clientScope } from "./resource";

/** The rows that the rule leaves to a member who lacks its permission. `table` may be an alias. */
export function leftOpenBy(
  { holding, memberField }: RowRule,
  table: SQLWrapper,
  memberId: SQLWrapper | string | null,
): SQL {
  const column = (field: string): SQL => sql`${table}.${sql.identifier(field)}`;
  const differences = Object.entries(holding ?? {}).map(([field, value]) => sql`${column(field)} is not ${value}`);
  return or(...differences, memberField ? sql`${column(memberField)} = ${memberId}` : undefined) ?? sql`false`;
}

/** What limits the actor's reads of an entity: their clients, and its row rule. */
export function visibilityConditions(ctx: Ctx, entity: EntityName): Condition[] {
  const table = entityTables[entity];
  const scope = clientScope(ctx, entity);
  const rule = rowRuleAgainst(ctx.actor, entity);
  const member = rule?.memberField && !rule.holding ? columnOf(table, rule.memberField) : undefined;
  return [
    scope && { ...scope, isNarrow: true },
    rule && { where: leftOpenBy(rule, table, ctx.actor.id), column: member, isNarrow: Boolean(member) },
  ].filter((condition) => condition !== undefined);
}

/** For any query of an entity's table that does not go through `matchingRowids`. */
export function visibleRows(ctx: Ctx, entity: EntityName): SQL | undefined {
  return and(...visibilityConditions(ctx, entity).map(({ where }) => where));
}
