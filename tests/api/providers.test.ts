import { expect, test } from "vitest";
import { callerOf, password } from "./support/agency";
import { agencyToday, authClient, codeOf, enrolled, fragmentOf, ok, signedIn } from "./support/auth-client";
import { origin, outside } from "./support/worker";

const credentials = { client_id: "revel", client_secret: "provider-secret" };
const sso = { ...credentials, name: "Staff", issuer: `${outside.origin}/sso`, domains: ["agency.example"] };
const person = (email, more = {}) => ({ sub: `sub-${email}`, email, email_verified: true, name: "Pat Doe", ...more });

async function withProviders() {
  const world = await agencyToday();
  world.bindings.OUTBOUND_ALLOW = outside.origin;
  await world.admin.patch("/settings/sign-in", {
    google: credentials,
    microsoft: { ...credentials, tenant_id: outside.tenant },
    sso: [sso],
  });
  return world;
}

/** A client with cookies, which follows redirects until it is on a page of the app. */
function browser(world, options = {}) {
  const jar = new Map();
  const send = async (url, init = {}) => {
    const isOurs = url.startsWith(origin);
    if (!isOurs) expect(new URL(url).origin).toBe(outside.origin);
    const headers = { ...init.headers, Cookie: [...jar.values()].join("; ") };
    const response = await (isOurs ? world.fetch : fetch)(url, { ...init, headers, redirect: "manual" });
    for (const cookie of response.headers.getSetCookie()) {
      // Forgetting the provider's session lets each visit be another person's.
      if (!cookie.startsWith("_session")) jar.set(cookie.split("=")[0], cookie.split(";")[0]);
    }
    return response;
  };
  const go = async (url, claims) => {
    if (url.startsWith(origin) && !url.startsWith(`${origin}/auth/v1`)) return new URL(url);
    const response = await send(
      url.includes("/login/") ? `${url}?as=${encodeURIComponent(JSON.stringify(claims))}` : url,
    );
    const body = await response.text();
    expect(response.headers.get("Location"), body).toBeTruthy();
    return go(new URL(response.headers.get("Location"), url).href, claims);
  };
  const client = authClient(world, { fetch: send, ...options });
  const visit = async (start, claims) => go((await ok(start)).url, claims);
  const signIn = async (provider, claims) => fragmentOf(await visit(client.signInWithOAuth({ provider }), claims));
  return { client, go, visit, signIn };
}

const me = (world, { access_token }) => callerOf(world, { access_token, user: {} }).get("/me");

test("case 24: sign in with a provider, link another, and unlink all but the last", async () => {
  const world = await withProviders();
  const { client, visit, signIn } = browser(world);
  const tokens = await signIn("google", person("pat@example.com"));
  const pat = await me(world, tokens);
  expect(pat).toMatchObject({ name: "Pat Doe", status: "pending", has_password: false });
  await ok(client.setSession(tokens));

  const other = person("other@example.com", { email_verified: false });
  const landed = await visit(
    client.linkIdentity({ provider: "azure", options: { redirectTo: `${origin}/profile` } }),
    other,
  );
  expect(landed.href).toBe(`${origin}/profile`);
  expect((await me(world, await browser(world).signIn("azure", other))).id).toBe(pat.id);

  const { identities } = await ok(client.getUserIdentities());
  expect(identities.map(({ provider }) => provider)).toEqual(["google", "azure"]);
  await ok(client.unlinkIdentity(identities[1]));
  expect(await codeOf(client.unlinkIdentity(identities[0]))).toBe("single_identity_not_deletable");
  expect((await signIn("azure", other)).error_code).toBe("provider_email_needs_verification");
});

