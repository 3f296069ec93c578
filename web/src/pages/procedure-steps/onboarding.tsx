import { useQuery } from "@tanstack/react-query";
import type { ReactElement, ReactNode } from "react";
import { useWatch } from "react-hook-form";
import type { Client } from "../../../../db/model/clients";
import { procedureLimits } from "../../../../db/model/procedure-kinds";
import { useMe, useToday } from "../../data/me";
import type { Values } from "../../data/pending";
import { useAllRecords } from "../../data/records";
import { valuesOf } from "../../data/writes";
import { activityKind } from "../../features/activities/activity-fields";
import { brandFields } from "../../features/clients/brand-fields";
import { clientKind } from "../../features/clients/client-fields";
import { fetchSoldPrices } from "../../features/clients/client-views";
import {
  OnboardControls,
  onboardFields,
  onboardingOf,
  PackageChoice,
  type SoldPrices,
  startFields,
  useOnboardDefaults,
} from "../../features/clients/onboard-controls";
import { OnboardingPreview } from "../../features/clients/onboarding-preview";
import { StepForm, type StepProps } from "../../features/procedures/step-form";
import { RecordStep } from "../../features/procedures/step-parts";
import { WhenLoaded } from "../../kit/action";
import { fieldsOf } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { RowsEditor } from "../../kit/form/rows-editor";

function ClientStep(of: StepProps): ReactElement {
  const names = ["name", "owner_id", "time_zone", "website", "email", "phone"];
  return <RecordStep of={of} kind={clientKind} record={of.client} names={names} />;
}

function BrandStep(of: StepProps): ReactElement {
  return <RecordStep of={of} kind={clientKind} record={of.client} names={Object.keys(brandFields)} />;
}

const noContact = { name: "", job_title: "", email: "", phone: "" };

const contactColumns = [
  { name: "name", label: "Name" },
  { name: "job_title", label: "Job title" },
  { name: "email", label: "Email", inputMode: "email" },
  { name: "phone", label: "Phone", inputMode: "tel" },
] as const;

function typedContacts({ contacts }: Values): Values {
  const given = (row: typeof noContact): [string, string][] => Object.entries(row).filter(([, text]) => text.trim());
  const rows = (contacts as (typeof noContact)[]).map(given);
  return { contacts: rows.slice(0, rows.findLastIndex(({ length }) => length) + 1).map(Object.fromEntries) };
}

function ContactsStep(of: StepProps): ReactElement {
  const { contact_name } = of.client;
  return (
    <StepForm of={of} initial={{ contacts: [{ ...noContact, name: contact_name ?? "" }] }} inputOf={typedContacts}>
      <RowsEditor
        name="contacts"
        noun="contact"
        columns={contactColumns}
        blank={noContact}
        maxRows={procedureLimits.contacts}
      />
      <p className="text-muted text-xs">Someone who is in your contacts already is linked, and not added again.</p>
    </StepForm>
  );
}

function WithSold({ client, children }: { client: Client; children: (sold: SoldPrices) => ReactNode }): ReactElement {
  const query = useQuery({ queryKey: ["deal", "sold", client.id], queryFn: () => fetchSoldPrices(client) });
  return (
    <WhenLoaded query={query} what="what was sold">
      {children}
    </WhenLoaded>
  );
}

function PackagePreview({ client, sold }: { client: Client; sold: SoldPrices }): ReactNode {
  const [packageId, start] = useWatch({ name: ["package_id", "start_date"] });
  const servicePackage = useAllRecords("service_package").data?.find(({ id }) => id === packageId);
  return (
    servicePackage &&
    start && (
      <OnboardingPreview
        clientName={client.name}
        price={sold[servicePackage.id] ?? servicePackage.price}
        isShared={false}
        {...{ servicePackage, start }}
      />
    )
  );
}

function PackageStep(of: StepProps): ReactElement {
  const start_date = useToday();
  const inputOf = (values: Values): Values => valuesOf(onboardingOf(values), ["package_id", "start_date"]);
  return (
    <WithSold client={of.client}>
      {(sold) => (
        <StepForm
          of={of}
          fields={startFields}
          initial={{ package_id: Object.keys(sold)[0] ?? "", start_date }}
          inputOf={inputOf}
        >
          <PackageChoice focuses={false} />
          <PackagePreview client={of.client} sold={sold} />
        </StepForm>
      )}
    </WithSold>
  );
}

function KickoffStep(of: StepProps): ReactElement {
  const [me, { client }] = [useMe(), of];
  const fields = fieldsOf(activityKind, me, ["name", "starts_at", "location", "owner_id", "attendee_ids"]);
  const initial = {
    name: `Kickoff with ${client.name}`,
    owner_id: client.owner_id ?? me.id,
    owner_name: client.owner_name ?? me.name,
  };
  return (
    <StepForm of={of} fields={fields} initial={initial}>
      <FormFields fields={fields} focusesFirst={false} />
    </StepForm>
  );
}

function OnboardStep(of: StepProps): ReactElement {
  const { client, steps } = of;
  const defaults = useOnboardDefaults();
  const chosen = steps.find(({ action, is_skipped }) => action === "package" && !is_skipped)?.entries;
  return (
    <WithSold client={client}>
      {(sold) => (
        <StepForm
          of={of}
          fields={onboardFields}
          initial={{ ...defaults, package_id: Object.keys(sold)[0] ?? "", ...chosen }}
          inputOf={onboardingOf}
        >
          {client.status === "active" && (
            <p className="text-warning">
              {client.name} is active already. Skip this step, unless you mean to add a further package.
            </p>
          )}
          <OnboardControls client={client} sold={sold} focuses={false} />
        </StepForm>
      )}
    </WithSold>
  );
}

export const onboardingScreens = {
  client: ClientStep,
  contacts: ContactsStep,
  package: PackageStep,
  brand: BrandStep,
  kickoff: KickoffStep,
  onboard: OnboardStep,
};
