import { dialog, enter, expect, group, test } from "../support/accounts.ts";
import { choose, heading, panel, press, row, toast } from "../support/screen.ts";
import { password } from "../support/server.ts";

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
