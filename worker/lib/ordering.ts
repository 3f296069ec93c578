// The order of cards. A position is a fractional index over the whole table, so it holds under any filter or grouping.
import { and, eq, isNull, sql } from "drizzle-orm";
import { generateKeyBetween } from "fractional-indexing";
import { entities } from "../../db/model/entities";
import { type BaseRecord, id } from "../../db/model/fields";
import { columnOf } from "../../db/schema/entity-tables";
import { type Changes, join } from "./changes";
import type { Ctx } from "./context";
import { computed } from "./database";
import { newId } from "./drafts";
import { invalid } from "./problems";
import { applyEdits, type Edit, readForEdits, single } from "./records";
import type { Resource } from "./resource";
import { visibleRows } from "./visibility";

export type Ordered = BaseRecord & { position: string };

/** After every position given so far. Made from a UUIDv7, so creating needs no read and no two creates collide. */
export function lastPosition(): string {
  // "l" announces 12 digits before the point, here the time; a fraction must not end in 0.
  return `l${newId().replaceAll("-", "").slice(0, 24)}V`;
}

export const placeFields = {
  after_id: id.optional().describe("Puts the record right after this one."),
  before_id: id.optional().describe("Puts the record right before this one. With neither, it keeps its place."),
};

interface Place {
  after_id?: string;
  before_id?: string;
}

async function positionAt(
  ctx: Ctx,
  { entity, table }: Resource,
  { after_id, before_id }: Place,
): Promise<string | undefined> {
  const anchorId = after_id ?? before_id;
  if (!anchorId) return undefined;
  const position = columnOf(table, "position");
  const [nearest, beyond] = after_id ? ["min", ">"] : ["max", "<"];
  const neighbour = sql`select ${sql.raw(nearest)}(other.position) from ${table} as other
    where other.position ${sql.raw(beyond)} ${position} and other.deleted_at is null`;
  const [anchor] = await ctx.read(
    ctx.db
      .select({
        own: computed<string>("own", sql`${position}`),
        neighbour: computed<string | null>("neighbour", neighbour),
      })
      .from(table)
      .where(and(eq(table.id, anchorId), visibleRows(ctx, entity))),
  );
  if (!anchor)
    throw invalid({ [after_id ? "after_id" : "before_id"]: `This ${entities[entity].label} does not exist.` });
  if (!after_id) return generateKeyBetween(anchor.neighbour, anchor.own);
  // Past the last card, stay below what the next new record will get.
  const next = lastPosition();
  return generateKeyBetween(anchor.own, anchor.neighbour ?? (next > anchor.own ? next : null));
}

/** Edits a record and puts it beside another. */
export async function moveRecord<Item extends Ordered>(
  ctx: Ctx,
  resource: Resource<Item>,
  edit: Edit<Item>,
  place: Place,
): Promise<Changes<Item>> {
  if (place.after_id && place.before_id) throw invalid({ before_id: "Give after_id or before_id, not both." });
  const { table } = resource;
  const [basis, position] = await Promise.all([readForEdits(ctx, resource, [edit]), positionAt(ctx, resource, place)]);
  const moved = single(applyEdits(ctx, resource, basis, [{ ...edit, position }]));
  if (!position) return moved;
  const isTaken = and(eq(columnOf(table, "position"), position), isNull(table.deleted_at));
  return join(moved, {
    guards: [{ name: "position_free", holds: sql`not exists (select 1 from ${table} where ${isTaken})` }],
  });
}
