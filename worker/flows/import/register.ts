// Which record each key of a file stands for.
import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { fieldOf } from "../../../db/model/entities";
import { type BaseRecord, id as uuid } from "../../../db/model/fields";
import { importKeys } from "../../../db/schema/imports";
import type { Ctx } from "../../lib/context";
import { isAmong, jsonChunks, type Statement } from "../../lib/database";
import { lookUp } from "../../lib/load";
import type { Resource } from "../../lib/resource";
import { insertRows } from "../../lib/rows";

/** A record as a file describes it. */
export interface Wanted<Item> {
  /** The surest first. One like `id:<uuid>` also finds the record with that id. */
  keys: string[];
  values: Partial<Item>;
}

export interface Matcher<Item extends BaseRecord> {
  resource: Resource<Item>;
  /** Finds records that no import has met: indexed conditions for the candidates, and the keys that each has. */
  natural?: { among(values: Partial<Item>[]): SQL[]; keysOf(record: Item): string[] };
}

export type KeyRow = typeof importKeys.$inferSelect;

export function idInKey(key: string): string | undefined {
  return key.length === 39 && key.startsWith("id:") ? uuid.safeParse(key.slice(3)).data : undefined;
}

export class Register<Item extends BaseRecord> {
  /** As they are stored, also those in the trash. */
  readonly records = new Map<string, Item>();
  readonly stored = new Map<string, KeyRow>();
  private readonly natural = new Map<string, string>();
  private readonly matcher: Matcher<Item>;

  constructor(matcher: Matcher<Item>) {
    this.matcher = matcher;
  }

  async read(ctx: Ctx, wanted: Wanted<Item>[]): Promise<void> {
    const { resource, natural } = this.matcher;
    const keys = [...new Set(wanted.flatMap((it) => it.keys))];
    if (!keys.length) return;
    const isWanted = and(eq(importKeys.entity, resource.entity), isAmong(importKeys.key, keys));
    const select = async (where: SQL | undefined): Promise<Item[]> =>
      (await ctx.read(ctx.db.select(resource.selection).from(resource.table).where(where))) as Item[];
    const [stored, keyed, byId, ...candidates] = await Promise.all([
      ctx.read(ctx.db.select().from(importKeys).where(isWanted)),
      select(sql`${resource.table.id} in (select record_id from ${importKeys} where ${isWanted})`),
      lookUp(
        ctx,
        resource,
        keys.flatMap((key) => idInKey(key) ?? []),
      ),
      ...(natural?.among(wanted.map(({ values }) => values)) ?? []).map((among) =>
        select(and(among, isNull(resource.table.deleted_at))),
      ),
    ]);
    const known = [...keyed, ...byId.values()];
    const survivors = await lookUp(
      ctx,
      resource,
      known.flatMap((record) => this.mergedInto(record) ?? []),
    );
    for (const record of [...known, ...survivors.values(), ...candidates.flat()]) this.records.set(record.id, record);
    for (const row of stored) this.stored.set(row.key, row);
    // Of records that look alike, the oldest counts.
    for (const record of candidates.flat().sort((a, b) => (a.id < b.id ? 1 : -1)))
      for (const key of natural?.keysOf(record) ?? []) this.natural.set(key, record.id);
  }

  private mergedInto(record: Item | undefined): string | undefined {
    return (record && (fieldOf(record, "merged_into_id") as string | null)) ?? undefined;
  }

  /** The live record. One that was merged away leads on to the one that stayed. */
  find(key: string): Item | undefined {
    return [idInKey(key), this.stored.get(key)?.record_id, this.natural.get(key)]
      .map((id = "") => this.records.get(this.mergedInto(this.records.get(id)) ?? id))
      .find((record) => record && !record.deleted_at);
  }

  /** Replaces the keys as they were read. If another import has set one since, the insert fails and the step runs again. */
  write(ctx: Ctx, rows: KeyRow[]): Statement[] {
    const replaced = rows.flatMap(({ key }) => this.stored.get(key) ?? []);
    return [
      ...jsonChunks(replaced.map(({ entity, key, record_id }) => [entity, key, record_id])).map((chunk) =>
        ctx.db
          .delete(importKeys)
          .where(
            sql`(entity, key, record_id) in (select value ->> 0, value ->> 1, value ->> 2 from json_each(${chunk}))`,
          ),
      ),
      ...insertRows(ctx, importKeys, rows),
    ];
  }
}
