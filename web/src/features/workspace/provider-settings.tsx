import { Plus } from "lucide-react";
import type { ReactElement } from "react";
import type { SignInSettings } from "../../../../db/model/settings";
import { request } from "../../data/http";
import type { Values } from "../../data/pending";
import { ActionButton } from "../../kit/action";
import { FormFields, FormInput } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { Button } from "../../ui/button";
import { Copyable } from "../../ui/copyable";
import { confirm, openDialog } from "../../ui/dialog";
import { Item, ItemList, SettingGroup } from "../../ui/settings";
import { notify } from "../../ui/toast";
import { type Service, services, singleSignOn } from "./services";
import { saveSignIn, signInPath, WithSignInSettings } from "./sign-in-settings";

interface SetupProps {
  service: Service;
  stored: Values | null;
  callbackUrl: string;
  /** Null turns it off. */
  save: (values: Values | null) => Promise<void>;
}

function SetupDialog({
  service: { name, help, fields, secret, needsCallback },
  stored,
  callbackUrl,
  save,
}: SetupProps): ReactElement {
  const form = useFieldForm(fields, { ...stored, [secret.name]: "" });
  const submit = (values: Values): Promise<void> =>
    save({ ...values, [secret.name]: String(values[secret.name]).trim() || undefined });
  return (
    <FormDialog title={`Set up ${name}`} submitLabel="Save settings" form={form} onSubmit={submit}>
      <p className="text-muted">{help}</p>
      {needsCallback && <Copyable label="Redirect URI" value={callbackUrl} hint="Register it with the provider." />}
      {fields.map((field, index) => (
        <FormFields key={field.name} fields={[field]} focusesFirst={index === 0} />
      ))}
      <FormInput
        {...secret}
        type="password"
        autoComplete="new-password"
        hint={stored ? "Leave it empty to keep the stored one." : "It is stored encrypted, and never shown again."}
      />
    </FormDialog>
  );
}

function SetupItem({ title, text, ...setup }: SetupProps & { title: string; text: string }): ReactElement {
  const turnOff = async (): Promise<void> => {
    const question = {
      title: `Turn off ${title}?`,
      text: "Its keys are deleted, and the sign-in page no longer uses it.",
    };
    if (await confirm({ ...question, confirmLabel: "Turn off", isDanger: true })) await setup.save(null);
  };
  const verb = setup.stored ? "Edit" : "Set up";
  return (
    <Item title={title} text={text}>
      <Button aria-label={`${verb} ${title}`} onPress={() => openDialog(<SetupDialog {...setup} />)}>
        {verb}
      </Button>
      {setup.stored && (
        <ActionButton aria-label={`Turn off ${title}`} action={turnOff}>
          Turn off
        </ActionButton>
      )}
    </Item>
  );
}

function ServiceList({
  settings,
  parts,
}: {
  settings: SignInSettings;
  parts: (keyof typeof services)[];
}): ReactElement {
  return (
    <ItemList>
      {parts.map((part) => (
        <SetupItem
          key={part}
          title={services[part].name}
          text={settings[part] ? "On" : "Not set up"}
          service={services[part]}
          stored={settings[part]}
          callbackUrl={settings.callback_url}
          save={(values) => saveSignIn({ [part]: values }, part)}
        />
      ))}
    </ItemList>
  );
}

function SingleSignOn({ settings: { sso, callback_url } }: { settings: SignInSettings }): ReactElement {
  const entries: Values[] = sso;
  const setupAt = (index: number): SetupProps => ({
    service: singleSignOn,
    stored: entries[index] ?? null,
    callbackUrl: callback_url,
    save: (values) => saveSignIn({ sso: entries.toSpliced(index, 1, ...(values ? [values] : [])) }, `sso.${index}`),
  });
  return (
    <>
      <ItemList>
        {sso.map(({ id, name, domains }, index) => (
          <SetupItem key={id} title={name} text={domains.join(", ")} {...setupAt(index)} />
        ))}
      </ItemList>
      <Button icon={Plus} className="self-start" onPress={() => openDialog(<SetupDialog {...setupAt(sso.length)} />)}>
        Add provider
      </Button>
    </>
  );
}

async function rotateKey(): Promise<void> {
  const text =
    "New access tokens are signed with a new key, and the old one is deleted in two hours. Nobody is signed out.";
  if (!(await confirm({ title: "Rotate the signing key?", text, confirmLabel: "Rotate key" }))) return;
  await request("POST", `${signInPath}/rotate-key`);
  notify.success("Signing key rotated");
}

export function ProviderSettings(): ReactElement {
  return (
    <WithSignInSettings>
      {(settings) => (
        <>
          <SettingGroup title="Providers" text="Each one that is set up gets a button on the sign-in page.">
            <ServiceList settings={settings} parts={["google", "microsoft"]} />
          </SettingGroup>
          <SettingGroup
            title="Single sign-on"
            text="Any OpenID Connect provider, chosen by the domain of a person's address."
          >
            <SingleSignOn settings={settings} />
          </SettingGroup>
          <SettingGroup title="Text messages" text="Lets members sign in with a code sent to their phone.">
            <ServiceList settings={settings} parts={["twilio"]} />
          </SettingGroup>
          <SettingGroup title="Check for robots" text="Guards sign-in, sign-up and requests for codes.">
            <ServiceList settings={settings} parts={["turnstile"]} />
          </SettingGroup>
          <SettingGroup title="Signing key" text="It signs the tokens of everyone who is signed in.">
            <ActionButton className="self-start" action={rotateKey}>
              Rotate key
            </ActionButton>
          </SettingGroup>
        </>
      )}
    </WithSignInSettings>
  );
}
