import { tenant } from "../../api/outside/start.ts";
import { enter, expect, group, signOut, tab, test } from "../support/accounts.ts";
import { heading, press, toast } from "../support/screen.ts";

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

test("Microsoft is set up, and signs in a member whose address its tenant owns", async ({ workspace, visit }) => {
  const admin = await visit(workspace.admin, "/settings?view=sign-in");
  await press(admin, "Set up Microsoft");
  await enter(admin, { "Tenant ID": tenant, "Client ID": "revel", "Client secret": "provider-secret" });
  await expect(admin.getByRole("dialog")).toHaveCount(0);

  const { email } = await workspace.member("Max");
  const page = await visit(workspace.nobody, "/tasks");
  workspace.providers.person = { sub: "not-max", email };
  await press(page, "Continue with Microsoft");
  await expect(toast(page)).toContainText(/verified/i);
  workspace.providers.person = { sub: "max", email, xms_edov: true };
  await press(page, "Continue with Microsoft");
  await expect(heading(page)).toHaveText("Tasks");
  await press(page, "User menu");
  await expect(page.getByText(email)).toBeVisible();
  await workspace.admin.patch("/settings/sign-in", { microsoft: null });
});

test("a phone is added and gets a code, behind a check whose tokens serve once each", async ({ workspace, visit }) => {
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
