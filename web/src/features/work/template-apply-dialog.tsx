import { type ReactElement, type ReactNode, useState } from "react";
import { useWatch } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import { type Day, daysBetween, isDay } from "../../../../db/model/days";
import { entities } from "../../../../db/model/entities";
import { type DatedTask, datedTasks } from "../../../../db/model/template-dates";
import { libraryLimits, type TemplateKind } from "../../../../db/model/template-kinds";
import type { Template } from "../../../../db/model/templates";
import { refresh } from "../../data/cache";
import { useMe, useToday } from "../../data/me";
import { successText } from "../../data/messages";
import type { Values } from "../../data/pending";
import { useRecord } from "../../data/records";
import { newId, sendable } from "../../data/writes";
import { count, day, defineFields, type Field, relation, text } from "../../kit/fields";
import { FormCheckbox, FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { TeamsWithoutMembers } from "../../kit/teams-without-members";
import { counted, formatDay } from "../../ui/format";
import { notify } from "../../ui/toast";
import { applyChecklist, templatesApi } from "./template-api";
import { ItemList, TemplateOutline } from "./template-outline";

const start_date = day("Start date", { isRequired: true });
const owner_id = relation("Owner", "member");
const copies = { quantity: count("Copies"), spacing_days: count("Days between copies") };

interface Use {
  title: string;
  submitLabel: string;
  kinds: TemplateKind[];
  fields: Field[];
}

const uses = {
  project: {
    title: "New project from a template",
    submitLabel: "Create project",
    kinds: ["project"],
    fields: defineFields({
      name: text("Project name", { placeholder: "As the template" }),
      client_id: relation("Client", "client"),
      start_date,
      owner_id,
    }),
  },
  tasks: {
    title: "Add tasks from a template",
    submitLabel: "Add tasks",
    kinds: ["project", "task", "checklist"],
    fields: defineFields({ project_id: relation("Project", "project"), start_date, owner_id, ...copies }),
  },
  subtasks: {
    title: "Add subtasks from a template",
    submitLabel: "Add subtasks",
    kinds: ["task"],
    fields: defineFields({ start_date, owner_id }),
  },
  checklist: {
    title: "Add a checklist to a task",
    submitLabel: "Add checklist",
    kinds: ["checklist"],
    fields: defineFields({
      task_id: relation("Task", "task", {
        isRequired: true,
        placeholder: "Choose a task",
        params: { status: "todo,in_progress,review" },
      }),
    }),
  },
} satisfies Record<string, Use>;

const previewedTasks = 200;
const short = (date: Day): string => formatDay(date, { month: "short", day: "numeric" });

function datesText({ start_date, due_date }: DatedTask): string {
  return [...new Set([start_date, due_date].flatMap((date) => (date ? short(date) : [])))].join(" – ");
}

function Preview({ id, use }: { id: string; use: keyof typeof uses }): ReactNode {
  const { workspace } = useMe();
  const template = useRecord("template", id).data;
  const entered: Values = useWatch();
  const start = String(entered.start_date);
  if (template && use === "checklist") return <ItemList items={template.items} />;
  if (!template || !isDay(start)) return null;
  const within = (name: string, least: number, most: number): number =>
    Math.min(most, Math.max(least, Math.trunc(Number(entered[name])) || 0));
  const dated = datedTasks(template, start, workspace, {
    isUnderTask: use === "subtasks",
    quantity: within("quantity", 1, libraryLimits.quantity),
    spacing_days: within("spacing_days", 0, libraryLimits.days),
  });
  const dayOf = (date: Day | null): number | null => (date ? daysBetween(start, date) : null);
  const shown = dated
    .slice(0, previewedTasks)
    .map((task) => ({ ...task, start_day: dayOf(task.start_date), due_day: dayOf(task.due_date) }));
  return (
    <>
      {entered.assign_by_load === true && <TeamsWithoutMembers tasks={dated} />}
      <TemplateOutline tasks={shown} when={datesText} />
      {dated.length > shown.length && <p className="text-muted">And {dated.length - shown.length} more.</p>}
    </>
  );
}

export interface ApplyDialogProps {
  use: keyof typeof uses;
  template?: Template;
  /** What the place where it is opened settles, such as the project. */
  initial?: Values;
}

export default function ApplyDialog({ use, template, initial }: ApplyDialogProps): ReactElement {
  const [id] = useState(newId);
  const navigate = useNavigate();
  const { title, submitLabel, kinds, fields: own } = uses[use];
  const picker = relation("Template", "template", {
    isRequired: true,
    placeholder: "Choose a template",
    params: { kind: kinds.join(",") },
  });
  const fields = [picker("template_id"), ...own];
  const form = useFieldForm(fields, {
    template_id: template?.id,
    template_name: template?.name,
    start_date: useToday(),
    ...(use === "tasks" && { quantity: 1, spacing_days: 7 }),
    ...initial,
  });
  const chosen = form.state.watch("template_id") as string | undefined;

  const apply = async ({ template_id, template_name: _shown, name, ...values }: Values): Promise<void> => {
    const param = { id: String(template_id) };
    if (use === "checklist") return applyChecklist(param.id, String(values.task_id));
    if (use === "project") {
      const json = { ...sendable("project", values), id, name: String(name).trim() || undefined };
      await templatesApi["create-project"].$post({ param, json });
      refresh("task");
      notify.success(successText("project", "created"));
      return void navigate(entities.project.href(id));
    }
    const answer = await templatesApi["create-tasks"].$post({ param, json: { ...sendable("task", values), id } });
    const { items } = await answer.json();
    refresh("task");
    notify.success(`${counted(items.length, use === "subtasks" ? "subtask" : "task")} added`, {
      action: { label: "Open", onClick: () => navigate(entities.task.href(id)) },
    });
  };

  return (
    <FormDialog title={title} width="wide" submitLabel={submitLabel} form={form} onSubmit={apply}>
      <div className="grid items-start gap-x-6 gap-y-3 md:grid-cols-[22rem_minmax(0,1fr)]">
        <div className="flex flex-col gap-3 md:sticky md:top-0">
          {use === "checklist" ? (
            fields.map((field) => <FormFields key={field.name} fields={[field]} />)
          ) : (
            <FormFields fields={fields} />
          )}
          {use !== "checklist" && (
            <FormCheckbox
              name="assign_by_load"
              label="Share the tasks by load"
              hint="Each task goes to the least loaded member of its team."
            />
          )}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
        <section tabIndex={0} aria-label="Preview" className="overflow-y-auto rounded-lg border px-3 py-2 md:h-[26rem]">
          {chosen ? (
            <Preview id={chosen} use={use} />
          ) : (
            <p className="py-16 text-center text-muted">Choose a template to see what it makes.</p>
          )}
        </section>
      </div>
    </FormDialog>
  );
}
