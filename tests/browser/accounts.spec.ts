import { readFileSync } from "node:fs";
import { TOTP } from "otpauth";
import { apiClient } from "../../scripts/lib/api-client.ts";
import { dialog, enter, expect, heading, press, test } from "./support/accounts.ts";
import { choose, panel, row, toast } from "./support/screen.ts";
import { password, signIn } from "./support/server.ts";

const group = (page, name) => page.getByRole("region", { name, exact: true });
const tab = (page, name) => page.getByRole("navigation", { name: "Views" }).getByRole("link", { name }).click();
const codeOf = (secret, steps = 0) => new TOTP({ secret }).generate({ timestamp: Date.now() + steps * 30_000 });

async function signOut(page) {
  await press(page, "User menu");
  await choose(page, "Logout");
  await expect(page).toHaveURL("/auth");
}

/** Gives the secret and the recovery codes. */
async function enroll(page) {
  await press(page, "Add authenticator app");
  await expect(page.getByRole("img", { name: "QR code" })).not.toHaveJSProperty("naturalWidth", 0);
  const secret = await page.getByLabel("Setup key").inputValue();
  await enter(page, { "Six-digit code": codeOf(secret) });
  const codes = page.getByRole("list", { name: "Recovery codes" }).getByRole("listitem");
  await expect(codes).toHaveCount(10);
  const recoveryCodes = await codes.allTextContents();
  await press(page, "I have saved them");
  return { secret, recoveryCodes };
}

