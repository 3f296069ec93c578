import { defaultTemplates } from "../../../db/defaults/library";
import { templateKinds } from "../../../db/model/template-kinds";
import { Template } from "../../../db/model/templates";
import { templates as table } from "../../../db/schema/templates";
import type { RecordChange } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { draftNew } from "../../lib/drafts";
import { choiceFilter } from "../../lib/filters";
import { invalid } from "../../lib/problems";
import { defineResource } from "../../lib/resource";

function checkKind({ kind, end_day, tasks, items }: Template): void {
  if (kind !== "project" && end_day !== null) throw invalid({ end_day: "Only a project template has an end." });
  if (kind === "checklist") {
    if (tasks.length) throw invalid({ tasks: "A checklist has items, and no tasks." });
    if (!items.length) throw invalid({ items: "Add an item." });
    return;
  }
  if (items.length) throw invalid({ items: "Put these in the checklist of one of its tasks." });
  if (!tasks.length) throw invalid({ tasks: "Add a task." });
  if (kind === "task" && tasks.filter(({ parent_key }) => !parent_key).length > 1)
    throw invalid({ tasks: "A task template holds one task. Make the others its subtasks." });
}

export const templates = defineResource<Template>({
  entity: "template",
  shape: Template,
  filters: { kind: choiceFilter("kind", table.kind, templateKinds) },
  defaultSort: "name",
  settle: (_ctx, { after }) => {
    checkKind(after);
    return {};
  },
});

export function draftLibrary(ctx: Ctx): RecordChange<Template>[] {
  return defaultTemplates.map((values) => draftNew(ctx, templates, values));
}
