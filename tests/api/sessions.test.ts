import { decodeJwt } from "jose";
import { expect, test } from "vitest";
import { callerOf, password } from "./support/agency";
import { agencyToday, authClient, codeOf, ok, signedIn } from "./support/auth-client";
import { startWorker } from "./support/worker";

test("the first account gets a session, and is the admin of a furnished workspace", async () => {
  const worker = await startWorker(new Date());
  const { session } = await ok(
    authClient(worker).signUp({ email: "Ada@Example.com", password, options: { data: { name: "Ada L" } } }),
  );
  const admin = callerOf(worker, session);
  expect(await admin.get("/me")).toMatchObject({ name: "Ada L", email: "ada@example.com", role: "admin" });
  expect(await admin.names("/service-packages")).toContain("Creator 10");
});

test("of racing first sign-ups, one founds the workspace", async () => {
  const worker = await startWorker(new Date());
  await Promise.all(["a", "b", "c"].map((name) => ok(authClient(worker).signUp({ email: `${name}@x.com`, password }))));
  const counts = await worker.bindings.DB.prepare(
    `select (select count(*) from workspace) as workspaces, (select count(*) from user_roles where role = 'admin') as admins,
      (select count(*) from users where status = 'pending') as pending`,
  ).first();
  expect(counts).toEqual({ workspaces: 1, admins: 1, pending: 2 });
});

test("case 3: a short password is weak, and a very long one is refused", async () => {
  const client = authClient(await startWorker(new Date()));
  const { error } = await client.signUp({ email: "a@x.com", password: "short" });
  expect(error).toMatchObject({ name: "AuthWeakPasswordError", reasons: ["length"] });
  expect(await codeOf(client.signUp({ email: "a@x.com", password: "é".repeat(37) }))).toBe("validation_failed");
});

test("case 5: a wrong password and an unknown address give the same error", async () => {
  const client = authClient(await agencyToday());
  for (const email of ["ada@example.com", "nobody@example.com"]) {
    const { error } = await client.signInWithPassword({ email, password: "not this one" });
    expect(error).toMatchObject({ status: 400, code: "invalid_credentials", message: "Invalid login credentials" });
  }
});

test("case 13: a new password ends the other sessions", async () => {
  const world = await agencyToday();
  const { client } = await signedIn(world);
  expect(await codeOf(client.updateUser({ password }))).toBe("same_password");
  await ok(client.updateUser({ password: "battery staple" }));
  expect(client.events).toContain("USER_UPDATED");
  await ok(client.getUser());
  await expect(world.admin.get("/me")).rejects.toMatchObject({ status: 401 });
  await ok(authClient(world).signInWithPassword({ email: "ada@example.com", password: "battery staple" }));
});

test("case 16: a refresh gives a new token for the same session", async () => {
  const { client, session } = await signedIn(await agencyToday());
  const { session: next } = await ok(client.refreshSession());
  expect(client.events).toContain("TOKEN_REFRESHED");
  expect(next.refresh_token).not.toBe(session.refresh_token);
  expect(decodeJwt(next.access_token).session_id).toBe(decodeJwt(session.access_token).session_id);
});

test("cases 17 and 18: a parent token gets the current one, and a late grandparent ends the session", async () => {
  const world = await agencyToday();
  const refresh = ({ refresh_token }) => authClient(world).refreshSession({ refresh_token });
  const first = world.admin.session;
  const racers = await Promise.all([1, 2, 3].map(() => ok(refresh(first))));
  world.clock.advance(600);
  const late = await ok(refresh(first));
  expect(new Set([...racers, late].map(({ session }) => session.refresh_token)).size).toBe(1);

  const { session: current } = await ok(refresh(late.session));
  world.clock.advance(600);
  expect(await codeOf(refresh(first))).toBe("refresh_token_already_used");
  expect(await codeOf(refresh(current))).toBe("refresh_token_not_found");
  const admin = callerOf(world, (await signedIn(world)).session);
  expect(await admin.all("/audit-events?action=refresh_token_reused")).toMatchObject([{ record_id: admin.id }]);
});

test("case 19: a refresh that meets a busy database is retried, and keeps the session", async () => {
  const world = await agencyToday();
  const { client } = await signedIn(world);
  world.meter.intercept = () => {
    world.meter.intercept = undefined;
    throw new Error("D1 DB is overloaded");
  };
  await ok(client.refreshSession());
  expect(world.meter.intercept).toBeUndefined();
  expect(client.events).not.toContain("SIGNED_OUT");
});

test("case 20: claims are verified by the published keys alone", async () => {
  const world = await agencyToday();
  const paths = [];
  const client = authClient(world, {
    fetch: (url, init) => {
      paths.push(new URL(url).pathname);
      return world.fetch(url, init);
    },
  });
  const token = world.admin.session.access_token;
  expect((await ok(client.getClaims(token))).claims).toMatchObject({ sub: world.admin.id, aal: "aal1" });
  expect(paths).toEqual(["/auth/v1/.well-known/jwks.json"]);

  const [header, , signature] = token.split(".");
  const altered = [header, world.user.session.access_token.split(".")[1], signature].join(".");
  expect((await client.getClaims(altered)).error.message).toBe("Invalid JWT signature");
  await expect(callerOf(world, { ...world.user.session, access_token: altered }).get("/me")).rejects.toMatchObject({
    status: 401,
  });
});

test.for([
  ["local", [401, 200, 200]],
  ["others", [200, 401, 401]],
  ["global", [401, 401, 401]],
])("case 21: signing out with the scope %s ends just the right sessions", async ([scope, statuses]) => {
  const world = await agencyToday();
  const devices = [await signedIn(world), await signedIn(world), await signedIn(world)];
  await ok(devices[0].client.signOut({ scope }));
  const answers = await Promise.all(devices.map(({ session }) => callerOf(world, session).raw("GET", "/me")));
  expect(answers.map(({ status }) => status)).toEqual(statuses);
  await world.user.get("/me");
});

test("an access token lasts an hour", async () => {
  const { admin, clock } = await agencyToday();
  clock.advance(3601);
  await expect(admin.get("/me")).rejects.toMatchObject({ status: 401, code: "bad_jwt" });
});
