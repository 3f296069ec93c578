import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import type { Client } from "../../../../db/model/clients";
import { entities } from "../../../../db/model/entities";
import type { onboardingRoutes } from "../../../../worker/flows/onboard";
import { refresh } from "../../data/cache";
import { ApiError, answerOf, clientOf } from "../../data/http";
import { useToday } from "../../data/me";
import type { Values } from "../../data/pending";
import { useAllRecords } from "../../data/records";
import { day, defineFields } from "../../kit/fields";
import { FormCheckbox, FormFields, FormInput } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { counted } from "../../ui/format";
import { notify } from "../../ui/toast";
import { OnboardingPreview } from "./onboarding-preview";

const onboarding = clientOf<typeof onboardingRoutes>(entities.client.path);
const fields = defineFields({ start_date: day("Start date", { isRequired: true }) });

interface OnboardProps {
  client: Client;
  /** Packages to start with, such as those of a won deal. The client is onboarded on each. */
  initialPackageIds?: readonly string[];
}

export default function OnboardDialog({ client, initialPackageIds = [] }: OnboardProps): ReactElement {
  const [firstId = "", ...otherIds] = new Set(initialPackageIds);
  const navigate = useNavigate();
  const packages = useAllRecords("service_package").data;
  const form = useFieldForm(fields, {
    package_id: firstId,
    start_date: useToday(),
    assign_by_load: false,
    ...Object.fromEntries(otherIds.map((id) => [`also_${id}`, true])),
  });
  const chosen = useWatch({ control: form.state.control });
  const servicePackage = packages?.find(({ id }) => id === chosen.package_id);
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
      };
      const project = await answerOf(onboarding[":id"].onboard.$post({ param: { id: client.id }, json }));
      notify.success("Project created successfully", {
        description: `${project.name} has ${counted(project.task_count, "task")}.`,
      });
      return project.id;
    };
    const projectId = await onboardOn(servicePackage.id);
    for (const { id } of others) if (values[`also_${id}`] === true) await onboardOn(id);
    refresh("task", "automation_rule");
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
      {others.map(({ id, category, name }) => (
        <FormCheckbox key={id} name={`also_${id}`} label={`Also onboard on ${category} · ${name}`} />
      ))}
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
          isShared={chosen.assign_by_load === true}
        />
      ) : (
        <p className="text-muted">Choose a package and a start date to see the project and the tasks that they make.</p>
      )}
    </FormDialog>
  );
}
