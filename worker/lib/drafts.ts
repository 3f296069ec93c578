// From wanted values to a record's change. Nothing here reads or writes.
import { v7 as uuidv7 } from "uuid";
import { clientIdOf, entities, fieldOf } from "../../db/model/entities";
import type { BaseRecord } from "../../db/model/fields";
import { isInScope } from "../../db/model/permissions";
import { isSame } from "../../db/model/values";
import type { RecordChange } from "./changes";
import type { Ctx } from "./context";
import { type LinkTargets, resolveLinks } from "./links";
import { invalid } from "./problems";
import type { Resource } from "./resource";
import { defaultsOf } from "./rows";

export function newId(): string {
  return uuidv7();
}

/** Those of the values that are given, and differ from the record's. */
export function differing<Item extends object>(record: Item | null, values: Partial<Item>): Partial<Item> {
  const entries = Object.entries(values).filter(
    ([field, value]) => value !== undefined && !(record && isSame(fieldOf(record, field), value)),
  );
  return Object.fromEntries(entries) as Partial<Item>;
}

function keepInScope(ctx: Ctx, { entity }: Resource, record: BaseRecord): void {
  if (isInScope(ctx.actor, entity, clientIdOf(entity, record))) return;
  const { links, clientField = "id" } = entities[entity];
  const field = Object.keys(links).find((name) => links[name]?.owned) ?? clientField;
  throw invalid({ [field]: `Choose a ${entities[links[field]?.to ?? entity].label} that you have access to.` });
}

function settled<Item extends BaseRecord>(
  ctx: Ctx,
  resource: Resource<Item>,
  base: Item,
  before: Item | null,
  wanted: Partial<Item>,
  targets: LinkTargets,
): Item {
  const values = differing(before, wanted);
  const { linked, names } = resolveLinks(resource.entity, values, targets);
  const draft = { ...base, ...values, ...names };
  const after = {
    ...draft,
    ...differing(draft, resource.settle?.(ctx, { before, after: draft, values, linked }) ?? {}),
  };
  keepInScope(ctx, resource, after);
  return after;
}

const noTargets: LinkTargets = new Map();

/** `values` may also set columns that are no field of the record. */
export function draftNew<Item extends BaseRecord>(
  ctx: Ctx,
  resource: Resource<Item>,
  values: Partial<Item>,
  targets = noTargets,
): RecordChange<Item> {
  const blank = {
    ...defaultsOf(resource.table),
    id: newId(),
    user_id: ctx.actor.id,
    created_at: ctx.now,
    updated_at: ctx.now,
  } as Item;
  const after = settled(ctx, resource, blank, null, values, targets);
  return { resource, action: "created", before: null, after, fields: Object.keys(after) };
}

interface EditOptions {
  action?: string;
  targets?: LinkTargets;
}

/** The change that gives the record these values: none if it has them already. */
export function draftEdit<Item extends BaseRecord>(
  ctx: Ctx,
  resource: Resource<Item>,
  before: Item,
  values: Partial<Item>,
  { action = "updated", targets = noTargets }: EditOptions = {},
): RecordChange<Item>[] {
  if (!Object.keys(differing(before, values)).length) return [];
  const after = settled(ctx, resource, before, before, values, targets);
  const fields = Object.keys(differing(before, after));
  if (!fields.length) return [];
  const edit = { resource, action, before, after: { ...after, updated_at: ctx.now }, fields };
  return [edit, ...(resource.follow?.(ctx, edit) ?? [])];
}
