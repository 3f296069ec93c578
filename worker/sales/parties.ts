import type { EntityName } from "../../db/model/entities";
import type { BaseRecord } from "../../db/model/fields";
import type { Party } from "../../db/model/parties";
import type { companies, contacts } from "../../db/schema/parties";
import type { RecordChange } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { isAmong, type Statement } from "../lib/database";
import type { LinkedRecord, LinkTargets } from "../lib/links";

/** Brought back from the trash, a merged record stands for itself again. */
export function forgetMergeOfRestored(
  ctx: Ctx,
  table: typeof companies | typeof contacts,
  changes: Pick<RecordChange<Party>, "action" | "after">[],
): Statement[] {
  const ids = changes
    .filter(({ action, after }) => action === "restored" && after.merged_into_id)
    .map(({ after }) => after.id);
  return ids.length ? [ctx.db.update(table).set({ merged_into_id: null }).where(isAmong(table.id, ids))] : [];
}

/** Lets a draft link to records that are at hand, such as those that the same batch makes. */
export function withRecords(targets: LinkTargets, records: Partial<Record<EntityName, BaseRecord>>): LinkTargets {
  const added = Object.entries(records).flatMap(([entity, record]): [string, LinkedRecord][] => {
    if (!record) return [];
    const { id, name } = record;
    return [[id, { entity: entity as EntityName, id, name, client_id: entity === "client" ? id : null }]];
  });
  return new Map([...targets, ...added]);
}
