import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import type { Client, Onboarding } from "../../../../db/model/clients";
import { entities } from "../../../../db/model/entities";
import type { onboardingRoutes } from "../../../../worker/flows/onboard";
import { refresh } from "../../data/cache";
import { answerOf, clientOf } from "../../data/http";
import type { Values } from "../../data/pending";
import { useAllRecords } from "../../data/records";
import { FormCheckbox } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { counted, formatAmount } from "../../ui/format";
import { notify } from "../../ui/toast";
import { OnboardControls, onboardFields, onboardingOf, type SoldPrices, useOnboardDefaults } from "./onboard-controls";

const onboarding = clientOf<typeof onboardingRoutes>(entities.client.path);

interface OnboardProps {
  client: Client;
  /** The client is onboarded on each. */
  sold?: SoldPrices;
}

export default function OnboardDialog({ client, sold = {} }: OnboardProps): ReactElement {
  const [firstId = "", ...otherIds] = Object.keys(sold);
  const navigate = useNavigate();
  const packages = useAllRecords("service_package").data;
  const form = useFieldForm(onboardFields, {
    ...useOnboardDefaults(),
    package_id: firstId,
    ...Object.fromEntries(otherIds.map((id) => [`also_${id}`, true])),
  });
  const chosenId = useWatch({ control: form.state.control, name: "package_id" });
  const others = (packages ?? []).filter(({ id }) => otherIds.includes(id) && id !== chosenId);

  const onboardOn = async (wanted: Onboarding): Promise<string> => {
    const json = { ...wanted, price: wanted.price ?? sold[wanted.package_id] };
    const project = await answerOf(onboarding[":id"].onboard.$post({ param: { id: client.id }, json }));
    notify.success("Project created successfully", {
      description: `${project.name} has ${counted(project.task_count, "task")}.`,
    });
    return project.id;
  };
  const onboard = async (values: Values): Promise<void> => {
    const wanted = onboardingOf(values);
    const projectId = await onboardOn(wanted);
    for (const { id } of others)
      if (values[`also_${id}`] === true) await onboardOn({ ...wanted, package_id: id, price: undefined });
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
      <OnboardControls client={client} sold={sold} focuses>
        {others.map(({ id, category, name, price, currency }) => (
          <FormCheckbox
            key={id}
            name={`also_${id}`}
            label={`Also onboard on ${category} · ${name}, at ${formatAmount(sold[id] ?? price, currency)}`}
          />
        ))}
      </OnboardControls>
    </FormDialog>
  );
}
