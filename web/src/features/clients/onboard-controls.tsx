// The form that onboards a client, for its dialog and for the wizard's last step.
import { type ReactElement, type ReactNode, useEffect, useRef } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import type { Client, Onboarding } from "../../../../db/model/clients";
import { parseAmount, toDecimal } from "../../../../db/model/money";
import type { BillingInterval } from "../../../../db/model/vocabulary";
import { faultAt } from "../../data/http";
import { useMe, useToday } from "../../data/me";
import type { Values } from "../../data/pending";
import { useAllRecords } from "../../data/records";
import { day, defineFields, money } from "../../kit/fields";
import { FormCheckbox, FormFields, FormInput } from "../../kit/form/controls";
import { locale } from "../../ui/format";
import { OnboardingBilling } from "./onboarding-billing";
import { OnboardingPreview } from "./onboarding-preview";

/** The packages of a client's won deals, each with its agreed price. */
export type SoldPrices = Readonly<Record<string, number>>;

export const startFields = defineFields({ start_date: day("Start date", { isRequired: true }) });
export const onboardFields = [...startFields, ...defineFields({ price: money("Price") })];

export function useOnboardDefaults(): Values {
  const [{ currency }, start_date] = [useMe().workspace, useToday()];
  return { currency, interval: "monthly", is_billed: true, start_date, assign_by_load: false };
}

export function onboardingOf(values: Values): Onboarding {
  if (!values.package_id) throw faultAt("package_id", "Choose a package.");
  return {
    package_id: String(values.package_id),
    start_date: String(values.start_date),
    assign_by_load: values.assign_by_load === true,
    start_retainer: values.is_billed === true,
    draft_invoice: values.is_billed === true,
    interval: values.interval as BillingInterval,
    price: typeof values.price === "number" ? values.price : undefined,
  };
}

export function PackageChoice({ focuses }: { focuses: boolean }): ReactElement {
  const packages = useAllRecords("service_package").data;
  const options = Object.fromEntries([
    ["", packages ? "Choose a package…" : "Loading…"],
    ...(packages ?? []).map(({ id, category, name }) => [id, `${category} · ${name}`]),
  ]);
  return (
    <div className="grid gap-3 md:grid-cols-[2fr_1fr]">
      <FormInput name="package_id" label="Package" options={options} autoFocus={focuses} />
      <FormFields fields={startFields} />
    </div>
  );
}

interface OnboardControlsProps {
  client: Client;
  sold: SoldPrices;
  focuses: boolean;
  /** Stands below the package. */
  children?: ReactNode;
}

export function OnboardControls({ client, sold, focuses, children }: OnboardControlsProps): ReactElement {
  const { setValue } = useFormContext();
  const chosen = useWatch();
  const servicePackage = useAllRecords("service_package").data?.find(({ id }) => id === chosen.package_id);
  // A form that is resumed keeps the price that it was left with.
  const pricedId = useRef(chosen.price ? chosen.package_id : undefined);
  useEffect(() => {
    if (!servicePackage || pricedId.current === servicePackage.id) return;
    const { id, price, currency } = servicePackage;
    pricedId.current = id;
    setValue("currency", currency);
    setValue("price", toDecimal(sold[id] ?? price, currency));
  }, [servicePackage, sold, setValue]);
  const start = typeof chosen.start_date === "string" ? chosen.start_date : undefined;
  return (
    <>
      <PackageChoice focuses={focuses} />
      {children}
      {servicePackage && start && (
        <OnboardingBilling
          clientId={client.id}
          servicePackage={servicePackage}
          start={start}
          isBilled={chosen.is_billed === true}
        />
      )}
      <FormCheckbox
        name="assign_by_load"
        label="Share the tasks by load"
        hint="Each goes to the member of its team who has the most room. Otherwise they start unassigned."
      />
      {servicePackage && start ? (
        <OnboardingPreview
          clientName={client.name}
          servicePackage={servicePackage}
          start={start}
          price={parseAmount(String(chosen.price), servicePackage.currency, locale.get()) ?? servicePackage.price}
          isShared={chosen.assign_by_load === true}
        />
      ) : (
        <p className="text-muted">Choose a package and a start date to see the project and the tasks that they make.</p>
      )}
    </>
  );
}
