// The fields within reach of a trigger: those of its record, and of the records that it belongs to. No Zod here.
import { type FieldDefinition, recordFields, serviceFields } from "./record-fields";
import { type RuleSubject, ruleSubjects, type TriggerName, triggers } from "./triggers";

/** Whose field it is: the record's own, or one of a record that it belongs to. */
const fieldScopes = { parent: "Parent task", project: "Project", client: "Client", service: "Service" } as const;
export type FieldScope = keyof typeof fieldScopes | "record";

const scopesOf: Record<RuleSubject, (keyof typeof fieldScopes)[]> = {
  client: ["service"],
  deal: ["client", "service"],
  project: ["client", "service"],
  task: ["project", "client", "service"],
  subtask: ["parent", "project", "client", "service"],
  post: ["client", "service"],
  invoice: ["client", "service"],
  subscription: ["client", "service"],
};

export interface RuleField extends FieldDefinition {
  /** What a rule stores: `priority`, or `client.status`. */
  path: string;
  scope: FieldScope;
  /** The field's name in its own record. */
  key: string;
  /** "Task", or "Client". */
  group: string;
}

function fieldsOfSubject(subject: RuleSubject): RuleField[] {
  const related = {
    parent: recordFields.task,
    project: recordFields.project,
    client: recordFields.client,
    service: serviceFields,
  };
  return (["record", ...scopesOf[subject]] as const).flatMap((scope) =>
    Object.entries(scope === "record" ? recordFields[subject] : related[scope]).map(([key, field]) => ({
      ...field,
      scope,
      key,
      path: scope === "record" ? key : `${scope}.${key}`,
      group: scope === "record" ? ruleSubjects[subject].label : fieldScopes[scope],
    })),
  );
}

const known = new Map<RuleSubject, RuleField[]>();

/** What a condition can test. */
export function fieldsFor(trigger: TriggerName): readonly RuleField[] {
  const { subject } = triggers[trigger];
  if (!subject) return [];
  const fields = known.get(subject) ?? fieldsOfSubject(subject);
  known.set(subject, fields);
  return fields;
}

export function fieldAt(trigger: TriggerName, path: string): RuleField | undefined {
  return fieldsFor(trigger).find((field) => field.path === path);
}

export function settableFieldsFor(trigger: TriggerName): RuleField[] {
  return fieldsFor(trigger).filter(({ isSettable }) => isSettable);
}

/** What "N days before or after" can count from. */
export function dateFieldsFor(trigger: TriggerName): RuleField[] {
  return fieldsFor(trigger).filter(({ scope, kind }) => scope === "record" && kind === "day");
}
