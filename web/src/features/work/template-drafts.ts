// A template as its editor holds it: numbers and checklists are the text that is typed.
import { blankTask, inOutline } from "../../../../db/model/template-dates";
import type { TemplateKind } from "../../../../db/model/template-kinds";
import type { TemplateContent, TemplateTask } from "../../../../db/model/templates";
import { ApiError, messageOf } from "../../data/http";
import type { Values } from "../../data/pending";
import { newId } from "../../data/writes";
import { duration } from "../../kit/fields";

type Typed = "team" | "start_day" | "due_day" | "estimate_minutes" | "checklist";
export type TaskDraft = Omit<TemplateTask, Typed> & Record<Typed, string>;

export interface TemplateDraft {
  name: string;
  description: string;
  end_day: string;
  tasks: TaskDraft[];
  items: string;
}

type Items = TemplateContent["items"];

const estimate = duration("Estimate")("estimate_minutes");
const linesOf = (items: Items): string => items.map(({ name }) => name).join("\n");
const itemsOf = (text: string): Items => text.split("\n").flatMap((line) => (line.trim() ? { name: line.trim() } : []));

function dayIn(text: string): number | null {
  if (!/^\s*(-?\d+)?\s*$/.test(text)) throw new Error("Enter a whole number of days.");
  return text.trim() ? Number(text) : null;
}

export function taskDraftOf(task: TemplateTask): TaskDraft {
  return {
    ...task,
    team: task.team ?? "",
    start_day: String(task.start_day ?? ""),
    due_day: String(task.due_day ?? ""),
    estimate_minutes: estimate.toText(task),
    checklist: linesOf(task.checklist),
  };
}

export function draftOf({
  name = "",
  description = "",
  end_day,
  tasks,
  items = [],
}: Partial<TemplateContent>): TemplateDraft {
  const drafts = (tasks?.length ? inOutline(tasks) : [blankTask(newId())]).map(taskDraftOf);
  return { name, description, end_day: String(end_day ?? ""), tasks: drafts, items: linesOf(items) };
}

/** Throws an error that names each value that cannot be read. */
export function valuesOfDraft(kind: TemplateKind, { name, description, ...draft }: TemplateDraft): Values {
  if (kind === "checklist") return { name, description, items: itemsOf(draft.items) };
  const fields: Record<string, string> = {};
  const read = (path: string, parse: () => unknown): unknown => {
    try {
      return parse();
    } catch (error) {
      fields[path] = messageOf(error);
    }
  };
  const keys = new Set(draft.tasks.map(({ key }) => key));
  const tasks = draft.tasks.map((task, index) => ({
    ...task,
    team: task.team || null,
    start_day: read(`tasks.${index}.start_day`, () => dayIn(task.start_day)),
    due_day: read(`tasks.${index}.due_day`, () => dayIn(task.due_day)),
    estimate_minutes: read(
      `tasks.${index}.estimate_minutes`,
      () => estimate.typing?.parse(task.estimate_minutes, task).estimate_minutes,
    ),
    checklist: itemsOf(task.checklist),
    // A task that was removed is no longer waited for.
    depends_on: task.depends_on.filter((key) => keys.has(key)),
  }));
  const end_day = read("end_day", () => dayIn(draft.end_day));
  if (Object.keys(fields).length) throw new ApiError(422, { fields });
  return { name, description, end_day, tasks };
}
