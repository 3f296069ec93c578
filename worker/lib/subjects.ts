// Any kind of record, as far as what hangs on it needs to know: comments, files, followers and notifications.
import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { type EntityName, entities, entitiesWithPage } from "../../db/model/entities";
import { can, isInScope } from "../../db/model/permissions";
import { roles, valuesOf } from "../../db/model/vocabulary";
import { columnsOf, entityTables } from "../../db/schema/entity-tables";
import { users } from "../../db/schema/people";
import { roleOfUser } from "./authenticate";
import type { Guard, Subject } from "./changes";
import type { Ctx } from "./context";
import { computed, isAmong, oneRow } from "./database";
import { clientIdColumn, linkGuards } from "./links";
import { notFound } from "./problems";

export function personName(field: string, userId: SQLWrapper): SQL.Aliased<string | null> {
  return computed(field, sql`select person.name from ${users} as person where person.id = ${userId}`);
}

function subjectJson(entity: EntityName, id: SQLWrapper | string): SQL {
  const table = entityTables[entity];
  const projectId = entity === "project" ? table.id : (columnsOf(table).project_id ?? sql`null`);
  return sql`(select json_object('entity', ${sql.raw(`'${entity}'`)}, 'id', ${table.id}, 'name', ${table.name},
      'client_id', ${clientIdColumn(entity)}, 'project_id', ${projectId})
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
  if (!subject || !can(actor, "read", subject.entity) || !isInScope(actor, subject.entity, subject.client_id))
    throw notFound(what);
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

/** The table of permissions as a condition on `users`: whether that person may read such a record of that client. */
export function userMayRead(entity: EntityName, clientId: SQLWrapper): SQL {
  const readers = valuesOf(roles).filter((role) => can({ id: null, role, client_ids: null }, "read", entity));
  const inScope = entities[entity].clientField
    ? sql`exists (select 1 from json_each(${users.client_ids}) as allowed where allowed.value = ${clientId})`
    : sql`true`;
  const asFreelancer = can({ id: null, role: "user", client_ids: [] }, "read", entity) ? inScope : sql`false`;
  return sql`iif(${users.client_ids} is not null and ${roleOfUser} = 'user', ${asFreelancer}, ${isAmong(roleOfUser, readers)})`;
}
