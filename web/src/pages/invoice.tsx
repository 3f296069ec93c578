import type { ReactElement } from "react";
import type { Invoice } from "../../../db/model/invoices";
import { Delivery } from "../features/invoice-documents/delivery";
import { DocumentActions } from "../features/invoice-documents/document-actions";
import { PrintWarnings } from "../features/invoice-documents/print-warnings";
import { SaveStatus } from "../features/invoices/draft-notices";
import { savedDraft } from "../features/invoices/draft-saving";
import { draftOf } from "../features/invoices/draft-state";
import { InvoiceEditor } from "../features/invoices/editor";
import { invoiceKind } from "../features/invoices/invoice-fields";
import { IssuedInvoice } from "../features/invoices/issued-invoice";
import { IssueButton } from "../features/invoices/issuing";
import { InvoiceMenuItems, RecordPaymentButton, Settlement } from "../features/invoices/settlement";
import { AddTimeButton } from "../features/time/add-time";
import { Conversation } from "../kit/record/conversation";
import { RecordPage } from "../kit/record/record-page";

function Actions({ invoice }: { invoice: Invoice }): ReactElement {
  if (invoice.status !== "draft")
    return (
      <>
        <DocumentActions invoice={invoice} />
        <RecordPaymentButton invoice={invoice} />
      </>
    );
  const draft = draftOf(invoice);
  return (
    <>
      <SaveStatus draft={draft} />
      <DocumentActions invoice={invoice} beforeDownload={() => savedDraft(draft)} />
      <IssueButton invoice={invoice} Warnings={PrintWarnings} />
    </>
  );
}

function InvoiceView({ invoice }: { invoice: Invoice }): ReactElement {
  return (
    <div className="flex min-h-0 grow basis-0 max-xl:flex-col max-xl:overflow-y-auto">
      <div className="relative min-w-0 max-xl:shrink-0 xl:grow xl:overflow-y-auto">
        {invoice.status === "draft" ? (
          <InvoiceEditor
            invoice={invoice}
            lineSources={(saveFirst) =>
              invoice.kind === "invoice" && <AddTimeButton invoice={invoice} beforeOpen={saveFirst} />
            }
          />
        ) : (
          <IssuedInvoice invoice={invoice} />
        )}
      </div>
      <section
        aria-label="About the invoice"
        className="relative shrink-0 pt-2 max-xl:border-t xl:w-80 xl:overflow-y-auto xl:border-l"
      >
        <Settlement invoice={invoice} />
        <Delivery invoice={invoice} />
        <Conversation kind={invoiceKind} record={invoice} />
      </section>
    </div>
  );
}

export function InvoicePage(): ReactElement {
  return (
    <RecordPage
      kind={invoiceKind}
      actions={(invoice) => <Actions invoice={invoice} />}
      menu={(invoice) => <InvoiceMenuItems invoice={invoice} />}
    >
      {(invoice) => <InvoiceView key={invoice.id} invoice={invoice} />}
    </RecordPage>
  );
}
