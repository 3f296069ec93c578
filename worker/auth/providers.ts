// Google, Microsoft and single sign-on all speak OpenID Connect.
import * as oidc from "openid-client";
import { email as validEmail } from "../../db/model/fields";
import type { Env } from "../lib/context";
import { isOutboundAllowed } from "../lib/outbound";
import { logError } from "../lib/problems";
import { nameIn } from "./account";
import type { Gate } from "./gate";
import { refused } from "./protocol";
import { callbackUrl, isAtDomain } from "./sign-in-setting";

export interface Provider {
  /** `google`, `azure`, or `sso:` and an id. */
  key: string;
  issuer: string;
  client_id: string;
  client_secret: string;
  /** The only domains whose addresses it may vouch for. */
  domains?: string[];
}

/** Who a provider says that someone is. */
export interface Profile {
  provider: string;
  issuer: string;
  subject: string;
  email: string | null;
  isEmailVerified: boolean;
  name: string | undefined;
}

export interface VisitSecrets {
  nonce: string;
  code_verifier: string;
}

export function providerOf({ env, policy: { google, microsoft, sso } }: Gate, key: string): Provider {
  const microsoftLogin = env.MICROSOFT_LOGIN_URL ?? "https://login.microsoftonline.com";
  const provider = [
    google && { ...google, key: "google", issuer: env.GOOGLE_ISSUER ?? "https://accounts.google.com" },
    microsoft && { ...microsoft, key: "azure", issuer: `${microsoftLogin}/${microsoft.tenant_id}/v2.0` },
    ...sso.map((entry) => ({ ...entry, key: `sso:${entry.id}` })),
  ].find((candidate) => candidate?.key === key);
  if (!provider) throw refused("provider_disabled", "Signing in with this provider is not set up here.");
  return provider;
}

function guarded(env: Env, address: string): string {
  if (isOutboundAllowed(address, env.OUTBOUND_ALLOW)) return address;
  throw new Error("The provider names an address that is not a public https one.");
}

async function discover(env: Env, { issuer, client_id, client_secret }: Provider): Promise<oidc.Configuration> {
  const authenticate: oidc.ClientAuth = (server, ...request) => {
    const takesPost = server.token_endpoint_auth_methods_supported?.includes("client_secret_post");
    return (takesPost ? oidc.ClientSecretPost : oidc.ClientSecretBasic)(client_secret)(server, ...request);
  };
  return oidc.discovery(new URL(issuer), client_id, undefined, authenticate, {
    // Every address passes the guard, which is also what insists on https.
    [oidc.customFetch]: (url, init) => fetch(guarded(env, url), { ...(init as RequestInit), redirect: "manual" }),
    execute: [oidc.allowInsecureRequests, oidc.enableNonRepudiationChecks],
    timeout: 10,
  });
}

async function asking<Answer>(work: () => Promise<Answer>): Promise<Answer> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof oidc.AuthorizationResponseError)
      throw refused("access_denied", "The provider did not sign you in.");
    logError("A sign-in provider failed", error);
    throw refused(
      "provider_failed",
      "The provider did not answer as expected. Try again, or have an admin check its settings.",
    );
  }
}

export function authorizationUrl(
  env: Env,
  provider: Provider,
  state: string,
  { nonce, code_verifier }: VisitSecrets,
): Promise<string> {
  return asking(async () => {
    const url = oidc.buildAuthorizationUrl(await discover(env, provider), {
      redirect_uri: callbackUrl(env),
      scope: "openid email profile",
      state,
      nonce,
      code_challenge: await oidc.calculatePKCECodeChallenge(code_verifier),
      code_challenge_method: "S256",
      // Or someone with a private and a work account is stuck with the first. Other providers may refuse this prompt.
      ...(["google", "azure"].includes(provider.key) && { prompt: "select_account" }),
    });
    return guarded(env, url.href);
  });
}

/** `answer` is the query with which the provider sent the browser back. */
export function fetchProfile(
  env: Env,
  provider: Provider,
  answer: URLSearchParams,
  secrets: VisitSecrets,
): Promise<Profile> {
  return asking(async () => {
    const config = await discover(env, provider);
    const tokens = await oidc.authorizationCodeGrant(config, new URL(`${callbackUrl(env)}?${answer}`), {
      pkceCodeVerifier: secrets.code_verifier,
      expectedNonce: secrets.nonce,
      expectedState: answer.get("state") ?? "",
    });
    const idToken = tokens.claims();
    if (!idToken) throw new Error("The provider sent no ID token.");
    const claims =
      idToken.email || !config.serverMetadata().userinfo_endpoint
        ? idToken
        : await oidc.fetchUserInfo(config, tokens.access_token, idToken.sub);
    const email = validEmail.safeParse(claims.email).data ?? null;
    // Microsoft sends no email_verified, but xms_edov when the tenant owns the address's domain.
    const isVouchedFor = [claims.email_verified, claims.xms_edov].some((flag) => ["true", "1"].includes(String(flag)));
    return {
      provider: provider.key,
      issuer: idToken.iss,
      subject: idToken.sub,
      email,
      isEmailVerified: email !== null && isVouchedFor && (!provider.domains || isAtDomain(email, provider.domains)),
      name: nameIn(claims),
    };
  });
}
