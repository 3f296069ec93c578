import { Paperclip } from "lucide-react";
import type { ReactElement } from "react";
import { pdfName } from "../../../../db/model/invoice-printout";
import type { Invoice } from "../../../../db/model/invoices";
import { invoiceKinds } from "../../../../db/model/vocabulary";
import { refresh } from "../../data/cache";
import { answerOf } from "../../data/http";
import type { Values } from "../../data/pending";
import { defineFields, longText, text } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { Button } from "../../ui/button";
import { Dialog, DialogBody, DialogFooter, openDialog, useCloseDialog } from "../../ui/dialog";
import { notify } from "../../ui/toast";
import { documentsApi } from "./use-delivery";

function NoMailDialog(): ReactElement {
  return (
    <Dialog title="Mail is not set up">
      <DialogBody>
        An admin can set it up in Settings, under Mail. Until then, download the PDF or copy the private link, and send
        it yourself.
      </DialogBody>
      <DialogFooter>
        <Button variant="primary" autoFocus onPress={useCloseDialog()}>
          Done
        </Button>
      </DialogFooter>
    </Dialog>
  );
}

function SendDialog({ invoice, recipients }: { invoice: Invoice; recipients: string[] }): ReactElement {
  const kind = invoiceKinds[invoice.kind].toLowerCase();
  const fields = defineFields({
    to: text("To", {
      inputMode: "email",
      hint: recipients.length
        ? "Separate addresses with commas."
        : `${invoice.client_name} has no billing recipient yet. Add one to the client to have it filled in here.`,
    }),
    message: longText("Message", { hint: "The dates, the total, how to pay and the private link follow below it." }),
  });
  const form = useFieldForm(fields, {
    to: recipients.join(", "),
    message: `Hello,\n\nPlease find ${kind} ${invoice.number} attached.`,
  });
  const send = async ({ to, message }: Values): Promise<void> => {
    const json = { to: String(to).match(/[^\s,;]+/g) ?? [], message: String(message) };
    const sent = await answerOf(documentsApi.send.$post({ param: { id: invoice.id }, json }));
    refresh("invoice");
    notify.success(`${invoice.number} is on its way`, { description: `To ${sent.recipients.join(", ")}` });
  };
  return (
    <FormDialog title={`Send ${invoice.number}`} submitLabel={`Send ${kind}`} form={form} onSubmit={send}>
      <FormFields fields={fields} />
      <p className="flex items-center gap-1.5 text-muted">
        <Paperclip />
        {pdfName(invoice)}
      </p>
    </FormDialog>
  );
}

/** Resolves once the dialog is open. */
export async function openSendDialog(invoice: Invoice): Promise<void> {
  const { is_mail_set_up, recipients } = await answerOf(documentsApi.delivery.$get({ param: { id: invoice.id } }));
  void openDialog(is_mail_set_up ? <SendDialog invoice={invoice} recipients={recipients} /> : <NoMailDialog />);
}
