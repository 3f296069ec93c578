import { type SQL, sql } from "drizzle-orm";
import { type Task, workLimits } from "../../db/model/work";
import { tasks as table } from "../../db/schema/work";
import type { Ctx } from "../lib/context";
import type { Query } from "../lib/filters";
import { matchingRowids } from "../lib/matching";
import { conflict } from "../lib/problems";
import { tasks } from "./tasks";

/** A condition on the tasks table: what a list would match, subtasks included unless the query says otherwise. */
export function matches(ctx: Ctx, query: Query): SQL {
  return sql`${table}.rowid in (${matchingRowids(ctx, tasks, { subtasks: "true", ...query }, {})})`;
}

/** All the tasks that one action is about to change or copy, in board order. */
export async function readTasks(ctx: Ctx, where: SQL): Promise<Task[]> {
  const { tasksAtOnce } = workLimits;
  const rows = await ctx.read(
    ctx.db
      .select(tasks.selection)
      .from(table)
      .where(where)
      .orderBy(sql`+${table.position}`)
      .limit(tasksAtOnce + 1),
  );
  if (rows.length > tasksAtOnce)
    throw conflict("too_many_tasks", `One action can take at most ${tasksAtOnce.toLocaleString("en")} tasks.`);
  return rows as Task[];
}
