// Takes an import back, a portion of its ledger at a time.
import { and, desc, eq, gte, type SQL, sql } from "drizzle-orm";
import type { BaseRecord } from "../../../db/model/fields";
import { limits } from "../../../db/model/limits";
import { importChanges, importKeys } from "../../../db/schema/imports";
import { answering, type Effects, type Guard, join, type RecordChange } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { computed, isAmong } from "../../lib/database";
import { draftEdit } from "../../lib/drafts";
import { linkGuards, readLinkTargets } from "../../lib/links";
import { lookUp } from "../../lib/load";
import { Problem } from "../../lib/problems";
import type { Resource } from "../../lib/resource";
import { trashRecords } from "../../lib/trash";
import type { ImportRow } from "./imports";
import { builtUpon, touched } from "./in-use";
import type { Target } from "./target";

type Entry = typeof importChanges.$inferSelect;

interface Undone {
  ids: string[];
  effects: Effects;
}

async function without(ctx: Ctx, ids: string[], queries: SQL[]): Promise<string[]> {
  const found = await Promise.all(
    queries.map((query) =>
      ctx.read(ctx.db.select({ id: computed<string>("id", sql`found.id`) }).from(sql`(${query}) as found`)),
    ),
  );
  const spared = new Set(found.flat().map(({ id }) => id));
  return ids.filter((id) => !spared.has(id));
}

function stillNone(queries: SQL[]): Guard[] {
  return queries.map((query) => ({ name: "not_in_use", holds: sql`not exists (${query})` }));
}

async function remove(ctx: Ctx, target: Target, resource: Resource, untouched: string[]): Promise<Undone> {
  const { entity } = resource;
  let ids = untouched;
  // A record that stays keeps those that it links to, as a subtask does its parent.
  for (let count = -1; ids.length && ids.length !== count; ids = await without(ctx, ids, builtUpon(entity, ids)))
    count = ids.length;
  if (!ids.length) return { ids, effects: {} };
  const removal = await (target.remove?.[entity]?.(ctx, ids) ?? trashRecords(ctx, resource, ids));
  const forget = ctx.db.delete(importKeys).where(isAmong(importKeys.record_id, ids));
  return {
    ids,
    effects: join(answering(null, { guards: stillNone(builtUpon(entity, ids)), statements: [forget] }), removal),
  };
}

async function revert(ctx: Ctx, resource: Resource, records: BaseRecord[], entries: Entry[]): Promise<Undone> {
  const previous = new Map<string, object>();
  // The entries come newest first, so the oldest values win.
  for (const { record_id, previous: values } of entries)
    previous.set(record_id, { ...previous.get(record_id), ...values });
  const targets = await readLinkTargets(ctx, resource.entity, [...previous.values()]);
  const [ids, changes]: [string[], RecordChange[]] = [[], []];
  for (const record of records) {
    try {
      changes.push(...draftEdit(ctx, resource, record, previous.get(record.id) ?? {}, { targets }));
      ids.push(record.id);
    } catch (error) {
      // Such as an owner who has left since: the record stays as it is.
      if (!(error instanceof Problem)) throw error;
    }
  }
  const forget = ctx.db.update(importKeys).set({ digest: null }).where(isAmong(importKeys.record_id, ids));
  return { ids, effects: { records: changes, guards: linkGuards(targets.values()), statements: [forget] } };
}

export interface UndoStep {
  effects: Effects;
  counts: Pick<ImportRow, "removed" | "reverted" | "spared">;
  isLast: boolean;
}

export async function undoStep(ctx: Ctx, target: Target, stored: ImportRow): Promise<UndoStep> {
  const isMine = eq(importChanges.import_id, stored.id);
  const next = await ctx.read(
    ctx.db
      .select()
      .from(importChanges)
      .where(isMine)
      .orderBy(desc(importChanges.tier), desc(importChanges.sequence))
      .limit(limits.bulk + 1),
  );
  const entries = next.slice(0, limits.bulk).filter(({ tier }) => tier === next[0]?.tier);
  const counts = { removed: stored.removed, reverted: stored.reverted, spared: stored.spared };
  const last = entries.at(-1);
  if (!last) return { effects: {}, counts, isLast: true };

  const isDone = and(isMine, eq(importChanges.tier, last.tier), gte(importChanges.sequence, last.sequence));
  const parts: Effects[] = [{ statements: [ctx.db.delete(importChanges).where(isDone)] }];
  for (const resource of target.resources) {
    const own = entries.filter(({ entity }) => entity === resource.entity);
    const ids = [...new Set(own.map(({ record_id }) => record_id))];
    if (!ids.length) continue;
    const [found, untouched] = await Promise.all([
      lookUp(ctx, resource, ids),
      without(ctx, ids, [touched(stored.id, ids)]),
    ]);
    const live = ids.filter((id) => found.get(id)?.deleted_at === null);
    const free = untouched.flatMap((id) => (live.includes(id) && found.get(id)) || []);
    const undone = last.previous
      ? await revert(ctx, resource, free, own)
      : await remove(
          ctx,
          target,
          resource,
          free.map(({ id }) => id),
        );
    counts[last.previous ? "reverted" : "removed"] += undone.ids.length;
    counts.spared += live.length - undone.ids.length;
    parts.push(undone.effects, { guards: stillNone([touched(stored.id, undone.ids)]) });
  }
  const step = join(answering(null), ...parts);
  return { effects: (await target.follow?.(ctx, step)) ?? step, counts, isLast: entries.length === next.length };
}
