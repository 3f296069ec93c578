import { and, eq, gte, isNull, sql } from "drizzle-orm";
import type { Subscription } from "../../../db/model/subscriptions";
import { workPeriods } from "../../../db/schema/retainers";
import { tasks as table } from "../../../db/schema/work";
import { type Changes, type Effects, join } from "../../lib/changes";
import { type Ctx, today } from "../../lib/context";
import { differing, draftEdit } from "../../lib/drafts";
import { linkGuards, readLinkTargets } from "../../lib/links";
import type { Edit } from "../../lib/records";
import { ownersIn } from "../../retainers/check-retainer";
import { updateSubscriptions } from "../../retainers/update-subscriptions";
import { readTasks } from "../../work/read-tasks";
import { tasks } from "../../work/tasks";

/** In the months that are not over, a new standing owner takes the team's unbegun tasks from nobody or the last one. */
async function reassign(ctx: Ctx, before: Subscription, after: Subscription): Promise<Effects> {
  const changed = differing(before.team_owners, after.team_owners);
  const projectIds = ctx.db
    .select({ id: workPeriods.project_id })
    .from(workPeriods)
    .where(and(eq(workPeriods.subscription_id, after.id), gte(workPeriods.end_date, today(ctx))));
  const [unbegun, targets] = await Promise.all([
    readTasks(
      ctx,
      sql`${table.project_id} in ${projectIds} and ${isNull(table.deleted_at)} and +${table.status} = 'todo' and +${table.parent_id} is null`,
    ),
    readLinkTargets(ctx, "task", ownersIn({ team_owners: changed })),
  ]);
  const records = unbegun.flatMap((task) => {
    const owner_id = task.team && changed[task.team];
    const isFree = !task.owner_id || (task.team && task.owner_id === before.team_owners[task.team]);
    return owner_id && isFree ? draftEdit(ctx, tasks, task, { owner_id }, { targets }) : [];
  });
  return { records, guards: linkGuards(targets.values()) };
}

export async function updateWithOwners(ctx: Ctx, edits: Edit<Subscription>[]): Promise<Changes<Subscription[]>> {
  const updated = await updateSubscriptions(ctx, edits);
  const reassigned = (updated.records ?? [])
    .filter(({ fields }) => fields.includes("team_owners"))
    .map(({ before, after }) => reassign(ctx, before as Subscription, after as Subscription));
  return join(updated, ...(await Promise.all(reassigned)));
}
