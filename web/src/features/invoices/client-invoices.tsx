import { useQuery } from "@tanstack/react-query";
import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { Client } from "../../../../db/model/clients";
import { listHrefOf } from "../../../../db/model/entities";
import type { Invoice } from "../../../../db/model/invoices";
import { fetchRecords, useLoaded } from "../../data/records";
import { figureParams } from "../../kit/collection/figure-params";
import { ShortList } from "../../kit/collection/short-list";
import { Section } from "../../kit/record/section";
import { searchWith } from "../../kit/url-state";
import { IconButton } from "../../ui/button";
import { formatAmount } from "../../ui/format";
import { openNewInvoice } from "./invoice-fields";
import { InvoiceItem } from "./invoice-item";
import { useTotals } from "./totals";

const shownInvoices = 5;

/** A client's latest invoices, and what it owes. */
export function ClientInvoices({ client }: { client: Client }): ReactElement {
  const { id, name, payer_id } = client;
  const params = payer_id ? { client_id: payer_id, line_client_id: id } : { client_id: id };
  const query = useQuery({
    queryKey: ["invoice", "latest", params],
    queryFn: ({ signal }) =>
      fetchRecords<Invoice>("invoice", { ...params, sort: "-issue_date" }, shownInvoices, signal),
  });
  const latest = useLoaded("invoice", query, query.data?.items);
  const owed = useTotals("invoice", params)?.filter(({ balance }) => balance > 0) ?? [];
  const search = searchWith({ ...params, ...(payer_id && figureParams(`Lines for ${name}`, params)) }, "");
  return (
    <Section
      title="Invoices"
      action={
        <IconButton
          label="New invoice"
          icon={Plus}
          onPress={() => openNewInvoice({ client_id: id, client_name: name })}
        />
      }
    >
      {latest.data?.length === 0 && <p className="px-2 text-muted">None yet.</p>}
      {!payer_id &&
        owed.map(({ currency, balance, overdue }) => (
          <p key={currency} className="px-2 tabular-nums">
            {formatAmount(balance, currency)} outstanding
            {overdue > 0 && <span className="text-danger"> · {formatAmount(overdue, currency)} overdue</span>}
          </p>
        ))}
      <ShortList of={latest}>
        {(items) => items.map((invoice) => <InvoiceItem key={invoice.id} invoice={invoice} />)}
      </ShortList>
      {query.data?.next_cursor && (
        <Link to={{ pathname: listHrefOf("invoice"), search }} className="link self-start px-2">
          Show all invoices
        </Link>
      )}
    </Section>
  );
}
