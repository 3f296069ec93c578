import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import { addDays } from "../../../../db/model/days";
import type { Invoice } from "../../../../db/model/invoices";
import { sameFigureIn } from "../../../../db/model/money";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { useRecord } from "../../data/records";
import { attempt } from "../../kit/action";
import { choice, currency, day, type Field, relation } from "../../kit/fields";
import { PickedControl } from "../../kit/form/controls";
import { openDialog } from "../../ui/dialog";
import { counted, formatDay } from "../../ui/format";
import { Labelled } from "../../ui/labelled";
import { useBillingSettings } from "./billing-settings";
import { BillingDetailsDialog } from "./client-billing";
import { DraftInput, useProblemAt } from "./draft-input";
import { changeNow, edit } from "./draft-saving";
import type { Draft } from "./draft-state";
import { PaperPart, PartyLines } from "./paper";
import type { Sheet } from "./sheet";
import { readTerms } from "./typed-figures";

interface HeadingProps {
  draft: Draft;
  basis: Invoice;
  sheet: Sheet;
}

const clientField = relation("Client", "client", { isRequired: true })("client_id");
const currencyField = currency("Currency")("currency");
const pricesField = choice("Prices", { false: "Exclude tax", true: "Include tax" })("tax_inclusive");

function Seller(): ReactElement {
  const settings = useBillingSettings();
  const { name } = useMe().workspace;
  return (
    <PaperPart title="From">
      <PartyLines party={{ ...settings, name: settings?.legal_name || name }} />
      {settings && !settings.address && (
        <Link to="/finance/settings" className="link self-start">
          Add your address and tax ID
        </Link>
      )}
    </PaperPart>
  );
}

function Buyer({ draft, basis }: Omit<HeadingProps, "sheet">): ReactElement {
  const client = useRecord("client", basis.client_id).data;
  const isFixed = basis.kind === "credit_note";
  const readdress = ({ client_id }: Values): Promise<void> => attempt(() => changeNow(draft, () => ({ client_id })));
  const party = {
    name: client?.legal_name || (isFixed ? (basis.client_name ?? "") : ""),
    address: client?.billing_address,
    tax_id: client?.tax_id,
    email: client?.billing_emails?.[0] ?? client?.email,
  };
  return (
    <PaperPart title="Bill to">
      {!isFixed && <PickedControl field={clientField} record={basis} onPick={readdress} hidesLabel />}
      <PartyLines party={party} />
      {client && (
        <button
          type="button"
          className="link self-start"
          onClick={() => openDialog(<BillingDetailsDialog clientId={client.id} />)}
        >
          {client.billing_address ? "Edit billing details" : "Add a billing address"}
        </button>
      )}
    </PaperPart>
  );
}

/** The figures stay as typed: a change of currency is no exchange. */
function inCurrency({ lines, discount_amount, currency: from }: Invoice, to: string): Values {
  return {
    currency: to,
    lines: lines.map((line) => ({ ...line, unit_price: sameFigureIn(line.unit_price, from, to) })),
    discount_amount: discount_amount && sameFigureIn(discount_amount, from, to),
  };
}

function Day({
  draft,
  sheet,
  name,
  label,
  placeholder,
}: Omit<HeadingProps, "basis"> & Pick<Field, "name" | "label" | "placeholder">): ReactElement {
  // An invoice's days are shown in full, as they are printed.
  const field = { ...day(label, { placeholder })(name), Display: undefined };
  return (
    <PickedControl
      field={field}
      record={sheet}
      error={useProblemAt(draft, name)}
      onPick={(values) => edit(draft, values)}
    />
  );
}

function Terms({ draft, sheet }: Omit<HeadingProps, "basis">): ReactNode {
  return (
    <Labelled label="Terms" error={useProblemAt(draft, "payment_terms_days")}>
      {(control) => (
        <DraftInput
          {...control}
          draft={draft}
          at="payment_terms_days"
          inputMode="numeric"
          text={sheet.due_date ? "" : counted(sheet.payment_terms_days ?? 0, "day")}
          placeholder="By due date"
          onText={(text) => text.trim() && edit(draft, { payment_terms_days: readTerms(text), due_date: null })}
        />
      )}
    </Labelled>
  );
}

export function DraftHeading({ draft, basis, sheet }: HeadingProps): ReactElement {
  const { today } = useMe().workspace;
  const isInvoice = basis.kind === "invoice";
  const own = { draft, sheet };
  const dueByTerms = formatDay(addDays(sheet.issue_date ?? today, sheet.payment_terms_days ?? 0));
  return (
    <>
      <div className="grid gap-x-3 gap-y-5 @lg:grid-cols-2">
        <Buyer draft={draft} basis={basis} />
        <div className="min-w-0">
          <Seller />
        </div>
      </div>
      <div className="grid grid-cols-2 gap-3 @xl:grid-cols-4">
        <Day {...own} name="issue_date" label="Date" placeholder="The day of issue" />
        {isInvoice && (
          <>
            <Terms {...own} />
            <Day {...own} name="due_date" label="Due date" placeholder={dueByTerms} />
          </>
        )}
        <Labelled label="Order number" error={useProblemAt(draft, "order_number")}>
          {(control) => (
            <DraftInput
              {...control}
              draft={draft}
              at="order_number"
              maxLength={100}
              text={sheet.order_number ?? ""}
              onText={(text) => edit(draft, { order_number: text.trim() || null })}
            />
          )}
        </Labelled>
        {isInvoice && (
          <>
            <Day {...own} name="period_start" label="Period from" />
            <Day {...own} name="period_end" label="Period to" />
            <PickedControl
              field={currencyField}
              record={basis}
              onPick={({ currency: to }) => attempt(() => changeNow(draft, (stored) => inCurrency(stored, String(to))))}
            />
          </>
        )}
        <PickedControl
          field={pricesField}
          record={sheet}
          onPick={({ tax_inclusive }) => edit(draft, { tax_inclusive: tax_inclusive === "true" })}
        />
      </div>
    </>
  );
}
