import type { ReactElement } from "react";
import type { SharedInvoice } from "../../../db/model/invoice-documents";
import { SharedInvoiceView } from "../features/invoice-documents/shared-invoice";
import { SharedPage } from "../kit/shared-page";

export function SharedInvoicePage(): ReactElement {
  return (
    <SharedPage<SharedInvoice> path="/shared-invoices" what="invoice">
      {(invoice, url) => <SharedInvoiceView invoice={invoice} pdfUrl={`${url}/pdf`} />}
    </SharedPage>
  );
}
