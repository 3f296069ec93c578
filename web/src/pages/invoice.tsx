import clsx from "clsx";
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
import { InvoiceMenuItems, RecordPaymentButton, Settlement, Standing } from "../features/invoices/settlement";
import { AddTimeButton } from "../features/time/add-time";
import { Conversation } from "../kit/record/conversation";
import { RecordPage } from "../kit/record/record-page";
import { mediaStore, useStore } from "../ui/store";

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

// The editor's lines need more room beside the panel than an issued invoice's.
const widths = { draft: mediaStore("(min-width: 1400px)"), issued: mediaStore("(min-width: 1200px)") };

function InvoiceView({ invoice }: { invoice: Invoice }): ReactElement {
  const isDraft = invoice.status === "draft";
  const isWide = useStore(isDraft ? widths.draft : widths.issued);
  const isStandingFirst = !isWide && (!isDraft || invoice.kind === "credit_note");
  return (
    <div className={clsx("flex min-h-0 grow basis-0", !isWide && "flex-col overflow-y-auto")}>
      {isStandingFirst && (
        <div className="border-b max-md:-ml-1">
          <Standing invoice={invoice} />
        </div>
      )}
      <div className={clsx("relative min-w-0", isWide ? "grow overflow-y-auto" : "shrink-0")}>
        {isDraft ? (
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
        className={clsx("relative shrink-0", isWide && "w-80 overflow-y-auto border-l")}
      >
        {isWide && <Standing invoice={invoice} />}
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
