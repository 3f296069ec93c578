// Actions that change many records in one step on the server, and how they are shown and taken back.
import type { EntityName } from "../../../../db/model/entities";
import type { BaseRecord } from "../../../../db/model/fields";
import { listedRecord, storeRecords } from "../../data/cache";
import { notifyFailure } from "../../data/messages";
import type { Values } from "../../data/pending";
import { sendEdits } from "../../data/writes";
import { notify } from "../../ui/toast";

interface Change {
  id: string;
  from: Values;
  to: Values;
}

type Changes = [entity: EntityName, changes: readonly Change[]];

async function undo(made: readonly Changes[]): Promise<void> {
  for (const [entity, changes] of made) {
    try {
      await sendEdits(
        entity,
        changes.map(({ id, from, to }) => ({ record: { id, ...to } as BaseRecord, values: from })),
      );
    } catch (error) {
      return notifyFailure(entity, "update", error);
    }
  }
  notify.success("Change undone");
}

/** Shows what the server has changed, and offers Undo, which goes in this order and stops at a refusal. */
export function showChanges(message: string, ...made: Changes[]): void {
  for (const [entity, changes] of made) {
    const records = changes.flatMap(({ id, to }) => {
      const record = listedRecord(entity, id);
      return record ? [{ ...record, ...to }] : [];
    });
    storeRecords(entity, records);
  }
  notify.undoable(message, () => undo(made));
}
