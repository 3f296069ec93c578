import { expect, test } from "./support/fixtures.ts";
import { choose, panel, panelSection, projectWith, row, toast } from "./support/screen.ts";

test("subtasks and a checklist are written by keyboard, counted in the list, and set the progress", async ({
  agency,
  visit,
}) => {
  const { path, tasks } = await projectWith(agency.user, ["Launch"]);
  const page = await visit(agency.user, `${path}?open=${tasks.Launch.id}`);
  const checklist = async () =>
    (await agency.user.get(`/tasks/${tasks.Launch.id}`)).checklist.map(({ name, is_done }) => [name, is_done]);
  await expect(panel(page).getByRole("button", { name: /^Progress/ })).toBeVisible();
  await page.getByLabel("Add a subtask").focus();
  await page.keyboard.type("Write\nShoot\n");
  await page.getByLabel("Add an item").focus();
  await page.keyboard.type("Logo\nLinks\nLegal\n");
  await expect(panelSection(page, "Subtasks").getByRole("link")).toHaveText(["Write", "Shoot"]);
  await page.getByLabel("Write is done").press("Space");
  await page.getByRole("checkbox", { name: "Links" }).press("Space");
  await expect(row(page, "Launch").getByRole("img", { name: "Subtasks: 1 of 2 done" })).toBeVisible();
  await expect(row(page, "Launch").getByRole("img", { name: "Checklist: 1 of 3 done" })).toBeVisible();
  await expect(panel(page).locator("dl")).toContainText("50%");
  await expect(panel(page).getByRole("button", { name: /^Progress/ })).toHaveCount(0);

  await page.getByLabel("Name of item 1").fill("New logo");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Actions for Legal" }).click();
  await choose(page, "Move up");
  await page.getByRole("button", { name: "Actions for New logo" }).click();
  await choose(page, "Remove item");
  await toast(page).filter({ hasText: "removed" }).getByRole("button", { name: "Undo" }).click();
  await expect.poll(checklist).toEqual([
    ["New logo", false],
    ["Legal", false],
    ["Links", true],
  ]);

  await page.route("**/checklist", (route) => route.abort());
  await page.getByLabel("Add an item").fill("Kept");
  await page.keyboard.press("Enter");
  await expect(panelSection(page, "Checklist").getByRole("alert")).toContainText("cannot be reached");
  await expect(page.getByLabel("Add an item")).toHaveValue("Kept");

  await panelSection(page, "Subtasks").getByRole("link", { name: "Shoot" }).click();
  await expect(panel(page).getByRole("link", { name: "Subtask of Launch" })).toBeVisible();
  await expect(panel(page).getByRole("button", { name: /^Project/ })).toHaveCount(0);
  await panel(page).getByRole("button", { name: "Parent task: Launch" }).click();
  await choose(page, "None");
  await expect(row(page, "Shoot")).toBeVisible();
  await expect(panel(page)).toContainText("removed the parent task Launch");
});

test("a dependency blocks its task, and a cycle is refused by name", async ({ agency, visit }) => {
  const { path, tasks } = await projectWith(agency.user, ["Script", "Film", "Cut"]);
  const page = await visit(agency.user, `${path}?open=${tasks.Film.id}`);
  const blocked = (scope) => scope.getByRole("img", { name: "Blocked" });
  await page.getByRole("button", { name: "Add dependency" }).click();
  await choose(page, "Script");
  await expect(blocked(panel(page))).toBeVisible();
  await page.getByRole("button", { name: "Add dependent" }).click();
  await choose(page, "Cut");
  await expect(blocked(row(page, "Cut"))).toBeVisible();

  await panelSection(page, "Depends on").getByRole("link", { name: "Script" }).click();
  await expect(panelSection(page, "Needed by").getByRole("link")).toHaveText(["Film"]);
  await page.getByRole("button", { name: "Add dependency" }).click();
  await choose(page, "Cut");
  await expect(panel(page).getByRole("alert")).toContainText('"Script" → "Cut" → "Film" → "Script"');

  await page.getByRole("button", { name: "Remove the link to Film" }).click();
  await expect(blocked(row(page, "Film"))).toBeHidden();
  await toast(page).getByRole("button", { name: "Undo" }).click();
  await expect(blocked(row(page, "Film"))).toBeVisible();
  await page.getByRole("button", { name: "Mark done" }).click();
  await expect(blocked(row(page, "Film"))).toBeHidden();
});

test("a task gets an estimate, tags and a repeat, which its next one inherits", async ({ agency, visit }) => {
  const { path, tasks } = await projectWith(agency.user, [{ name: "Report", due_date: "2031-01-31" }, "Other"]);
  const page = await visit(agency.user, `${path}?open=${tasks.Report.id}`);
  await panel(page)
    .getByRole("button", { name: /^Estimate/ })
    .click();
  await page.keyboard.type("2\n");
  await expect(panel(page).getByRole("alert")).toHaveText("Enter hours or minutes, such as 1h 30m.");
  await panel(page).getByRole("textbox", { name: "Estimate" }).fill("1.5h");
  await page.keyboard.press("Enter");
  await panel(page).getByRole("button", { name: /^Tags/ }).click();
  await page.keyboard.type("Numbers, Monthly\n");
  await panel(page)
    .getByRole("button", { name: /^Repeat/ })
    .click();
  await page.getByLabel("Unit").selectOption("month");
  await page.getByRole("button", { name: "Save repeat" }).click();
  await expect(panel(page)).toContainText("set the estimate to 1h 30m");
  await expect(panel(page)).toContainText("set the repeat to Every month");

  await page.getByRole("button", { name: "Mark done" }).click();
  await page.getByRole("link", { name: "Open the next repeat" }).click();
  await expect(panel(page).locator("dl")).toContainText(/Feb 28, 2031.*Every month.*1h 30m.*NumbersMonthly/);
  await page.getByRole("button", { name: "Close panel" }).click();
  await page.getByRole("button", { name: "Filter", exact: true }).click();
  await choose(page, "Tags");
  await page.getByLabel("Any of these tags").fill("Monthly");
  await page.keyboard.press("Enter");
  await expect(page.getByText("2 tasks", { exact: true })).toBeVisible();
});
