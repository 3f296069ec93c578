import { Download, Send } from "lucide-react";
import type { ReactElement } from "react";
import { pdfName } from "../../../../db/model/invoice-printout";
import type { Invoice } from "../../../../db/model/invoices";
import { download } from "../../data/download";
import { ActionButton } from "../../kit/action";
import { openSendDialog } from "./send-dialog";

interface DocumentActionsProps {
  invoice: Invoice;
  /** The PDF is made from the stored draft, so an editor saves here first. */
  beforeDownload?: () => Promise<unknown>;
}

export function DocumentActions({ invoice, beforeDownload }: DocumentActionsProps): ReactElement {
  const save = async (): Promise<void> => {
    await beforeDownload?.();
    await download(`/invoices/${invoice.id}/pdf`, {}, pdfName(invoice));
  };
  const isDraft = invoice.status === "draft";
  return (
    <>
      <ActionButton icon={Download} action={save}>
        <span className="max-md:sr-only">{isDraft ? "Preview PDF" : "Download PDF"}</span>
      </ActionButton>
      {!isDraft && (
        <ActionButton icon={Send} action={() => openSendDialog(invoice)}>
          <span className="max-md:sr-only">{invoice.sent_at ? "Send again" : "Send by mail"}</span>
        </ActionButton>
      )}
    </>
  );
}
