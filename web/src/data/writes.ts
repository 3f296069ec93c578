import { v7 as uuidv7 } from "uuid";
import { type EntityName, entities, fieldOf, nameFieldOf } from "../../../db/model/entities";
import type { BaseRecord } from "../../../db/model/fields";
import { limits } from "../../../db/model/limits";
import type { Records } from "../../../db/model/records";
import { notify } from "../ui/toast";
import { refresh, storeRecords } from "./cache";
import { request } from "./http";
import { lastWrite } from "./last-write";
import { notifyFailure, successText } from "./messages";
import { optimistically, type Values } from "./pending";

/** Made once for a form, so that sending it again cannot make a second record. */
export function newId(): string {
  return uuidv7();
}

export function valuesOf(record: object, fields: readonly string[]): Values {
  return Object.fromEntries(fields.map((field) => [field, fieldOf(record, field)]));
}

/** The values without those that are only for show. */
export function sendable(entity: EntityName, values: Values): Values {
  const forShow = ["position", ...Object.keys(entities[entity].links).map(nameFieldOf)];
  const isSent = (field: string): boolean => !forShow.includes(field) && !field.endsWith("_names");
  return Object.fromEntries(Object.entries(values).filter(([field]) => isSent(field)));
}

export async function createRecord<Entity extends EntityName>(
  entity: Entity,
  values: Values,
): Promise<Records[Entity]> {
  const record = await request<Records[Entity]>("POST", entities[entity].path, sendable(entity, values));
  refresh(entity);
  return record;
}

/** Where a card goes. */
export interface Place {
  after_id?: string;
  before_id?: string;
}

export interface Edit {
  /** As it was when the editing began. The server refuses the edit if these fields have changed since. */
  record: BaseRecord;
  values: Values;
  place?: Place;
}

async function inBulk<Item>(
  entity: EntityName,
  items: readonly Item[],
  send: (part: Item[]) => Promise<{ items: BaseRecord[] }>,
): Promise<BaseRecord[]> {
  const saved: BaseRecord[] = [];
  try {
    for (let start = 0; start < items.length; start += limits.bulk)
      saved.push(...(await send(items.slice(start, start + limits.bulk))).items);
  } finally {
    storeRecords(entity, saved);
  }
  return saved;
}

/** Shows the edits at once and sends them. If they are refused, they are gone from the screen again. */
export function sendEdits(entity: EntityName, edits: readonly Edit[]): Promise<BaseRecord[]> {
  const { path } = entities[entity];
  const bodyOf = ({ record, values, place }: Edit): Values => {
    const sent = sendable(entity, values);
    return { ...sent, ...place, expected: valuesOf(record, Object.keys(sent)) };
  };
  return optimistically(new Map(edits.map(({ record, values }) => [record.id, values])), () =>
    inBulk(entity, edits, async (part) => {
      const [only] = part;
      if (part.length > 1 || !only)
        return request("POST", `${path}/bulk-update`, {
          items: part.map((edit) => ({ ...bodyOf(edit), id: edit.record.id })),
        });
      const [method, verb] = only.place ? ["POST", "/move"] : ["PATCH", ""];
      return { items: [await request<BaseRecord>(method, `${path}/${only.record.id}${verb}`, bodyOf(only))] };
    }),
  );
}

/** A named action that answers with its record. `values` is how that will look, and shows until then. */
export function sendAction(
  entity: EntityName,
  id: string,
  values: Values,
  send: () => Promise<BaseRecord>,
): Promise<void> {
  return optimistically(new Map([[id, values]]), async () => storeRecords(entity, [await send()]));
}

/** False if the server refused. */
export async function restoreRecords(entity: EntityName, ids: readonly string[]): Promise<boolean> {
  try {
    await inBulk(entity, ids, (part) => request("POST", `${entities[entity].path}/bulk-restore`, { ids: part }));
    notify.success(successText(entity, "restored", ids.length));
    return true;
  } catch (error) {
    notifyFailure(entity, "restore", error);
    return false;
  }
}

/** Moves records to the trash, and offers Undo. False if the server refused. */
export async function trashRecords(entity: EntityName, ids: readonly string[]): Promise<boolean> {
  const gone = { deleted_at: new Date().toISOString() };
  try {
    const records = await optimistically(new Map(ids.map((id) => [id, gone])), () =>
      inBulk(entity, ids, (part) => request("POST", `${entities[entity].path}/bulk-delete`, { ids: part })),
    );
    notify.undoable(successText(entity, "deleted", ids.length), () => restoreRecords(entity, ids));
    lastWrite.set({ entity, records, values: gone });
    return true;
  } catch (error) {
    notifyFailure(entity, "delete", error);
    return false;
  }
}
