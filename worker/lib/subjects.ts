// Any kind of record, as far as what hangs on it needs to know: comments, files, followers and notifications.
import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { type EntityName, entities, entitiesWithPage } from "../../db/model/entities";
import { type Actor, can, canSee, rowRuleAgainst, rowRules, sightFields } from "../../db/model/permissions";
import { roles, valuesOf } from "../../db/model/vocabulary";
import { columnOf, columnsOf, entityTables } from "../../db/schema/entity-tables";
import { users } from "../../db/schema/people";
import { roleOfUser } from "./authenticate";
import type { Guard, Subject } from "./changes";
import type { Ctx } from "./context";
import { computed, isAmong, oneRow } from "./database";
import { clientIdColumn, linkGuards } from "./links";
import { notFound } from "./problems";
import { leftOpenBy } from "./visibility";

export function personName(field: string, userId: SQLWrapper): SQL.Aliased<string | null> {
  return computed(field, sql`select person.name from ${users} as person where person.id = ${userId}`);
}

function subjectJson(entity: EntityName, id: SQLWrapper | string): SQL {
  const table = entityTables[entity];
  const projectId = entity === "project" ? table.id : (columnsOf(table).project_id ?? sql`null`);
  const seen = sightFields(entity).map((field) => sql`${sql.raw(`'${field}'`)}, ${columnOf(table, field)}`);
  return sql`(select json_object('entity', ${sql.raw(`'${entity}'`)}, 'id', ${table.id}, 'name', ${table.name},
      'client_id', ${clientIdColumn(entity)}, 'project_id', ${projectId}, 'sight', json_object(${sql.join(seen, sql`, `)}))
    from ${table} where ${table.id} = ${id} and ${table.deleted_at} is null)`;
}

/** Selects the record that a row hangs on, for `admitSubject`. */
export function subjectOfRow(row: { entity: SQLWrapper; record_id: SQLWrapper }): SQL.Aliased<string | null> {
  const cases = entitiesWithPage.map(
    (entity) => sql`when ${sql.raw(`'${entity}'`)} then ${subjectJson(entity, row.record_id)}`,
  );
  return computed("subject", sql`case ${row.entity} ${sql.join(cases, sql` `)} end`);
}

/** A record that is in the trash, or that the actor may not read, is as good as missing, with all that hangs on it. */
export function admitSubject({ actor }: Pick<Ctx, "actor">, json: string | null | undefined, what: string): Subject {
  const subject: Subject | null = JSON.parse(json ?? "null");
  if (!subject || !canSee(actor, subject.entity, { ...subject, ...subject.sight })) throw notFound(what);
  return subject;
}

export async function loadSubject(ctx: Ctx, entity: EntityName, id: string): Promise<Subject> {
  const subject = computed<string | null>("subject", subjectJson(entity, id));
  const [row] = await ctx.read(ctx.db.select({ subject }).from(oneRow));
  return admitSubject(ctx, row?.subject, entities[entity].label);
}

/** The record is still there, and with the same client, when the batch is written. */
export function subjectGuards(subject: Subject): Guard[] {
  return linkGuards([subject]);
}

function userHasRole(test: (actor: Actor) => boolean): SQL {
  return isAmong(
    roleOfUser,
    valuesOf(roles).filter((role) => test({ id: null, role, client_ids: null })),
  );
}

function userPassesRowRule(entity: EntityName, recordId: SQLWrapper): SQL {
  const rule = rowRules[entity];
  if (!rule) return sql`true`;
  return sql`(${userHasRole((actor) => !rowRuleAgainst(actor, entity))} or exists (
    select 1 from ${entityTables[entity]} as ruled where ruled.id = ${recordId} and ${leftOpenBy(rule, sql`ruled`, users.id)}))`;
}

/** `canSee` as a condition on `users`. Without `recordId`, a row rule lets only those pass who see every row. */
export function userMayRead(entity: EntityName, clientId: SQLWrapper, recordId: SQLWrapper = sql`null`): SQL {
  const asStaff = userHasRole((actor) => can(actor, "read", entity));
  const inScope = entities[entity].clientField
    ? sql`exists (select 1 from json_each(${users.client_ids}) as allowed where allowed.value = ${clientId})`
    : sql`true`;
  const asFreelancer = can({ id: null, role: "user", client_ids: [] }, "read", entity) ? inScope : sql`false`;
  return sql`iif(${users.client_ids} is not null and ${roleOfUser} = 'user', ${asFreelancer}, ${asStaff})
    and ${userPassesRowRule(entity, recordId)}`;
}
