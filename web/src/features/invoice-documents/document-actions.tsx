import { Download, Send } from "lucide-react";
import type { ReactElement } from "react";
import { pdfName } from "../../../../db/model/invoice-printout";
import type { Invoice } from "../../../../db/model/invoices";
import { download } from "../../data/download";
import { ActionButton } from "../../kit/action";
import { openSendDialog } from "./send-dialog";

export function DocumentActions({ invoice }: { invoice: Invoice }): ReactElement {
  const isDraft = invoice.status === "draft";
  return (
    <>
      <ActionButton icon={Download} action={() => download(`/invoices/${invoice.id}/pdf`, {}, pdfName(invoice))}>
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
