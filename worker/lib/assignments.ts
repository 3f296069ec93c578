import { entities, fieldOf } from "../../db/model/entities";
import { isImportCause } from "../../db/model/import/vocabulary";
import type { Notice, RecordChange } from "./changes";
import type { Ctx } from "./context";
import { newId } from "./drafts";
import { subjectOfChange } from "./record-writes";

export function newOwnerOf({ after, fields }: RecordChange): string | null {
  const owner = fields.includes("owner_id") && fieldOf(after, "owner_id");
  return typeof owner === "string" ? owner : null;
}

// A request or a job keeps its context through all its commits, so its assignments add up to one notification.
const actions = new WeakMap<Ctx, string>();

/** Tells people of the records that someone else has given them. */
export function assignmentNotices(ctx: Ctx, records: RecordChange[]): Notice[] {
  if (isImportCause(ctx.cause?.key)) return [];
  const action = actions.get(ctx) ?? newId();
  actions.set(ctx, action);
  const actorName = fieldOf(ctx.actor, "name") ?? "Automation";
  return records.flatMap((change): Notice[] => {
    const user_id = newOwnerOf(change);
    if (!user_id || user_id === ctx.actor.id) return [];
    const about = subjectOfChange(change);
    const { label, plural } = entities[about.entity];
    return [
      {
        user_id,
        about,
        key: `assigned:${about.entity}:${action}`,
        category: "tasks",
        title: `"${about.name}" was assigned to you`,
        message: `${actorName} made you the owner of this ${label}.`,
        many: { title: `${plural} were assigned to you`, message: `${actorName} made you their owner.` },
      },
    ];
  });
}
