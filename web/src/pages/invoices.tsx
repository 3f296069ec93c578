import { Receipt } from "lucide-react";
import type { ReactElement } from "react";
import { useNavigate } from "react-router-dom";
import { entities } from "../../../db/model/entities";
import { BulkPrintWarnings } from "../features/invoice-documents/print-warnings";
import { XeroExportButton } from "../features/invoice-documents/xero-export";
import { InvoiceBulkActions } from "../features/invoices/bulk-actions";
import { InvoiceTags, invoiceKind, openNewInvoice } from "../features/invoices/invoice-fields";
import { InvoiceTotalsBar } from "../features/invoices/totals";
import { useFigureShares } from "../kit/collection/figure-shares";
import { useCollection } from "../kit/collection/use-collection";
import { DisplayMenu, ViewBar } from "../kit/collection/view-bar";
import { CreateButton } from "../kit/form/open-create";
import { ImportLink } from "../kit/import-link";
import { Page } from "../kit/page";
import { Table } from "../kit/table/table";
import { searchWith, useUrlParams } from "../kit/url-state";
import { useIsPhone } from "../ui/hooks";
import { EmptyState } from "../ui/states";
import { Tabs } from "../ui/tabs";

const views = {
  All: {},
  Drafts: { status: "draft" },
  Unpaid: { status: "issued,overdue", kind: "invoice" },
  Overdue: { status: "overdue" },
  Paid: { status: "paid" },
};

function StatusTabs(): ReactElement {
  const [url] = useUrlParams();
  const tabs = Object.entries<{ status?: string; kind?: string }>(views).map(([label, { status, kind }]) => ({
    label,
    isCurrent: (url.get("status") || undefined) === status,
    to: { search: searchWith({ status, kind }, url.toString()) },
  }));
  return <Tabs label="Status" tabs={tabs} />;
}

export function InvoicesPage(): ReactElement {
  const navigate = useNavigate();
  const isPhone = useIsPhone();
  const invoices = useCollection(invoiceKind, { defaults: { sort: "-issue_date" } });
  const shares = useFigureShares(invoices);
  const actions = (
    <>
      <XeroExportButton query={invoices.params} />
      <CreateButton entity="invoice" onPress={openNewInvoice} />
    </>
  );
  return (
    <Page title="Invoices" actions={actions}>
      <ViewBar of={invoices} leading={<StatusTabs />}>
        <DisplayMenu of={invoices} />
      </ViewBar>
      {shares.total || <InvoiceTotalsBar params={invoices.params} />}
      <Table
        of={shares.of}
        columns={[
          "name",
          "status",
          ...shares.columns,
          ...(isPhone ? ["total", "client_id"] : ["client_id", "issue_date", "due_date", "total", "balance"]),
        ]}
        bulk={[]}
        bulkActions={(selection) => (
          <InvoiceBulkActions selection={selection} params={invoices.params} Warnings={BulkPrintWarnings} />
        )}
        Trailing={InvoiceTags}
        onOpen={(id) => navigate(entities.invoice.href(id))}
        empty={
          <EmptyState
            icon={Receipt}
            title="No invoices yet"
            text="Write one for a client, or bring the open ones from your books."
          >
            <CreateButton entity="invoice" label="Write an invoice" isMain={false} onPress={openNewInvoice} />
            <ImportLink target="invoices" />
          </EmptyState>
        }
      />
    </Page>
  );
}
