import { expect, test, vi } from "vitest";
import { callerOf } from "./support/agency";
import { agencyToday, authClient, codeOf, ok } from "./support/auth-client";

const png = Uint8Array.from(
  atob("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg=="),
  (c) => c.charCodeAt(0),
);

async function scriptOf(world, owner, access) {
  const { token, id } = await owner.post("/me/api-tokens", { name: "Script", access });
  return { ...callerOf(world, { ...owner.session, access_token: token }), token, tokenId: id };
}

test("people edit their own name, time zone and time off, and nothing else", async () => {
  const { user, admin } = await agencyToday();
  const values = { name: "Uma T", time_zone: "Europe/Berlin", time_off: [{ from: "2027-02-01", to: "2027-02-05" }] };
  expect(await user.patch("/me", values)).toMatchObject(values);
  expect(await user.get("/me")).toMatchObject(values);
  expect(await admin.names("/members?q=uma")).toEqual(["Uma T"]);
  for (const [field, value] of Object.entries({ role: "admin", client_ids: null, time_zone: "Mars/Base" }))
    await expect(user.patch("/me", { [field]: value })).rejects.toMatchObject({
      status: 422,
      fields: { [field]: expect.any(String) },
    });
});

test.for([
  ["/me/picture", "picture_id"],
  ["/workspace/logo", "logo_id"],
])("%s takes a raster image, and leaves no old one behind", async ([path, field]) => {
  const { admin, fetch } = await agencyToday();
  const upload = (body) => admin.raw("PUT", path, body);
  const statusOf = async (id) => (await fetch(`/api/v1/pictures/${id}`, { method: "HEAD" })).status;
  const first = (await (await upload(png)).json())[field];
  const served = await fetch(`/api/v1/pictures/${first}`);
  expect([served.headers.get("Content-Type"), await served.bytes()]).toEqual(["image/png", png]);

  const refused = [
    await upload("<svg xmlns='http://www.w3.org/2000/svg'/>"),
    await upload(""),
    await upload(new Uint8Array(2_000_001)),
  ];
  expect(refused.map(({ status }) => status)).toEqual([422, 422, 413]);
  const second = (await (await upload(png)).json())[field];
  expect(await statusOf(first)).toBe(404);
  expect((await admin.delete(path))[field]).toBeNull();
  expect(await statusOf(second)).toBe(404);
});

test("one sees one's own devices, and signs one out", async () => {
  const world = await agencyToday();
  const { admin, user } = world;
  const phone = authClient(world, { headers: { "User-Agent": "Phone", "CF-Connecting-IP": "203.0.113.7" } });
  const { session } = await ok(phone.signInWithPassword({ email: "ada@example.com", password: "correct horse" }));
  const line = await callerOf(world, session).listen();
  const { items } = await admin.get("/me/devices");
  expect(items).toMatchObject([
    { user_agent: "Phone", ip_address: "203.0.113.7", is_current: false },
    { is_current: true },
  ]);
  await expect(user.delete(`/me/devices/${items[0].id}`)).rejects.toMatchObject({ status: 404 });
  await admin.delete(`/me/devices/${items[0].id}`);
  await expect(callerOf(world, session).get("/me")).rejects.toMatchObject({ status: 401 });
  await vi.waitFor(() => expect(line.closedWith).toBe(4001));
});

test("an API token is shown once, stored hashed, works within the budget, and ends when revoked", async () => {
  const world = await agencyToday();
  const { user, manager, measure, bindings, clock } = world;
  const [reader, writer] = [await scriptOf(world, user, "read"), await scriptOf(world, user, "full")];
  const line = await reader.listen();
  clock.advance(120);
  expect((await measure(() => reader.get("/tasks"))).trips).toBe(2);
  expect((await measure(() => writer.post("/tasks", { name: "By script" }))).trips).toBeLessThanOrEqual(3);
  expect(await line.changes()).toMatchObject([{ name: "By script", actor_id: user.id }]);

  const { items } = await user.get("/me/api-tokens");
  expect(items[1]).toMatchObject({
    access: "read",
    last_four: reader.token.slice(-4),
    last_used_at: clock.now.toISOString(),
  });
  expect(JSON.stringify([items, await bindings.DB.prepare("select * from api_tokens").all()])).not.toContain(
    reader.token.slice(6),
  );

  await expect(manager.delete(`/me/api-tokens/${reader.tokenId}`)).rejects.toMatchObject({ status: 404 });
  await user.delete(`/me/api-tokens/${reader.tokenId}`);
  await expect(reader.get("/tasks")).rejects.toMatchObject({ status: 401 });
  await vi.waitFor(() => expect(line.closedWith).toBe(4001));

  for (const verb of ["deactivate", "reactivate"]) await world.admin.post(`/members/${user.id}/${verb}`);
  await expect(writer.get("/tasks")).rejects.toMatchObject({ status: 401 });
});

test("an admin's full token can invite, but gets at no member's way to sign in", async () => {
  const world = await agencyToday();
  const script = await scriptOf(world, world.admin, "full");
  for (const [method, path] of [
    ["post", "/me/api-tokens"],
    ["get", "/me/devices"],
    ["post", `/members/${world.user.id}/recovery-link`],
    ["post", `/members/${world.user.id}/reset-mfa`],
    ["patch", "/settings/sign-in"],
    ["patch", "/settings/mail"],
  ]) {
    await expect(script[method](path), path).rejects.toMatchObject({ status: 403, code: "session_required" });
  }
  expect(await codeOf(authClient(world).getUser(script.token))).toBe("session_required");
  expect(await script.post("/members", { email: "new@example.com", role: "user" })).toHaveProperty("invite_url");
  await expect(script.post("/members", { email: "uma@example.com", role: "user" })).rejects.toMatchObject({
    code: "already_member",
  });
});
