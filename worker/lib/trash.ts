import { and, isNotNull, isNull, sql } from "drizzle-orm";
import { belongingsOf, entities, fieldOf } from "../../db/model/entities";
import type { BaseRecord } from "../../db/model/fields";
import { may } from "../../db/model/permissions";
import { columnOf, entityTables } from "../../db/schema/entity-tables";
import { type Changes, type Effects, type Guard, join, type RecordChange } from "./changes";
import type { Ctx } from "./context";
import { isAmong } from "./database";
import { loadAll } from "./load";
import { conflict, forbidden } from "./problems";
import { changing } from "./records";
import { authorize, type Resource } from "./resource";

async function moveAll<Item extends BaseRecord>(
  ctx: Ctx,
  resource: Resource<Item>,
  ids: readonly string[],
  action: "deleted" | "restored",
  follow: (moved: Item[]) => Effects[],
): Promise<Changes<Item[]>> {
  const records = await loadAll(ctx, resource, ids, { withTrash: true });
  for (const record of records) authorize(ctx, "delete", resource.entity, record);
  const isDeleting = action === "deleted";
  const moved = [...new Set(records)].filter(({ deleted_at }) => Boolean(deleted_at) !== isDeleting);
  const changes = moved.map((before): RecordChange<Item> => {
    const values = { deleted_at: isDeleting ? ctx.now : null, deleted_with: isDeleting ? before.id : null };
    return {
      resource,
      action,
      before,
      after: { ...before, ...values, updated_at: ctx.now },
      fields: Object.keys(values),
    };
  });
  return join(changing(ctx, resource, ids, changes), ...(moved.length ? follow(moved) : []));
}

/** Moves records, and what belongs to them, to the trash. */
export function trashRecords<Item extends BaseRecord>(
  ctx: Ctx,
  resource: Resource<Item>,
  ids: readonly string[],
): Promise<Changes<Item[]>> {
  return moveAll(ctx, resource, ids, "deleted", (moved) =>
    belongingsOf(resource.entity).map(({ entity, field }) => {
      const table = entityTables[entity];
      const owner = columnOf(table, field);
      const belongs = and(
        isAmong(
          owner,
          moved.map(({ id }) => id),
        ),
        isNull(table.deleted_at),
      );
      const onlyOwn: Guard = {
        name: "only_own",
        holds: sql`not exists (select 1 from ${table} where ${belongs} and ${table.user_id} is not ${ctx.actor.id})`,
        problem: forbidden(
          `This ${entities[resource.entity].label} has ${entities[entity].plural} that others made. Ask a manager to delete it.`,
        ),
      };
      return {
        guards: may(ctx.actor, "others.delete") ? [] : [onlyOwn],
        statements: [
          ctx.db
            .update(table)
            .set({ deleted_at: ctx.now, deleted_with: sql`${owner}` })
            .where(belongs),
        ],
      };
    }),
  );
}

function ownersAreLive({ entity }: Resource, records: BaseRecord[]): Guard[] {
  return Object.entries(entities[entity].links)
    .filter(([, { owned }]) => owned)
    .map(([field, { to }]) => {
      const table = entityTables[to];
      const ownerIds = records.map((record) => fieldOf(record, field)).filter((id) => typeof id === "string");
      return {
        name: "owner_live",
        holds: sql`not exists (select 1 from ${table} where ${isAmong(table.id, ownerIds)} and ${isNotNull(table.deleted_at)})`,
        problem: conflict("owner_deleted", `Its ${entities[to].label} is in the trash. Restore that first.`),
        afterWrites: true,
      };
    });
}

/** Brings back records, and what went to the trash with them. */
export function restoreRecords<Item extends BaseRecord>(
  ctx: Ctx,
  resource: Resource<Item>,
  ids: readonly string[],
): Promise<Changes<Item[]>> {
  return moveAll(ctx, resource, ids, "restored", (moved) => [
    {
      guards: ownersAreLive(resource, moved),
      statements: belongingsOf(resource.entity).map(({ entity }) => {
        const table = entityTables[entity];
        return ctx.db
          .update(table)
          .set({ deleted_at: null, deleted_with: null })
          .where(
            isAmong(
              table.deleted_with,
              moved.map(({ id }) => id),
            ),
          );
      }),
    },
  ]);
}
