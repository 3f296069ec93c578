import { type ReactElement, useState } from "react";
import type { SavedView } from "../../../../db/model/finding";
import { may } from "../../../../db/model/permissions";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { createView, updateView } from "../../data/saved-views";
import { newId } from "../../data/writes";
import { notify } from "../../ui/toast";
import { defineFields, text } from "../fields";
import { FormCheckbox, FormFields } from "../form/controls";
import { useFieldForm } from "../form/form";
import { FormDialog } from "../form/form-dialog";

const fields = defineFields({ name: text("Name", { isRequired: true }) });

interface SavedViewDialogProps extends Pick<SavedView, "path" | "query"> {
  existing: SavedView | undefined;
}

export function SavedViewDialog({ path, query, existing }: SavedViewDialogProps): ReactElement {
  const [id] = useState(newId);
  const form = useFieldForm(fields, { name: existing?.name, is_shared: existing?.is_shared ?? false, replaces: false });
  const save = async ({ name, is_shared, replaces }: Values): Promise<void> => {
    const values = { name: String(name), is_shared: is_shared === true };
    if (existing) await updateView(existing.id, { ...values, query: replaces ? query : undefined });
    else await createView({ ...values, id, path, query });
    notify.success(`View “${name}” saved`);
  };
  return (
    <FormDialog title={existing ? "Edit view" : "Save this view"} submitLabel="Save view" form={form} onSubmit={save}>
      <FormFields fields={fields} />
      {may(useMe(), "saved_view.share") && (
        <FormCheckbox name="is_shared" label="Share with the team" hint="Everyone but freelancers can then open it." />
      )}
      {existing && existing.query !== query && (
        <FormCheckbox name="replaces" label="Replace its filters, sort and grouping with those on screen" />
      )}
    </FormDialog>
  );
}
