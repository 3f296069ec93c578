import type { ReactElement, ReactNode } from "react";
import type { Tax } from "../../../../db/model/invoice-lines";
import type { Invoice } from "../../../../db/model/invoices";
import { useRecord } from "../../data/records";
import { useBillingSettings } from "./billing-settings";
import { taxesText } from "./tax-choices";

/** Not a draft whose taxes someone took off. */
function neverHadTax({ default_taxes, lines }: Invoice): boolean {
  return !default_taxes.length && lines.every(({ taxes }) => !taxes.length);
}

function MissingTax({ clientId, usual }: { clientId: string; usual: Tax[] }): ReactNode {
  const client = useRecord("client", clientId).data;
  const taxes = client?.taxes ?? usual;
  if (!client || !taxes.length) return null;
  return (
    <p className="text-warning">
      A draft for {client.name} has no tax, though a new one would get {taxesText(taxes)}. If it is due, add it in the
      draft's Tax column first.
    </p>
  );
}

/** What drafts lack because they were made before the billing settings were filled in. */
export function DraftGaps({ drafts }: { drafts: Invoice[] }): ReactElement {
  const settings = useBillingSettings();
  const invoices = drafts.filter(({ kind }) => kind === "invoice");
  const usual = settings?.tax_rates.filter(({ is_default }) => is_default) ?? [];
  const untaxed = new Set(usual.length ? invoices.filter(neverHadTax).map(({ client_id }) => client_id) : []);
  return (
    <>
      {settings && !settings.address && invoices.length === drafts.length && (
        <p className="text-warning">
          Your address is missing from the billing settings, so invoices go out without it.
        </p>
      )}
      {[...untaxed].map((id) => (
        <MissingTax key={id} clientId={id} usual={usual} />
      ))}
    </>
  );
}
