import { useQuery } from "@tanstack/react-query";
import { Send } from "lucide-react";
import type { ReactElement } from "react";
import type { MailSettings } from "../../../../db/model/settings";
import { queryClient, refresh } from "../../data/cache";
import { get, request } from "../../data/http";
import type { Values } from "../../data/pending";
import { ActionButton, WhenLoaded } from "../../kit/action";
import { FormInput } from "../../kit/form/controls";
import { Form, FormProblem, SubmitButton, useFieldForm } from "../../kit/form/form";
import { SettingGroup } from "../../ui/settings";
import { notify } from "../../ui/toast";

const path = "/settings/mail";
const queryKey = ["workspace", "mail settings"];
const carriers = { cloudflare: "Cloudflare", resend: "Resend" };

function MailForm({ settings }: { settings: MailSettings }): ReactElement {
  const form = useFieldForm([], { provider: settings.provider, from: settings.from ?? "", resend_api_key: "" });
  const save = async ({ provider, from, resend_api_key }: Values): Promise<void> => {
    const key = provider === "resend" ? String(resend_api_key).trim() || undefined : null;
    const saved = await request<MailSettings>("PATCH", path, {
      provider,
      from: String(from).trim() || null,
      resend_api_key: key,
    });
    queryClient.setQueryData(queryKey, saved);
    refresh("workspace");
    form.state.setValue("resend_api_key", "");
    notify.success("Settings saved");
  };
  return (
    <Form form={form} onSubmit={save} className="grid max-w-sm gap-3">
      <FormInput name="provider" label="Send through" options={carriers} />
      {form.state.watch("provider") === "resend" && (
        <FormInput
          name="resend_api_key"
          label="Resend API key"
          type="password"
          autoComplete="new-password"
          hint={settings.has_resend_api_key ? "Leave it empty to keep the stored one." : undefined}
        />
      )}
      <FormInput
        name="from"
        label="Sender address"
        type="email"
        placeholder={settings.from ? undefined : (settings.sender ?? undefined)}
        hint="At a domain that you have verified with that service."
      />
      <FormProblem />
      <SubmitButton className="justify-self-start">Save settings</SubmitButton>
    </Form>
  );
}

async function sendTest(): Promise<void> {
  const { to } = await request<{ to: string }>("POST", `${path}/test`);
  notify.success(`Test message sent to ${to}`);
}

export function MailSettingsView(): ReactElement {
  const query = useQuery({ queryKey, queryFn: ({ signal }) => get<MailSettings>(path, {}, signal) });
  return (
    <WhenLoaded query={query} what="the settings">
      {(settings) => (
        <>
          <SettingGroup title="Outgoing mail" text="For invitations, sign-in links and notifications.">
            <MailForm settings={settings} />
          </SettingGroup>
          <SettingGroup title="Test" text="Uses the saved settings.">
            <p className="break-words">
              {settings.sender
                ? `Mail is sent from ${settings.sender}.`
                : "No mail can be sent yet. Until it can, copy invitation and recovery links from Members."}
            </p>
            {settings.sender && (
              <ActionButton icon={Send} className="self-start" action={sendTest}>
                Send test message
              </ActionButton>
            )}
          </SettingGroup>
        </>
      )}
    </WhenLoaded>
  );
}
