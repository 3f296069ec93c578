import type { ReactElement } from "react";
import type { ServicePackage } from "../../../../db/model/services";
import { ApiError } from "../../data/http";
import { useMe } from "../../data/me";
import { notifyFailure } from "../../data/messages";
import type { Values } from "../../data/pending";
import { valuesOf } from "../../data/writes";
import { changedValues, saveEdits } from "../../kit/editing/save";
import { fieldsOf } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog, useCreate } from "../../kit/form/form-dialog";
import { DeliverablesEditor } from "./list-editors";
import { packageKind } from "./package-fields";
import { draftOf, type TemplateDraft, templatesOf } from "./template-drafts";
import { TemplatesEditor } from "./templates-editor";

const facts = ["name", "category", "billing", "price", "currency"];
const texts = ["description", "features"];
const edited = [...facts, ...texts, "deliverables"];

export interface PackageDialogProps {
  /** The package to edit. */
  existing?: ServicePackage;
  /** What a new one starts with, such as the values of the one it copies. */
  initial?: Partial<ServicePackage>;
}

export default function PackageDialog({ existing, initial }: PackageDialogProps): ReactElement {
  const me = useMe();
  const blank = { billing: "monthly", currency: me.workspace.currency, deliverables: [], task_templates: [] };
  const start = { ...blank, ...(existing ?? initial) };
  const form = useFieldForm(fieldsOf(packageKind, me, [...facts, ...texts]), {
    ...valuesOf(start, edited),
    task_templates: start.task_templates.map(draftOf),
  });
  const create = useCreate("service_package");

  const save = async (entered: Values): Promise<unknown> => {
    const values = { ...entered, task_templates: templatesOf(entered.task_templates as TemplateDraft[]) };
    if (!existing) return create(values);
    const changed = changedValues(existing, values);
    if (!Object.keys(changed).length) return;
    return saveEdits(packageKind, [{ record: existing, values: changed }]).catch((error: unknown) => {
      if (!(error instanceof ApiError && error.status === 422)) notifyFailure("service_package", "update", error);
      throw error;
    });
  };

  return (
    <FormDialog
      title={existing ? `Edit ${existing.name}` : "New package"}
      width="wide"
      submitLabel={existing ? "Save package" : "Create package"}
      form={form}
      onSubmit={save}
    >
      <div className="grid items-start gap-x-6 gap-y-3 md:grid-cols-2">
        <FormFields fields={fieldsOf(packageKind, me, facts)} />
        <FormFields fields={fieldsOf(packageKind, me, texts)} focusesFirst={false} />
      </div>
      <DeliverablesEditor />
      <TemplatesEditor />
    </FormDialog>
  );
}
