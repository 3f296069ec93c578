import type { ComponentType, ReactElement } from "react";
import type { BillingSettings } from "../../../db/model/billing-settings";
import { NumberSettings } from "../features/invoice-documents/number-settings";
import { PaymentSettings } from "../features/invoice-documents/payment-settings";
import { ReminderSettings } from "../features/invoice-documents/reminder-settings";
import { SellerSettings } from "../features/invoice-documents/seller-settings";
import { billingPath, useSettings } from "../features/invoice-documents/settings-form";
import { TaxSettings } from "../features/invoice-documents/tax-settings";
import { XeroSettings } from "../features/invoice-documents/xero-settings";
import { WhenLoaded } from "../kit/action";
import { Page, PageBody } from "../kit/page";

/** Each gives one or more `SettingGroup`s. */
const sections: Record<string, ComponentType<{ settings: BillingSettings }>> = {
  SellerSettings,
  NumberSettings,
  TaxSettings,
  PaymentSettings,
  ReminderSettings,
  XeroSettings,
};

export function BillingSettingsPage(): ReactElement {
  return (
    <Page title="Billing Settings">
      <PageBody>
        <WhenLoaded query={useSettings<BillingSettings>(billingPath)} what="the settings">
          {(settings) => Object.entries(sections).map(([name, Section]) => <Section key={name} settings={settings} />)}
        </WhenLoaded>
      </PageBody>
    </Page>
  );
}
