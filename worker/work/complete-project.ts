import { sql } from "drizzle-orm";
import { isInScope } from "../../db/model/permissions";
import { openProjectStatuses, openTaskStatuses } from "../../db/model/vocabulary";
import type { Project } from "../../db/model/work";
import type { ProjectCompletion } from "../../db/model/work-actions";
import { tasks as table } from "../../db/schema/work";
import { type Changes, join } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { draftEdit } from "../lib/drafts";
import { load, lookUp } from "../lib/load";
import { invalid } from "../lib/problems";
import { changing, single } from "../lib/records";
import { authorize } from "../lib/resource";
import { rowsStillAre } from "../lib/rows";
import { targetsOf } from "./add-tasks";
import { projects } from "./projects";
import { matches, readTasks } from "./read-tasks";
import { tasks } from "./tasks";

export async function completeProject(
  ctx: Ctx,
  id: string,
  { open_tasks, to_project_id }: ProjectCompletion,
): Promise<Changes<Project>> {
  authorize(ctx, "update", "project");
  authorize(ctx, "update", "task");
  // Subtasks go wherever their parents go, but are cancelled one by one.
  const isLeft = matches(ctx, { project_id: id, status: openTaskStatuses.join(), subtasks: String(!to_project_id) });
  const [project, open, found] = await Promise.all([
    load(ctx, projects, id),
    open_tasks === "keep" ? [] : readTasks(ctx, isLeft),
    lookUp(ctx, projects, to_project_id ? [to_project_id] : []),
  ]);
  const completed = single(changing(ctx, projects, [id], draftEdit(ctx, projects, project, { status: "completed" })));
  if (open_tasks === "keep") return completed;

  const heirs = [...found.values()].filter(
    (heir) =>
      heir.id !== id &&
      !heir.deleted_at &&
      openProjectStatuses.includes(heir.status) &&
      isInScope(ctx.actor, "project", heir.client_id),
  );
  if (to_project_id && !heirs.length) throw invalid({ to_project_id: "Choose another project, and an open one." });
  const values = to_project_id ? { project_id: to_project_id } : { status: "cancelled" as const };
  const targets = new Map(targetsOf("project", heirs));
  return join(completed, {
    records: open.flatMap((task) => draftEdit(ctx, tasks, task, values, { targets })),
    guards: [
      { name: "none_left_open", holds: sql`not exists (select 1 from ${table} where ${isLeft})`, afterWrites: true },
      ...rowsStillAre(projects.table, ["status", "client_id", "deleted_at"], heirs).map((holds) => ({
        name: "heir_unchanged",
        holds,
      })),
    ],
  });
}
