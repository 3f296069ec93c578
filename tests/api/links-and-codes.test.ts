import { expect, test } from "vitest";
import { callerOf, password } from "./support/agency";
import {
  agencyToday,
  authClient,
  codeOf,
  fragmentOf,
  mailTo,
  ok,
  otherThan,
  receivedBy,
  signedIn,
  tokenIn,
} from "./support/auth-client";
import { origin, startWorker } from "./support/worker";

const email = "pat@example.com";
const ada = "ada@example.com";

async function follow(world, params) {
  const response = await world.fetch(`/auth/v1/verify?${new URLSearchParams(params)}`);
  expect(response.status).toBe(303);
  return new URL(response.headers.get("Location"));
}

const me = (world, { session }) => callerOf(world, session).get("/me");

test("cases 1, 4 and 6: a sign-up is confirmed by its mail, once, and then waits for approval", async () => {
  const world = await agencyToday();
  const client = authClient(world);
  const { user, session } = await ok(client.signUp({ email, password, options: { data: { name: "Pat" } } }));
  expect([user.user_metadata, session, world.outbox.length]).toEqual([{ name: "Pat" }, null, 1]);
  expect(await codeOf(client.signInWithPassword({ email, password }))).toBe("email_not_confirmed");

  const { link, token_hash: token } = mailTo(world, email);
  expect(link).toBe(`${origin}/auth/confirm?token_hash=${token}&type=signup`);
  await world.fetch(link);
  const landed = fragmentOf(await follow(world, { token, type: "signup" }));
  expect(landed).toMatchObject({ type: "signup", token_type: "bearer", expires_in: "3600" });
  expect((await ok(client.getUser(landed.access_token))).user).toMatchObject({
    id: user.id,
    email_confirmed_at: expect.any(String),
  });
  expect(fragmentOf(await follow(world, { token, type: "signup" })).error_code).toBe("otp_expired");
  expect(await me(world, await signedIn(world, email))).toMatchObject({ status: "pending", name: "Pat" });
});

test("case 2: a sign-up with a member's address looks like any other, and changes nothing", async () => {
  const world = await agencyToday();
  const signUp = async (email) => (await ok(authClient(world).signUp({ email, password: "another one" }))).user;
  const repeated = await signUp(ada);
  expect([repeated.identities, world.outbox]).toEqual([[], []]);
  expect(repeated.id).not.toBe(world.admin.id);
  expect({ ...(await signUp(email)), id: repeated.id, email: ada }).toEqual(repeated);
  await signedIn(world);
});

test("case 7: a PKCE code needs its verifier, and works once", async () => {
  const world = await agencyToday();
  const client = authClient(world, { flowType: "pkce" });
  await ok(client.signInWithOtp({ email: ada }));
  const landed = await follow(world, { token: mailTo(world, ada).token_hash, type: "magiclink" });
  expect(landed.hash).toBe("");
  const auth_code = landed.searchParams.get("code");
  const exchange = async () =>
    (
      await world.fetch("/auth/v1/token?grant_type=pkce", {
        method: "POST",
        body: JSON.stringify({ auth_code, code_verifier: "x".repeat(43) }),
      })
    ).json();
  expect((await exchange()).code).toBe("bad_code_verifier");
  expect(await me(world, await ok(client.exchangeCodeForSession(auth_code)))).toMatchObject({ role: "admin" });
  expect((await exchange()).code).toBe("flow_state_not_found");
});

test("a PKCE code that nobody exchanges leaves no device behind", async () => {
  const world = await agencyToday();
  await ok(authClient(world, { flowType: "pkce" }).signInWithOtp({ email: ada }));
  await follow(world, { token: mailTo(world, ada).token_hash, type: "magiclink" });
  world.clock.advance(301);
  await world.cron();
  expect((await world.admin.get("/me/devices")).items).toHaveLength(1);
});

