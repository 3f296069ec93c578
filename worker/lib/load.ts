import { sql } from "drizzle-orm";
import { entities } from "../../db/model/entities";
import type { BaseRecord } from "../../db/model/fields";
import { canSee } from "../../db/model/permissions";
import type { Reading } from "./changes";
import { compile, compiledFor } from "./compiled";
import type { BaseCtx, Ctx } from "./context";
import { isAmong, type Statement } from "./database";
import { notFound } from "./problems";
import { authorize, present, type Resource } from "./resource";

function selectByIds(ctx: BaseCtx, { table, selection }: Resource, ids: readonly string[]): Statement {
  const select = compiledFor(selection, "", () => compile(selection, table));
  return select(ctx, { tail: sql`where ${isAmong(table.id, ids)}` });
}

function byId<Item extends BaseRecord>(rows: unknown): Map<string, Item> {
  return new Map((rows as Item[]).map((row) => [row.id, row]));
}

/** Whatever has these ids, whoever may see it. For checks only: answers go through `load`. */
export async function lookUp<Item extends BaseRecord>(
  ctx: BaseCtx,
  resource: Resource<Item>,
  ids: readonly string[],
): Promise<Map<string, Item>> {
  return byId(ids.length ? await ctx.read(selectByIds(ctx, resource, ids)) : []);
}

interface LoadOptions {
  withTrash?: boolean;
}

/** The records with all their fields, in the order of the ids. One that the actor may not see is as good as missing. */
export async function loadAll<Item extends BaseRecord>(
  ctx: Ctx,
  resource: Resource<Item>,
  ids: readonly string[],
  options: LoadOptions = {},
): Promise<Item[]> {
  const { entity } = resource;
  authorize(ctx, "read", entity);
  const found = await lookUp(ctx, resource, ids);
  return ids.map((id) => {
    const record = found.get(id);
    const isVisible = record && canSee(ctx.actor, entity, record) && (options.withTrash || !record.deleted_at);
    if (!isVisible) throw notFound(entities[entity].label);
    return record;
  });
}

export async function load<Item extends BaseRecord>(
  ctx: Ctx,
  resource: Resource<Item>,
  id: string,
  options?: LoadOptions,
): Promise<Item> {
  return only(await loadAll(ctx, resource, [id], options));
}

export function only<Item>([item]: readonly Item[]): Item {
  if (item === undefined) throw new Error("Expected one item, and got none.");
  return item;
}

/** The records as they stand at the end of a commit's batch. */
export function readBack<Item extends BaseRecord>(
  ctx: Ctx,
  resource: Resource<Item>,
  ids: readonly string[],
): Reading<Item[]> {
  return {
    query: selectByIds(ctx, resource, ids),
    decode: (rows) => {
      const found = byId<Item>(rows);
      return ids.flatMap((id) => found.get(id) ?? []).map((record) => present(ctx, resource, record));
    },
  };
}
