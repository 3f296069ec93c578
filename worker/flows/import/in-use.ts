// Which of an import's records people have made their own since.
import { type SQL, sql } from "drizzle-orm";
import { type EntityName, entities, entityNames } from "../../../db/model/entities";
import { importJobKind } from "../../../db/model/import/vocabulary";
import { columnOf, entityTables } from "../../../db/schema/entity-tables";
import { isAmong } from "../../lib/database";
import { listed } from "../../lib/roll-up";

const prefix = `${importJobKind}:`;

/**
 * Those with an event since the import's first on them. Its own do not count, nor those of imports that are undone,
 * nor a retainer's renewals, which can begin within the minute.
 */
export function touched(importId: string, ids: string[]): SQL {
  const importOf = (event: string): SQL =>
    sql.raw(`iif(${event}.cause like '${prefix}%', substr(${event}.cause, ${prefix.length + 1}, 36), '')`);
  return sql`select mine.value as id from (${listed(ids)}) as mine where exists (
    select 1 from events as later
    where later.record_id = mine.value
      and later.sequence > (select min(own.sequence) from events as own where own.record_id = mine.value and ${importOf("own")} = ${importId})
      and ${importOf("later")} != ${importId}
      and not (later.entity = 'subscription' and later.actor_id is null)
      and not exists (select 1 from imports where imports.id = ${importOf("later")} and imports.status = 'undone'))`;
}

/** Each query gives those that a live record, which is not among them, refers to. */
export function builtUpon(entity: EntityName, ids: string[]): SQL[] {
  const links = entityNames.flatMap((from) => {
    const table = entityTables[from];
    const fields = Object.entries(entities[from].links).filter(([, { to }]) => to === entity);
    return fields.map(([field]) => {
      const link = columnOf(table, field);
      return sql`select distinct ${link} as id from ${table}
        where ${isAmong(link, ids)} and ${table.deleted_at} is null and +${table.id} not in (${listed(ids)})`;
    });
  });
  const others: Partial<Record<EntityName, SQL>> = {
    task: sql`select depends_on_id as id from task_dependencies where ${isAmong(sql`depends_on_id`, ids)}
      and exists (select 1 from events where record_id = task_id and action = 'dependency_added')`,
    subscription: sql`select subscription_id as id from work_periods as month where ${isAmong(sql`subscription_id`, ids)}
        and exists (select 1 from events where events.project_id = month.project_id and actor_id is not null)
      union select subscription_id from work_periods as month where ${isAmong(sql`subscription_id`, ids)}
        and exists (select 1 from content_plans as plan cross join posts as post on post.plan_id = plan.id
          cross join events on events.record_id = post.id
          where plan.work_period_id = month.id and post.deleted_at is null and events.actor_id is not null)
      union select subscription_id from billing_periods as billed where ${isAmong(sql`subscription_id`, ids)}
        and exists (select 1 from events where record_id = billed.invoice_id and actor_id is not null)`,
    contact: sql`select other.value as id from deals, json_each(deals.other_contact_ids) as other
      where deals.other_contact_ids != '[]' and deals.deleted_at is null and ${isAmong(sql`other.value`, ids)}`,
  };
  return others[entity] ? [...links, others[entity]] : links;
}
