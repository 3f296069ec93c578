// Creating and editing tasks, with the rules of subtasks that only the database can check.
import { sql } from "drizzle-orm";
import type { Task } from "../../db/model/work";
import { tasks as table } from "../../db/schema/work";
import { type Changes, type Guard, join } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { newId } from "../lib/drafts";
import { invalid } from "../lib/problems";
import { createRecords, type Edit, updateRecords } from "../lib/records";
import { listed } from "../lib/roll-up";
import { rowsStillAre } from "../lib/rows";
import { subtaskIds } from "./subtask-ids";
import { tasks } from "./tasks";

function nestingGuards(inputs: readonly Edit<Task>[], { records = [] }: Changes<Task[]>): Guard[] {
  const changed = new Set(records.filter(({ fields }) => fields.includes("parent_id")).map(({ after }) => after.id));
  const nested = inputs.filter(({ id, parent_id }) => parent_id && changed.has(id));
  if (!nested.length) return [];
  const parents = listed(nested.map(({ parent_id }) => parent_id));
  const placed = nested.filter(({ project_id }) => project_id !== undefined);
  const guards: Guard[] = [
    {
      name: "parent_is_top_level",
      holds: sql`not exists (select 1 from ${table} where ${table.id} in (${parents}) and +${table.parent_id} is not null)`,
      problem: invalid({ parent_id: "Choose another task, and one that is not a subtask." }),
    },
    {
      name: "has_no_subtasks",
      holds: sql`not exists (${subtaskIds(nested.map(({ id }) => id))})`,
      problem: invalid({ parent_id: "A task with subtasks, even in the trash, cannot become a subtask." }),
    },
    ...rowsStillAre(table, ["project_id"], placed).map((holds) => ({
      name: "in_project_of_parent",
      holds,
      problem: invalid({ project_id: "A subtask is in its parent's project. Leave this out." }),
    })),
  ];
  return guards.map((guard) => ({ ...guard, afterWrites: true }));
}

export async function createTasks(ctx: Ctx, inputs: readonly Partial<Task>[]): Promise<Changes<Task[]>> {
  const identified = inputs.map((input) => ({ ...input, id: input.id ?? newId() }));
  const created = await createRecords(ctx, tasks, identified);
  return join(created, { guards: nestingGuards(identified, created) });
}

export async function updateTasks(ctx: Ctx, edits: readonly Edit<Task>[]): Promise<Changes<Task[]>> {
  const updated = await updateRecords(ctx, tasks, edits);
  return join(updated, { guards: nestingGuards(edits, updated) });
}
