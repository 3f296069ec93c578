import type { ReactElement } from "react";
import type { BillingSettings } from "../../../../db/model/billing-settings";
import { useMe } from "../../data/me";
import { FormInput } from "../../kit/form/controls";
import { PictureInput } from "../../kit/picture-input";
import { SettingGroup } from "../../ui/settings";
import { billingPath, orNull, SettingsForm } from "./settings-form";

export function SellerSettings({ settings }: { settings: BillingSettings }): ReactElement {
  const { legal_name, address, tax_id, email, footer, logo_id } = settings;
  const { workspace } = useMe();
  return (
    <>
      <SettingGroup title="Legal details" text="Printed on every invoice. Issued ones keep the details that they had.">
        <SettingsForm
          stored={{ legal_name, address, tax_id, email, footer }}
          fromForm={(values) => ({
            ...values,
            legal_name: orNull(values.legal_name),
            tax_id: orNull(values.tax_id),
            email: orNull(values.email),
          })}
          submitLabel="Save details"
        >
          <FormInput name="legal_name" label="Legal name" placeholder={workspace.name} />
          <FormInput name="address" label="Address" isMultiline />
          <div className="grid gap-3 sm:grid-cols-2">
            <FormInput name="tax_id" label="Tax ID" />
            <FormInput name="email" label="Billing email" type="email" hint="Clients' replies go here." />
          </div>
          <FormInput
            name="footer"
            label="Footer"
            isMultiline
            hint="On every page, such as your company registration."
          />
        </SettingsForm>
      </SettingGroup>
      <SettingGroup title="Logo" text="Without one here, invoices carry the workspace's logo.">
        <PictureInput noun="logo" path={`${billingPath}/logo`} id={logo_id} />
      </SettingGroup>
    </>
  );
}
