import type { ReactElement } from "react";
import type { BillingSettings, TaxRate } from "../../../../db/model/billing-settings";
import { faultAt } from "../../data/http";
import { FormCheckbox, FormInput } from "../../kit/form/controls";
import { SettingGroup } from "../../ui/settings";
import { Rows, SettingsForm } from "./settings-form";

/** "7,5 %" and "−15" as the API takes them. */
function withTypedRate(tax: TaxRate, index: number): TaxRate {
  const rate = tax.rate.replace(/[\s%]/g, "").replace(",", ".").replace("−", "-");
  if (!/^-?\d+(\.\d+)?$/.test(rate)) throw faultAt(`tax_rates.${index}.rate`, "Enter a rate, such as 7.5.");
  return { ...tax, rate };
}

export function TaxSettings({ settings: { tax_rates } }: { settings: BillingSettings }): ReactElement {
  return (
    <SettingGroup
      title="Tax rates"
      text="Offered on invoice lines. The defaults apply to clients without taxes of their own. A withholding is negative."
    >
      <SettingsForm
        stored={{ tax_rates }}
        fromForm={(values) => ({ tax_rates: (values.tax_rates as TaxRate[]).map(withTypedRate) })}
        submitLabel="Save tax rates"
      >
        <Rows name="tax_rates" noun="tax rate" blank={{ name: "", rate: "", is_default: false }}>
          {(path) => (
            <>
              <FormInput name={`${path}.name`} label="Name" placeholder="VAT" className="grow" />
              <FormInput name={`${path}.rate`} label="Rate in %" className="w-20 shrink-0 sm:w-28" />
              <div className="mt-5 flex h-control items-center">
                <FormCheckbox name={`${path}.is_default`} label="Default" />
              </div>
            </>
          )}
        </Rows>
      </SettingsForm>
    </SettingGroup>
  );
}
