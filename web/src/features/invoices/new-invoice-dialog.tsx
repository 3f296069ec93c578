import { type ReactElement, useState } from "react";
import { useNavigate } from "react-router-dom";
import { entities } from "../../../../db/model/entities";
import type { Values } from "../../data/pending";
import { createRecord, newId } from "../../data/writes";
import { defineFields, relation } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";

const fields = defineFields({
  client_id: relation("Client", "client", {
    isRequired: true,
    placeholder: "Choose a client",
    hint: "The draft starts with this client's currency, taxes and terms.",
  }),
});

export default function NewInvoiceDialog({ initial }: { initial: Values }): ReactElement {
  const [id] = useState(newId);
  const navigate = useNavigate();
  const create = async (values: Values): Promise<void> => {
    await createRecord("invoice", { ...values, id });
    void navigate(entities.invoice.href(id));
  };
  return (
    <FormDialog title="New invoice" submitLabel="Create draft" form={useFieldForm(fields, initial)} onSubmit={create}>
      <FormFields fields={fields} />
    </FormDialog>
  );
}
