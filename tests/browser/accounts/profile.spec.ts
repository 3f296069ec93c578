import { apiClient } from "../../../scripts/lib/api-client.ts";
import { dialog, enter, expect, group, tab, test } from "../support/accounts.ts";
import { press, row, toast } from "../support/screen.ts";
import { signIn } from "../support/server.ts";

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
