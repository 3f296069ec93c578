import { outcomeIdOf } from "../../../db/model/procedure-kinds";
import type { TemplateKind } from "../../../db/model/template-kinds";
import type { Ctx } from "../../lib/context";
import { lookUp } from "../../lib/load";
import { conflict, invalid } from "../../lib/problems";
import { createRecords, updateRecords } from "../../lib/records";
import { projects } from "../../work/projects";
import { tasks } from "../../work/tasks";
import { createProjectFromTemplate, createTasksFromTemplate } from "../templates/apply-template";
import { templates } from "../templates/templates";
import { loadChosen, loadOutcome, making, type Works, working } from "./step-work";

async function checkTemplate(ctx: Ctx, id: string, kind: TemplateKind): Promise<void> {
  const template = await loadChosen(ctx, templates, "template_id", id);
  if (template.kind !== kind) throw invalid({ template_id: `Choose a ${kind} template.` });
}

export const campaignWorks: Works<"project" | "launch_checklist" | "launch"> = {
  project: async (ctx, { run: { client_id } }, { template_id, assign_by_load, ...values }) => {
    if (!template_id) return making(await createRecords(ctx, projects, [{ ...values, client_id }]), "project");
    await checkTemplate(ctx, template_id, "project");
    return making(
      await createProjectFromTemplate(ctx, template_id, { ...values, client_id, assign_by_load }),
      "project",
    );
  },
  launch_checklist: async (ctx, state, { template_id, due_date, owner_id }) => {
    const [project] = await Promise.all([
      loadOutcome(ctx, state, "project", projects),
      checkTemplate(ctx, template_id, "checklist"),
    ]);
    const wanted = { project_id: project.id, start_date: due_date, owner_id };
    return making(await createTasksFromTemplate(ctx, template_id, wanted), "task");
  },
  launch: async (ctx, state, { despite_open_items }) => {
    const taskId = outcomeIdOf(state.steps, "launch_checklist");
    const [project, found] = await Promise.all([
      loadOutcome(ctx, state, "project", projects),
      lookUp(ctx, tasks, taskId ? [taskId] : []),
    ]);
    const items = [...found.values()].flatMap(({ checklist, deleted_at }) => (deleted_at ? [] : checklist));
    const open = items.filter(({ is_done }) => !is_done).length;
    if (open && !despite_open_items)
      throw conflict("checklist_open", `The launch checklist has ${open} open ${open > 1 ? "items" : "item"}.`);
    return working(await updateRecords(ctx, projects, [{ id: project.id, status: "active" }]), "project", project);
  },
};
