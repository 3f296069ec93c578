import { type ReactElement, useId } from "react";
import type { BillingSettings } from "../../../../db/model/billing-settings";
import type { XeroSettings as Settings } from "../../../../db/model/xero";
import { taxesName } from "../../../../db/model/xero-rows";
import { WhenLoaded } from "../../kit/action";
import { FormInput } from "../../kit/form/controls";
import { SettingGroup } from "../../ui/settings";
import { Rows, SettingsForm, saveSettings, useSettings } from "./settings-form";

const path = "/xero/settings";
const dateOrders = { dmy: "Day/month/year", mdy: "Month/day/year" };

export function XeroSettings({ settings: { tax_rates } }: { settings: BillingSettings }): ReactElement {
  const listId = useId();
  const known = tax_rates.map((tax) => taxesName([tax]));
  return (
    <SettingGroup
      title="Xero export"
      text="Export from Invoice History, and import the file in Xero as tax exclusive. A tax that is not mapped keeps its name."
    >
      <WhenLoaded query={useSettings<Settings>(path)} what="the Xero settings">
        {(stored) => (
          <SettingsForm stored={stored} onSave={(changes) => saveSettings(path, changes)} submitLabel="Save Xero codes">
            <div className="grid gap-3 sm:grid-cols-3">
              <FormInput name="account_code" label="Account code" />
              <FormInput name="untaxed_type" label="Untaxed lines get" />
              <FormInput name="date_order" label="Dates" options={dateOrders} />
            </div>
            <Rows
              name="tax_types"
              noun="tax mapping"
              blank={{
                taxes: known.find((name) => !stored.tax_types.some(({ taxes }) => taxes === name)) ?? "",
                tax_type: "",
              }}
            >
              {(row) => (
                <div className="grid grow grid-cols-2 gap-2">
                  <FormInput
                    name={`${row}.taxes`}
                    label="Tax in Revel"
                    list={listId}
                    placeholder="GST 5% + QST 9.975%"
                  />
                  <FormInput name={`${row}.tax_type`} label="Tax rate in Xero" />
                </div>
              )}
            </Rows>
            <datalist id={listId}>
              {known.map((name) => (
                <option key={name} value={name} />
              ))}
            </datalist>
          </SettingsForm>
        )}
      </WhenLoaded>
    </SettingGroup>
  );
}
