import type { ReactElement } from "react";
import type { Webhook } from "../../../../db/model/automation/webhooks";
import { refresh } from "../../data/cache";
import { request } from "../../data/http";
import type { Values } from "../../data/pending";
import { FormInput } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { rulesTopic, webhooksPath } from "./automation-api";

export default function WebhookDialog({
  existing,
  onSaved,
}: {
  existing?: Webhook;
  onSaved: (webhook: Webhook) => void;
}): ReactElement {
  const form = useFieldForm([], { name: existing?.name ?? "", url: existing?.url ?? "" });
  const [method, path] = existing ? ["PATCH", `${webhooksPath}/${existing.id}`] : ["POST", webhooksPath];
  const save = async (values: Values): Promise<void> => {
    onSaved(await request<Webhook>(method, path, values));
    refresh(rulesTopic);
  };
  return (
    <FormDialog
      title={existing ? `Edit ${existing.name}` : "New webhook"}
      submitLabel={existing ? "Save webhook" : "Add webhook"}
      form={form}
      onSubmit={save}
    >
      <FormInput name="name" label="Name" autoFocus />
      <FormInput
        name="url"
        label="Address"
        inputMode="url"
        placeholder="https://"
        hint="A public address. Only admins see it."
      />
    </FormDialog>
  );
}
