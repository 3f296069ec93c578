import type { ReactElement, ReactNode } from "react";
import { type ActionType, actionKinds, actionsFor } from "../../../../db/model/automation/actions";
import type { RuleAction, RuleDefinition } from "../../../../db/model/automation/rules";
import type { TriggerName } from "../../../../db/model/automation/triggers";
import { procedureKinds } from "../../../../db/model/procedure-kinds";
import type { Option } from "../../ui/option-list";
import { actionIcons } from "./action-icons";
import type { PartsProps } from "./action-parts";
import { SetField } from "./field-action";
import { CallWebhook, SendMail } from "./message-actions";
import { AssigneeSlot, AudienceSlot } from "./people-slots";
import { ChoiceSlot, RecordSlot, Word, WordingSlot } from "./slots";
import { NewProject, NewTasks, PackageTasks } from "./work-actions";

export function actionOptions(trigger: TriggerName): Option[] {
  return actionsFor(trigger).map((id) => {
    const Icon = actionIcons[id];
    return { id, label: actionKinds[id].label, icon: <Icon className="text-muted" /> };
  });
}

const parts: { [Type in ActionType]: (props: PartsProps<Type>) => ReactNode } = {
  create_package_tasks: PackageTasks,
  create_project: NewProject,
  create_tasks: NewTasks,
  create_subtasks: NewTasks,
  set_field: SetField,
  assign: (props) => (
    <>
      <Word>to</Word>
      <AssigneeSlot {...props} />
    </>
  ),
  apply_checklist: ({ path, action, set }) => (
    <RecordSlot
      path={`${path}.template_id`}
      label="Checklist"
      entity="template"
      params={{ kind: "checklist" }}
      value={action.template_id}
      onPick={(id) => set({ template_id: id ?? "" })}
    />
  ),
  start_procedure: ({ path, action, set }) => (
    <ChoiceSlot
      path={`${path}.kind`}
      label="Procedure"
      options={Object.entries(procedureKinds).map(([id, label]) => ({ id, label }))}
      value={action.kind}
      onPick={(kind) => set({ kind })}
    />
  ),
  notify: (props) => (
    <>
      <AudienceSlot {...props} />
      <WordingSlot
        path={`${props.path}.message`}
        label="Message"
        placeholder="Message, such as {name} needs a look"
        rows={2}
        value={props.action.message}
        onChange={(message) => props.set({ message })}
      />
    </>
  ),
  send_mail: SendMail,
  call_webhook: CallWebhook,
};

interface ActionProps {
  path: string;
  rule: RuleDefinition;
  action: RuleAction;
  onChange: (action: RuleAction) => void;
}

export function ActionEditor({ path, rule, action, onChange }: ActionProps): ReactElement {
  const { trigger } = rule;
  const Parts = parts[action.type] as (props: PartsProps<ActionType>) => ReactNode;
  return (
    <>
      <ChoiceSlot
        path={`${path}.type`}
        label="Action"
        options={actionOptions(trigger)}
        value={action.type}
        shown={actionKinds[action.type].label}
        onPick={(type) => onChange(actionKinds[type].blank)}
      />
      <Parts {...{ path, rule, trigger, action }} set={(changes) => onChange({ ...action, ...changes })} />
    </>
  );
}
