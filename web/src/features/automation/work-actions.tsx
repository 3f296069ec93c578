// The blanks of the actions that make projects and tasks.
import type { ReactElement } from "react";
import type { ActionOf } from "../../../../db/model/automation/actions";
import { serviceOfRule } from "../../../../db/model/automation/onboarding-rules";
import { ruleLimits } from "../../../../db/model/automation/vocabulary";
import { priorities, teams } from "../../../../db/model/vocabulary";
import { DaysLater, type EditorProps, type PartsProps } from "./action-parts";
import { PackageRules } from "./package-rules";
import { TaskOwnerSlot } from "./people-slots";
import { Break, NumberSlot, OptionalSlot, RecordSlot, Word, WordingSlot } from "./slots";

export function PackageTasks({ path, rule, action, set }: PartsProps<"create_package_tasks">): ReactElement {
  return (
    <>
      <Word>from</Word>
      <RecordSlot
        path={`${path}.package_id`}
        label="Package"
        entity="service_package"
        noneLabel="the project's own package"
        value={action.package_id}
        onPick={(package_id) => set({ package_id })}
      />
      <PackageRules id={action.package_id} service={serviceOfRule(rule)} />
    </>
  );
}

function TemplateSlot({
  path,
  kind,
  action,
  set,
}: { kind: "project" | "task" } & Pick<PartsProps<"create_project">, "path" | "set"> & {
    action: { template_id: string | null };
  }): ReactElement {
  return (
    <>
      <Word>from</Word>
      <RecordSlot
        path={`${path}.template_id`}
        label="Template"
        entity="template"
        params={{ kind }}
        noneLabel="no template"
        value={action.template_id}
        onPick={(template_id) => set({ template_id })}
      />
    </>
  );
}

export function NewProject({ path, action, set }: PartsProps<"create_project">): ReactElement {
  return (
    <>
      <TemplateSlot kind="project" {...{ path, action, set }} />
      <Word>starting</Word>
      <DaysLater path={`${path}.days`} value={action.days} onChange={(days) => set({ days })} />
      <WordingSlot
        path={`${path}.name`}
        label="Project name"
        placeholder={action.template_id ? "Named as in the template" : "Name, such as Launch for {client}"}
        value={action.name}
        onChange={(name) => set({ name })}
      />
    </>
  );
}

export function NewTasks(props: EditorProps<Omit<ActionOf<"create_tasks">, "type">>): ReactElement {
  const { path, action, set } = props;
  const { template_id } = action;
  return (
    <>
      <TemplateSlot kind="task" {...{ path, action, set }} />
      <Word>in a quantity of</Word>
      <NumberSlot
        path={`${path}.quantity`}
        label="Quantity"
        min={1}
        max={ruleLimits.quantity}
        value={action.quantity}
        onChange={(quantity) => set({ quantity })}
      />
      <WordingSlot
        path={`${path}.name`}
        label="Task name"
        placeholder={template_id ? "Named as in the template" : "Name, such as Follow up on {name}"}
        value={action.name}
        onChange={(name) => set({ name })}
      />
      <Word>{template_id ? "starting" : "due"}</Word>
      <DaysLater path={`${path}.days`} value={action.days} onChange={(days) => set({ days })} />
      <Break />
      <Word>for</Word>
      <TaskOwnerSlot {...props} />
      <Word>in</Word>
      <OptionalSlot
        path={`${path}.team`}
        label="Team"
        vocabulary={teams}
        noneLabel={template_id ? "the template's team" : "no team"}
        value={action.team}
        onPick={(team) => set({ team })}
      />
      <Word>with</Word>
      <OptionalSlot
        path={`${path}.priority`}
        label="Priority"
        vocabulary={priorities}
        noneLabel={template_id ? "the template's" : "the usual"}
        value={action.priority}
        onPick={(priority) => set({ priority })}
      />
      <Word>priority</Word>
    </>
  );
}
