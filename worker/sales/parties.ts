import type { Party } from "../../db/model/parties";
import type { companies, contacts } from "../../db/schema/parties";
import type { RecordChange } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { isAmong, type Statement } from "../lib/database";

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
