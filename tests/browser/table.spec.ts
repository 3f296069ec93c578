import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.ts";
import { choose, onboarded, panel, projectWith, row, toast } from "./support/screen.ts";

const names = (page) => page.locator("[data-row] > [role=gridcell]:nth-child(2) > button:first-child");

test("sort, filter, group, search and the open record live in the address", async ({ agency, visit }) => {
  const { path } = await projectWith(agency.user, [
    { name: "Bravo", priority: "low", status: "review" },
    { name: "Alpha", priority: "high" },
    { name: "Charlie", priority: "high", status: "review" },
  ]);
  const page = await visit(agency.user, path);
  await page.getByRole("columnheader").getByRole("button", { name: "Name" }).click();
  await expect(names(page)).toHaveText(["Alpha", "Bravo", "Charlie"]);
  await page.getByRole("columnheader").getByRole("button", { name: "Name" }).click();
  await page.getByRole("button", { name: "Sort and group" }).click();
  await page.getByRole("group", { name: "Group by" }).getByText("Status").click();
  await expect(names(page)).toHaveText(["Alpha", "Charlie", "Bravo"]);
  await page.getByRole("button", { name: "Filter", exact: true }).click();
  await choose(page, "Priority");
  await choose(page, "High");
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Charlie", exact: true }).click();

  await page.reload();
  await expect(names(page)).toHaveText(["Alpha", "Charlie"]);
  await expect(page.getByRole("button", { name: "Review 1" })).toBeVisible();
  await expect(panel(page).getByRole("heading", { level: 2 })).toHaveText("Charlie");
  await page.goBack();
  await expect(panel(page)).toBeHidden();

  await page.keyboard.press("/");
  await page.keyboard.type("zulu");
  await page.getByRole("button", { name: "Clear filters" }).click();
  await expect(names(page)).toHaveCount(3);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export as CSV" }).click(),
  ]);
  expect(readFileSync(await file.path(), "utf8")).toMatch(/Charlie.*Bravo.*Alpha/s);
});

test("a long list draws only what is in sight, and scrolls to its end", async ({ agency, visit }) => {
  const project = await onboarded(agency.manager, "Long", "Professional");
  const page = await visit(agency.user, `/projects/${project.id}/manage`);
  await expect(page.getByText("263 tasks", { exact: true })).toBeVisible();
  await expect(async () => {
    await page.getByRole("grid").evaluate((grid) => grid.scrollTo(0, grid.scrollHeight));
    await expect(row(page, "Monthly report")).toBeVisible({ timeout: 500 });
  }).toPass();
  expect(await page.getByRole("row").count()).toBeLessThan(60);
});

test("values are edited in place, by keyboard too", async ({ agency, visit }) => {
  const { path, tasks } = await projectWith(agency.user, [{ name: "First", due_date: "2030-03-01" }, "Second"]);
  const page = await visit(agency.user, path, { timezoneId: "America/Los_Angeles" });
  const stored = (name) => agency.user.get(`/tasks/${tasks[name].id}`);
  await expect(row(page, "First")).toContainText("Mar 1, 2030");

  await page.getByRole("button", { name: "First", exact: true }).focus();
  await page.keyboard.press("F2");
  await page.keyboard.type("Never saved");
  await page.keyboard.press("Escape");
  await page.keyboard.press("F2");
  await page.keyboard.type("Renamed");
  await page.keyboard.press("Tab");
  await expect(row(page, "Renamed").getByRole("button", { name: "Status: To Do" })).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("menuitemradio", { name: "To Do" })).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(row(page, "Second").getByRole("button", { name: "Status: In Progress" })).toBeFocused();

  await row(page, "Renamed")
    .getByRole("button", { name: /^Owner/ })
    .click();
  // Enter comes before the search has answered.
  await expect(page.getByRole("textbox", { name: "Search members" })).toBeFocused();
  await page.keyboard.type("mi");
  await page.keyboard.press("Enter");
  await row(page, "Renamed")
    .getByRole("button", { name: /^Due date/ })
    .click();
  await page.getByRole("button", { name: /March 14, 2030/ }).click();
  await expect
    .poll(() => stored("First"))
    .toMatchObject({ name: "Renamed", owner_name: "Mia", due_date: "2030-03-14" });
  expect((await stored("Second")).status).toBe("in_progress");
});

