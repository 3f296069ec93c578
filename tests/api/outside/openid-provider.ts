import { exportJWK, generateKeyPair } from "jose";
import Provider, { interactionPolicy } from "oidc-provider";

/** A real OpenID provider. Its login page takes the person's claims as JSON in `?as=`, and refuses without them. */
export async function openIdProvider(issuer, { claimsInIdToken }) {
  const { privateKey } = await generateKeyPair("RS256", { extractable: true });
  const people = new Map();
  const base = new URL(issuer).pathname;
  const policy = interactionPolicy.base();
  policy.add(new interactionPolicy.Prompt({ name: "select_account", requestable: true }), 0);
  const provider = new Provider(issuer, {
    clients: [
      { client_id: "revel", client_secret: "provider-secret", redirect_uris: ["https://revel.test/auth/v1/callback"] },
    ],
    jwks: { keys: [await exportJWK(privateKey)] },
    cookies: { keys: ["for-tests"] },
    claims: { email: ["email", "email_verified", "xms_edov"], profile: ["name"] },
    conformIdTokenClaims: !claimsInIdToken,
    pkce: { required: () => true },
    features: { devInteractions: { enabled: false } },
    interactions: { policy, url: (_context, { uid }) => `${base}/login/${uid}` },
    findAccount: (_context, accountId) => ({ accountId, claims: () => people.get(accountId) }),
    ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
  });
  const handle = provider.callback();
  return async (request, response) => {
    const url = new URL(request.url, issuer);
    if (!url.pathname.startsWith(`${base}/login/`)) {
      return handle(
        Object.assign(request, { originalUrl: request.url, url: request.url.slice(base.length) }),
        response,
      );
    }
    const claims = JSON.parse(url.searchParams.get("as"));
    if (!claims) return provider.interactionFinished(request, response, { error: "access_denied" });
    people.set(claims.sub, claims);
    const grant = new provider.Grant({ accountId: claims.sub, clientId: "revel" });
    grant.addOIDCScope("openid email profile");
    return provider.interactionFinished(request, response, {
      select_account: {},
      login: { accountId: claims.sub },
      consent: { grantId: await grant.save() },
    });
  };
}
