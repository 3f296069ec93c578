import { type ReactElement, useEffect } from "react";
import { useWatch } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import type { Client } from "../../../../db/model/clients";
import { entities } from "../../../../db/model/entities";
import { parseAmount, toDecimal } from "../../../../db/model/money";
import type { BillingInterval } from "../../../../db/model/vocabulary";
import type { onboardingRoutes } from "../../../../worker/flows/onboard";
import { refresh } from "../../data/cache";
import { ApiError, answerOf, clientOf } from "../../data/http";
import { useMe, useToday } from "../../data/me";
import type { Values } from "../../data/pending";
import { useAllRecords } from "../../data/records";
import { day, defineFields, money } from "../../kit/fields";
import { FormCheckbox, FormFields, FormInput } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { counted, formatAmount, locale } from "../../ui/format";
import { notify } from "../../ui/toast";
import { OnboardingBilling } from "./onboarding-billing";
import { OnboardingPreview } from "./onboarding-preview";

const onboarding = clientOf<typeof onboardingRoutes>(entities.client.path);
const fields = defineFields({ start_date: day("Start date", { isRequired: true }) });
const allFields = [...fields, ...defineFields({ price: money("Price") })];

interface OnboardProps {
  client: Client;
  /** The packages of its won deals, each with its agreed price. The client is onboarded on each. */
  sold?: Readonly<Record<string, number>>;
}

export default function OnboardDialog({ client, sold = {} }: OnboardProps): ReactElement {
  const [firstId = "", ...otherIds] = Object.keys(sold);
  const navigate = useNavigate();
  const packages = useAllRecords("service_package").data;
  const form = useFieldForm(allFields, {
    currency: useMe().workspace.currency,
    interval: "monthly",
    is_billed: true,
    package_id: firstId,
    start_date: useToday(),
    assign_by_load: false,
    ...Object.fromEntries(otherIds.map((id) => [`also_${id}`, true])),
  });
  const chosen = useWatch({ control: form.state.control });
  const servicePackage = packages?.find(({ id }) => id === chosen.package_id);
  const { setValue } = form.state;
  const [usualPrice, currency] = [
    servicePackage && (sold[servicePackage.id] ?? servicePackage.price),
    servicePackage?.currency,
  ];
  useEffect(() => {
    if (usualPrice === undefined || !currency) return;
    setValue("currency", currency);
    setValue("price", toDecimal(usualPrice, currency));
  }, [chosen.package_id, usualPrice, currency, setValue]);
  const others = (packages ?? []).filter(({ id }) => otherIds.includes(id) && id !== chosen.package_id);
  const options = Object.fromEntries([
    ["", packages ? "Choose a package…" : "Loading…"],
    ...(packages ?? []).map(({ id, category, name }) => [id, `${category} · ${name}`]),
  ]);

  const onboard = async (values: Values): Promise<void> => {
    if (!servicePackage) throw new ApiError(422, { fields: { package_id: "Choose a package." } });
    const onboardOn = async (package_id: string): Promise<string> => {
      const json = {
        package_id,
        start_date: String(values.start_date),
        assign_by_load: values.assign_by_load === true,
        start_retainer: values.is_billed === true,
        draft_invoice: values.is_billed === true,
        interval: values.interval as BillingInterval,
        price: package_id === servicePackage.id && typeof values.price === "number" ? values.price : sold[package_id],
      };
      const project = await answerOf(onboarding[":id"].onboard.$post({ param: { id: client.id }, json }));
      notify.success("Project created successfully", {
        description: `${project.name} has ${counted(project.task_count, "task")}.`,
      });
      return project.id;
    };
    const projectId = await onboardOn(servicePackage.id);
    for (const { id } of others) if (values[`also_${id}`] === true) await onboardOn(id);
    refresh("task", "automation_rule", "subscription", "invoice");
    void navigate(entities.project.href(projectId));
  };

  return (
    <FormDialog
      title={`Onboard ${client.name}`}
      width="medium"
      submitLabel="Onboard client"
      form={form}
      onSubmit={onboard}
    >
      <div className="grid gap-3 md:grid-cols-[2fr_1fr]">
        <FormInput name="package_id" label="Package" options={options} autoFocus />
        <FormFields fields={fields} />
      </div>
      {others.map(({ id, category, name, price, currency }) => (
        <FormCheckbox
          key={id}
          name={`also_${id}`}
          label={`Also onboard on ${category} · ${name}, at ${formatAmount(sold[id] ?? price, currency)}`}
        />
      ))}
      {servicePackage && typeof chosen.start_date === "string" && (
        <OnboardingBilling
          clientId={client.id}
          servicePackage={servicePackage}
          start={chosen.start_date}
          isBilled={chosen.is_billed === true}
        />
      )}
      <FormCheckbox
        name="assign_by_load"
        label="Share the tasks by load"
        hint="Each goes to the member of its team who has the most room. Otherwise they start unassigned."
      />
      {servicePackage && typeof chosen.start_date === "string" ? (
        <OnboardingPreview
          clientName={client.name}
          servicePackage={servicePackage}
          start={chosen.start_date}
          price={parseAmount(String(chosen.price), servicePackage.currency, locale.get()) ?? servicePackage.price}
          isShared={chosen.assign_by_load === true}
        />
      ) : (
        <p className="text-muted">Choose a package and a start date to see the project and the tasks that they make.</p>
      )}
    </FormDialog>
  );
}