test("a picker opens below its value, or above where it would not fit, and stays inside the window", async ({
  agency,
  visit,
}) => {
  const { path } = await projectWith(
    agency.user,
    Array.from({ length: 14 }, (_, index) => `Task ${index}`),
  );
  const viewport = { width: 1100, height: 640 };
  const page = await visit(agency.user, path, { viewport });
  const open = async (value) => {
    await value.click();
    await expect(page.getByRole("dialog").locator(":focus")).toBeVisible();
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const [anchor, box] = [await value.boundingBox(), await page.getByRole("dialog").boundingBox()];
    expect(
      Math.min(box.x, box.y, viewport.width - box.x - box.width, viewport.height - box.y - box.height),
    ).toBeGreaterThan(10);
    await page.keyboard.press("Escape");
    await expect(value).toBeFocused();
    if (box.y >= anchor.y + anchor.height) return "below";
    return box.y + box.height <= anchor.y ? "above" : "covering";
  };
  const statuses = page.getByRole("button", { name: /^Status:/ });
  expect(await open(statuses.first())).toBe("below");
  expect(await open(statuses.last())).toBe("above");
  expect(await open(page.getByRole("button", { name: /^Due date:/ }).last())).toBe("above");
  expect(await open(page.getByRole("button", { name: "User menu" }))).toBe("below");
});

test("selected rows are assigned and deleted together, with Undo", async ({ agency, visit }) => {
  const { path, project } = await projectWith(agency.user, ["A", "B", "C", "D"]);
  const page = await visit(agency.user, `${path}?sort=name`);
  const owners = async () =>
    (await agency.user.all(`/tasks?project_id=${project.id}&sort=name`)).map(({ owner_name }) => owner_name);
  await page.getByLabel("Select A", { exact: true }).check();
  await page.getByLabel("Select C", { exact: true }).click({ modifiers: ["Shift"] });
  await page.getByRole("button", { name: "Set owner" }).click();
  await choose(page, "Mia");
  await expect(toast(page)).toContainText("3 tasks updated successfully");
  expect(await owners()).toEqual(["Mia", "Mia", "Mia", null]);

  // A colleague's change must not push out the Undo.
  await agency.manager.post("/tasks", { name: "E", project_id: project.id });
  await expect(row(page, "E")).toBeVisible();
  await toast(page).getByRole("button", { name: "Undo" }).click();
  await expect.poll(owners).toEqual([null, null, null, null, null]);

  await page.getByRole("button", { name: "Delete", exact: true }).click();
  await expect(names(page)).toHaveText(["D", "E"]);
  await toast(page).getByRole("button", { name: "Undo" }).click();
  await expect(names(page)).toHaveText(["A", "B", "C", "D", "E"]);
});

test("a description that a colleague changed meanwhile offers both texts, and loses neither", async ({
  agency,
  visit,
}) => {
  const { tasks } = await projectWith(agency.user, [{ name: "Brief", description: "First" }]);
  const page = await visit(agency.user, `/tasks?open=${tasks.Brief.id}`);
  await panel(page).getByRole("button", { name: "Description: First" }).click();
  const editor = panel(page).getByRole("textbox", { name: "Description" });
  await editor.fill("Uma's text");
  await agency.manager.patch(`/tasks/${tasks.Brief.id}`, { description: "Mia's text" });
  await expect(toast(page)).toHaveText('"Brief" was updated by another user');
  await expect(editor).toHaveValue("Uma's text");

  await page.keyboard.press("Control+Enter");
  await expect(page.getByLabel("Their description")).toHaveText("Mia's text");
  await expect(page.getByLabel("Your description")).toHaveValue("Uma's text");
  await page.keyboard.press("Escape");
  await expect(editor).toHaveValue("Uma's text");

  await editor.press("Control+Enter");
  await page.getByLabel("Your description").fill("Mia's text, and Uma's");
  await page.getByRole("button", { name: "Save mine" }).click();
  await expect
    .poll(async () => (await agency.user.get(`/tasks/${tasks.Brief.id}`)).description)
    .toBe("Mia's text, and Uma's");
});

