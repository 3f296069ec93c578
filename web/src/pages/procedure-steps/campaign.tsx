import type { ReactElement, ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { outcomeIdOf } from "../../../../db/model/procedure-kinds";
import { shippedTemplateIds } from "../../../../db/model/template-kinds";
import type { Template } from "../../../../db/model/templates";
import type { Task } from "../../../../db/model/work";
import { useMe, useToday } from "../../data/me";
import type { Values } from "../../data/pending";
import { useAllRecords } from "../../data/records";
import { StepForm, type StepProps } from "../../features/procedures/step-form";
import { optionsOf, WithList } from "../../features/procedures/step-parts";
import { WithOutcome } from "../../features/procedures/with-outcome";
import { projectKind } from "../../features/work/project-fields";
import { Checklist } from "../../features/work/task-checklist";
import { taskKind } from "../../features/work/task-fields";
import { factsOf } from "../../features/work/template-fields";
import { fieldsOf } from "../../kit/fields";
import { FormCheckbox, FormFields, FormInput } from "../../kit/form/controls";
import { counted } from "../../ui/format";

/** The shipped one can have been deleted. */
function usualId(templates: Template[], shippedId: string): string {
  return (templates.find(({ id }) => id === shippedId) ?? templates[0])?.id ?? "";
}

function withoutBlanks(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null && value !== ""));
}

function Contents({ templates }: { templates: Template[] }): ReactNode {
  const id = useWatch({ name: "template_id" });
  const template = templates.find((one) => one.id === id);
  if (!template) return null;
  const parts = [...template.tasks, ...template.items];
  return (
    <details className="text-muted">
      <summary>Makes {factsOf(template)}</summary>
      <p className="pt-1 wrap-anywhere">{parts.map(({ name }) => name).join(" · ")}</p>
    </details>
  );
}

function ProjectStep(of: StepProps): ReactElement {
  const [me, start_date, { client }] = [useMe(), useToday(), of];
  const fields = fieldsOf(projectKind, me, ["name", "start_date", "owner_id"]);
  const initial = {
    name: `${client.name} campaign`,
    start_date,
    owner_id: me.id,
    owner_name: me.name,
    assign_by_load: false,
  };
  return (
    <WithList entity="template" of={useAllRecords("template", { kind: "project" })}>
      {(templates) => (
        <StepForm
          of={of}
          fields={fields}
          initial={{ ...initial, template_id: usualId(templates, shippedTemplateIds.campaign) }}
          inputOf={withoutBlanks}
        >
          <FormFields fields={fields} focusesFirst={false} />
          <FormInput
            name="template_id"
            label="Template"
            options={{ ...optionsOf(templates), "": "None: an empty project" }}
          />
          <Contents templates={templates} />
          <FormCheckbox name="assign_by_load" label="Share the tasks by load" hint="Otherwise they start unassigned." />
        </StepForm>
      )}
    </WithList>
  );
}

function ChecklistStep(of: StepProps): ReactElement {
  const me = useMe();
  const fields = fieldsOf(taskKind, me, ["due_date", "owner_id"]).map((field) => ({
    ...field,
    isRequired: field.name === "due_date",
  }));
  const initial = { owner_id: me.id, owner_name: me.name };
  return (
    <WithList entity="template" of={useAllRecords("template", { kind: "checklist" })}>
      {(templates) => (
        <StepForm
          of={of}
          fields={fields}
          initial={{ ...initial, template_id: usualId(templates, shippedTemplateIds.launchChecklist) }}
          inputOf={withoutBlanks}
        >
          <FormInput
            name="template_id"
            label="Checklist"
            options={optionsOf(templates)}
            hint={templates.length ? undefined : "There is none. A manager can make one under Templates & Checklists."}
          />
          <Contents templates={templates} />
          <div className="grid grid-cols-2 gap-3">
            {fields.map((field) => (
              <FormFields key={field.name} fields={[field]} />
            ))}
          </div>
        </StepForm>
      )}
    </WithList>
  );
}

function Launch({ of, task }: { of: StepProps; task: Task | undefined }): ReactElement {
  const open = task?.checklist.filter(({ is_done }) => !is_done).length ?? 0;
  return (
    <>
      {task && (
        <div className="rounded-lg border *:border-t-0">
          <Checklist task={task} />
        </div>
      )}
      <StepForm key={String(open > 0)} of={of}>
        {open > 0 && (
          <FormCheckbox name="despite_open_items" label={`Launch with ${counted(open, "item")} still open`} />
        )}
        <p className="text-muted text-xs">Launching makes the project active.</p>
      </StepForm>
    </>
  );
}

function LaunchAfterChecklist({ of, id }: { of: StepProps; id: string }): ReactElement {
  return (
    <WithList entity="task" of={useAllRecords("task", { id })}>
      {([task]) => <Launch of={of} task={task} />}
    </WithList>
  );
}

function LaunchStep(of: StepProps): ReactElement {
  const id = outcomeIdOf(of.steps, "launch_checklist");
  return (
    <WithOutcome of={of} action="project" entity="project">
      {() => (id ? <LaunchAfterChecklist of={of} id={id} /> : <Launch of={of} task={undefined} />)}
    </WithOutcome>
  );
}

export const campaignScreens = { project: ProjectStep, launch_checklist: ChecklistStep, launch: LaunchStep };
