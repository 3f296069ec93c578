// Whom a rule can tell or give work to.
import { and, eq, inArray, isNull, sql } from "drizzle-orm";
import type { EditableEntity } from "../../../db/model/automation/patches";
import type { Member } from "../../../db/model/people";
import type { Actor } from "../../../db/model/permissions";
import { openProjectStatuses, openTaskStatuses, type Team } from "../../../db/model/vocabulary";
import { assumedMinutes, shareByLoad } from "../../../db/model/workload";
import { columnOf, entityTables } from "../../../db/schema/entity-tables";
import { users } from "../../../db/schema/people";
import { tasks } from "../../../db/schema/work";
import { type Ctx, today } from "../../lib/context";
import { computed } from "../../lib/database";
import { members } from "../../lib/members";
import { conflict } from "../../lib/problems";

export type Colleague = Member & Actor;

/** With those who have left or are yet to be let in. */
export async function readMembers(ctx: Ctx): Promise<Colleague[]> {
  const rows: unknown[] = await ctx.read(ctx.db.select(members.selection).from(users).orderBy(users.search_text));
  return rows as Colleague[];
}

export function isActive({ status }: Member): boolean {
  return status === "active";
}

const openStatuses: Record<EditableEntity, readonly string[]> = {
  task: openTaskStatuses,
  project: openProjectStatuses,
  client: ["onboarding", "active"],
  deal: ["open"],
  post: ["planned", "draft", "awaiting_approval", "changes_requested", "approved"],
};

interface Work {
  maySee: (member: Colleague) => boolean;
  due_date?: string | null;
  estimate_minutes?: number | null;
}

/**
 * Gives out one piece of work after another, each to whoever of the team then has the least of its kind for their
 * hours. Work without a date counts too, or all of it would go to one person.
 */
export async function readLeastLoaded(
  ctx: Ctx,
  team: Team,
  entity: EditableEntity,
): Promise<(work: Work) => Colleague> {
  const table = entityTables[entity];
  const owner = columnOf(table, "owner_id");
  const isTask = entity === "task";
  const minutes = sql`total(coalesce(${isTask ? tasks.estimate_minutes : null}, ${assumedMinutes}))`;
  const isOpen = and(
    inArray(owner, ctx.db.select({ id: users.id }).from(users).where(eq(users.team, team))),
    inArray(columnOf(table, "status"), [...openStatuses[entity]]),
    isNull(table.deleted_at),
    isTask ? sql`${tasks.project_closed} = 0` : undefined,
  );
  const [everyone, loads] = await Promise.all([
    readMembers(ctx),
    ctx.read(
      ctx.db
        .select({ owner, minutes: computed<number>("minutes", minutes) })
        .from(table)
        .where(isOpen)
        .groupBy(owner),
    ),
  ]);
  const people = everyone.filter(isActive).map((member) => ({
    ...member,
    minutes: loads.find((load) => load.owner === member.id)?.minutes ?? 0,
    capacity_minutes: member.weekly_hours * 60,
  }));
  return ({ maySee, due_date, estimate_minutes = null }) => {
    const [id] = shareByLoad([{ team, due_date: due_date ?? today(ctx), estimate_minutes }], people.filter(maySee));
    const chosen = people.find((person) => person.id === id);
    if (!chosen)
      throw conflict("team_empty", `Nobody in the team ${team} can take this. Add someone to it in Members.`);
    chosen.minutes += estimate_minutes ?? assumedMinutes;
    return chosen;
  };
}