test("with the network cut, an edit is kept and told of, and the page catches up afterwards", async ({
  agency,
  visit,
}) => {
  const { path, project, tasks } = await projectWith(agency.user, ["Offline"]);
  const page = await visit(agency.user, `${path}?open=${tasks.Offline.id}`);
  await panel(page)
    .getByRole("button", { name: /^Description/ })
    .click();
  await page.keyboard.type("Written on a train");
  await page.context().setOffline(true);
  await page.keyboard.press("Control+Enter");
  await expect(page.getByText("Offline. Reconnecting…")).toBeVisible();
  await expect(panel(page).getByRole("alert")).toContainText("cannot be reached");
  const editor = panel(page).getByRole("textbox", { name: "Description" });
  await expect(editor).toHaveValue("Written on a train");

  await agency.manager.post("/tasks", { name: "Made meanwhile", project_id: project.id });
  await page.context().setOffline(false);
  await expect(row(page, "Made meanwhile")).toBeVisible();
  await editor.press("Control+Enter");
  await expect
    .poll(async () => (await agency.user.get(`/tasks/${tasks.Offline.id}`)).description)
    .toBe("Written on a train");
});

test("a form names the wrong field and keeps the rest; a failed load offers Retry", async ({ agency, visit }) => {
  const page = await visit(agency.user, "/projects");
  await page.getByRole("button", { name: "New project", exact: true }).click();
  const dialog = page.getByRole("dialog", { name: "New project" });
  await dialog.getByLabel("Budget").fill("lots");
  await dialog.getByLabel("Description").fill("Kept");
  await dialog.getByRole("button", { name: "Create project" }).click();
  await expect(dialog.getByRole("alert")).toHaveText(["Enter the name.", "Enter an amount of USD, such as 1250.50."]);
  await expect(dialog.getByLabel("Name")).toBeFocused();
  await dialog.getByLabel("Budget").fill("1,250.5");
  await dialog.getByLabel("Name").fill("x".repeat(201));
  await page.keyboard.press("Enter");
  await expect(dialog.getByRole("alert")).toHaveText(["Use at most 200 characters."]);
  await dialog.getByLabel("Name").fill("Rebrand");
  await page.keyboard.press("Enter");
  await expect(toast(page)).toContainText("Project created successfully");
  await expect(row(page, "Rebrand")).toContainText("$1,250.50");
  expect(await agency.user.all("/projects?q=rebrand")).toMatchObject([{ description: "Kept", budget: 125_050 }]);

  await page.route("**/api/v1/projects?*", (route) =>
    route.fulfill({ status: 400, json: { detail: "Broken on purpose." } }),
  );
  // Without a socket, nothing but the button can load the list again.
  await page.route("**/live/tickets", (route) => route.abort());
  await page.reload();
  await expect(toast(page)).toContainText("ErrorFailed to load projects");
  await expect(page.getByRole("main")).toContainText("Broken on purpose.");
  await page.unroute("**/api/v1/projects?*");
  await page.getByRole("button", { name: "Retry" }).click();
  await expect(row(page, "Rebrand")).toBeVisible();
});

test("a long text is not lost to Escape or a reload, and Back closes a dialog", async ({ agency, visit }) => {
  const { path } = await projectWith(agency.user, ["Essay"]);
  const page = await visit(agency.user, path);
  await page.getByRole("button", { name: "Essay", exact: true }).click();
  await panel(page)
    .getByRole("button", { name: /^Description/ })
    .click();
  await page.keyboard.type("Half an hour of work");
  await page.keyboard.press("Escape");
  await toast(page).getByRole("button", { name: "Undo" }).click();
  await expect(panel(page).getByRole("textbox", { name: "Description" })).toHaveValue("Half an hour of work");
  const isWarned = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  expect(await isWarned()).toBe(true);
  await panel(page).getByRole("textbox", { name: "Description" }).press("Control+Enter");
  await expect.poll(isWarned).toBe(false);

  await page.getByRole("button", { name: "New", exact: true }).click();
  await choose(page, "New Task");
  await expect(page.getByRole("dialog", { name: "New task" })).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
});
