import type { ReactElement } from "react";
import type { CustomReport, ReportDefinition } from "../../../../db/model/custom-reports";
import { may } from "../../../../db/model/permissions";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { changedValues, saveEdits } from "../../kit/editing/save";
import { fieldsOf } from "../../kit/fields";
import { FormCheckbox, FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog, useCreate } from "../../kit/form/form-dialog";
import { customReportKind } from "./reports-api";

type SaveDialogProps =
  | { existing: CustomReport }
  | { existing?: undefined; name: string; definition: ReportDefinition; onSaved: (id: string) => void };

/** Names and shares a new report, or one that is saved. */
export function SaveDialog(props: SaveDialogProps): ReactElement {
  const { existing } = props;
  const me = useMe();
  const create = useCreate("custom_report", { offersOpen: false });
  const fields = fieldsOf(customReportKind, me, ["name", "description"]);
  const { name } = props.existing ?? props;
  const form = useFieldForm(fields, {
    name,
    description: existing?.description,
    is_shared: existing?.sharing === "team",
  });
  const save = async ({ is_shared, ...typed }: Values): Promise<void> => {
    const values = { ...typed, sharing: is_shared ? "team" : "private" };
    if (props.existing)
      await saveEdits(customReportKind, [{ record: props.existing, values: changedValues(props.existing, values) }]);
    else props.onSaved((await create({ ...values, definition: props.definition })).id);
  };
  return (
    <FormDialog
      title={existing ? "Name and sharing" : "Save this report"}
      submitLabel="Save report"
      form={form}
      onSubmit={save}
    >
      <FormFields fields={fields} />
      {may(me, "saved_view.share") && (!existing || existing.user_id === me.id) && (
        <FormCheckbox
          name="is_shared"
          label="Share with the team"
          hint="Everyone but freelancers can open it. Each person sees only the records that they may see."
        />
      )}
    </FormDialog>
  );
}
