import { expect, test } from "vitest";
import { callerOf, password } from "./support/agency";
import { agencyToday, authClient, codeOf, ok, tokenIn } from "./support/auth-client";
import { fillTasks } from "./support/many-tasks";

async function withApplicant() {
  const world = await agencyToday();
  world.bindings.MAIL_FROM = undefined;
  const { session } = await ok(authClient(world).signUp({ email: "pat@example.com", password }));
  return { ...world, pat: callerOf(world, session) };
}

const accept = (world, { invite_url }) =>
  authClient(world).verifyOtp({ type: "invite", token_hash: tokenIn(invite_url) });

test("without mail, a sign-up sees nothing until it is approved", async () => {
  const { admin, pat } = await withApplicant();
  expect(await pat.get("/me")).toMatchObject({ status: "pending", workspace: null });
  await expect(pat.get("/tasks")).rejects.toMatchObject({ status: 403, code: "pending_approval" });
  await admin.post(`/members/${pat.id}/approve`, { role: "manager", team: "QA" });
  expect(await pat.get("/me")).toMatchObject({ status: "active", role: "manager" });
  expect(await pat.names("/tasks")).toEqual([]);
});

test("User@Example.com and user@example.com are one invitation, whose newest link works once", async () => {
  const world = await agencyToday();
  const first = await world.admin.post("/members", { email: "User@Example.com", role: "user" });
  const second = await world.admin.post("/members", { email: "user@example.com", role: "manager" });
  expect(second.id).toBe(first.id);
  expect(await world.admin.get(`/members/${first.id}`)).not.toHaveProperty("invite_url");

  expect(await codeOf(accept(world, first))).toBe("otp_expired");
  const answers = await Promise.all([accept(world, second), accept(world, second)]);
  expect(answers.map(({ error }) => error?.code).sort()).toEqual(["otp_expired", undefined]);
  const { session } = answers.find(({ error }) => !error).data;
  expect(await callerOf(world, session).get("/me")).toMatchObject({ role: "manager", has_password: false });
});

test("an invitation lasts a week", async () => {
  const world = await agencyToday();
  const invitation = await world.admin.post("/members", { email: "new@example.com", role: "user" });
  world.clock.advance(7 * 86_400 + 1);
  expect(await codeOf(accept(world, invitation))).toBe("otp_expired");
});

test("an invitation discards the password and sessions of whoever signed up with the address", async () => {
  const world = await withApplicant();
  await ok(accept(world, await world.admin.post("/members", { email: "pat@example.com", role: "admin" })));
  await expect(world.pat.get("/me")).rejects.toMatchObject({ status: 401 });
  expect(await codeOf(authClient(world).signInWithPassword({ email: "pat@example.com", password }))).toBe(
    "invalid_credentials",
  );
});

test("deactivation holds from the next request, and can be undone", async () => {
  const world = await withApplicant();
  const { admin, pat } = world;
  const signIn = () => authClient(world).signInWithPassword({ email: "pat@example.com", password });
  await admin.post(`/members/${pat.id}/approve`);
  await admin.post(`/members/${pat.id}/deactivate`);
  await expect(pat.get("/me")).rejects.toMatchObject({ status: 401 });
  expect(await codeOf(signIn())).toBe("user_banned");
  await admin.post(`/members/${pat.id}/reactivate`);
  await ok(signIn());
});

test("the last admin stays, also when two step down at once", async () => {
  const { admin, invite } = await agencyToday();
  const lastAdmin = { status: 409, code: "last_admin" };
  await expect(admin.patch(`/members/${admin.id}`, { role: "user" })).rejects.toMatchObject(lastAdmin);
  await expect(admin.post(`/members/${admin.id}/deactivate`)).rejects.toMatchObject(lastAdmin);

  const second = await invite("bo@example.com", "admin");
  const results = await Promise.allSettled(
    [admin, second].map((one) => one.patch(`/members/${one.id}`, { role: "user" })),
  );
  expect(results.map(({ status }) => status).sort()).toEqual(["fulfilled", "rejected"]);
});

test("deactivation hands over all open work, and leaves what is finished with its owner", async () => {
  const world = await agencyToday();
  const { admin, user, manager, invite } = world;
  await fillTasks(world, 0, 2400);
  const owned = { name: "Uma's", owner_id: user.id };
  await admin.post("/clients", owned);
  await admin.post("/projects", owned);
  await admin.post("/projects", { ...owned, status: "completed" });
  const openWork = ({ id }) => admin.get(`/members/${id}/open-work`);
  const deactivate = ({ id }) => admin.post(`/members/${user.id}/deactivate`, { hand_over_to_id: id });
  expect(await openWork(user)).toEqual({
    tasks: 600,
    projects: 1,
    clients: 1,
    deals: 0,
    activities: 0,
    posts: 0,
    procedure_runs: 0,
    reports: 0,
  });

  for (const unfit of [user, { id: crypto.randomUUID() }, await invite("fay@example.com", "user", { client_ids: [] })])
    await expect(deactivate(unfit)).rejects.toMatchObject({ fields: { hand_over_to_id: expect.any(String) } });
  await user.get("/me");

  expect((await deactivate(manager)).status).toBe("deactivated");
  expect([await openWork(user), await openWork(manager)]).toEqual([
    { tasks: 0, projects: 0, clients: 0, deals: 0, activities: 0, posts: 0, procedure_runs: 0, reports: 0 },
    { tasks: 600, projects: 1, clients: 1, deals: 0, activities: 0, posts: 0, procedure_runs: 0, reports: 0 },
  ]);
  expect((await admin.get(`/tasks?owner_id=${user.id}&count=true`)).total).toBe(200);
  const [client] = await admin.all(`/clients?owner_id=${manager.id}`);
  expect((await admin.get(`/clients/${client.id}/history`)).items[0].changes.owner_name).toEqual({
    from: "uma",
    to: "mia",
  });
});

test("a withdrawn invitation is listed to admins only, and comes back as pending, never as active", async () => {
  const { admin, user } = await agencyToday();
  const invite = () => admin.post("/members", { email: "cy@example.com", role: "user" });
  const { id } = await invite();
  await admin.post(`/members/${id}/deactivate`);
  expect(await admin.names("/members")).toContain("cy");
  expect(await user.names("/members")).not.toContain("cy");

  expect(await admin.post(`/members/${id}/reactivate`)).toMatchObject({ status: "pending", joined_at: null });
  await admin.post(`/members/${id}/deactivate`);
  expect(await invite()).toMatchObject({ id, status: "pending" });
});
