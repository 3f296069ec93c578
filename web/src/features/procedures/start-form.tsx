import { useQuery } from "@tanstack/react-query";
import { Play } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { Link, useNavigate } from "react-router-dom";
import type { Client } from "../../../../db/model/clients";
import { entities } from "../../../../db/model/entities";
import { can } from "../../../../db/model/permissions";
import { type ProcedureKind, procedureKinds } from "../../../../db/model/procedure-kinds";
import type { ProcedureRun } from "../../../../db/model/procedures";
import { refresh } from "../../data/cache";
import { get, request } from "../../data/http";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { fetchRecords } from "../../data/records";
import { newId } from "../../data/writes";
import { defineFields, relation } from "../../kit/fields";
import { FormFields, FormInput } from "../../kit/form/controls";
import { Form, FormProblem, SubmitButton, useFieldForm } from "../../kit/form/form";
import { useUrlParams } from "../../kit/url-state";

const fields = defineFields({ client_id: relation("Client", "client", { placeholder: "Choose a client" }) });

async function startRun(values: Values): Promise<string> {
  const { id } = await request<ProcedureRun>("POST", entities.procedure_run.path, values);
  refresh("procedure_run");
  return entities.procedure_run.href(id);
}

function useOpenRun(kind: ProcedureKind, client_id: string | undefined): ProcedureRun | undefined {
  const params = { kind, client_id, status: "in_progress" };
  return useQuery({
    queryKey: ["procedure_run", "open", params],
    queryFn: ({ signal }) => fetchRecords<ProcedureRun>("procedure_run", params, 1, signal),
    enabled: Boolean(client_id),
  }).data?.items[0];
}

/** The client that the page's runs are filtered by is also the one to start with. */
function useFilteredClient(): Client | undefined {
  const id = useUrlParams()[0].get("client_id") ?? "";
  return useQuery({
    queryKey: ["client", "named", id],
    queryFn: ({ signal }) => get<Client>(entities.client.href(id), {}, signal),
    enabled: /^[\da-f-]{36}$/.test(id),
  }).data;
}

export function StartForm({ kind }: { kind: ProcedureKind }): ReactElement {
  const [me, navigate, [id]] = [useMe(), useNavigate(), useState(newId)];
  const form = useFieldForm(fields, { new_client: "" });
  const { setValue, watch } = form.state;
  const { id: filteredId, name: filteredName } = useFilteredClient() ?? {};
  useEffect(() => {
    if (!filteredId) return;
    setValue("client_id", filteredId);
    setValue("client_name", filteredName);
  }, [filteredId, filteredName, setValue]);
  const clientId = (watch("client_id") as string | null) ?? undefined;
  const open = useOpenRun(kind, clientId);
  const start = async ({ new_client }: Values): Promise<void> => {
    const client = clientId ? { client_id: clientId } : { client_name: String(new_client).trim() || undefined };
    await navigate(await startRun({ id, kind, ...client }));
  };
  return (
    <Form form={form} onSubmit={start} className="flex flex-wrap items-start gap-x-3 gap-y-2">
      <div className="w-60 max-md:w-full">
        <FormFields fields={fields} />
      </div>
      {kind === "onboarding" && !clientId && can(me, "create", "client") && (
        <FormInput name="new_client" label="Or a new client's name" className="w-60 max-md:w-full" />
      )}
      <SubmitButton icon={Play} className="md:mt-5">
        Start {procedureKinds[kind].toLowerCase()}
      </SubmitButton>
      <FormProblem />
      {open && (
        <p className="basis-full text-muted">
          {open.client_name} has a run that stands at “{open.next_step}”.{" "}
          <Link to={entities.procedure_run.href(open.id)} className="link">
            Resume it
          </Link>
        </p>
      )}
    </Form>
  );
}
