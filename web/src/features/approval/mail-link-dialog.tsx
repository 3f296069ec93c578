import type { ReactElement } from "react";
import { refresh } from "../../data/cache";
import type { Values } from "../../data/pending";
import { defineFields, longText, text } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { notify } from "../../ui/toast";
import { linkApi } from "./approval-api";

const fields = defineFields({
  to: text("To", { inputMode: "email", hint: "Separate addresses with commas." }),
  message: longText("Message", { hint: "The number of posts that wait, and the link, follow below it." }),
});

export default function MailLinkDialog({ id, recipients }: { id: string; recipients: string[] }): ReactElement {
  const form = useFieldForm(fields, { to: recipients.join(", "), message: "Hello,\n\nWe have new posts for you." });
  const send = async (values: Values): Promise<void> => {
    const to = String(values.to).match(/[^\s,;]+/g) ?? [];
    await linkApi["send-review-link"].$post({ param: { id }, json: { to, message: String(values.message) } });
    refresh("client");
    notify.success("The link is on its way", { description: `To ${to.join(", ")}` });
  };
  return (
    <FormDialog title="Mail the review link" submitLabel="Send link" form={form} onSubmit={send}>
      <FormFields fields={fields} />
    </FormDialog>
  );
}
