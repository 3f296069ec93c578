import { type ReactElement, type ReactNode, useState } from "react";
import { type ActionOf, type ActionType, actionKinds, actionsFor } from "../../../../db/model/automation/actions";
import { serviceOfRule } from "../../../../db/model/automation/onboarding-rules";
import { fieldAt, type RuleField, settableFieldsFor } from "../../../../db/model/automation/rule-fields";
import type { RuleAction, RuleDefinition } from "../../../../db/model/automation/rules";
import type { TriggerName } from "../../../../db/model/automation/triggers";
import { ruleLimits } from "../../../../db/model/automation/vocabulary";
import { procedureKinds } from "../../../../db/model/procedure-kinds";
import { priorities, teams } from "../../../../db/model/vocabulary";
import type { Option } from "../../ui/option-list";
import { actionIcons } from "./action-icons";
import { useWebhooks } from "./automation-api";
import { fieldOptions } from "./condition-editor";
import { PackageRules } from "./package-rules";
import { AssigneeSlot, AudienceSlot, TaskOwnerSlot } from "./people-slots";
import { fieldNameAt } from "./rule-words";
import {
  Break,
  ChoiceSlot,
  NumberSlot,
  OptionalSlot,
  optionsOf,
  RecordSlot,
  TextSlot,
  Word,
  WordingSlot,
} from "./slots";
import { AddWebhookButton } from "./webhooks";

export function actionOptions(trigger: TriggerName): Option[] {
  return actionsFor(trigger).map((id) => {
    const Icon = actionIcons[id];
    return { id, label: actionKinds[id].label, icon: <Icon className="text-muted" /> };
  });
}

interface EditorProps<Action> {
  path: string;
  rule: RuleDefinition;
  trigger: TriggerName;
  action: Action;
  set: (changes: Partial<Omit<Action, "type">>) => void;
}

type PartsProps<Type extends ActionType> = EditorProps<ActionOf<Type>>;

function DaysLater({
  path,
  value,
  onChange,
}: {
  path: string;
  value: number | null;
  onChange: (days: number) => void;
}): ReactElement {
  return (
    <>
      <NumberSlot {...{ path, value, onChange }} label="Days from the trigger" min={0} max={ruleLimits.days} />
      <Word>{value === 1 ? "day" : "days"} after the trigger</Word>
    </>
  );
}

function PackageTasks({ path, rule, action, set }: PartsProps<"create_package_tasks">): ReactElement {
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

function NewProject({ path, action, set }: PartsProps<"create_project">): ReactElement {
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

function NewTasks(props: EditorProps<Omit<ActionOf<"create_tasks">, "type">>): ReactElement {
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

type Setting = ActionOf<"set_field">["value"];

function firstSetting({ kind, options = {} }: RuleField): Setting {
  if (kind === "choice") return Object.keys(options)[0] ?? null;
  return kind === "day" || kind === "number" ? 0 : kind === "link" ? null : "";
}

function NewValue({
  path,
  field,
  value,
  onChange,
}: {
  path: string;
  field: RuleField;
  value: Setting;
  onChange: (value: Setting) => void;
}): ReactElement {
  const slot = { path, label: "New value" };
  const [text, number] = [typeof value === "string" ? value : null, typeof value === "number" ? value : null];
  // An emptied number empties the field.
  const setNumber = (typed: number): void => onChange(Number.isNaN(typed) ? null : typed);
  if (field.to) return <RecordSlot {...slot} entity={field.to} noneLabel="nobody" value={text} onPick={onChange} />;
  if (field.options) return <ChoiceSlot {...slot} options={optionsOf(field.options)} value={text} onPick={onChange} />;
  if (field.kind === "day") return <DaysLater path={path} value={number} onChange={setNumber} />;
  if (field.kind === "number") return <NumberSlot {...slot} value={number} onChange={setNumber} />;
  return <WordingSlot {...slot} className="grow basis-52" value={text ?? ""} onChange={onChange} />;
}

function SetField({ path, trigger, action, set }: PartsProps<"set_field">): ReactElement {
  const field = fieldAt(trigger, action.field);
  const pick = (picked: string): void => {
    const chosen = fieldAt(trigger, picked);
    set({ field: picked, value: chosen ? firstSetting(chosen) : null });
  };
  return (
    <>
      <ChoiceSlot
        path={`${path}.field`}
        label="Field"
        options={fieldOptions(settableFieldsFor(trigger))}
        value={action.field}
        shown={fieldNameAt(trigger, action.field)}
        onPick={pick}
      />
      {field && <Word>{field.kind === "labels" ? "to include" : "to"}</Word>}
      {field && (
        <NewValue path={`${path}.value`} field={field} value={action.value} onChange={(value) => set({ value })} />
      )}
    </>
  );
}

function SendMail(props: PartsProps<"send_mail">): ReactElement {
  const { path, action, set } = props;
  // The text is kept as typed, since a list would swallow the comma before the next address.
  const [typed, setTyped] = useState("");
  const listOf = (text: string): string[] => text.split(/[\s,;]+/).filter(Boolean);
  const addresses = action.addresses.join(", ");
  return (
    <>
      <Word>to</Word>
      <AudienceSlot {...props} />
      <TextSlot
        path={`${path}.addresses`}
        label="Other addresses"
        placeholder="and other addresses, with commas"
        className="grow basis-56"
        value={listOf(typed).join(", ") === addresses ? typed : addresses}
        onChange={(text) => {
          setTyped(text);
          set({ addresses: listOf(text) });
        }}
      />
      <WordingSlot
        path={`${path}.subject`}
        label="Subject"
        placeholder="Subject"
        value={action.subject}
        onChange={(subject) => set({ subject })}
      />
      <WordingSlot
        path={`${path}.body`}
        label="Mail"
        placeholder="The mail, as plain text"
        rows={5}
        value={action.body}
        onChange={(body) => set({ body })}
      />
    </>
  );
}

function CallWebhook({ path, action, set }: PartsProps<"call_webhook">): ReactElement {
  const { data } = useWebhooks();
  const onPick = (webhook_id: string): void => set({ webhook_id });
  return (
    <>
      <ChoiceSlot
        path={`${path}.webhook_id`}
        label="Webhook"
        options={data?.map(({ id, name }) => ({ id, label: name })) ?? []}
        value={action.webhook_id}
        onPick={onPick}
      />
      {!action.webhook_id && <AddWebhookButton onAdded={onPick} otherwise={<Word>An admin adds webhooks.</Word>} />}
    </>
  );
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
