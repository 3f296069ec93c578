import { decodeJwt } from "jose";
import { TOTP } from "otpauth";
import { expect, test, vi } from "vitest";
import { callerOf } from "./support/agency";
import { agencyToday, authClient, codeOf, enrolled, ok, otherThan, signedIn } from "./support/auth-client";

async function withFactor() {
  const world = await agencyToday();
  const { client } = await signedIn(world);
  const factor = await enrolled(world, client);
  return { world, client, ...factor, admin: callerOf(world, factor.session) };
}

test("case 22: a wrong code fails, and the right one raises the session for good", async () => {
  const world = await agencyToday();
  const { client, session: before } = await signedIn(world);
  const line = await world.admin.listen();
  const { id: factorId, totp } = await ok(client.mfa.enroll({ factorType: "totp", friendlyName: "Phone" }));
  expect(totp.qr_code).toMatch(/^data:image\/svg\+xml;utf-8,<svg[^#%]+<\/svg>$/);
  expect(totp.uri).toContain(`secret=${totp.secret}`);
  const code = new TOTP({ secret: totp.secret }).generate({ timestamp: world.clock.now.getTime() });
  expect(await codeOf(client.mfa.challengeAndVerify({ factorId, code: otherThan(code) }))).toBe(
    "mfa_verification_failed",
  );
  await ok(client.mfa.challengeAndVerify({ factorId, code }));
  expect(client.events).toContain("MFA_CHALLENGE_VERIFIED");

  const { session } = await ok(client.refreshSession());
  expect(decodeJwt(session.access_token)).toMatchObject({
    aal: "aal2",
    amr: [{ method: "totp" }, { method: "password" }],
  });
  await callerOf(world, session).get("/tasks");
  await expect(world.admin.get("/me")).rejects.toMatchObject({ status: 401 });
  await vi.waitFor(() => expect(line.closedWith).toBe(4001));
  await expect(callerOf(world, before).get("/tasks")).rejects.toMatchObject({ code: "mfa_required" });
  expect(await codeOf(authClient(world).refreshSession(before))).toBe("refresh_token_already_used");
});

test("case 23: with the password alone, neither the workspace nor the account is open", async () => {
  const { world, factorId, nextCode, admin } = await withFactor();
  const { client, session } = await signedIn(world);
  const half = callerOf(world, session);
  expect(await ok(client.mfa.getAuthenticatorAssuranceLevel())).toMatchObject({
    currentLevel: "aal1",
    nextLevel: "aal2",
  });
  expect(await half.get("/me")).toMatchObject({ mfa_step: "verify", workspace: null });
  await expect(half.post("/live/tickets")).rejects.toMatchObject({ status: 403, code: "mfa_required" });
  for (const change of [
    () => client.mfa.unenroll({ factorId }),
    () => client.updateUser({ password: "battery staple" }),
    () => client.updateUser({ email: "new@example.com" }),
    () => client.mfa.enroll({ factorType: "totp" }),
    () => client.mfa.recoveryCodes.generate(),
    () => client.linkIdentity({ provider: "google" }),
  ]) {
    expect(await codeOf(change()), String(change)).toBe("insufficient_aal");
  }
  await ok(client.signOut({ scope: "others" }));
  await admin.get("/tasks");

  const passed = await ok(client.mfa.challengeAndVerify({ factorId, code: nextCode() }));
  expect(await callerOf(world, passed).get("/me")).toMatchObject({ mfa_step: null, role: "admin" });
  await ok(client.mfa.unenroll({ factorId }));
  expect(decodeJwt((await ok(client.refreshSession())).session.access_token).aal).toBe("aal1");
  await callerOf(world, (await signedIn(world)).session).get("/tasks");
});

test("a code counts once, a challenge lasts five minutes, and ten wrong codes make one wait", async () => {
  const { world, client, factorId, nextCode } = await withFactor();
  const code = nextCode();
  await ok(client.mfa.challengeAndVerify({ factorId, code }));
  const { id: challengeId } = await ok(client.mfa.challenge({ factorId }));
  world.clock.advance(20);
  for (let attempt = 0; attempt < 10; attempt++)
    expect(await codeOf(client.mfa.verify({ factorId, challengeId, code }))).toBe("mfa_verification_failed");
  expect(await codeOf(client.mfa.verify({ factorId, challengeId, code: nextCode() }))).toBe("over_request_rate_limit");
  world.clock.advance(300);
  expect(await codeOf(client.mfa.verify({ factorId, challengeId, code: nextCode() }))).toBe("mfa_challenge_expired");
});

test("a recovery code stands in for the app, once", async () => {
  const { world, client } = await withFactor();
  const { codes: old } = await ok(client.mfa.recoveryCodes.generate());
  const { codes } = await ok(client.mfa.recoveryCodes.regenerate());
  const { client: lost } = await signedIn(world);
  expect(await codeOf(lost.mfa.recoveryCodes.verify({ code: old[0] }))).toBe("mfa_verification_failed");
  await callerOf(world, await ok(lost.mfa.recoveryCodes.verify({ code: ` ${codes[0].toUpperCase()}` }))).get("/tasks");
  expect(await codeOf(lost.mfa.recoveryCodes.verify({ code: codes[0] }))).toBe("mfa_verification_failed");
  expect(await ok(client.mfa.recoveryCodes.getStatus())).toMatchObject({ total: 10, remaining: 9 });
});

test("the admin requires a second factor of everyone, and resets a lost one", async () => {
  const { world, admin } = await withFactor();
  const { user } = world;
  const line = await user.listen();
  const { ticket } = await user.post("/live/tickets");
  const { token } = await user.post("/me/api-tokens", { name: "Script", access: "read" });
  await admin.patch("/settings/sign-in", { require_mfa: true });

  await vi.waitFor(() => expect(line.closedWith).toBe(4001));
  expect((await world.fetch(`/api/v1/live?ticket=${ticket}`, { headers: { Upgrade: "websocket" } })).status).toBe(403);
  expect((await user.get("/me")).mfa_step).toBe("enroll");
  const script = callerOf(world, { ...user.session, access_token: token });
  for (const caller of [user, script])
    await expect(caller.get("/tasks")).rejects.toMatchObject({ code: "mfa_enrollment_required" });

  const client = authClient(world);
  await ok(client.setSession(user.session));
  const protectedUser = callerOf(world, (await enrolled(world, client)).session);
  for (const caller of [protectedUser, script]) await caller.get("/tasks");
  expect((await admin.get(`/members/${user.id}/access`)).has_mfa).toBe(true);

  await admin.post(`/members/${user.id}/reset-mfa`);
  await expect(protectedUser.get("/me")).rejects.toMatchObject({ status: 401 });
  expect((await admin.get(`/members/${user.id}/access`)).has_mfa).toBe(false);
});