test("case 25: single sign-on goes by domain, with PKCE, and vouches only for its own domains", async () => {
  const world = await withProviders();
  await world.admin.patch("/settings/sign-in", { allowed_domains: ["agency.example"] });
  const { client, visit } = browser(world, { flowType: "pkce" });
  expect(await codeOf(client.signInWithSSO({ domain: "example.com" }))).toBe("sso_provider_not_found");
  const start = () => client.signInWithSSO({ domain: "Agency.Example", options: { redirectTo: `${origin}/tasks` } });

  expect(fragmentOf(await visit(start(), person("ada@example.com"))).error_code).toBe(
    "provider_email_needs_verification",
  );
  const landed = await visit(start(), person("bo@agency.example"));
  expect(landed.pathname).toBe("/tasks");
  const { session } = await ok(client.exchangeCodeForSession(landed.searchParams.get("code")));
  expect(await me(world, session)).toMatchObject({ email: "bo@agency.example", status: "active", role: "user" });
});

test("accounts are joined only on a verified address, and a second factor is still asked for", async () => {
  const world = await withProviders();
  const { signIn } = browser(world);
  for (const email_verified of [false, undefined]) {
    expect((await signIn("google", person("ada@example.com", { email_verified }))).error_code).toBe(
      "provider_email_needs_verification",
    );
  }
  await enrolled(world, (await signedIn(world)).client);
  const tokens = await signIn("azure", person("ada@example.com", { email_verified: undefined, xms_edov: true }));
  expect(await me(world, tokens)).toMatchObject({ id: world.admin.id, has_password: true, mfa_step: "verify" });
});

test("a provider's sign-in discards an unconfirmed password, takes up an invitation, and lets in nobody deactivated", async () => {
  const world = await withProviders();
  const { client, signIn } = browser(world);
  await ok(client.signUp({ email: "pat@example.com", password }));
  expect(await me(world, await signIn("google", person("pat@example.com")))).toMatchObject({ has_password: false });

  await world.admin.patch("/settings/sign-in", { joining: "invitation" });
  expect((await signIn("google", person("bo@example.com"))).error_code).toBe("signup_disabled");
  const { id } = await world.admin.post("/members", { email: "bo@example.com", role: "manager" });
  expect(await me(world, await signIn("google", person("bo@example.com")))).toMatchObject({
    id,
    status: "active",
    role: "manager",
  });
  await world.admin.post(`/members/${id}/deactivate`);
  expect((await signIn("google", person("bo@example.com"))).error_code).toBe("user_banned");
});

test("a visit is finished only by the browser that began it, and an identity has one account", async () => {
  const world = await withProviders();
  const { client, visit } = browser(world);
  await ok(client.setSession(world.user.session));
  const link = () => client.linkIdentity({ provider: "google" });
  const mia = person("mia@example.com");
  expect(fragmentOf(await browser(world).visit(link(), mia)).error_code).toBe("bad_oauth_state");
  await browser(world).signIn("google", mia);
  expect(fragmentOf(await visit(link(), mia)).error_code).toBe("identity_already_exists");
  expect(fragmentOf(await visit(link(), null)).error_code).toBe("access_denied");
});

test("a provider that is not set up says so, and a wrong secret signs nobody in", async () => {
  const world = await withProviders();
  await world.admin.patch("/settings/sign-in", { microsoft: null, google: { ...credentials, client_secret: "wrong" } });
  expect((await (await world.fetch("/auth/v1/settings")).json()).external).toMatchObject({
    google: true,
    azure: false,
  });
  expect(await (await world.fetch("/auth/v1/authorize?provider=azure")).json()).toMatchObject({
    code: "provider_disabled",
  });
  expect((await browser(world).signIn("google", person("ada@example.com"))).error_code).toBe("provider_failed");
});

test("secrets are kept when left out, and are never sent back, logged or stored in the clear", async () => {
  const world = await withProviders();
  const { admin, bindings } = world;
  const before = await admin.get("/settings/sign-in");
  await admin.patch("/settings/sign-in", { google: before.google, sso: before.sso });
  expect((await me(world, await browser(world).signIn("google", person("ada@example.com")))).role).toBe("admin");
  await expect(
    admin.patch("/settings/sign-in", { sso: [{ ...before.sso[0], issuer: `${outside.origin}/google` }] }),
  ).rejects.toMatchObject({
    fields: { "sso.0.client_secret": "This is required." },
  });
  const stored = await bindings.DB.prepare("select * from settings").all();
  expect(JSON.stringify([before, await admin.all("/audit-events"), stored])).not.toContain("provider-secret");
});
