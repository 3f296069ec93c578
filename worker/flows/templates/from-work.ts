// A project or task as a template, for a person to look over before it is stored.
import { daysBetween } from "../../../db/model/days";
import { firstDayOf, templateTasksOf } from "../../../db/model/template-from-work";
import { libraryLimits } from "../../../db/model/template-kinds";
import type { TemplateContent } from "../../../db/model/templates";
import type { Ctx } from "../../lib/context";
import { load } from "../../lib/load";
import { conflict } from "../../lib/problems";
import { projects } from "../../work/projects";
import { matches, readTasks } from "../../work/read-tasks";
import { tasks } from "../../work/tasks";

function withinLimit(content: TemplateContent): TemplateContent {
  if (content.tasks.length <= libraryLimits.tasks) return content;
  throw conflict("too_many_tasks", `A template can hold at most ${libraryLimits.tasks} tasks and subtasks.`);
}

export async function projectAsTemplate(ctx: Ctx, id: string): Promise<TemplateContent> {
  const [project, all] = await Promise.all([load(ctx, projects, id), readTasks(ctx, matches(ctx, { project_id: id }))]);
  const { name, description, start_date, end_date } = project;
  const start = start_date ?? firstDayOf(all);
  const end_day = start && end_date && end_date >= start ? daysBetween(start, end_date) : null;
  return withinLimit({ kind: "project", name, description, end_day, tasks: templateTasksOf(all, start), items: [] });
}

export async function taskAsTemplate(ctx: Ctx, id: string): Promise<TemplateContent> {
  const [task, subtasks] = await Promise.all([load(ctx, tasks, id), readTasks(ctx, matches(ctx, { parent_id: id }))]);
  // The task that was asked for is taken even if it is cancelled, or a subtask.
  const all = [{ ...task, status: "todo" as const, parent_id: null }, ...subtasks];
  const content = { name: task.name, description: "", end_day: null, items: [] };
  return withinLimit({ ...content, kind: "task", tasks: templateTasksOf(all, firstDayOf(all)) });
}
