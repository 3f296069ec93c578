import { readFile } from "node:fs/promises";
import { addDays } from "../../db/model/days.ts";
import { expect, test } from "./support/fixtures.ts";
import { choose, column, projectWith, row, toast } from "./support/screen.ts";
import { navigatorOf } from "./support/walk.ts";

test("a custom report is built, saved and pinned, and the live dashboard brings it in its one request", async ({
  agency,
  visit,
}) => {
  const dee = await agency.invite("Dee", "manager");
  const { today } = (await dee.get("/me")).workspace;
  const task = (name, days, priority) => ({ name, priority, owner_id: dee.id, due_date: addDays(today, days) });
  const { project } = await projectWith(dee, [
    task("Brief", -2, "high"),
    task("Copy", 0, "high"),
    task("Edit", 3, "low"),
  ]);
  const page = await visit(dee, "/analytics/custom");
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const figures = column(page, "Figures");

  await page.getByLabel("Group by").selectOption("Priority");
  await press("Filter");
  await choose(page, "Project");
  await page.getByRole("dialog").getByRole("textbox").fill(project.name);
  await choose(page, project.name);
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await expect(figures.getByRole("row")).toHaveText(["PriorityTasks", "High2", "Low1", "Total3"]);
  const [download] = await Promise.all([page.waitForEvent("download"), press("Export as CSV")]);
  expect(await readFile(await download.path(), "utf8")).toContain("priority,count\r\nHigh,2\r\nLow,1\r\n");

  await press("Save report");
  await page.getByRole("dialog").getByLabel("Name").fill("Urgency");
  await page.keyboard.press("Enter");
  await press("Pin to dashboard");
  await expect(toast(page)).toHaveText("Pinned to your dashboard");
  await press("Lines");
  await expect(figures.getByRole("link", { name: /Tasks: \d/ }).first()).toBeVisible();
  await press("Discard changes");
  await expect(figures.getByRole("row")).toHaveCount(4);

  const open = navigatorOf(page);
  await open("/profile");
  const asked = [];
  page.on("request", (request) => request.resourceType() === "fetch" && asked.push(new URL(request.url()).pathname));
  await open("/dashboard");
  const mine = column(page, "My tasks").getByRole("listitem");
  await expect(mine).toHaveText([/^Brief/, /^Copy/, /^Edit/]);
  await expect(column(page, "Urgency").getByRole("row")).toContainText(["Priority", "High2", "Low1", "Total3"]);
  expect(asked).toEqual(["/api/v1/dashboard"]);

  await page.getByLabel("Copy is done").click();
  await agency.user.post("/tasks", { ...task("Rush", -1, "low"), project_id: project.id });
  await expect(mine).toHaveText([/^Brief/, /^Rush/, /^Edit/]);
  await expect(column(page, "Urgency").getByRole("row")).toContainText(["High1", "Low2"]);
  await expect(column(page, "Just changed").getByRole("listitem").first()).toContainText("Uma created the task Rush");

  await page.getByRole("link", { name: /^Overdue tasks ?2/ }).click();
  await expect(page.getByRole("main").getByRole("row")).toContainText(["Brief", "Rush"]);
  await expect(row(page, "Edit")).toBeHidden();
  await page.goBack();
  await column(page, "Urgency").getByRole("row", { name: "Low" }).getByRole("link").click();
  await expect(page.getByRole("main").getByRole("row")).toContainText(["Rush", "Edit"]);
  await expect(row(page, "Brief")).toBeHidden();
});