test("case 8: a redirect leads only to a page of the site", async () => {
  const world = await agencyToday();
  const target = async (redirect_to) => {
    const url = await follow(world, { token: "used", type: "signup", redirect_to });
    return url.origin + url.pathname;
  };
  for (const elsewhere of [
    "https://other.test/",
    "//other.test",
    "/\\other.test",
    `${origin}.other.test/`,
    `${origin}@other.test/`,
    `${origin}//other.test`,
    "javascript:void 0",
    `blob:${origin}/x`,
    "http://revel.test/x",
    "/auth/v1/authorize",
    "/%61pi/v1/health",
  ]) {
    expect(await target(elsewhere), elsewhere).toBe(`${origin}/`);
  }
  expect(await target(`${origin}/tasks`)).toBe(`${origin}/tasks`);

  await ok(authClient(world).resetPasswordForEmail(ada, { redirectTo: "https://other.test/" }));
  expect(new URL(mailTo(world, ada).link).searchParams.get("redirect_to")).toBe(`${origin}/`);
});

test("case 9: a mailed sign-in verifies by code or by link, and only once", async () => {
  const world = await agencyToday();
  const client = authClient(world);
  await ok(client.signInWithOtp({ email: ada }));
  const first = mailTo(world, ada);
  expect(await codeOf(client.verifyOtp({ type: "email", email: "mia@example.com", token: first.code }))).toBe(
    "otp_expired",
  );
  await ok(client.verifyOtp({ type: "email", email: ada, token: first.code }));
  expect(await codeOf(client.verifyOtp({ type: "email", token_hash: first.token_hash }))).toBe("otp_expired");

  await ok(client.signInWithOtp({ email }));
  const created = await ok(client.verifyOtp({ type: "email", token_hash: mailTo(world, email).token_hash }));
  expect(await me(world, created)).toMatchObject({ email, status: "pending" });
});

test("case 10: a member adds a number, and signs in by a code that Twilio sends", async () => {
  const world = await agencyToday();
  const phone = "+447700900123";
  const lastCode = async () => (await receivedBy(phone)).at(-1).text.slice(0, 6);
  const { client } = await signedIn(world);
  expect(await codeOf(client.signInWithOtp({ phone }))).toBe("phone_provider_disabled");
  const twilio = { account_sid: `AC${"1".repeat(32)}`, auth_token: "twilio-secret", from: "+15005550006" };
  await world.admin.patch("/settings/sign-in", { twilio });

  await ok(authClient(world).signInWithOtp({ phone }));
  expect(await receivedBy(phone)).toEqual([]);
  expect((await ok(client.updateUser({ phone: "+44 7700 900123" }))).user).toMatchObject({
    phone: "",
    new_phone: "447700900123",
  });
  world.clock.advance(61);
  await ok(client.resend({ type: "phone_change", phone }));
  expect((await ok(client.verifyOtp({ type: "phone_change", phone, token: await lastCode() }))).user.phone).toBe(
    "447700900123",
  );

  const other = authClient(world);
  await ok(other.signInWithOtp({ phone }));
  expect(await codeOf(other.signInWithOtp({ phone }))).toBe("over_sms_send_rate_limit");
  const token = await lastCode();
  expect(await codeOf(other.verifyOtp({ type: "sms", phone, token: otherThan(token) }))).toBe("otp_expired");
  expect((await ok(other.verifyOtp({ type: "sms", phone, token }))).user.id).toBe(world.admin.id);
  await ok(other.signInWithPassword({ phone, password }));
});

test("case 11: a resend waits a minute, and voids the old code", async () => {
  const world = await agencyToday();
  const client = authClient(world);
  await ok(client.signUp({ email, password }));
  const { token_hash } = mailTo(world, email);
  expect((await client.resend({ type: "signup", email })).error).toMatchObject({
    status: 429,
    code: "over_email_send_rate_limit",
  });
  world.clock.advance(61);
  await ok(client.resend({ type: "signup", email }));
  expect(await codeOf(client.verifyOtp({ type: "signup", token_hash }))).toBe("otp_expired");
  await ok(client.verifyOtp({ type: "signup", email, token: mailTo(world, email).code }));
});

