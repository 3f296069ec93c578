import { startOfWeek } from "../../db/model/calendar.ts";
import { addDays } from "../../db/model/days.ts";
import { expect, phone, test } from "./support/fixtures.ts";
import {
  card,
  cardNames,
  choose,
  column,
  drag,
  onboarded,
  panel,
  pointIn,
  projectWith,
  row,
  toast,
} from "./support/screen.ts";

test("a card dropped on an empty project moves there, and a closed project shows only when asked", async ({
  agency,
  visit,
}) => {
  const { id: client_id } = await agency.user.post("/clients", { name: "Boards" });
  const { tasks } = await projectWith(agency.user, ["Wanderer"], { client_id, name: "Autumn" });
  const winter = await projectWith(agency.user, [], { client_id, name: "Winter" });
  const summer = await projectWith(agency.user, ["Left over"], { client_id, name: "Summer" });
  await agency.user.post(`/projects/${summer.project.id}/complete`, {});
  const page = await visit(agency.user, `/tasks/kanban/project?client_id=${client_id}`);
  await expect(page.locator("[data-column] h2")).toHaveText(["Autumn1", "Winter0", "No project0"]);

  await drag(page, await pointIn(card(page, "Wanderer")), await pointIn(column(page, "Winter")));
  await expect(toast(page)).toContainText("Task updated successfully");
  await expect(cardNames(column(page, "Winter"))).toHaveText(["Wanderer"]);
  expect(await agency.user.get(`/tasks/${tasks.Wanderer.id}`)).toMatchObject({
    project_id: winter.project.id,
    position: tasks.Wanderer.position,
  });

  await page.getByRole("button", { name: "Remove the project state filter" }).click();
  await card(page, "Left over").getByRole("button", { name: "Left over" }).click();
  await panel(page).getByRole("button", { name: "Project: Summer" }).click();
  await page.getByLabel("Search projects").fill("Winter");
  await expect(page.getByRole("menuitemradio", { name: "Winter" })).toBeVisible();
  await page.getByLabel("Search projects").fill("Summer");
  await expect(page.getByText("No projects found.")).toBeVisible();
});

