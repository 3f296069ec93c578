import { and, eq, isNotNull, isNull, sql } from "drizzle-orm";
import { type EntityName, entities, entityNames } from "../../db/model/entities";
import { mergedValues } from "../../db/model/merging";
import type { Party } from "../../db/model/parties";
import { comments, files, followers } from "../../db/schema/collaboration";
import { deals } from "../../db/schema/deals";
import { columnOf, entityTables } from "../../db/schema/entity-tables";
import { websiteReadings } from "../../db/schema/website-readings";
import { type Changes, join, type RecordChange } from "../lib/changes";
import type { Ctx } from "../lib/context";
import type { Statement } from "../lib/database";
import { draftEdit } from "../lib/drafts";
import { readLinkTargets } from "../lib/links";
import { load, lookUp } from "../lib/load";
import { invalid } from "../lib/problems";
import { subjectOfChange } from "../lib/record-writes";
import { changing, single } from "../lib/records";
import { authorize, type Resource } from "../lib/resource";
import { rowsStillAre } from "../lib/rows";
import { hasOtherContact } from "./deal-filters";

/** Every link of the table of entities, so that a kind of record that is added later is covered too. */
function moveLinks(ctx: Ctx, entity: EntityName, fromId: string, toId: string): Statement[] {
  return entityNames.flatMap((holder) => {
    const table = entityTables[holder];
    const fields = Object.keys(entities[holder].links).filter((field) => entities[holder].links[field]?.to === entity);
    // Live and trashed rows are reached through different indexes.
    return fields.flatMap((field) =>
      [isNull(table.deleted_at), isNotNull(table.deleted_at)].map((part) =>
        ctx.db
          .update(table)
          .set({ [field]: toId })
          .where(and(eq(columnOf(table, field), fromId), part)),
      ),
    );
  });
}

/** Runs after the main contacts have moved, as a deal lists nobody twice. */
function moveOtherContacts(ctx: Ctx, fromId: string, toId: string): Statement {
  const other_contact_ids = sql`(select json_group_array(distinct moved.id)
    from (select iif(listed.value = ${fromId}, ${toId}, listed.value) as id from json_each(deals.other_contact_ids) as listed) as moved
    where moved.id is not deals.contact_id)`;
  const listing = sql`select id from ${deals} where (${hasOtherContact(fromId)}) union all select id from ${deals} where (${hasOtherContact(toId)})`;
  return ctx.db.update(deals).set({ other_contact_ids }).where(sql`${deals.id} in (${listing})`);
}

function moveWebsiteReadings(ctx: Ctx, fromId: string, toId: string): Statement {
  return ctx.db.update(websiteReadings).set({ company_id: toId }).where(eq(websiteReadings.company_id, fromId));
}

function moveConversation(ctx: Ctx, entity: EntityName, fromId: string, toId: string): Statement[] {
  const ofDuplicate = and(eq(followers.record_id, fromId), eq(followers.entity, entity));
  return [
    ...[comments, files].map((table) =>
      ctx.db
        .update(table)
        .set({ record_id: toId })
        .where(and(eq(table.record_id, fromId), eq(table.entity, entity))),
    ),
    ctx.db
      .insert(followers)
      .select(sql`select ${entity}, ${toId}, user_id from ${followers} where ${ofDuplicate}`)
      .onConflictDoNothing(),
    ctx.db.delete(followers).where(ofDuplicate),
  ];
}

/** Keeps one record, gives it all that its duplicate had, and puts the duplicate in the trash. */
export async function mergeParties<Item extends Party>(
  ctx: Ctx,
  resource: Resource<Item>,
  id: string,
  duplicateId: string,
): Promise<Changes<Item>> {
  const { entity, table } = resource;
  const [kept, found] = await Promise.all([load(ctx, resource, id), lookUp(ctx, resource, [duplicateId])]);
  const duplicate = found.get(duplicateId);
  if (duplicate?.merged_into_id === id) return single(changing(ctx, resource, [id], []));
  if (!duplicate || duplicate.deleted_at || duplicateId === id)
    throw invalid({ duplicate_id: `Choose another ${entities[entity].label}, which is not in the trash.` });
  authorize(ctx, "delete", entity, duplicate);

  const wanted = mergedValues(kept, duplicate);
  const targets = await readLinkTargets(ctx, entity, [wanted]);
  // An owner who has left, or a company in the trash, is not taken over.
  const isUsable = ([field, value]: [string, unknown]): boolean =>
    field !== "company_name" && (!(field in entities[entity].links) || targets.has(String(value)));
  const values = Object.fromEntries(Object.entries(wanted).filter(isUsable)) as Partial<Item>;

  // A logo has one holder, who deletes the picture on replacing it.
  const gone = {
    deleted_at: ctx.now,
    deleted_with: duplicateId,
    merged_into_id: id,
    ...("logo_id" in values && { logo_id: null }),
  };
  const trashed: RecordChange<Item> = {
    resource,
    action: "deleted",
    before: duplicate,
    after: { ...duplicate, ...gone, updated_at: ctx.now },
    fields: Object.keys(gone),
  };
  const edits = draftEdit(ctx, resource, kept, values, { targets });
  return join(single(changing(ctx, resource, [id], [...edits, trashed], targets)), {
    // Neither may have been edited or merged meanwhile, or a value would be lost.
    guards: rowsStillAre(table, ["updated_at", "deleted_at"], [kept, duplicate]).map((holds) => ({
      name: "merge_basis",
      holds,
    })),
    occurrences: [
      {
        subject: subjectOfChange({ ...trashed, after: kept }),
        action: "merged",
        changes: { detail: { from: null, to: duplicate.name } },
      },
    ],
    statements: [
      ...moveLinks(ctx, entity, duplicateId, id),
      (entity === "contact" ? moveOtherContacts : moveWebsiteReadings)(ctx, duplicateId, id),
      ...moveConversation(ctx, entity, duplicateId, id),
    ],
  });
}
