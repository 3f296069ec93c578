import type { ReactElement } from "react";
import type { workspaceRoutes } from "../../../../worker/flows/set-up-workspace";
import { refresh } from "../../data/cache";
import { clientOf } from "../../data/http";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { FormInput } from "../../kit/form/controls";
import { Form, FormProblem, SubmitButton, useFieldForm } from "../../kit/form/form";
import { notify } from "../../ui/toast";
import { ownTimeZone, RegionInputs } from "./workspace-fields";

const workspaceApi = clientOf<typeof workspaceRoutes>("/workspace");

export function WorkspaceForm({ className }: { className?: string }): ReactElement {
  const { name, currency, time_zone, set_up_at } = useMe().workspace;
  const timeZone = set_up_at ? time_zone : ownTimeZone();
  const form = useFieldForm([], { name, currency, time_zone: timeZone });
  const save = async (json: Values): Promise<void> => {
    await workspaceApi.index.$patch({ json });
    refresh("workspace", "service_package");
    notify.success("Settings saved");
  };
  return (
    <Form form={form} onSubmit={save} className={className}>
      <FormInput name="name" label="Agency name" />
      <RegionInputs timeZone={timeZone} />
      <FormProblem />
      <SubmitButton className="col-span-full justify-self-start">Save settings</SubmitButton>
    </Form>
  );
}
