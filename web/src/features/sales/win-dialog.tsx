import type { ReactElement } from "react";
import { useWatch } from "react-hook-form";
import { useNavigate } from "react-router-dom";
import type { ProspectiveClient, WonDeal } from "../../../../db/model/deal-actions";
import type { Deal } from "../../../../db/model/deals";
import { entities } from "../../../../db/model/entities";
import { may } from "../../../../db/model/permissions";
import { refresh, storeRecords } from "../../data/cache";
import { answerOf } from "../../data/http";
import { useMe, useToday } from "../../data/me";
import type { Values } from "../../data/pending";
import { useAllRecords } from "../../data/records";
import { valuesOf } from "../../data/writes";
import { day, defineFields } from "../../kit/fields";
import { FormCheckbox, FormFields, FormInput } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { TeamsWithoutMembers } from "../../kit/teams-without-members";
import { counted } from "../../ui/format";
import { notify } from "../../ui/toast";
import { packagesField } from "./packages-field";
import { useAnswer, winApi } from "./sales-api";
import { pricesIn, WinPrices } from "./win-prices";

const sale = defineFields({ package_ids: packagesField, closed_date: day("Won on", { isRequired: true }) });
const startsOn = defineFields({ start_date: day("Work starts", { isRequired: true }) });

function outcomeOf(client: ProspectiveClient, packageCount: number, mayOnboard: boolean): string {
  const first = client.id ? `The deal goes to your client ${client.name}.` : `${client.name} becomes a client.`;
  if (mayOnboard && packageCount)
    return `${first} It gets ${packageCount === 1 ? "a project with its tasks" : `${packageCount} projects with their tasks`}.`;
  if (client.status !== "active")
    return `${first} It waits in the onboarding queue${mayOnboard ? ", as no package is chosen" : " for a manager"}.`;
  return packageCount ? `${first} The managers are asked to onboard it on these packages.` : first;
}

function summaryOf({ client_name, projects }: WonDeal): string {
  const tasks = projects.reduce((sum, { task_count }) => sum + task_count, 0);
  return `${client_name} has ${counted(projects.length, "new project")} with ${counted(tasks, "task")}.`;
}

export default function WinDialog({ deal }: { deal: Deal }): ReactElement {
  const [me, today, navigate] = [useMe(), useToday(), useNavigate()];
  const mayOnboard = may(me, "client.onboard");
  const found = useAnswer<ProspectiveClient>(["deal"], `/deals/${deal.id}/prospective-client`).data;
  const fields = [...sale, ...(mayOnboard ? startsOn : [])];
  const form = useFieldForm(fields, {
    ...valuesOf(deal, ["package_ids", "package_names"]),
    closed_date: today,
    start_date: today,
    assign_by_load: false,
    is_billed: true,
    is_new_client: false,
    new_client_name: deal.name,
  });
  const chosen = useWatch({ control: form.state.control });
  const packageCount = (chosen.package_ids as string[]).length;
  const packages = useAllRecords("service_package").data ?? [];
  const sold = mayOnboard ? packages.filter(({ id }) => (chosen.package_ids as string[]).includes(id)) : [];
  const client = chosen.is_new_client ? { id: null, name: String(chosen.new_client_name), status: null } : found;

  const win = async (values: Values): Promise<void> => {
    const json = {
      package_ids: values.package_ids as string[],
      closed_date: String(values.closed_date),
      start_date: String(values.start_date),
      assign_by_load: values.assign_by_load === true,
      prices: pricesIn(values, sold),
      start_retainer: values.is_billed === true,
      draft_invoice: values.is_billed === true,
      new_client_name: values.is_new_client ? String(values.new_client_name) : undefined,
    };
    const won = await answerOf(winApi[":id"].win.$post({ param: { id: deal.id }, json }));
    const { projects, ...saved } = won;
    storeRecords("deal", [saved]);
    refresh("client", "task", "subscription", "invoice");
    const openClient = (): void => void navigate(entities.client.href(String(won.client_id)));
    const [project, another] = projects;
    if (!project) return notify.success("Deal won", { action: { label: "Open client", onClick: openClient } });
    notify.success("Deal won", { description: summaryOf(won) });
    if (another) openClient();
    else void navigate(entities.project.href(project.id));
  };

  return (
    <FormDialog title={`Win "${deal.name}"`} submitLabel="Win deal" form={form} onSubmit={win}>
      <FormFields fields={fields} />
      {sold.length > 0 && <WinPrices deal={deal} sold={sold} />}
      {mayOnboard && packageCount > 0 && (
        <FormCheckbox
          name="assign_by_load"
          label="Share the tasks by load"
          hint="Each goes to the member of its team who has the most room."
        />
      )}
      {chosen.assign_by_load === true && (
        <TeamsWithoutMembers tasks={sold.flatMap(({ task_templates }) => task_templates)} />
      )}
      {found?.id && (
        <FormCheckbox
          name="is_new_client"
          label="Make a new client instead"
          hint={`For another brand of ${found.name}.`}
        />
      )}
      {chosen.is_new_client === true && <FormInput name="new_client_name" label="Name of the new client" />}
      <p role="status" className="min-h-14 rounded-md bg-subtle px-3 py-2">
        {client && outcomeOf(client, packageCount, mayOnboard)}
      </p>
    </FormDialog>
  );
}
