import { type ReactElement, useState } from "react";
import type { Client } from "../../../../db/model/clients";
import { useRecord } from "../../data/records";
import { choice, defineRecord, longText, relation, shown, tags, text } from "../../kit/fields";
import { currencyNames } from "../../kit/fields/currency";
import type { PickerProps } from "../../kit/fields/field";
import { Properties } from "../../kit/record/properties";
import { RecordPlaceholder } from "../../kit/record/record-menu";
import { Section } from "../../kit/record/section";
import { Button } from "../../ui/button";
import { Dialog, DialogFooter, useCloseDialog } from "../../ui/dialog";
import { counted } from "../../ui/format";
import { TaxChoices, taxesText } from "./tax-choices";
import { readTerms } from "./typed-figures";

const noneLabel = "Workspace default";

function TaxPicker({ record, onPick }: PickerProps): ReactElement {
  const [taxes, setTaxes] = useState((record as Client).taxes ?? []);
  return (
    <TaxChoices chosen={taxes} onChange={setTaxes}>
      <Button variant="quiet" onPress={() => onPick({ taxes: null })}>
        Use the default
      </Button>
      <Button variant="primary" onPress={() => onPick({ taxes })}>
        {taxes.length ? "Save taxes" : "Charge no tax"}
      </Button>
    </TaxChoices>
  );
}

const termsText = ({ payment_terms_days: days }: Client): string =>
  typeof days === "number" ? counted(days, "day") : "";

export const clientBillingKind = defineRecord("client", {
  payer_id: relation("Billed to", "client", { noneLabel: "This client", params: { payer_id: "none" } }),
  legal_name: text("Legal name", { isNullable: true }),
  billing_address: longText("Address"),
  tax_id: text("Tax ID", { isNullable: true }),
  billing_emails: tags("Recipients"),
  currency: choice("Currency", currencyNames(), { noneLabel, isFilterable: false }),
  taxes: shown<Client>("Taxes", ({ taxes }) => (taxes ? taxesText(taxes) : ""), { noneLabel, Picker: TaxPicker }),
  payment_terms_days: shown<Client>("Terms", termsText, {
    noneLabel,
    typing: {
      inputMode: "numeric",
      format: (record) => String((record as Client).payment_terms_days ?? ""),
      parse: (typed) => ({ payment_terms_days: typed.trim() ? readTerms(typed) : null }),
    },
  }),
  order_number: text("Order number", { isNullable: true }),
});

function BillingDetails({ client }: { client: Client }): ReactElement {
  const names = client.payer_id ? ["payer_id", "order_number"] : clientBillingKind.fields.map(({ name }) => name);
  return (
    <>
      <Properties kind={clientBillingKind} record={client} names={names} />
      {client.payer_id && (
        <p className="px-5 pb-3 text-muted">Invoices go to {client.payer_name}, with its address, taxes and terms.</p>
      )}
    </>
  );
}

export function BillingSection({ client }: { client: Client }): ReactElement {
  return (
    <Section title="Billing details">
      <div className="-mx-3 -mb-3">
        <BillingDetails client={client} />
      </div>
    </Section>
  );
}

export function BillingDetailsDialog({ clientId }: { clientId: string }): ReactElement {
  const loaded = useRecord("client", clientId);
  const close = useCloseDialog();
  return (
    <Dialog title={`Billing details of ${loaded.data?.name ?? "the client"}`}>
      {/* A fixed height keeps Done under the pointer while the address's editor closes. */}
      <div className="h-88 min-h-0 overflow-y-auto">
        {loaded.data ? <BillingDetails client={loaded.data} /> : <RecordPlaceholder entity="client" loaded={loaded} />}
      </div>
      <DialogFooter>
        <p className="grow basis-40 text-muted text-xs">Currency, taxes, terms and order number apply to new drafts.</p>
        <Button onPress={close}>Done</Button>
      </DialogFooter>
    </Dialog>
  );
}
