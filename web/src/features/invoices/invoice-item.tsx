import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { entities } from "../../../../db/model/entities";
import type { Invoice } from "../../../../db/model/invoices";
import { invoiceStatuses } from "../../../../db/model/vocabulary";
import { ChoiceMark } from "../../kit/fields/marks";
import { formatDay } from "../../ui/format";
import { signedTotal } from "./invoice-fields";

/** One invoice or credit note in a side panel's list. */
export function InvoiceItem({ invoice }: { invoice: Invoice }): ReactElement {
  const { id, number, status, issue_date } = invoice;
  return (
    <li>
      <Link
        to={entities.invoice.href(id)}
        className="flex min-h-control items-center gap-2 rounded-md px-2 hover:bg-hover"
      >
        <ChoiceMark value={status} />
        <span className="truncate font-medium">{number ?? "Draft"}</span>
        <span className="grow shrink-[99] truncate text-muted text-xs">
          {number && issue_date && `${invoiceStatuses[status]} · ${formatDay(issue_date)}`}
        </span>
        <span className="whitespace-nowrap tabular-nums">{signedTotal(invoice)}</span>
      </Link>
    </li>
  );
}
