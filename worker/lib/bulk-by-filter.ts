// Changes to all the records that match a list's filter, in several commits.
import { sql } from "drizzle-orm";
import { z } from "zod";
import { entities, fieldOf } from "../../db/model/entities";
import { limits } from "../../db/model/limits";
import { hiddenFields } from "../../db/model/permissions";
import { answering, type Effects, join, type RecordChange } from "./changes";
import { commit } from "./commit";
import type { Ctx } from "./context";
import type { Query } from "./filters";
import { filterParams } from "./list";
import { matchingRowids } from "./matching";
import { conflict, invalid, toProblem } from "./problems";
import type { Resource } from "./resource";

export const ByFilterResult = z
  .object({
    matched: z.int(),
    changed: z.int(),
    undo: z
      .array(z.record(z.string(), z.unknown()))
      .describe("The bodies to post, in this order, to bulk-update or bulk-restore."),
    stopped_by: z.string().nullable().describe("Why the rest were left, if a later commit failed."),
  })
  .meta({ id: "ByFilterResult" });
export type ByFilterResult = z.infer<typeof ByFilterResult>;

interface Selection {
  filter: Query;
  expected_count?: number;
}

type Verb = (ids: string[]) => Promise<Effects>;

export function byFilterFields(resource: Resource): {
  filter: z.ZodType<Query, Query>;
  expected_count: z.ZodOptional<z.ZodInt>;
} {
  const { deleted: _trash, ...params } = filterParams(resource);
  return {
    filter: z.strictObject(params).partial().describe("The list's filters, as in its query string.") as z.ZodType<
      Query,
      Query
    >,
    expected_count: z.int().optional().describe("409 if another number of records match by now."),
  };
}

// Each record has its own, and their old values would make the answer too large.
const ownTexts = ["name", "description", "notes"];

export function sharedValues(patch: z.ZodObject): z.ZodType<Record<string, unknown>> {
  return z
    .strictObject(Object.fromEntries(Object.entries(patch.shape).filter(([field]) => !ownTexts.includes(field))))
    .refine((values) => Object.keys(values).length > 0, "Give a field to change.");
}

/** Lists of at most `limits.bulk` items, each of which fits in a request. */
function portionsOf<Item>(items: Item[]): Item[][] {
  const encoder = new TextEncoder();
  const portions: Item[][] = [];
  let room = 0;
  for (const item of items) {
    const bytes = encoder.encode(JSON.stringify(item)).length + 1;
    if (bytes > room || portions.at(-1)?.length === limits.bulk) {
      portions.push([]);
      room = limits.bodyBytes - 100;
    }
    portions.at(-1)?.push(item);
    room -= bytes;
  }
  return portions;
}

async function matchingIds(ctx: Ctx, resource: Resource, { filter, expected_count }: Selection): Promise<string[]> {
  const { table, entity } = resource;
  const { plural } = entities[entity];
  const matching = matchingRowids(ctx, resource, filter, { limit: limits.bulkByFilter + 1 });
  const rows = await ctx.read(ctx.db.select({ id: table.id }).from(table).where(sql`${table}.rowid in (${matching})`));
  if (rows.length > limits.bulkByFilter)
    throw invalid({
      filter: `More than ${limits.bulkByFilter.toLocaleString("en")} ${plural} match. Narrow the filter.`,
    });
  if (expected_count !== undefined && expected_count !== rows.length)
    throw conflict(
      "count_changed",
      `The number of ${plural} that match is now ${rows.length}. Look again, then repeat.`,
    );
  return rows.map(({ id }) => String(id));
}

async function changeMatching(
  ctx: Ctx,
  resource: Resource,
  selection: Selection,
  verb: Verb,
  undoOf: (changes: RecordChange[]) => Record<string, unknown>[],
): Promise<ByFilterResult> {
  const ids = await matchingIds(ctx, resource, selection);
  const portions = portionsOf(ids);
  // A verb writes nothing, so trying the later portions first brings out their refusals before any commit.
  for (const portion of portions.slice(1)) await verb(portion);

  const result: ByFilterResult = { matched: ids.length, changed: 0, undo: [], stopped_by: null };
  for (const portion of portions) {
    try {
      const changes = await commit(ctx, async () => {
        const effects = await verb(portion);
        return join(
          answering(
            effects.records?.filter((change) => change.before && change.resource.entity === resource.entity) ?? [],
          ),
          effects,
        );
      });
      result.changed += changes.length;
      result.undo.unshift(...undoOf(changes));
    } catch (error) {
      if (!result.changed) throw error;
      return { ...result, stopped_by: toProblem(error).message };
    }
  }
  return result;
}

export function updateMatching(
  ctx: Ctx,
  resource: Resource,
  selection: Selection,
  editable: string[],
  update: Verb,
): Promise<ByFilterResult> {
  const hidden = hiddenFields(ctx.actor, resource.entity);
  const reverse = ({ before, after, fields }: RecordChange): object[] => {
    const changed = fields.filter((field) => editable.includes(field) && !hidden.includes(field));
    const valuesIn = (record: object): object =>
      Object.fromEntries(changed.map((field) => [field, fieldOf(record, field)]));
    return before ? [{ id: after.id, ...valuesIn(before), expected: valuesIn(after) }] : [];
  };
  return changeMatching(ctx, resource, selection, update, (changes) =>
    portionsOf(changes.flatMap(reverse)).map((items) => ({ items })),
  );
}

export function deleteMatching(
  ctx: Ctx,
  resource: Resource,
  selection: Selection,
  trash: Verb,
): Promise<ByFilterResult> {
  return changeMatching(ctx, resource, selection, trash, (changes) =>
    portionsOf(changes.map(({ after }) => after.id)).map((ids) => ({ ids })),
  );
}
