import { expect, test } from "./support/fixtures.ts";
import { choose, toast } from "./support/screen.ts";

test("a manager creates, edits, copies and deletes a package", async ({ agency, visit }) => {
  const page = await visit(agency.manager, "/services");
  const dialog = page.getByRole("dialog");
  const stored = async () => agency.manager.all("/service-packages?category=Newsletters");
  await page.getByRole("button", { name: "New package" }).click();
  await dialog.getByLabel("Name", { exact: true }).fill("Weekly");
  await dialog.getByLabel("Service").fill("Newsletters");
  await dialog.getByLabel("Price").fill("450");
  await dialog.getByLabel("Features").fill("Copy\nDesign");
  await dialog.getByRole("button", { name: "Add deliverable" }).click();
  await dialog.getByLabel("Quantity of deliverable 1").fill("4");
  await dialog.getByRole("button", { name: "Add template" }).click();
  const template = dialog.getByRole("group", { name: "Template 1" });
  await template.getByLabel("Quantity").fill("4");
  await template.getByLabel("Days between").fill("7");
  await expect(dialog).toContainText("Onboarding makes 4 tasks");
  await dialog.getByRole("button", { name: "Create package" }).click();
  await expect(template.getByRole("alert")).toHaveText("Enter a name.");
  await template.getByLabel("Task name").fill("Write issue");
  await dialog.getByRole("button", { name: "Create package" }).click();
  await expect(toast(page)).toContainText("Service package created successfully");

  const service = page.getByRole("region", { name: "Newsletters" });
  await expect(service).toContainText(/rule: has not run yet.*Weekly.*\$450\.00.*CopyDesign4 posts4 tasks/);
  const [{ task_templates }] = await stored();

  await service.getByRole("button", { name: "Edit Weekly" }).click();
  await template.getByLabel("Team").selectOption("Design");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Keep editing" }).click();
  await dialog.getByRole("button", { name: "Save package" }).click();
  await expect(toast(page)).toContainText("Service package updated successfully");
  expect((await stored())[0].task_templates).toEqual([{ ...task_templates[0], team: "Design" }]);

  await service.getByRole("button", { name: "Copy Weekly" }).click();
  await dialog.getByRole("button", { name: "Create package" }).click();
  await expect(service.getByRole("heading", { level: 3 })).toHaveText(["Weekly", "Weekly (copy)"]);
  await service
    .getByRole("article", { name: "Weekly", exact: true })
    .getByRole("button", { name: "More actions" })
    .click();
  await choose(page, "Delete service package");
  await expect(toast(page)).toContainText("Service package deleted successfully");
  expect(await stored()).toMatchObject([{ name: "Weekly (copy)", task_count: 4, price: 45_000 }]);
});

test("a user reads packages, and is offered nothing that the server would refuse", async ({ agency, visit }) => {
  await agency.user.post("/clients", { name: "Waiting" });
  const page = await visit(agency.user, "/services");
  await page.getByRole("link", { name: "Professional" }).click();
  await expect(page.getByRole("region", { name: "Task templates" })).toContainText("Monthly report");
  await expect(page.getByRole("button", { name: /New package|^Edit|^Copy/ })).toHaveCount(0);
  await page.goto("/clients/onboarding");
  await expect(page.getByRole("button", { name: "Waiting", exact: true })).toBeVisible();
  await expect(page.getByRole("button", { name: "Onboard", exact: true })).toHaveCount(0);
});