test("case 12: recovery leads to a new password, within the hour", async () => {
  const world = await agencyToday();
  const client = authClient(world);
  await ok(client.resetPasswordForEmail(ada));
  world.clock.advance(3601);
  expect(await codeOf(client.verifyOtp({ type: "recovery", token_hash: mailTo(world, ada).token_hash }))).toBe(
    "otp_expired",
  );
  await ok(client.resetPasswordForEmail(ada, { redirectTo: `${origin}/reset-password` }));
  await ok(client.verifyOtp({ type: "recovery", token_hash: mailTo(world, ada).token_hash }));
  expect(client.events).toContain("PASSWORD_RECOVERY");
  await ok(client.updateUser({ password: "battery staple" }));
  await ok(authClient(world).signInWithPassword({ email: ada, password: "battery staple" }));
});

test("asking for mail tells nothing of who has an account, also when it is asked too soon", async () => {
  const world = await agencyToday();
  const client = authClient(world);
  const answersFor = async (email) => {
    const asks = [
      () => client.resetPasswordForEmail(email),
      () => client.resend({ type: "signup", email }),
      () => client.signInWithOtp({ email, options: { shouldCreateUser: false } }),
    ];
    const answers = [];
    for (const ask of [...asks, ...asks]) answers.push(await ask());
    return answers.map(({ data, error }) => [data, error?.message]);
  };
  expect(await answersFor("nobody@example.com")).toEqual(await answersFor(ada));
  expect(world.outbox.map(({ to }) => to)).toEqual([ada, ada]);
});

test("case 14: an old session changes the password with a nonce, which works once, or with the current password", async () => {
  const world = await agencyToday();
  const { client } = await signedIn(world);
  world.clock.advance(2 * 86_400);
  await ok(client.refreshSession());
  expect(await codeOf(client.updateUser({ password: "second one" }))).toBe("reauthentication_needed");
  await ok(client.reauthenticate());
  const nonce = mailTo(world, ada).code;
  await ok(client.updateUser({ password: "second one", nonce }));
  expect(await codeOf(client.updateUser({ password: "third one", nonce }))).toBe("reauthentication_not_valid");
  expect(await codeOf(client.updateUser({ password: "third one", current_password: password }))).toBe(
    "current_password_invalid",
  );
  await ok(client.updateUser({ password: "third one", current_password: "second one" }));
});

test.for(["in turn", "at once"])("case 15: a change of address needs both confirmations, %s", async (order) => {
  const world = await agencyToday();
  const { client } = await signedIn(world);
  expect((await ok(client.updateUser({ email }))).user).toMatchObject({ email: ada, new_email: email });
  const confirm = (address) =>
    ok(authClient(world).verifyOtp({ type: "email_change", token_hash: mailTo(world, address).token_hash }));
  if (order === "at once") await Promise.all([confirm(email), confirm(ada)]);
  else {
    expect((await confirm(email)).session).toBeNull();
    expect((await world.admin.get("/me")).email).toBe(ada);
    expect((await confirm(ada)).user.email).toBe(email);
  }
  await signedIn(world, email);
  expect(await codeOf(client.signInWithPassword({ email: ada, password }))).toBe("invalid_credentials");
});

test("a member's address cannot be taken by a change of address", async () => {
  const world = await agencyToday();
  const { client } = await signedIn(world);
  await ok(client.updateUser({ email: "mia@example.com" }));
  const confirm = (email) => client.verifyOtp({ type: "email_change", email, token: mailTo(world, email).code });
  await ok(confirm(ada));
  expect(await codeOf(confirm("mia@example.com"))).toBe("email_exists");
});

test.for([
  ["a code", "email", (client) => client.signInWithOtp({ email })],
  ["a recovery", "recovery", (client) => client.resetPasswordForEmail(email)],
  ["a second sign-up", "signup", (client) => client.signUp({ email, password: "the owner's" })],
])("%s discards the password of whoever signed up with the address first", async ([, type, ask]) => {
  const world = await agencyToday();
  const client = authClient(world);
  await ok(client.signUp({ email, password }));
  const first = mailTo(world, email);
  await ok(ask(client));
  await ok(client.verifyOtp({ type, token_hash: mailTo(world, email).token_hash }));
  expect(await codeOf(client.signInWithPassword({ email, password }))).toBe("invalid_credentials");
  expect(await codeOf(client.verifyOtp({ type: "signup", token_hash: first.token_hash }))).toBe("otp_expired");
});

