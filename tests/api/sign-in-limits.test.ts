import { decodeProtectedHeader } from "jose";
import { expect, test } from "vitest";
import { attemptLimits } from "../../worker/auth/attempts";
import { callerOf, password } from "./support/agency";
import { agencyToday, authClient, codeOf, mailTo, ok, otherThan, signedIn } from "./support/auth-client";

const email = "ada@example.com";
const from = (world, address) => authClient(world, { headers: { "CF-Connecting-IP": address } });

test.for([email, "nobody@example.com"])("ten wrong passwords for %s, even at once, make it wait", async (typed) => {
  const world = await agencyToday();
  const codes = await Promise.all(
    Array.from({ length: 12 }, () =>
      codeOf(authClient(world).signInWithPassword({ email: typed, password: "x".repeat(80) })),
    ),
  );
  expect(codes.filter((code) => code === "invalid_credentials")).toHaveLength(attemptLimits.password.max);
  expect(await codeOf(authClient(world).signInWithPassword({ email: typed, password }))).toBe(
    "over_request_rate_limit",
  );
  world.clock.advance(attemptLimits.password.seconds);
  await signedIn(world);
});

test("ten wrong codes make even the right one wait, while the link still works", async () => {
  const world = await agencyToday();
  const client = authClient(world);
  await ok(client.signInWithOtp({ email }));
  const { code, token_hash } = mailTo(world, email);
  for (let attempt = 0; attempt < 10; attempt++)
    await client.verifyOtp({ type: "email", email, token: otherThan(code) });
  expect(await codeOf(client.verifyOtp({ type: "email", email, token: code }))).toBe("over_request_rate_limit");
  await ok(client.verifyOtp({ type: "email", token_hash }));
});

test("a network has a hundred failures, and successes cost it none", async () => {
  const world = await agencyToday();
  const fail = (number) =>
    codeOf(
      from(world, `2001:db8::${number}`).verifyOtp({ type: "email", email: `${number}@example.com`, token: "000000" }),
    );
  for (let number = 1; number < attemptLimits.network_failures.max; number++) await fail(number);
  await ok(from(world, "2001:db8::1").signInWithPassword({ email, password }));
  expect([await fail(100), await fail(101)]).toEqual(["otp_expired", "over_request_rate_limit"]);
  await ok(from(world, "2001:db8:1::1").signInWithPassword({ email, password }));
});

test("one address gets at most ten mails an hour", async () => {
  const world = await agencyToday();
  for (let minute = 0; minute < 12; minute++) {
    await authClient(world).resetPasswordForEmail(email);
    world.clock.advance(61);
  }
  expect(world.outbox).toHaveLength(10);
});

test("Turnstile, once set up, guards every way in, and a solution counts once", async () => {
  const world = await agencyToday();
  const { client } = await signedIn(world);
  await world.admin.patch("/settings/sign-in", { turnstile: { site_key: "site", secret_key: "turnstile-secret" } });
  expect((await (await world.fetch("/auth/v1/settings")).json()).turnstile_site_key).toBe("site");
  await ok(client.refreshSession());
  for (const call of [
    (options) => client.signInWithPassword({ email, password, options }),
    (options) => client.signUp({ email: "pat@example.com", password, options }),
    (options) => client.signInWithOtp({ email, options }),
    (options) => client.resetPasswordForEmail(email, options),
    (options) => client.resend({ type: "signup", email, options }),
  ]) {
    const solved = { captchaToken: `solved-${crypto.randomUUID()}` };
    await ok(call(solved));
    for (const options of [{}, { captchaToken: "unsolved" }, solved])
      expect(await codeOf(call(options))).toBe("captcha_failed");
  }
});

test("a new signing key signs nobody out, and the old one goes once its tokens have expired", async () => {
  const world = await agencyToday();
  const published = async () =>
    (await (await world.fetch("/auth/v1/.well-known/jwks.json")).json()).keys.map(({ kid }) => kid);
  const { id } = await world.admin.post("/settings/sign-in/rotate-key");
  world.clock.advance(3000);
  await world.cron();
  await world.user.get("/tasks");
  expect(await published()).toHaveLength(2);

  world.clock.advance(4300);
  await world.cron();
  expect(await published()).toEqual([id]);
  const { session } = await ok(authClient(world).refreshSession(world.user.session));
  expect(decodeProtectedHeader(session.access_token).kid).toBe(id);
  await callerOf(world, session).get("/tasks");
});

test("a changed SECRET_KEY locks nobody out who has a password", async () => {
  const world = await agencyToday();
  await world.admin.patch("/settings/sign-in", { joining: "invitation" });
  world.bindings.SECRET_KEY = "another-secret-for-tests-and-nothing-else";
  const admin = callerOf(world, (await signedIn(world)).session);
  expect(await admin.patch("/settings/sign-in", { joining: "invitation" })).toMatchObject({ joining: "invitation" });
});

test.for([
  ["is free", "free@example.com"],
  ["is a member's", email],
  ["was invited", "invited@example.com"],
])("signing up and then in does not tell that an address %s", async ([, typed]) => {
  const world = await agencyToday();
  await world.admin.post("/members", { email: "invited@example.com", role: "user" });
  const client = authClient(world);
  const tries = (...passwords) =>
    Promise.all(passwords.map((password) => codeOf(client.signInWithPassword({ email: typed, password }))));
  await ok(client.signUp({ email: typed, password: "a stranger's own" }));
  expect(await tries("a stranger's own", "another")).toEqual(["email_not_confirmed", "invalid_credentials"]);

  // Knowing that password must not win more guesses at the real one.
  await tries(...Array(attemptLimits.password.max - 2).fill("x".repeat(80)));
  expect(await tries("a stranger's own")).toEqual(["over_request_rate_limit"]);
  world.clock.advance(attemptLimits.password.seconds);
  await signedIn(world);
});
