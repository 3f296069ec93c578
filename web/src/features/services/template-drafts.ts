// A template as its editor holds it, with the estimate and the subtasks as the text that is typed.
import type { TaskTemplate } from "../../../../db/model/services";
import { postMilestones, slotKinds, type Vocabulary, valuesOf } from "../../../../db/model/vocabulary";
import { ApiError, messageOf } from "../../data/http";
import type { Values } from "../../data/pending";
import { newId } from "../../data/writes";
import { duration } from "../../kit/fields";

export interface TemplateDraft extends Omit<TaskTemplate, "estimate_minutes" | "subtasks" | "serves"> {
  /** A key of `servings`. */
  serves: string;
  estimate_minutes: string;
  subtasks: string;
}

const estimate = duration("Estimate")("estimate_minutes");

export const servings: Vocabulary = Object.fromEntries([
  ["", "Marked done by hand"],
  ...valuesOf(slotKinds).flatMap((kind) =>
    valuesOf(postMilestones).map((milestone) => [`${kind} ${milestone}`, `Its ${kind} is ${milestone}`]),
  ),
]);

export function blankDraft(): TemplateDraft {
  return {
    key: newId(),
    name: "",
    team: "Content",
    priority: "medium",
    days_from_start: 0,
    quantity: 1,
    spacing_days: 0,
    description: "",
    estimate_minutes: "",
    depends_on: [],
    subtasks: "",
    serves: "",
  };
}

export function draftOf(template: TaskTemplate): TemplateDraft {
  const subtasks = template.subtasks.map(({ name }) => name).join("\n");
  const serves = template.serves ? `${template.serves.kind} ${template.serves.done_when}` : "";
  return { ...template, estimate_minutes: estimate.toText(template), subtasks, serves };
}

/** Throws an error that names each estimate that cannot be read. */
export function templatesOf(drafts: readonly TemplateDraft[]): Values[] {
  const fields: Record<string, string> = {};
  const templates = drafts.map((draft, index) => {
    const [kind, done_when] = draft.serves.split(" ");
    const template = {
      ...draft,
      serves: kind ? { kind, done_when } : undefined,
      // A template that was removed is no longer waited for.
      depends_on: draft.depends_on.filter((key) => drafts.some((other) => other.key === key)),
      subtasks: draft.subtasks.split("\n").flatMap((line) => (line.trim() ? [{ name: line.trim() }] : [])),
    };
    try {
      return { ...template, ...estimate.typing?.parse(draft.estimate_minutes, draft) };
    } catch (error) {
      fields[`task_templates.${index}.estimate_minutes`] = messageOf(error);
      return template;
    }
  });
  if (Object.keys(fields).length) throw new ApiError(422, { fields });
  return templates;
}
