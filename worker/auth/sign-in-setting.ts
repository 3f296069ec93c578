import { z } from "zod";
import { SignInSettings } from "../../db/model/settings";
import type { Env } from "../lib/context";
import { defineSetting } from "../lib/settings";

const { joining, allowed_domains, google, microsoft, sso, twilio, turnstile } = SignInSettings.shape;
const client_secret = z.string();

/** What an admin may read back, and the secrets. */
const Policy = z.object({
  joining: joining.default("approval"),
  allowed_domains: allowed_domains.default([]),
  google: google.unwrap().extend({ client_secret }).nullable().default(null),
  microsoft: microsoft.unwrap().extend({ client_secret }).nullable().default(null),
  sso: z.array(sso.element.extend({ client_secret })).default([]),
  twilio: twilio.unwrap().extend({ auth_token: z.string() }).nullable().default(null),
  turnstile: turnstile.unwrap().extend({ secret_key: z.string() }).nullable().default(null),
});
export type Policy = z.infer<typeof Policy>;

export const signInSetting = defineSetting("sign_in", Policy);

export function isAtDomain(email: string, domains: readonly string[]): boolean {
  return domains.includes(email.slice(email.lastIndexOf("@") + 1));
}

export function maySignUp(policy: Policy, email: string): boolean {
  return policy.joining === "approval" || isAtDomain(email, policy.allowed_domains);
}

export const callbackPath = "/auth/v1/callback";

export function callbackUrl(env: Env): string {
  return env.SITE_URL + callbackPath;
}