test.describe("signing in", () => {
  test("a newcomer confirms by mail, waits for approval, and lands on the page they asked for", async ({
    workspace,
    visit,
  }) => {
    const page = await visit(workspace.nobody, "/tasks?priority=high");
    await expect(page.getByRole("button", { name: "Mail me a link or code" })).toBeVisible();
    await expect(page.getByRole("button", { name: /Google|Microsoft|single sign-on|Text me/ })).toHaveCount(0);
    await press(page, "Sign up");
    await enter(page, { "Your name": "Nia", Email: "nia@example.com", Password: password });
    await expect(toast(page)).toHaveText("Check your email for the confirmation link!");
    await press(page, "Back to sign in");
    await enter(page, { Password: password });
    await expect(toast(page)).toHaveText("Email not confirmed");
    await press(page, "Send again");
    await expect(toast(page)).toContainText(/second|minute/);

    const { link } = await workspace.mailTo("nia@example.com", "Confirm your address");
    await page.goto(link);
    await page.reload();
    await press(page, "Confirm address");
    await expect(heading(page)).toHaveText("Waiting for approval");

    const admin = await visit(workspace.admin, "/members");
    await press(admin, "Approve Nia");
    await press(admin, "Approve member");
    await expect(heading(page)).toHaveText("Tasks");
    await expect(page).toHaveURL("/tasks?priority=high");
    await page.goto(link);
    await press(page, "Confirm address");
    await expect(heading(page)).toHaveText("This link does not work");
  });

  test("a forgotten password is replaced, and a mailed code signs in", async ({ workspace, visit }) => {
    const { email } = await workspace.member("Rex");
    const page = await visit(workspace.nobody, "/clients");
    await press(page, "Forgot your password?");
    await enter(page, { Email: email });
    await expect(toast(page)).toHaveText("Check your email for the reset link!");
    await page.goto((await workspace.mailTo(email, "Reset your password")).link);
    await press(page, "Choose a new password");
    await enter(page, { "New password": "tiny" });
    await expect(page.getByLabel("New password")).toHaveAttribute("aria-invalid", "true");
    await enter(page, { "New password": "another horse" });
    await expect(heading(page)).toHaveText("Clients");
    expect((await signIn(workspace.url, email, "another horse")).email).toBe(email);

    await signOut(page);
    await press(page, "Mail me a link or code");
    await enter(page, { Email: email });
    const { code } = await workspace.mailTo(email, "Your sign-in link");
    await enter(page, { "Six-digit code": code === "000000" ? "111111" : "000000" });
    await expect(toast(page)).toContainText("wrong, used or expired");
    await enter(page, { "Six-digit code": code });
    await expect(heading(page)).toHaveText("Dashboard");
  });

  test("a link leads only to this site, and tokens at the front page are read and cleared", async ({
    workspace,
    visit,
  }) => {
    const { id } = await workspace.member("Lou");
    const newLink = async () => (await workspace.admin.post(`/members/${id}/recovery-link`)).recovery_url;
    const token = new URL(await newLink()).searchParams.get("token_hash");
    const page = await visit(workspace.nobody, `/auth/v1/verify?type=recovery&token=${token}`);
    await expect(heading(page)).toHaveText("Choose a new password");
    await expect(page).toHaveURL(/\/reset-password#?$/);

    await page.goto(`/reset-password?next=${workspace.providers.origin}/elsewhere`);
    await enter(page, { "New password": "another horse" });
    await expect(page).toHaveURL("/dashboard");
  });

  test("an authenticator app is set up, asked for, replaced by a recovery code, and reset", async ({
    workspace,
    visit,
  }) => {
    const tom = await workspace.member("Tom");
    const page = await visit(tom, "/profile?view=security");
    const { secret, recoveryCodes } = await enroll(page);
    await expect(group(page, "Second factor")).toContainText("10 left");

    await signOut(page);
    await enter(page, { Email: tom.email, Password: password });
    await enter(page, { "Six-digit code": codeOf(secret, 10) });
    await expect(page.getByRole("alert")).toHaveText("This code is wrong, or has been used.");
    await enter(page, { "Six-digit code": codeOf(secret, 1) });
    await expect(heading(page)).toHaveText("Dashboard");

    const admin = await visit(workspace.admin, `/members?open=${tom.id}`);
    await press(admin, "Make recovery link");
    await page.goto(await admin.getByRole("textbox", { name: "Recovery link" }).inputValue());
    await press(admin, "Done");
    await press(page, "Choose a new password");
    await press(page, "Use a recovery code");
    await enter(page, { "Recovery code": recoveryCodes[0] });
    await enter(page, { "New password": "another horse" });
    await expect(heading(page)).toHaveText("Dashboard");

    await press(admin, "Reset second factor");
    await press(dialog(admin), "Reset second factor");
    await expect(page).toHaveURL("/auth");
    await expect(group(admin, "Signing in")).toContainText("Second factorNone");
  });

  test("a required second factor is set up before any more work", async ({ workspace, visit }) => {
    const ida = await workspace.invite("Ida", "admin");
    const page = await visit(ida, "/settings?view=access");
    await page.getByRole("switch").click();
    await press(page, "Require it");
    await expect(heading(page)).toHaveText("Set up a second factor");
    await enroll(page);
    await expect(page.getByRole("switch")).toBeChecked();
    await page.getByRole("switch").click();
    await expect(page.getByRole("switch")).not.toBeChecked();

    await page.goto("/profile?view=security");
    await press(page, "Make new codes");
    await press(dialog(page), "Make new codes");
    await press(page, "I have saved them");
    await press(page, "Remove app");
    await press(dialog(page), "Remove app");
    await expect(toast(page)).toHaveText("Authenticator app removed");
    expect((await workspace.admin.get(`/members/${ida.id}/access`)).has_mfa).toBe(false);
  });

  test("single sign-on is set up, shows a refusal, and signs in at an allowed domain", async ({ workspace, visit }) => {
    const { providers } = workspace;
    const admin = await visit(workspace.admin, "/settings?view=access");
    await enter(admin, { "Allowed domains": "corp.example" });
    await expect(toast(admin)).toHaveText("Settings saved");
    await tab(admin, "Sign-in");
    await press(admin, "Add provider");
    const provider = {
      Name: "Corp",
      Issuer: `${providers.origin}/sso`,
      "Client ID": "revel",
      "Client secret": "provider-secret",
    };
    await enter(admin, { ...provider, Domains: "corp" });
    await expect(admin.getByLabel("Domains")).toHaveAccessibleDescription("Give a domain like example.com.");
    await enter(admin, { Domains: "corp.example" });
    await expect(group(admin, "Single sign-on")).toContainText("corp.example");

    const page = await visit(workspace.nobody, "/projects?status=active");
    await press(page, "Use single sign-on");
    await enter(page, { Email: "sam@other.example" });
    await expect(toast(page)).toHaveText("Single sign-on is not set up for this domain.");
    providers.person = null;
    await enter(page, { Email: "sam@corp.example" });
    await expect(heading(page)).toHaveText("Sign in");
    await expect(toast(page)).toContainText(/provider/i);

    providers.person = { sub: "sam", email: "sam@corp.example", email_verified: true, name: "Sam" };
    await press(page, "Use single sign-on");
    await enter(page, { Email: "sam@corp.example" });
    await expect(toast(page)).toHaveText("Successfully signed in!");
    await expect(heading(page)).toHaveText("Projects");
    await expect(page).toHaveURL(/\/projects\?status=active#?$/);
    await page.goBack();
    expect(page.url()).not.toContain("token");
    await workspace.admin.patch("/settings/sign-in", { sso: [], allowed_domains: [] });
  });

  test("Google is linked, signs in, and is unlinked", async ({ workspace, visit }) => {
    await workspace.admin.patch("/settings/sign-in", {
      google: { client_id: "revel", client_secret: "provider-secret" },
    });
    workspace.providers.person = { sub: "gus", email: "gus@private.example", email_verified: true };
    const page = await visit(await workspace.member("Gus"), "/profile?view=security");
    await press(page, "Link Google");
    await expect(group(page, "Linked accounts")).toContainText("gus@private.example");
    await signOut(page);
    await page.goto("/profile?view=security");
    await press(page, "Continue with Google");
    await press(page, "Unlink");
    await press(page, "Unlink account");
    await expect(group(page, "Linked accounts")).toContainText("Not linked");
    await workspace.admin.patch("/settings/sign-in", { google: null });
  });

  test("a phone is added and gets a code, behind a check whose tokens serve once each", async ({
    workspace,
    visit,
  }) => {
    const twilio = { account_sid: `AC${"0".repeat(32)}`, from: "+15005550006", auth_token: "twilio-secret" };
    await workspace.admin.patch("/settings/sign-in", { twilio });
    const pia = await workspace.member("Pia");
    const page = await visit(pia, "/profile?view=security");
    await page.route("https://challenges.cloudflare.com/**", (route) =>
      route.fulfill({
        contentType: "text/javascript",
        body: `let solve;
          window.turnstile = {
            render: (element, { callback }) => {
              solve = () => setTimeout(() => callback("solved-" + crypto.randomUUID()));
              solve();
              return "widget";
            },
            reset: () => solve(),
            remove: () => {},
          };`,
      }),
    );
    await press(page, "Add number");
    await enter(page, { "Phone number": "+44 20 7946 0000" });
    const { code } = await workspace.carriedTo("+442079460000");
    await enter(page, { "Code sent to +442079460000": code });
    await expect(group(page, "Signing in")).toContainText("+442079460000");

    await workspace.admin.patch("/settings/sign-in", {
      turnstile: { site_key: "site", secret_key: "turnstile-secret" },
    });
    await signOut(page);
    await enter(page, { Email: pia.email, Password: "wrong horse" });
    await expect(toast(page)).toHaveText("Invalid login credentials");
    await press(page, "Text me a code");
    await enter(page, { "Phone number": "+44 20 7946 0000" });
    await expect.poll(async () => (await workspace.carriedTo("+442079460000")).code).not.toBe(code);
    await enter(page, { "Six-digit code": (await workspace.carriedTo("+442079460000")).code });
    await expect(heading(page)).toHaveText("Dashboard");
    await workspace.admin.patch("/settings/sign-in", { twilio: null, turnstile: null });
  });
});

test.describe("members", () => {
  test("an invited freelancer sees only the chosen client, also after a promotion is undone", async ({
    workspace,
    visit,
  }) => {
    for (const name of ["Chosen Co", "Other Co"]) await workspace.manager.post("/clients", { name });
    const admin = await visit(workspace.admin, "/members");
    await press(admin, "Invite member");
    await admin.getByLabel("Clients", { exact: true }).click();
    await choose(admin, "Chosen Co");
    await press(admin, "Limit to 1 client");
    await enter(dialog(admin), { Email: "fay@example.com" });
    await press(admin, "Done");

    const fay = await visit(workspace.nobody, (await workspace.mailTo("fay@example.com", "Join Test agency")).link);
    await enter(fay, { "Your name": "Fay", Password: password });
    await expect(heading(fay)).toHaveText("Dashboard");
    await fay.goto("/clients");
    await expect(row(fay, "Chosen Co")).toBeVisible();
    await expect(row(fay, "Other Co")).toBeHidden();
    await expect(fay.getByRole("link", { name: /^(Services|Settings)$/ })).toHaveCount(0);

    await press(row(admin, "Fay"), "Role: User");
    await choose(admin, "Manager");
    await press(toast(admin), "Undo");
    await expect(toast(admin)).toHaveText("Change undone");
    await expect(row(admin, "Fay")).toContainText("Freelancer");
    await fay.goto("/members");
    await press(fay, "Mia");
    await expect(panel(fay)).toContainText("No time off is planned.");
    await expect(fay.getByRole("button", { name: /Invite|Deactivate|Add time off|recovery link/ })).toHaveCount(0);
  });

  test("a leaver's open work is handed over, and they can be reactivated", async ({ workspace, visit }) => {
    const { admin, user } = workspace;
    const leo = await workspace.invite("Leo", "user");
    const open = await admin.post("/tasks", { name: "Open", owner_id: leo.id });
    const done = await admin.post("/tasks", { name: "Done", owner_id: leo.id, status: "done" });
    const page = await visit(admin, `/members?open=${leo.id}`);
    await enter(page, { "First day": "2031-03-03", "Last day": "2031-03-07" });
    await expect(group(page, "Time off")).toContainText("Mar 3, 2031 – Mar 7, 2031");
    await press(page, "Deactivate");
    await expect(dialog(page)).toContainText("They own 1 task.");
    await page.getByLabel("Hand open work to").selectOption("Uma");
    await press(page, "Deactivate member");
    await expect(row(page, "Leo")).toContainText("Deactivated");
    expect((await admin.get(`/tasks/${open.id}`)).owner_id).toBe(user.id);
    expect((await admin.get(`/tasks/${done.id}`)).owner_id).toBe(leo.id);
    await press(page, "Reactivate");
    await press(page, "Reactivate member");
    await expect(row(page, "Leo")).toContainText("Active");
  });
});

test.describe("profile", () => {
  test("a picture shows for colleagues, and moments follow one's time zone", async ({ workspace, visit }) => {
    const colleague = await visit(workspace.user, "/members");
    const page = await visit(await workspace.member("Pam"), "/profile");
    const upload = (buffer) =>
      page.locator("input[type=file]").setInputFiles({ name: "me.png", mimeType: "image/png", buffer });
    await upload(Buffer.from("no picture"));
    await expect(toast(page)).toHaveText("Choose a PNG, JPEG, GIF or WebP image.");
    await upload(await page.screenshot());
    await expect(row(colleague, "Pam").locator("img")).toHaveJSProperty("naturalWidth", 512);

    await page.getByLabel("Time zone").selectOption("Asia/Tokyo");
    await press(page, "Save profile");
    await expect(toast(page)).toHaveText("Profile saved");
    await tab(page, "Devices");
    await expect(group(page, "Signed-in devices")).toContainText("GMT+9");
  });

  test("the address changes after both confirmations, and an old session proves itself by mail", async ({
    workspace,
    visit,
  }) => {
    const eda = await workspace.member("Eda");
    const page = await visit(eda, "/profile?view=security");
    // The server's clock cannot be set from here, so its first answer is that of a day later.
    const json = { code: "reauthentication_needed", error_code: "reauthentication_needed", message: "Prove it." };
    await page.route("**/auth/v1/user", (route) => {
      const sent = route.request().postDataJSON();
      return sent?.password && !sent.nonce && !sent.current_password
        ? route.fulfill({ status: 400, json })
        : route.continue();
    });
    await press(page, "Change password");
    await enter(page, { "New password": "another horse" });
    await enter(page, { "Current password": "wrong horse" });
    await expect(page.getByLabel("Current password")).toHaveAccessibleDescription("This is not your current password.");
    await press(page, "Confirm with a code by mail");
    await enter(page, { "Code from the mail": (await workspace.mailTo(eda.email, "Confirm that it is you")).code });
    await expect(toast(page)).toHaveText("Password changed");

    await press(page, "Change email");
    await enter(page, { "New email": "eda@new.example" });
    await page.goto((await workspace.mailTo(eda.email, "Confirm your change")).link);
    await press(page, "Confirm change");
    await page.getByRole("link", { name: "Continue to Revel" }).click();
    await press(page, "Enter codes");
    await enter(page, {
      "Code sent to eda@new.example": (await workspace.mailTo("eda@new.example", "Confirm your new")).code,
    });
    await expect(toast(page)).toHaveText("Email changed");
    expect((await signIn(workspace.url, "eda@new.example", "another horse")).id).toBe(eda.id);
  });

  test("an API token works until it is revoked, and each sign-out ends the right devices", async ({
    workspace,
    visit,
  }) => {
    const ian = await workspace.member("Ian");
    const page = await visit(ian, "/profile?view=tokens");
    await press(page, "New token");
    await enter(page, { Name: "Reports" });
    const script = apiClient(fetch, `${workspace.url}/api/v1`, await page.getByLabel("API token").inputValue());
    expect((await script.get("/me")).name).toBe("Ian");
    await expect(script.post("/tasks", { name: "No" })).rejects.toMatchObject({ code: "read_only_token" });
    await press(page, "Done");
    await press(page, "Revoke");
    await press(page, "Revoke token");
    await expect(toast(page)).toHaveText("Token revoked");
    await expect(script.get("/me")).rejects.toMatchObject({ status: 401 });

    const laptop = await signIn(workspace.url, ian.email);
    await tab(page, "Devices");
    await press(page, "Sign out other devices");
    await expect(group(page, "Signed-in devices").getByRole("listitem")).toHaveCount(1);
    await expect(laptop.get("/me")).rejects.toMatchObject({ status: 401 });
    const tablet = await signIn(workspace.url, ian.email);
    await press(page, "Sign out everywhere");
    await press(dialog(page), "Sign out everywhere");
    await expect(page).toHaveURL("/auth");
    await expect(tablet.get("/me")).rejects.toMatchObject({ status: 401 });
  });
});

test("settings take effect, and the audit log filters, pages and exports them", async ({ workspace, visit }) => {
  const { admin } = workspace;
  const page = await visit(admin, "/settings");
  await page.getByLabel("Dates and numbers").selectOption("de-DE");
  await page.getByLabel("The week starts on").selectOption("Sunday");
  await press(page, "Save settings");
  await expect(toast(page)).toHaveText("Settings saved");

  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "logo.png", mimeType: "image/png", buffer: await page.screenshot() });
  await expect(page.getByRole("img", { name: "Current logo" })).toHaveJSProperty("naturalWidth", 512);

  await tab(page, "Working days");
  await enter(page, { Date: "2031-05-01", Name: "May Day" });
  await expect(group(page, "Holidays")).toContainText("Donnerstag, 1. Mai 2031");
  await expect(toast(page)).toContainText("Holiday saved");
  const { skip_days_off } = await admin.get("/workspace");
  await page.getByRole("switch").click();
  await press(page, "Remove May Day");
  await expect(toast(page)).toContainText("Holiday removed");
  await press(toast(page), "Undo");
  await expect
    .poll(() => admin.get("/workspace"))
    .toMatchObject({ week_start: 0, skip_days_off: !skip_days_off, holidays: [{ name: "May Day" }] });

  await tab(page, "Mail");
  await page.getByLabel("Send through").selectOption("Resend");
  await enter(page, { "Resend API key": "re_secret", "Sender address": "revel@agency.example" });
  await expect(group(page, "Test")).toContainText("revel@agency.example");
  await press(page, "Send test message");
  await workspace.carriedTo(admin.email, "Mail from Revel reaches you.");
  await tab(page, "Sign-in");
  await press(page, "Set up Twilio");
  await enter(page, { "Account SID": `AC${"0".repeat(32)}`, Sender: "+15005550006" });
  await expect(page.getByLabel("Auth token")).toHaveAccessibleDescription("This is required.");
  await enter(page, { "Auth token": "twilio-secret" });
  await press(page, "Turn off Twilio");
  await press(dialog(page), "Turn off");
  await expect(group(page, "Text messages")).toContainText("Not set up");
  await press(page, "Rotate key");
  await press(dialog(page), "Rotate key");
  await expect(toast(page)).toHaveText("Signing key rotated");

  const { id } = await admin.post("/clients", { name: "Audited" });
  const { id: package_id } = (await admin.all("/service-packages")).find(({ task_count }) => task_count === 63);
  await admin.post(`/clients/${id}/onboard`, { package_id });
  await tab(page, "Audit log");
  const events = page.getByRole("list", { name: "Events" }).getByRole("listitem");
  await expect(events).toHaveCount(50);
  await page.getByRole("button", { name: "Load more" }).scrollIntoViewIfNeeded();
  await expect(events.nth(50)).toBeAttached();
  await page.getByLabel("Kind").selectOption("Settings");
  await page.getByLabel("Action").selectOption("Rotated");
  await page.reload();
  await expect(events).toHaveText([/Ada.*Rotated/]);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export as CSV")]);
  expect(
    readFileSync(await download.path(), "utf8")
      .trim()
      .split("\n"),
  ).toEqual([expect.stringContaining("actor_name"), expect.stringContaining("rotated")]);
  await page.getByLabel("Until").fill("2001-01-01");
  await expect(page.getByText("No events match")).toBeVisible();
  await admin.patch("/workspace", { locale: "en-US" });
  await admin.patch("/settings/mail", { provider: "cloudflare", from: null });
});
