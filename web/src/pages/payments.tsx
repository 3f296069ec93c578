import { Banknote } from "lucide-react";
import type { ReactElement } from "react";
import { Link, useNavigate } from "react-router-dom";
import { entities } from "../../../db/model/entities";
import type { Payment } from "../../../db/model/payments";
import { listedRecord } from "../data/cache";
import { paymentKind } from "../features/invoices/invoice-fields";
import { PaymentTotalsBar } from "../features/invoices/totals";
import { useCollection } from "../kit/collection/use-collection";
import { DisplayMenu, ViewBar } from "../kit/collection/view-bar";
import { ImportLink } from "../kit/import-link";
import { Page } from "../kit/page";
import { Table } from "../kit/table/table";
import { buttonClass } from "../ui/button";
import { useIsPhone } from "../ui/hooks";
import { EmptyState } from "../ui/states";

export function PaymentsPage(): ReactElement {
  const navigate = useNavigate();
  const isPhone = useIsPhone();
  const payments = useCollection(paymentKind, { defaults: { sort: "-date" } });
  const openInvoice = (id: string): void => {
    const payment = listedRecord("payment", id) as Payment | undefined;
    if (payment) void navigate(entities.invoice.href(payment.invoice_id));
  };
  return (
    <Page title="Payments">
      <ViewBar of={payments}>
        <DisplayMenu of={payments} />
      </ViewBar>
      <PaymentTotalsBar params={payments.params} />
      <Table
        of={payments}
        columns={
          isPhone ? ["name", "amount", "date", "client_id"] : ["name", "client_id", "date", "reference", "amount"]
        }
        bulk={[]}
        onOpen={openInvoice}
        empty={
          <EmptyState
            icon={Banknote}
            title="No payments yet"
            text="Open an issued invoice to record what its client has paid."
          >
            <Link to="/finance/invoices?status=issued,overdue&kind=invoice" className={`${buttonClass()} px-2.5`}>
              Show unpaid invoices
            </Link>
            <ImportLink target="payments" />
          </EmptyState>
        }
      />
    </Page>
  );
}
