import { type ReactElement, useMemo } from "react";
import type { BillingSettings, PaymentMethod } from "../../../../db/model/billing-settings";
import { useMe } from "../../data/me";
import { currencyNames } from "../../kit/fields/currency";
import { FormInput } from "../../kit/form/controls";
import { SettingGroup } from "../../ui/settings";
import { orNull, Rows, SettingsForm } from "./settings-form";

export function PaymentSettings({ settings: { payment_methods } }: { settings: BillingSettings }): ReactElement {
  const currencies = useMemo(currencyNames, []);
  const blank = { currency: useMe().workspace.currency, instructions: "", link: "" };
  return (
    <SettingGroup
      title="How to pay"
      text="For each currency that you bill in. Clients see it in the PDF, the mail and the private link."
    >
      <SettingsForm
        stored={{ payment_methods }}
        fromForm={(values) => ({
          payment_methods: (values.payment_methods as PaymentMethod[]).map((method) => ({
            ...method,
            link: orNull(method.link),
          })),
        })}
        submitLabel="Save payment details"
      >
        <Rows name="payment_methods" noun="currency" blank={blank}>
          {(path) => (
            <div className="grid min-w-0 grow gap-2">
              <FormInput name={`${path}.currency`} label="Currency" options={currencies} />
              <FormInput
                name={`${path}.instructions`}
                label="Payment instructions"
                isMultiline
                placeholder="Bank, account number and any code that a transfer needs"
              />
              <FormInput name={`${path}.link`} label="Payment link" inputMode="url" placeholder="https://" />
            </div>
          )}
        </Rows>
      </SettingsForm>
    </SettingGroup>
  );
}
