import { daysBetween } from "../../db/model/days";
import { limits } from "../../db/model/limits";
import { shiftDates, shiftDay } from "../../db/model/scheduling";
import type { Project, Task } from "../../db/model/work";
import type { ProjectCopy } from "../../db/model/work-actions";
import { type Changes, join } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { draftNew } from "../lib/drafts";
import { readLinkTargets } from "../lib/links";
import { load, lookUp } from "../lib/load";
import { invalid } from "../lib/problems";
import { changing, createRecords, single } from "../lib/records";
import { authorize } from "../lib/resource";
import { addTasks, type Blueprint } from "./add-tasks";
import { checkMoved } from "./dates";
import { projects } from "./projects";
import { matches, readTasks } from "./read-tasks";
import { afresh } from "./repeat-task";

function blueprintOf(ctx: Ctx, task: Task, days: number): Blueprint {
  const { name, description, priority, team, owner_id, tags, estimate_minutes, template_key } = task;
  const dates = shiftDates(task, days, ctx.workspace);
  checkMoved("start_date", [dates]);
  // Only the latest task of a series carries it on.
  const repeat = task.next_task_id ? null : task.repeat;
  return {
    key: task.id,
    parent_key: task.parent_id,
    depends_on: task.dependency_ids,
    values: {
      name,
      description,
      priority,
      team,
      owner_id,
      tags,
      estimate_minutes,
      template_key,
      ...dates,
      ...afresh(task),
      repeat: repeat && { ...repeat, until: shiftDay(repeat.until, days, ctx.workspace) },
    },
  };
}

/** A new project with the same tasks, not yet begun. Cancelled tasks stay behind. */
export async function copyProject(ctx: Ctx, id: string, wanted: ProjectCopy): Promise<Changes<Project>> {
  authorize(ctx, "create", "project");
  const [source, sourceTasks, earlier] = await Promise.all([
    load(ctx, projects, id),
    readTasks(ctx, matches(ctx, { project_id: id })),
    lookUp(ctx, projects, wanted.id ? [wanted.id] : []),
  ]);
  if (earlier.size) return single(await createRecords(ctx, projects, [{ id: wanted.id }]));
  if (wanted.start_date && !source.start_date)
    throw invalid({ start_date: "The original has no start date to count from. Set one first, or leave this out." });

  const days = wanted.start_date && source.start_date ? daysBetween(source.start_date, wanted.start_date) : 0;
  const end_date = shiftDay(source.end_date, days, ctx.workspace);
  checkMoved("start_date", [{ end_date }]);
  const { description, priority, client_id, owner_id, start_date, budget, currency, tags, team } = source;
  const name = `Copy of ${source.name}`.slice(0, limits.nameLength).toWellFormed();
  const values = {
    name,
    description,
    priority,
    client_id,
    owner_id,
    start_date,
    end_date,
    budget,
    currency,
    tags,
    team,
    ...wanted,
  };
  const [targets, owners] = await Promise.all([
    readLinkTargets(ctx, "project", [values]),
    readLinkTargets(
      ctx,
      "task",
      sourceTasks.map((task) => ({ owner_id: task.owner_id })),
    ),
  ]);
  const copy = draftNew(
    ctx,
    projects,
    { ...values, owner_id: owner_id && targets.has(owner_id) ? owner_id : null },
    targets,
  );
  const blueprints = sourceTasks
    .filter(({ status }) => status !== "cancelled")
    .map((task) => blueprintOf(ctx, task, days));
  return join(
    single(changing(ctx, projects, [copy.after.id], [copy], targets)),
    addTasks(ctx, copy.after, blueprints, owners),
  );
}
