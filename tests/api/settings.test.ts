import Papa from "papaparse";
import { expect, test } from "vitest";
import { eventsSearched } from "../../worker/workspace/audit-log";
import { agencyToday, authClient, receivedBy, signedIn } from "./support/auth-client";

test("the workspace has a locale, and a setting that is wrong is named", async () => {
  const { admin, user } = await agencyToday();
  await admin.patch("/workspace", { locale: "de-DE" });
  expect((await user.get("/me")).workspace.locale).toBe("de-DE");
  for (const [path, body, field] of [
    ["/workspace", { locale: "not a locale" }, "locale"],
    ["/settings/sign-in", { allowed_domains: ["@example.com"] }, "allowed_domains.0"],
    ["/settings/sign-in", { google: { client_id: "revel" } }, "google.client_secret"],
    ["/settings/mail", { provider: "resend" }, "resend_api_key"],
  ]) {
    await expect(admin.patch(path, body)).rejects.toMatchObject({
      status: 422,
      fields: { [field]: expect.any(String) },
    });
  }
});

test("two admins who change different sign-in settings at once both win", async () => {
  const { admin } = await agencyToday();
  const patches = [{ joining: "invitation" }, { allowed_domains: ["example.com"] }];
  await Promise.all(patches.map((patch) => admin.patch("/settings/sign-in", patch)));
  expect(await admin.get("/settings/sign-in")).toMatchObject(Object.assign({}, ...patches));
});

test("mail goes through Resend, and the test message tells why it does not", async () => {
  const { admin, bindings, outbox } = await agencyToday();
  bindings.MAIL_FROM = undefined;
  await expect(admin.post("/settings/mail/test")).rejects.toMatchObject({ code: "mail_not_set_up" });
  const from = "hello@agency.example";
  await admin.patch("/settings/mail", { provider: "resend", from, resend_api_key: "re_wrong" });
  await expect(admin.post("/settings/mail/test")).rejects.toThrow("API key is invalid");

  const saved = await admin.patch("/settings/mail", { resend_api_key: "re_secret" });
  expect(saved).toEqual({ provider: "resend", from, sender: from, has_resend_api_key: true });
  expect(await admin.post("/settings/mail/test")).toEqual({ to: "ada@example.com" });
  const { invite_url } = await admin.post("/members", { email: "by-resend@example.com", role: "user" });
  expect(await receivedBy("by-resend@example.com")).toMatchObject([
    { from, text: expect.stringContaining(invite_url) },
  ]);
  expect(outbox).toEqual([]);
  expect(JSON.stringify(await admin.all("/audit-events"))).not.toMatch(/re_secret|re_wrong|token_hash/);
});

test("the audit log has edits, sign-ins and settings, with filters and as a file", async () => {
  const world = await agencyToday();
  const { admin, user, clock } = world;
  clock.advance(60);
  const from = clock.now.toISOString();
  await user.post("/tasks", { name: "=1+1" });
  await authClient(world).signInWithPassword({ email: "ada@example.com", password: "wrong one" });
  await signedIn(world);
  await admin.patch("/settings/sign-in", { joining: "invitation" });

  const actions = async (query) =>
    (await admin.all(`/audit-events?${query}`)).map(({ entity, action }) => `${entity} ${action}`);
  expect(await actions(`from=${from}`)).toEqual([
    "settings updated",
    "account signed_in",
    "account sign_in_failed",
    "task created",
  ]);
  expect(await actions(`from=${from}&actor_id=${user.id}`)).toEqual(["task created"]);
  expect(await actions(`entity=account&record_id=${user.id}&before=${from}`)).toEqual(["account signed_in"]);
  const { items, next_cursor } = await admin.get("/audit-events?limit=1");
  expect(items).toMatchObject([{ actor_name: "ada", changes: { joining: { from: "approval", to: "invitation" } } }]);
  expect((await admin.get(`/audit-events?limit=1&cursor=${next_cursor}`)).items[0].action).toBe("signed_in");

  const file = await (await admin.raw("GET", `/audit-events?format=csv&from=${from}`)).text();
  expect(Papa.parse(file.trim(), { header: true }).data.map(({ name }) => name)).toEqual([
    "Sign-in",
    "ada",
    "ada",
    "'=1+1",
  ]);
  expect(await user.actions(`/members/${admin.id}`)).toEqual(["created"]);
});

test("a rare filter of the audit log reads a bounded stretch a page, and misses nothing", async () => {
  const { admin, bindings, measure } = await agencyToday();
  await bindings.DB.prepare(
    `with recursive n(i) as (select 1 union all select i + 1 from n where i < ${eventsSearched * 2.5})
     insert into events (entity, record_id, name, action, changes, created_at)
     select 'task', 'r', 'Task', iif(i % ${eventsSearched / 4} in (0, 1), 'rare', 'updated'), '{}', '2027-01-15T10:00:00.000Z' from n`,
  ).run();
  const { trips, rowsRead } = await measure(() => admin.get("/audit-events?action=rare"));
  expect([trips, rowsRead < eventsSearched * 1.1]).toEqual([2, true]);
  expect(await admin.all("/audit-events?action=rare")).toHaveLength(20);
  expect(
    (await (await admin.raw("GET", "/audit-events?action=rare&format=csv")).text()).trim().split("\r\n"),
  ).toHaveLength(21);
});

test("the reads of members, profile and settings take at most 2 trips, and their writes at most 3", async () => {
  const { admin, user, measure } = await agencyToday();
  for (const path of [
    "/me/devices",
    "/me/api-tokens",
    "/settings/sign-in",
    "/settings/mail",
    `/members/${user.id}/access`,
    `/members/${user.id}/open-work`,
  ])
    expect((await measure(() => admin.get(path))).trips, path).toBeLessThanOrEqual(2);
  for (const write of [
    () => admin.patch("/me", { name: "Ada" }),
    () => admin.post("/me/api-tokens", { name: "Script", access: "read" }),
    () => admin.post("/members", { email: "new@example.com", role: "user", send_mail: false }),
    () => admin.post(`/members/${user.id}/deactivate`),
    () => admin.patch("/settings/mail", { from: "hello@example.com" }),
    () => admin.patch("/settings/sign-in", { require_mfa: true }),
  ])
    expect((await measure(write)).trips, String(write)).toBeLessThanOrEqual(3);
});
