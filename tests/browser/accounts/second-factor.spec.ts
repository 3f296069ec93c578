import { TOTP } from "otpauth";
import { dialog, enter, expect, group, signOut, test } from "../support/accounts.ts";
import { heading, press, toast } from "../support/screen.ts";
import { password } from "../support/server.ts";

const codeOf = (secret, steps = 0) => new TOTP({ secret }).generate({ timestamp: Date.now() + steps * 30_000 });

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
