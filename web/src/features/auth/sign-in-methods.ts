// The ways in that the sign-in screen has a form for.
import type { SignInOffer } from "../../../../db/model/settings";
import { auth, notifySignedIn } from "../../data/auth";
import { notify } from "../../ui/toast";
import { codeOf, dataOf, resetPath } from "./calls";
import type { Guarded } from "./turnstile";

export interface Entry {
  name: string;
  email: string;
  password: string;
  phone: string;
  claim_token: string;
  /** The page that the person asked for. */
  asked: string | undefined;
}

/** A message with a code is on its way. */
export interface Sent {
  address: { type: "signup" | "email" | "recovery"; email: string } | { type: "sms"; phone: string };
  text: string;
  again: Guarded;
}

interface Method {
  title: string;
  text: string;
  submitLabel: string;
  isOffered: (offer: SignInOffer) => boolean;
  submit: (entry: Entry, captchaToken: string | undefined) => Promise<Sent | undefined>;
}

export function landingOf(asked: string | undefined): string {
  return location.origin + (asked ?? "/");
}

function confirmation({ email, asked }: Entry): Sent {
  return {
    address: { type: "signup", email },
    text: `Open the link that we sent to ${email}, or enter its code. No mail goes to an address that has an account: sign in, or reset its password.`,
    again: (captchaToken) =>
      dataOf(auth.resend({ type: "signup", email, options: { emailRedirectTo: landingOf(asked), captchaToken } })),
  };
}

async function send(sent: Sent, captchaToken: string | undefined, news: string): Promise<Sent> {
  await sent.again(captchaToken);
  notify.success(news);
  return sent;
}

export const methods = {
  password: {
    title: "Sign in",
    text: "Welcome back.",
    submitLabel: "Sign in",
    isOffered: ({ has_workspace }) => has_workspace,
    submit: async (entry, captchaToken) => {
      const { email, password } = entry;
      const answer = auth.signInWithPassword({ email, password, options: { captchaToken } });
      const { error } = await answer;
      if (error && codeOf(error) === "email_not_confirmed") {
        notify.error(error.message);
        return confirmation(entry);
      }
      await dataOf(answer);
      return void notifySignedIn();
    },
  },
  "sign-up": {
    title: "Sign up",
    text: "Use your work address. An admin may have to let you in.",
    submitLabel: "Create account",
    isOffered: ({ disable_signup }) => !disable_signup,
    submit: async (entry, captchaToken) => {
      const { name, email, password, claim_token, asked } = entry;
      const data = { name, claim_token: claim_token || undefined };
      const options = { data, emailRedirectTo: landingOf(asked), captchaToken };
      if ((await dataOf(auth.signUp({ email, password, options }))).session) return void notifySignedIn();
      notify.success("Check your email for the confirmation link!");
      return confirmation(entry);
    },
  },
  forgot: {
    title: "Reset your password",
    text: "We mail you a link with which you choose a new one.",
    submitLabel: "Send reset link",
    isOffered: ({ has_workspace, mail }) => has_workspace && mail,
    submit: ({ email, asked }, token) =>
      send(
        {
          address: { type: "recovery", email },
          text: `If ${email} has an account, we have sent it a link. Open that, or enter its code.`,
          again: (captchaToken) =>
            dataOf(auth.resetPasswordForEmail(email, { redirectTo: landingOf(resetPath(asked)), captchaToken })),
        },
        token,
        "Check your email for the reset link!",
      ),
  },
  mail: {
    title: "Sign in by mail",
    text: "We mail you a link and a code. Either lets you in.",
    submitLabel: "Send link and code",
    isOffered: ({ has_workspace, mail }) => has_workspace && mail,
    submit: ({ email, asked }, token) =>
      send(
        {
          address: { type: "email", email },
          text: `If ${email} has an account, we have sent it a link. Open that, or enter its code.`,
          again: (captchaToken) => {
            const options = { shouldCreateUser: false, emailRedirectTo: landingOf(asked), captchaToken };
            return dataOf(auth.signInWithOtp({ email, options }));
          },
        },
        token,
        "Check your email for the sign-in link!",
      ),
  },
  sms: {
    title: "Sign in by text message",
    text: "We text a code to the number in your profile.",
    submitLabel: "Send code",
    isOffered: ({ external }) => external.phone,
    submit: ({ phone }, token) =>
      send(
        {
          address: { type: "sms", phone },
          text: `If ${phone} belongs to an account, we have texted it a code.`,
          again: (captchaToken) =>
            dataOf(auth.signInWithOtp({ phone, options: { shouldCreateUser: false, captchaToken } })),
        },
        token,
        "Check your phone for the code!",
      ),
  },
  sso: {
    title: "Single sign-on",
    text: "Your work address tells us where to send you.",
    submitLabel: "Continue to provider",
    isOffered: ({ sso }) => sso,
    submit: async ({ email, asked }, captchaToken) => {
      const domain = email.slice(email.lastIndexOf("@") + 1);
      await dataOf(auth.signInWithSSO({ domain, options: { redirectTo: landingOf(asked), captchaToken } }));
      return undefined;
    },
  },
} satisfies Record<string, Method>;

export type MethodName = keyof typeof methods;

/** By their names in the protocol. */
export const providers = { google: "Google", azure: "Microsoft" } as const;

export function providersOf({ external }: SignInOffer): (keyof typeof providers)[] {
  return (["google", "azure"] as const).filter((provider) => external[provider]);
}
