import type { ReactElement } from "react";
import type { PlannedInvoice } from "../../../../db/model/billing-run";
import type { Client } from "../../../../db/model/clients";
import { storeRecords } from "../../data/cache";
import { request } from "../../data/http";
import type { Values } from "../../data/pending";
import { defineFields, tags } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";

const fields = defineFields({ billing_emails: tags("Email addresses", { isRequired: true }) });

export function RecipientDialog({ invoice: { client_id, client_name } }: { invoice: PlannedInvoice }): ReactElement {
  const form = useFieldForm(fields, { billing_emails: [] });
  const save = async ({ billing_emails }: Values): Promise<void> => {
    const edit = { billing_emails, expected: { billing_emails: [] } };
    storeRecords("client", [await request<Client>("PATCH", `/clients/${client_id}`, edit)]);
  };
  return (
    <FormDialog title="Add a recipient" submitLabel="Save recipient" form={form} onSubmit={save}>
      <p className="text-muted">All invoices and reminders for {client_name} go here.</p>
      <FormFields fields={fields} />
    </FormDialog>
  );
}
