import type { ReactElement } from "react";
import type { SignInSettings } from "../../../../db/model/settings";
import { attempt } from "../../kit/action";
import { defineFields, tags } from "../../kit/fields";
import { FormFields, FormInput } from "../../kit/form/controls";
import { Form, FormProblem, SubmitButton, useFieldForm } from "../../kit/form/form";
import { confirm } from "../../ui/dialog";
import { SettingGroup, Switch } from "../../ui/settings";
import { saveSignIn, WithSignInSettings } from "./sign-in-settings";

const joinings = { approval: "Anyone may ask, and an admin approves", invitation: "Only people who are invited" };

const domains = defineFields({
  allowed_domains: tags("Allowed domains", {
    hint: "Whoever confirms an address at one of these joins as a user, with no invitation or approval. Name only domains that you own.",
  }),
});

function JoiningForm({ settings: { joining, allowed_domains } }: { settings: SignInSettings }): ReactElement {
  const form = useFieldForm(domains, { joining, allowed_domains });
  return (
    <Form form={form} onSubmit={saveSignIn} className="grid max-w-sm gap-3">
      <FormInput name="joining" label="Who may join" options={joinings} />
      <FormFields fields={domains} focusesFirst={false} />
      <FormProblem />
      <SubmitButton className="justify-self-start">Save settings</SubmitButton>
    </Form>
  );
}

async function requireSecondFactor(require_mfa: boolean): Promise<void> {
  const text = "Everyone who has no authenticator app, you too, must set one up before they can go on working.";
  if (!require_mfa || (await confirm({ title: "Require a second factor?", text, confirmLabel: "Require it" })))
    await saveSignIn({ require_mfa });
}

export function AccessSettings(): ReactElement {
  return (
    <WithSignInSettings>
      {(settings) => (
        <>
          <SettingGroup title="Joining" text="Nobody sees anything until they have been let in.">
            <JoiningForm settings={settings} />
          </SettingGroup>
          <SettingGroup title="Second factor" text="A stolen password is then not enough to get in.">
            <Switch
              label="Require an authenticator app of everyone"
              hint="If someone loses theirs, reset it in their panel under Members."
              isOn={settings.require_mfa}
              onChange={(isOn) => attempt(() => requireSecondFactor(isOn))}
            />
          </SettingGroup>
        </>
      )}
    </WithSignInSettings>
  );
}
