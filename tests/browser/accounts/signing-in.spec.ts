import { enter, expect, signOut, test } from "../support/accounts.ts";
import { heading, press, toast } from "../support/screen.ts";
import { password, signIn } from "../support/server.ts";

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
