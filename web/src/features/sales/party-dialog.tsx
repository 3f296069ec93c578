import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import type { Params } from "../../data/http";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { fieldsOf } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog, useCreate } from "../../kit/form/form-dialog";
import { DuplicateWarning } from "./duplicates";
import { type PartyEntity, partyKinds } from "./party-fields";

const asked = {
  company: ["name", "website", "industry", "email", "phone"],
  contact: ["name", "email", "phone", "company_id", "job_title"],
};

export default function PartyDialog({ entity, inherited }: { entity: PartyEntity; inherited: Values }): ReactElement {
  const me = useMe();
  const fields = fieldsOf(partyKinds[entity], me, asked[entity]);
  const form = useFieldForm(fields, { owner_id: me.id, ...inherited });
  const typed = useWatch({ control: form.state.control }) as Params;
  return (
    <FormDialog title={`New ${entity}`} submitLabel={`Create ${entity}`} form={form} onSubmit={useCreate(entity)}>
      <FormFields fields={fields} />
      <DuplicateWarning entity={entity} of={typed} />
    </FormDialog>
  );
}
