import type { ReactElement } from "react";
import type { TemplateKind } from "../../../../db/model/template-kinds";
import type { Template, TemplateContent } from "../../../../db/model/templates";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { changedValues, saveEdits } from "../../kit/editing/save";
import { fieldsOf } from "../../kit/fields";
import { FormFields, FormInput } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog, useCreate } from "../../kit/form/form-dialog";
import { draftOf, type TemplateDraft, valuesOfDraft } from "./template-drafts";
import { workTemplateKind } from "./template-fields";
import { TemplateTasksEditor } from "./template-tasks-editor";

export interface TemplateDialogProps {
  /** A stored template to edit, or what a new one starts with. */
  template: Template | (Partial<TemplateContent> & { kind: TemplateKind });
  /** It comes from a client's work. */
  isFromWork?: boolean;
}

export default function TemplateDialog({ template, isFromWork }: TemplateDialogProps): ReactElement {
  const { kind } = template;
  const existing = "id" in template ? template : undefined;
  const fields = fieldsOf(workTemplateKind, useMe(), ["name", "description"]);
  const form = useFieldForm(fields, { ...draftOf(template) });
  const create = useCreate("template");
  const save = async (entered: Values): Promise<unknown> => {
    const values = valuesOfDraft(kind, entered as Values & TemplateDraft);
    if (!existing) return create({ ...values, kind });
    const changed = changedValues(existing, values);
    return Object.keys(changed).length && saveEdits(workTemplateKind, [{ record: existing, values: changed }]);
  };
  return (
    <FormDialog
      title={existing ? `Edit ${existing.name}` : `New ${kind} template`}
      width={kind === "checklist" ? "medium" : "wide"}
      submitLabel={existing ? "Save template" : "Create template"}
      form={form}
      onSubmit={save}
    >
      {isFromWork && (
        <p className="rounded-lg bg-accent-soft px-3 py-2">
          Everyone in the workspace can read a template, freelancers too. Take out what concerns one client alone.
        </p>
      )}
      <FormFields fields={fields} />
      {kind === "checklist" ? (
        <FormInput name="items" label="Items" hint="One on each line." isMultiline />
      ) : (
        <TemplateTasksEditor isSingle={kind === "task"} />
      )}
      {kind === "project" && (
        <FormInput name="end_day" label="Project ends on day" placeholder="Its last task's day" className="w-44" />
      )}
    </FormDialog>
  );
}
