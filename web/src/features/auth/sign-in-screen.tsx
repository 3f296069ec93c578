import { Building, type LucideIcon, Mail, Smartphone } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { useLocation, useNavigate, useSearchParams } from "react-router-dom";
import type { SignInOffer } from "../../../../db/model/settings";
import { auth, notifySignedIn } from "../../data/auth";
import type { Values } from "../../data/pending";
import { ActionButton, attempt } from "../../kit/action";
import { FormInput } from "../../kit/form/controls";
import { Form, SubmitButton, useFieldForm } from "../../kit/form/form";
import { searchWith } from "../../kit/url-state";
import { Button } from "../../ui/button";
import { notify } from "../../ui/toast";
import { AuthLayout } from "./auth-layout";
import { dataOf } from "./calls";
import { CodeInput, codeIn, formClass, NewPasswordInput, PhoneInput, TextButton } from "./inputs";
import { type Entry, landingOf, type MethodName, methods, providers, providersOf, type Sent } from "./sign-in-methods";
import { useTurnstile } from "./turnstile";

const founding = { title: "Set up Revel", text: "The first account becomes the admin of this workspace." };

const alternatives: [MethodName, string, LucideIcon][] = [
  ["sso", "Use single sign-on", Building],
  ["mail", "Mail me a link or code", Mail],
  ["sms", "Text me a code", Smartphone],
];

interface ScreenProps {
  offer: SignInOffer;
  /** The page that the person asked for. */
  asked: string | undefined;
}

function OtherWays({ offer, asked, onChoose }: ScreenProps & { onChoose: (name: MethodName) => void }): ReactNode {
  const offered = alternatives.filter(([name]) => methods[name].isOffered(offer));
  if (!offered.length && !providersOf(offer).length) return null;
  return (
    <div className="flex flex-col gap-2">
      <p className="mb-2 flex items-center gap-3 text-muted text-xs before:grow before:border-t after:grow after:border-t">
        or
      </p>
      {providersOf(offer).map((provider) => (
        <ActionButton
          key={provider}
          action={() => dataOf(auth.signInWithOAuth({ provider, options: { redirectTo: landingOf(asked) } }))}
        >{`Continue with ${providers[provider]}`}</ActionButton>
      ))}
      {offered.map(([name, label, icon]) => (
        <Button key={name} icon={icon} onPress={() => onChoose(name)}>
          {label}
        </Button>
      ))}
    </div>
  );
}

function CodeForm({ sent, onResend }: { sent: Sent; onResend: () => Promise<unknown> }): ReactElement {
  const form = useFieldForm([], { code: "" });
  const verify = async ({ code }: Values): Promise<void> => {
    await dataOf(auth.verifyOtp({ ...sent.address, token: codeIn(code) }));
    notifySignedIn();
  };
  return (
    <Form form={form} onSubmit={(values) => attempt(() => verify(values))} className={formClass}>
      <CodeInput />
      <SubmitButton className="mt-1">Verify code</SubmitButton>
      <ActionButton action={() => onResend().then(() => notify.success("Sent again"))}>Send again</ActionButton>
    </Form>
  );
}

export function SignInScreen({ offer, asked }: ScreenProps): ReactElement {
  const [url] = useSearchParams();
  const { key, state } = useLocation();
  const navigate = useNavigate();
  const offered = (Object.keys(methods) as MethodName[]).filter((name) => methods[name].isOffered(offer));
  const name = offered.find((candidate) => candidate === url.get("method")) ?? offered[0] ?? "password";
  const choose = (next: MethodName): void =>
    void navigate({ search: searchWith({ method: next === "password" ? undefined : next }) }, { state });

  const form = useFieldForm([], {
    name: "",
    email: "",
    password: "",
    phone: "",
    claim_token: url.get("claim_token") ?? "",
  });
  const { widget, guard } = useTurnstile(offer.turnstile_site_key);
  // The wait for a code belongs to the place where it began, so Back and every link end it.
  const [waiting, setWaiting] = useState<{ key: string; sent?: Sent }>();
  const sent = waiting?.key === key ? waiting.sent : undefined;
  const submit = (values: Values): Promise<void> => {
    const entry = { ...values, email: String(values.email).trim(), asked } as Entry;
    return attempt(() => guard(async (token) => setWaiting({ key, sent: await methods[name].submit(entry, token) })));
  };

  const heading = sent
    ? { title: sent.address.type === "sms" ? "Check your phone" : "Check your email", text: sent.text }
    : offer.has_workspace
      ? methods[name]
      : founding;
  const isFirstStep = name === "password" && !sent;
  return (
    <AuthLayout title={heading.title} text={heading.text}>
      {sent ? (
        <CodeForm sent={sent} onResend={() => guard(sent.again)} />
      ) : (
        <Form key={name} form={form} onSubmit={submit} className={formClass}>
          {name === "sign-up" && <FormInput name="name" label="Your name" autoComplete="name" autoFocus />}
          {name === "sms" ? (
            <PhoneInput />
          ) : (
            <FormInput name="email" label="Email" type="email" autoComplete="email" autoFocus={name !== "sign-up"} />
          )}
          {name === "password" && (
            <FormInput name="password" label="Password" type="password" autoComplete="current-password" />
          )}
          {name === "sign-up" && <NewPasswordInput />}
          {offer.needs_claim_token && (
            <FormInput name="claim_token" label="Claim token" hint="It was printed when Revel was deployed." />
          )}
          <SubmitButton className="mt-1">{methods[name].submitLabel}</SubmitButton>
        </Form>
      )}
      {widget}
      {isFirstStep && (
        <div className="flex flex-wrap items-baseline justify-between gap-x-4 gap-y-1 text-muted">
          {offer.mail ? (
            <TextButton onClick={() => choose("forgot")}>Forgot your password?</TextButton>
          ) : (
            <p>Locked out? Ask an admin for a recovery link.</p>
          )}
          {offered.includes("sign-up") && (
            <p>
              New here? <TextButton onClick={() => choose("sign-up")}>Sign up</TextButton>
            </p>
          )}
        </div>
      )}
      {isFirstStep && <OtherWays offer={offer} asked={asked} onChoose={choose} />}
      {!isFirstStep && offer.has_workspace && (
        <TextButton onClick={() => choose("password")}>Back to sign in</TextButton>
      )}
    </AuthLayout>
  );
}
