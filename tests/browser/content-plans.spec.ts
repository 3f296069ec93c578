import { expect, test } from "./support/fixtures.ts";
import { choose, column, firstDialog, onboarded, panel, press, row, toast } from "./support/screen.ts";

test("a manager makes a template and a plan, and fills it once", async ({ agency, visit }) => {
  const { manager } = agency;
  const name = `Reed ${crypto.randomUUID().slice(0, 8)}`;
  const client = await manager.post("/clients", { name, time_zone: "Europe/Berlin" });
  const page = await visit(manager, "/content-plans/templates");
  await press(page, "New template");
  await firstDialog(page).getByLabel("Name").fill(name);
  await firstDialog(page).getByLabel("Theme").fill("Monday tip");
  await press(page, "Add slot");
  const second = firstDialog(page).getByRole("group", { name: "Slot 2" });
  await second.getByLabel("Day").selectOption("Monday");
  await press(page, "Create template");
  await expect(second).toContainText("already has a slot at this time");
  await second.getByLabel("Channel").selectOption("LinkedIn");
  await press(page, "Create template");
  await expect(column(page, name)).toContainText("09:00 LinkedIn post");

  await page.goto(`/clients/${client.id}`);
  await press(page, "New content plan");
  await firstDialog(page).getByLabel("Title").fill("Launch");
  await press(page, "Create content plan");
  await expect(toast(page)).toContainText("Content Plan Created");
  await column(page, "Content plans")
    .getByRole("link", { name: /Launch/ })
    .click();

  await press(page, "Choose a template");
  await firstDialog(page).getByLabel("Template").selectOption(name);
  await expect(firstDialog(page)).toContainText("Monday tip");
  await page.getByRole("button", { name: /^Fill \d+ slots$/ }).click();
  await expect(row(page, "Monday tip").first()).toContainText("9:00");
  await press(page, "Fill from template");
  await firstDialog(page).getByLabel("Template").selectOption(name);
  await expect(firstDialog(page).getByRole("button", { name: "Fill slots" })).toBeDisabled();
  await press(page, "Cancel");

  await press(page, "More actions");
  await page.getByRole("menuitem", { name: "Delete content plan" }).click();
  await expect(toast(page)).toContainText("Content Plan Deleted");
});

test("a retainer's slot shows its tasks, and a task its posts", async ({ agency, visit }) => {
  const { manager } = agency;
  const name = `Sedge ${crypto.randomUUID().slice(0, 8)}`;
  await onboarded(manager, name, "Creator 10");
  const [plan] = await manager.all(`/content-plans?q=${name}`);
  const page = await visit(manager, `/projects/${plan.project_id}/manage`);
  await page.getByRole("link", { name: /Content plan.*0 of 10 published/ }).click();
  await press(page, "Video 2");
  const tasks = column(panel(page), "Tasks");
  await expect(tasks.getByRole("link")).toHaveText(["Script video 2", "Edit and publish video 2"]);

  await press(tasks, "Link a task");
  await choose(page, /Monthly report/);
  await tasks.getByRole("link", { name: "Monthly report" }).click();
  const posts = column(panel(page), "Posts");
  await posts.getByRole("link", { name: "Video 2" }).hover();
  await press(posts, "Remove the link to Video 2");
  await expect(posts.getByRole("link")).toHaveCount(0);
});
