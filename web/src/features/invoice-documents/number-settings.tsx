import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import type { BillingSettings } from "../../../../db/model/billing-settings";
import { formatNumber, isNumberFormat } from "../../../../db/model/invoice-numbers";
import { type InvoiceKind, invoiceKinds } from "../../../../db/model/vocabulary";
import { useToday } from "../../data/me";
import { FormInput } from "../../kit/form/controls";
import { SettingGroup } from "../../ui/settings";
import { SettingsForm } from "./settings-form";

function Sequence({ kind }: { kind: InvoiceKind }): ReactElement {
  const [formatName, nextName] = [`${kind}_number_format`, `next_${kind}_number`];
  const [format, next] = useWatch({ name: [formatName, nextName] });
  const today = useToday();
  const noun = invoiceKinds[kind].toLowerCase();
  const preview =
    isNumberFormat(format) && Number.isSafeInteger(next) && next > 0
      ? `The next ${noun} will be ${formatNumber(format.trim(), next, today)}.`
      : "Use one counter, such as {NNNN}, and a next number from 1.";
  return (
    <div className="grid gap-3 sm:grid-cols-[minmax(0,1fr)_10rem]">
      <FormInput name={formatName} label={`${invoiceKinds[kind]} number format`} hint={preview} />
      <FormInput name={nextName} label={`Next ${noun} number`} type="number" min={1} />
    </div>
  );
}

export function NumberSettings({ settings }: { settings: BillingSettings }): ReactElement {
  const { invoice_number_format, next_invoice_number, credit_note_number_format, next_credit_note_number } = settings;
  return (
    <>
      <SettingGroup
        title="Numbers"
        text="{NNNN} is the counter, with at least as many digits as Ns. {YYYY}, {YY} and {MM} come from the invoice's date."
      >
        <SettingsForm
          stored={{ invoice_number_format, next_invoice_number, credit_note_number_format, next_credit_note_number }}
          submitLabel="Save numbers"
        >
          <Sequence kind="invoice" />
          <Sequence kind="credit_note" />
        </SettingsForm>
      </SettingGroup>
      <SettingGroup title="Terms" text="For clients without terms of their own.">
        <SettingsForm stored={{ payment_terms_days: settings.payment_terms_days }} submitLabel="Save terms">
          <FormInput
            name="payment_terms_days"
            label="Days to pay"
            type="number"
            min={0}
            hint="0 means due on receipt."
            className="max-w-40"
          />
        </SettingsForm>
      </SettingGroup>
    </>
  );
}
