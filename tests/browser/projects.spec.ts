import { addDays } from "../../db/model/days.ts";
import { expect, phone, test } from "./support/fixtures.ts";
import { bar, chain, datesOf, requestsFor } from "./support/planning.ts";
import { card, choose, column, drag, onboarded, panel, pointIn, projectWith, row, toast } from "./support/screen.ts";

const reread = (person, { id }) => person.get(`/projects/${id}`);
const only = ({ name }) => `q=${name.split(" ")[1]}`;

async function undo(page) {
  await toast(page).getByRole("button", { name: "Undo" }).click();
  await expect(toast(page)).toHaveText("Change undone");
}

test("a project dropped on Completed has its open tasks cancelled or carried over, with Undo", async ({
  agency,
  visit,
}) => {
  const { user } = agency;
  const { project, tasks } = await projectWith(user, ["Open", { name: "Done", status: "done" }]);
  const { project: heir } = await projectWith(user, []);
  const page = await visit(user, `/projects/kanban/status?${only(project)}`);
  const dialog = page.getByRole("dialog");
  const complete = async (fate) => {
    await expect(card(column(page, "Planning"), project.name)).toBeVisible();
    await drag(page, await pointIn(card(page, project.name)), await pointIn(column(page, "Completed")));
    await expect(dialog).toContainText("It still has 1 open task");
    await dialog.getByLabel(fate).check();
    await dialog.getByRole("button", { name: "Complete project" }).click();
  };
  const openTask = () => user.get(`/tasks/${tasks.Open.id}`);

  await complete("Cancel them");
  await expect(card(column(page, "Completed"), project.name)).toBeVisible();
  expect(await openTask()).toMatchObject({ status: "cancelled" });
  await undo(page);

  await complete("Carry them over");
  await expect(dialog.getByRole("alert")).toHaveText("Choose the project that takes them.");
  await dialog.getByLabel("Carry over to").selectOption(heir.id);
  await dialog.getByRole("button", { name: "Complete project" }).click();
  await expect(toast(page)).toContainText("1 task carried over");
  expect(await openTask()).toMatchObject({ status: "todo", project_id: heir.id });
  await undo(page);

  await complete("Leave them open");
  await expect(toast(page)).toContainText("Project updated successfully");
  expect(await openTask()).toMatchObject({ status: "todo", project_id: project.id, project_closed: true });
});

test("a project dropped on another client is that client's", async ({ agency, visit }) => {
  const [first, second] = await Promise.all(
    ["Alder", "Birch"].map((name) => agency.manager.post("/clients", { name })),
  );
  const { project } = await projectWith(agency.user, [], { client_id: first.id });
  const page = await visit(agency.user, `/projects/kanban/client?client_id=${first.id},${second.id}`);
  await drag(page, await pointIn(card(page, project.name)), await pointIn(column(page, "Birch")));
  await expect.poll(() => reread(agency.user, project)).toMatchObject({ client_name: "Birch" });
});

test("a project dragged on the calendar takes its open tasks along, and its end moves alone", async ({
  agency,
  visit,
}) => {
  const { user } = agency;
  const { project, tasks } = await chain(user);
  await user.patch(`/tasks/${tasks.Script.id}`, { status: "done" });
  const page = await visit(user, `/projects/calendar?date=2030-03-01&${only(project)}`);
  const day = (date) => pointIn(page.locator(`[data-day="2030-03-${date}"]`));

  const held = { ...(await pointIn(bar(page, project))), x: (await day("05")).x };
  await drag(page, held, await day("13"));
  await page.getByRole("button", { name: "Move 2 tasks" }).click();
  await expect(bar(page, project)).toHaveAccessibleName(/Mar 12, 2030 to Mar 21, 2030/);
  expect(await datesOf(user, tasks.Shoot)).toEqual(["2030-03-14", "2030-03-15"]);
  expect(await datesOf(user, tasks.Script)).toEqual(["2030-03-04", "2030-03-05"]);
  await undo(page);
  expect(await datesOf(user, tasks.Shoot)).toEqual(["2030-03-06", "2030-03-07"]);

  await drag(page, await pointIn(page.locator("[data-grip=to]")), await day("27"));
  await expect.poll(() => reread(user, project)).toMatchObject({ start_date: "2030-03-04", end_date: "2030-03-27" });

  await bar(page, project).focus();
  for (const key of ["Space", "ArrowDown", "Space"]) await page.keyboard.press(key);
  await page.getByRole("button", { name: "Move only the project" }).press("Enter");
  await expect.poll(() => reread(user, project)).toMatchObject({ start_date: "2030-03-11", end_date: "2030-04-03" });
  await expect(bar(page, project)).toBeFocused();
  expect(await datesOf(user, tasks.Shoot)).toEqual(["2030-03-06", "2030-03-07"]);
});