test("a card given to someone without tasks adds to their load, against their hours and time off", async ({
  agency,
  visit,
}) => {
  const { today, week_start } = (await agency.user.get("/me")).workspace;
  const nextWeek = addDays(startOfWeek(today, week_start), 7);
  const away = { from: addDays(nextWeek, 7), to: addDays(nextWeek, 13) };
  await agency.invite("Abel", "user", { weekly_hours: 10, time_off: [away] });
  const { project } = await projectWith(agency.user, [{ name: "Heavy", due_date: nextWeek, estimate_minutes: 750 }]);
  const page = await visit(agency.user, `/tasks/kanban/owner?project_id=${project.id}`);
  const weeks = page.getByRole("list", { name: "Load of Abel" }).getByRole("listitem");
  await expect(weeks).toContainText(["0 of 10 h", "0 of 10 h", "0 of 0 h", "0 of 10 h"]);
  await expect(column(page, "Abel")).toContainText("Away");

  await page.getByRole("button", { name: "Heavy", exact: true }).focus();
  for (const key of ["Space", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect(cardNames(column(page, "Abel"))).toHaveText(["Heavy"]);
  await expect(weeks.nth(1)).toContainText("12.5 of 10 h");
  await expect(weeks.getByRole("img", { name: "Too much" })).toHaveCount(1);
  await expect(page.getByRole("button", { name: "Heavy", exact: true })).toBeFocused();
});

test("on a phone, My Week is one tap from the dashboard, and a subtask is ticked off there", async ({
  agency,
  visit,
}) => {
  const wes = await agency.invite("Wes", "user");
  const { today } = (await wes.get("/me")).workspace;
  const own = (name, days) => ({ name, owner_id: wes.id, due_date: addDays(today, days) });
  const { tasks } = await projectWith(wes, [own("Late", -9), own("Later", 7), { name: "Not mine", due_date: today }]);
  await wes.post("/tasks", { ...own("My part", 0), parent_id: tasks["Not mine"].id });
  await projectWith(wes, [own("Shelved", 0)], { status: "cancelled" });
  const page = await visit(wes, "/dashboard", phone);
  await expect(column(page, "My tasks").getByRole("listitem")).toHaveText([/^Late/, /^My part/, /^Later/]);

  await page.getByRole("main").getByRole("link", { name: "My week" }).tap();
  await expect(column(page, "Overdue").getByRole("listitem")).toHaveText([/^Late/]);
  await expect(column(page, "Today").getByRole("listitem")).toHaveText([/^My part.*Not mine/]);
  await page.getByLabel("My part is done").tap();
  await expect(column(page, "Today")).toContainText("Nothing due");
  expect((await wes.get(`/tasks/${tasks["Not mine"].id}`)).subtask_done_count).toBe(1);
  await page.getByRole("button", { name: "Next week" }).tap();
  await expect(page.getByRole("main").getByRole("listitem")).toHaveText([/^Late/, /^Later/]);
});

test("a saved view is private until it is shared, and its dates follow today", async ({ agency, visit }) => {
  const { path } = await projectWith(agency.user, [{ name: "Past", due_date: "2020-01-01" }, "Undated"]);
  const page = await visit(agency.user, path);
  const views = page.getByRole("button", { name: "Saved views" });
  const seenByManager = () => agency.manager.all(`/saved-views?path=${path}`);
  await page.getByRole("button", { name: "Filter", exact: true }).click();
  await choose(page, "Due date");
  await page.getByRole("button", { name: "Before today" }).click();
  await page.keyboard.press("Escape");
  await views.click();
  await page.getByRole("button", { name: "Save this view" }).click();
  await page.getByRole("dialog").getByLabel("Name").fill("Late");
  await page.keyboard.press("Enter");
  await expect(toast(page)).toContainText("View “Late” saved");
  expect(await seenByManager()).toEqual([]);

  await page.getByRole("button", { name: "Remove the due date filter" }).click();
  await expect(row(page, "Undated")).toBeVisible();
  await views.click();
  await page.getByRole("button", { name: "Edit Late" }).click();
  await page.getByLabel("Share with the team").check();
  await page.getByRole("button", { name: "Save view" }).click();
  await expect.poll(seenByManager).toMatchObject([{ name: "Late", query: "due_date_to=today-1" }]);
  await views.click();
  await page.getByRole("link", { name: /^Late/ }).click();
  await expect(row(page, "Undated")).toBeHidden();
  await expect(row(page, "Past")).toBeVisible();

  await views.click();
  await page.getByRole("button", { name: "Delete Late" }).click();
  await expect(page.getByRole("link", { name: /^Late/ })).toBeHidden();
  await toast(page).getByRole("button", { name: "Undo" }).click();
  await expect.poll(seenByManager).toHaveLength(1);
});

test("all that match a filter are changed and deleted, loaded or not, with Undo", async ({ agency, visit }) => {
  const project = await onboarded(agency.manager, "Matching", "Executive");
  const count = async (filter) => (await agency.manager.all(`/tasks?project_id=${project.id}&${filter}`)).length;
  const content = await count("team=Content");
  expect(content).toBeGreaterThan(50);
  const page = await visit(agency.manager, `/tasks?project_id=${project.id}&team=Content`);
  const selectAll = async () => {
    await page.locator("[data-row]").getByRole("checkbox").first().check();
    await page.getByRole("button", { name: `Select all ${content} that match` }).click();
  };
  await selectAll();
  await page.getByRole("button", { name: "Set owner" }).click();
  await choose(page, "Uma");
  await expect(toast(page)).toContainText(`${content} tasks updated successfully`);
  expect(await count(`owner_id=${agency.user.id}`)).toBe(content);
  await toast(page).getByRole("button", { name: "Undo" }).click();
  await expect(toast(page)).toHaveText("Change undone");
  expect(await count("owner_id=none")).toBe(131);

  // A wider filter must not widen the selection.
  await selectAll();
  await page.getByRole("button", { name: "Remove the team filter" }).click();
  await expect(page.getByRole("button", { name: "Select all 131 that match" })).toBeVisible();
  await page.goBack();
  await selectAll();
  await page.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(page.getByText("No tasks match")).toBeVisible();
  expect(await count("")).toBe(131 - content);
  await toast(page).getByRole("button", { name: "Undo" }).click();
  await expect(page.getByText(`${content} tasks`, { exact: true })).toBeVisible();
});

test("the trash restores what one may, and says what must come back first", async ({ agency, visit }) => {
  const { project, tasks } = await projectWith(agency.user, ["Binned", "Taken along"]);
  const others = await projectWith(agency.manager, ["Not yours"]);
  const page = await visit(agency.user, "/trash");
  await agency.user.delete(`/tasks/${tasks.Binned.id}`);
  await agency.user.delete(`/projects/${project.id}`);
  await agency.manager.delete(`/tasks/${others.tasks["Not yours"].id}`);
  await expect(page.getByRole("listitem").filter({ hasText: "Not yours" })).toContainText("Ask a manager");

  await page.getByRole("button", { name: "Restore Binned" }).click();
  await expect(toast(page)).toContainText(/Failed to restore task.*project/);
  await page.getByLabel("Select Binned").check();
  await page.getByLabel(`Select ${project.name}`).check();
  await page.getByRole("button", { name: "Restore 2 selected" }).click();
  await expect(page.getByLabel("Select Binned")).toBeHidden();
  expect(await agency.user.all(`/tasks?project_id=${project.id}`)).toHaveLength(2);
});
