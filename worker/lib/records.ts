// The verbs that every resource has: create and edit.
import { entities, fieldOf, nameFieldOf } from "../../db/model/entities";
import type { BaseRecord } from "../../db/model/fields";
import { canSee } from "../../db/model/permissions";
import { isSame } from "../../db/model/values";
import { type Changes, mapAnswer, type RecordChange } from "./changes";
import type { Ctx } from "./context";
import { draftEdit, draftNew } from "./drafts";
import { type LinkTargets, linkGuards, readLinkTargets } from "./links";
import { loadAll, lookUp, only, readBack } from "./load";
import { conflict, type Problem } from "./problems";
import { authorize, type Resource, refuseHiddenFields } from "./resource";

export type Edit<Item> = Partial<Item> & {
  id: string;
  /** The values that the editor started from. */
  expected?: Partial<Item>;
};

export function single<Item>(changes: Changes<Item[]>): Changes<Item> {
  return mapAnswer(changes, only);
}

/** Changes to records, answered with the records of these ids as they are afterwards. */
export function changing<Item extends BaseRecord>(
  ctx: Ctx,
  resource: Resource<Item>,
  ids: readonly string[],
  records: RecordChange<Item>[],
  targets: LinkTargets = new Map(),
): Changes<Item[]> {
  return { records, guards: linkGuards(targets.values()), answer: readBack(ctx, resource, ids) };
}

export function idTaken(): Problem {
  return conflict("id_taken", "This id is taken. Send a new one.", { fields: { id: "This id is taken." } });
}

export async function createRecords<Item extends BaseRecord>(
  ctx: Ctx,
  resource: Resource<Item>,
  inputs: readonly Partial<Item>[],
): Promise<Changes<Item[]>> {
  const { entity } = resource;
  authorize(ctx, "create", entity);
  refuseHiddenFields(ctx, entity, inputs.flatMap(Object.keys));
  const [existing, targets] = await Promise.all([
    lookUp(
      ctx,
      resource,
      inputs.flatMap(({ id }) => id ?? []),
    ),
    readLinkTargets(ctx, entity, inputs),
  ]);

  const records: RecordChange<Item>[] = [];
  const ids = inputs.map((input) => {
    const earlier = input.id === undefined ? undefined : existing.get(input.id);
    if (!earlier) {
      const change = draftNew(ctx, resource, input, targets);
      records.push(change);
      return change.after.id;
    }
    if (earlier.deleted_at || !canSee(ctx.actor, entity, earlier)) {
      throw idTaken();
    }
    return earlier.id;
  });
  return changing(ctx, resource, ids, records, targets);
}

export function refuseStale<Item extends Pick<BaseRecord, "id" | "name">>(
  { entity }: Pick<Resource, "entity">,
  record: Item,
  { expected = {}, ...values }: Edit<Item>,
): void {
  // A field that already has the wanted value is in nobody's way, which also makes a retry harmless.
  const stale = Object.keys(expected).filter((field) =>
    [expected, values].every((side) => !isSame(fieldOf(side, field), fieldOf(record, field))),
  );
  if (!stale.length) return;
  const shown = stale.flatMap((field) => (field in entities[entity].links ? [field, nameFieldOf(field)] : [field]));
  throw conflict(
    "edit_conflict",
    `Someone else has changed ${stale.join(" and ")} of "${record.name}" in the meantime.`,
    {
      fields: Object.fromEntries(stale.map((field) => [field, "Someone else has changed this in the meantime."])),
      current: Object.fromEntries(shown.map((field) => [field, fieldOf(record, field)])),
    },
  );
}

export interface EditBasis<Item> {
  records: Item[];
  targets: LinkTargets;
}

/** What `applyEdits` needs, for a verb that has reads of its own to make in the same trip. */
export async function readForEdits<Item extends BaseRecord>(
  ctx: Ctx,
  resource: Resource<Item>,
  edits: readonly Edit<Item>[],
): Promise<EditBasis<Item>> {
  authorize(ctx, "update", resource.entity);
  refuseHiddenFields(
    ctx,
    resource.entity,
    edits.flatMap((edit) => Object.keys({ ...edit, ...edit.expected })),
  );
  const [records, targets] = await Promise.all([
    loadAll(
      ctx,
      resource,
      edits.map(({ id }) => id),
    ),
    readLinkTargets(ctx, resource.entity, edits),
  ]);
  return { records, targets };
}

export function applyEdits<Item extends BaseRecord>(
  ctx: Ctx,
  resource: Resource<Item>,
  { records, targets }: EditBasis<Item>,
  edits: readonly Edit<Item>[],
): Changes<Item[]> {
  const changes = edits.flatMap((edit, index) => {
    const record = records[index] as Item;
    refuseStale(resource, record, edit);
    return draftEdit(ctx, resource, record, { ...edit, expected: undefined }, { targets });
  });
  return changing(
    ctx,
    resource,
    records.map(({ id }) => id),
    changes,
    targets,
  );
}

export async function updateRecords<Item extends BaseRecord>(
  ctx: Ctx,
  resource: Resource<Item>,
  edits: readonly Edit<Item>[],
): Promise<Changes<Item[]>> {
  return applyEdits(ctx, resource, await readForEdits(ctx, resource, edits), edits);
}