test("the calendar asks for one page of its month, and is an agenda on a phone", async ({ agency, visit }) => {
  const dates = { start_date: "2031-06-10", end_date: "2031-07-02" };
  for (let n = 1; n <= 51; n++) await agency.user.post("/projects", { name: `June ${n}`, ...dates });
  const page = await visit(agency.user, "/settings", phone);
  const asked = requestsFor(page, "/projects");
  await page.goto("/projects/calendar?date=2031-06-15");
  const entries = page.getByRole("region", { name: "Tuesday, Jun 10" }).getByRole("listitem");
  await expect(entries).toHaveCount(50);
  await page.getByRole("button", { name: "Load more" }).tap();
  await expect(entries).toHaveCount(51);
  for (const params of asked) expect(params).toMatchObject({ overlaps_from: "2031-06-01", overlaps_to: "2031-06-30" });
  expect(asked[0].limit).toBe("50");

  await page.getByRole("button", { name: "Move June 1 to…" }).tap();
  await page.getByRole("button", { name: /June 12, 2031/ }).tap();
  await expect(page.getByRole("region", { name: "Thursday, Jun 12" })).toContainText("June 1Starts · until Jul 4");
  await page.getByRole("button", { name: "Next month" }).tap();
  await expect(page.getByRole("region", { name: "Friday, Jul 4" })).toContainText("June 1Ends");

  await page.setViewportSize({ width: 1440, height: 900 });
  await expect(page.getByText("51 projects with a date in this period")).toBeVisible();
  await page.getByRole("button", { name: "Show 43 more" }).click();
  await expect(page.locator("[data-span]")).toHaveCount(51);
});

test("a project at risk says why with figures, which lead to the tasks", async ({ agency, visit }) => {
  const { user } = agency;
  const { today } = (await user.get("/me")).workspace;
  const day = (days) => addDays(today, days);
  const { project, tasks } = await projectWith(
    user,
    [
      { name: "Late", due_date: day(-6) },
      { name: "Waiting", due_date: day(-1) },
      { name: "Finished", status: "done" },
      "Undated",
    ],
    { start_date: day(-20), end_date: day(-2) },
  );
  await user.post(`/tasks/${tasks.Waiting.id}/dependencies`, { depends_on_id: tasks.Late.id });
  const page = await visit(user, `/projects/at-risk?${only(project)}`);
  const reasons = page.getByRole("list", { name: "Projects at risk" }).getByRole("link");
  await expect(reasons).toHaveText([
    "2 tasks are overdue, the oldest by 6 days",
    "Only 25% is done, and 100% of the time has passed",
    /^It was to end 2 days ago, on .*, and has 3 open tasks$/,
    "A task that was to begin 1 day ago is still blocked",
  ]);
  await reasons.first().click();
  await expect(page.locator("[data-row]")).toHaveText([/Late/, /Waiting/]);

  await page.getByRole("link", { name: "Team" }).click();
  await expect(page.getByRole("row", { name: /Unassigned/ }).getByRole("cell")).toHaveText(["3", "2", "1", "0"]);
  await page.getByRole("link", { name: "1", exact: true }).click();
  await expect(page.locator("[data-row]")).toHaveText([/Finished/]);
});

test("an active project's start changes in its panel, and it leaves the list when put on hold", async ({
  agency,
  visit,
}) => {
  const { project, tasks } = await chain(agency.user, { status: "active" });
  const page = await visit(agency.user, `/projects/active?${only(project)}&open=${project.id}`);
  await panel(page)
    .getByRole("button", { name: /^Start date/ })
    .click();
  await page.getByRole("button", { name: /March 2, 2030/ }).click();
  await expect(page.getByRole("dialog", { name: "Move the open tasks too?" })).toContainText("starts 2 days earlier");
  await page.getByRole("button", { name: "Move 3 tasks" }).click();
  await expect.poll(() => datesOf(agency.user, tasks.Script)).toEqual(["2030-03-02", "2030-03-03"]);

  await page.getByRole("button", { name: "Close panel" }).click();
  await row(page, project.name)
    .getByRole("button", { name: /^Status/ })
    .click();
  await choose(page, "On Hold");
  await expect(row(page, project.name)).toBeHidden();
});

test("a copy starts on the chosen day, and its tasks depend only on each other", async ({ agency, visit }) => {
  const { project, path } = await chain(agency.user);
  const page = await visit(agency.user, `${path}?view=overview`);
  await expect(page.getByText("0 of 3 tasks done")).toBeVisible();
  await page.getByRole("button", { name: "Copy project" }).click();
  const dialog = page.getByRole("dialog", { name: "Copy project" });
  await dialog.getByLabel("Start date").click();
  await page.getByRole("button", { name: /March 18, 2030/ }).click();
  await dialog.getByRole("button", { name: "Copy project" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`Copy of ${project.name}`);

  const copies = await agency.user.all(`/tasks?project_id=${page.url().split("/").at(-2)}&sort=due_date`);
  expect(copies).toMatchObject([
    { start_date: "2030-03-18", dependency_ids: [] },
    { start_date: "2030-03-20", dependency_ids: [copies[0].id] },
    { start_date: "2030-03-22", dependency_ids: [copies[1].id] },
  ]);
});

test("a project's activity reaches past a bulk change, and its files include its tasks'", async ({ agency, visit }) => {
  const project = await onboarded(agency.manager, "Busy", "Professional");
  const tasks = await agency.manager.all(`/tasks?project_id=${project.id}`);
  await agency.manager.post("/tasks/bulk-update", { items: tasks.map(({ id }) => ({ id, priority: "urgent" })) });
  await agency.manager.raw("POST", `/tasks/${tasks[0].id}/files?name=brief.txt`, "A brief");

  const page = await visit(agency.user, `/projects/${project.id}/manage?view=activity`);
  const activity = page.getByRole("region", { name: "Project activity" });
  await expect(activity).toContainText("updated 263 tasks: priority");
  await expect(activity).toContainText("created this project");
  await page.getByRole("link", { name: "Files" }).click();
  await expect(page.getByRole("region", { name: "Project files" })).toContainText("brief.txt");
});
