import { expect, test } from "./support/fixtures.ts";
import { choose, column, firstDialog, panel, press, projectWith, row, toast } from "./support/screen.ts";

test("a project is saved as a template, edited, and used for a new one, whose task takes a checklist", async ({
  agency,
  visit,
}) => {
  const { manager } = agency;
  const tasks = [
    { name: "Book the hall", due_date: "2027-01-06" },
    { name: "Invite the press", due_date: "2027-01-14" },
  ];
  const { project, path } = await projectWith(manager, tasks, { start_date: "2027-01-04" });
  const page = await visit(manager, path);
  await press(page, "More actions");
  await choose(page, "Save as template");
  const line = (number) => firstDialog(page).getByRole("group", { name: `in row ${number}` });
  await expect(line(2).getByLabel("Due day")).toHaveValue("10");
  await press(line(2), "Details");
  await line(2).getByLabel("Depends on").click();
  await choose(page, "Book the hall");
  await page.keyboard.press("Escape");
  await press(line(1), "Row actions");
  await choose(page, "Add subtask");
  await line(2).getByLabel("Task name").fill("Pay the deposit");
  await line(2).getByLabel("Due day").fill("soon");
  await press(page, "Create template");
  await expect(line(2)).toContainText("Enter a whole number of days.");
  await line(2).getByLabel("Due day").fill("1");
  await press(page, "Create template");
  await press(toast(page), "Open");
  await expect(column(page, "Schedule").getByRole("listitem")).toHaveText([
    /Book the hall.*Day 2/,
    /Pay the deposit.*Day 1/,
    /After Book the hall.*Day 10/,
  ]);
  for (const shelf of ["Content plans", "Reports"])
    await expect(column(page, shelf).getByRole("link").first()).toBeVisible();

  await press(panel(page), "Use template");
  await expect(column(page, "Preview")).toContainText("Invite the press");
  await firstDialog(page).getByLabel("Project name").fill(`${project.name} again`);
  await press(page, "Create project");
  await expect(page.locator("h1")).toContainText(`${project.name} again`);
  await press(row(page, "Book the hall"), "Book the hall");
  await expect(column(page, "Subtasks")).toContainText("Pay the deposit");
  await press(column(page, "Checklist"), "From template");
  await firstDialog(page).getByLabel("Template", { exact: true }).click();
  await choose(page, "Campaign launch");
  await press(page, "Add checklist");
  await expect(column(page, "Checklist").getByRole("checkbox")).toHaveCount(10);
});
