import { and, ne, sql } from "drizzle-orm";
import type { ProjectTeam } from "../../db/model/work-actions";
import { users } from "../../db/schema/people";
import { tasks as table } from "../../db/schema/work";
import { type Ctx, today } from "../lib/context";
import { computed } from "../lib/database";
import { load } from "../lib/load";
import { isOpenTask } from "../lib/roll-up";
import { projects } from "./projects";
import { matches } from "./read-tasks";

/** Who owns the project's tasks and subtasks, the busiest first. */
export async function projectTeam(ctx: Ctx, id: string): Promise<ProjectTeam> {
  const isOpen = isOpenTask("tasks");
  const [, items] = await Promise.all([
    load(ctx, projects, id),
    ctx.read(
      ctx.db
        .select({
          member_id: table.owner_id,
          member_name: computed<string | null>(
            "member_name",
            sql`select ${users.name} from ${users} where ${users.id} = ${table.owner_id}`,
          ),
          open_count: computed<number>("open_count", sql`count(*) filter (where ${isOpen})`),
          done_count: computed<number>("done_count", sql`count(*) filter (where ${table.status} = 'done')`),
          overdue_count: computed<number>(
            "overdue_count",
            sql`count(*) filter (where ${isOpen} and ${table.due_date} < ${today(ctx)})`,
          ),
          open_minutes: computed<number>(
            "open_minutes",
            sql`total(${table.estimate_minutes}) filter (where ${isOpen})`,
          ),
        })
        .from(table)
        .where(and(matches(ctx, { project_id: id }), ne(table.status, "cancelled")))
        .groupBy(table.owner_id)
        .orderBy(sql`${table.owner_id} is null, open_count desc, member_name`),
    ),
  ]);
  return { items };
}