test("an invitation is mailed, and a sign-up with its address sets no password and does not void it", async () => {
  const world = await agencyToday();
  const { invite_url, mailed } = await world.admin.post("/members", { email, role: "admin" });
  expect([mailed, mailTo(world, email).link]).toEqual([true, invite_url]);
  const client = authClient(world);
  await ok(client.signUp({ email, password }));
  const joined = await ok(client.verifyOtp({ type: "invite", token_hash: tokenIn(invite_url) }));
  expect(await me(world, joined)).toMatchObject({ status: "active", role: "admin", has_password: false });
});

test("confirming an address at an allowed domain joins, and anyone else can be made to need an invitation", async () => {
  const world = await agencyToday();
  await world.admin.patch("/settings/sign-in", { joining: "invitation", allowed_domains: ["Agency.Example"] });
  const client = authClient(world);
  for (const outsider of [email, "x@sub.agency.example", "x@notagency.example"]) {
    expect(await codeOf(client.signUp({ email: outsider, password }))).toBe("signup_disabled");
    await ok(client.signInWithOtp({ email: outsider }));
  }
  expect(world.outbox).toEqual([]);

  const { user } = await ok(client.signUp({ email: "bo@agency.example", password }));
  expect((await world.admin.get(`/members/${user.id}`)).status).toBe("pending");
  const joined = await ok(client.verifyOtp({ type: "signup", token_hash: mailTo(world, user.email).token_hash }));
  expect(await me(world, joined)).toMatchObject({ status: "active", role: "user", has_password: true });
});

test("without mail, nothing that needs it is offered, and links are copied instead", async () => {
  const world = await agencyToday();
  world.bindings.MAIL_FROM = undefined;
  expect(await (await world.fetch("/auth/v1/settings")).json()).toMatchObject({
    has_workspace: true,
    mail: false,
    sso: false,
    external: { phone: false, google: false, azure: false },
  });
  const client = authClient(world);
  for (const ask of [client.resetPasswordForEmail(ada), client.signInWithOtp({ email: ada })])
    expect(await codeOf(ask)).toBe("email_provider_disabled");
  expect(await world.admin.post("/members", { email, role: "user" })).toMatchObject({ mailed: false });
  expect(await codeOf(client.signUp({ email, password }))).toBe("user_already_exists");

  const { recovery_url } = await world.admin.post(`/members/${world.user.id}/recovery-link`);
  await ok(client.verifyOtp({ type: "recovery", token_hash: tokenIn(recovery_url) }));
  await ok(client.updateUser({ password }));
  await signedIn(world, "uma@example.com");
  expect(world.outbox).toEqual([]);
});

test("a deactivated person is sent nothing, and an earlier link is void", async () => {
  const world = await agencyToday();
  const client = authClient(world);
  await ok(client.signInWithOtp({ email: "uma@example.com" }));
  await world.admin.post(`/members/${world.user.id}/deactivate`);
  await ok(client.resetPasswordForEmail("uma@example.com"));
  expect(world.outbox).toHaveLength(1);
  expect(
    await codeOf(client.verifyOtp({ type: "email", token_hash: mailTo(world, "uma@example.com").token_hash })),
  ).toBe("otp_expired");
});

test("with a CLAIM_TOKEN, only a sign-up that brings it founds the workspace", async () => {
  const worker = await startWorker(new Date());
  worker.bindings.CLAIM_TOKEN = "printed-by-deploy";
  const client = authClient(worker);
  const claim = (claim_token) => client.signUp({ email, password, options: { data: { claim_token } } });
  expect(await (await worker.fetch("/auth/v1/settings")).json()).toMatchObject({
    has_workspace: false,
    needs_claim_token: true,
  });
  await ok(client.signInWithOtp({ email }));
  expect(worker.outbox).toEqual([]);
  for (const wrong of [undefined, "other", 7]) expect(await codeOf(claim(wrong))).toBe("claim_token_required");
  const founded = await ok(claim("printed-by-deploy"));
  expect([founded.user.user_metadata, (await me(worker, founded)).role]).toEqual([{}, "admin"]);
});
