import { expect, phone, test } from "./support/fixtures.ts";
import { bar, chain, datesOf, dragBy, requestsFor } from "./support/planning.ts";
import { onboarded, panel, pointIn, projectWith, toast } from "./support/screen.ts";

async function timelineOfChain({ user }, visit, options?) {
  const { path, tasks } = await chain(user);
  const page = await visit(user, `${path}?view=timeline`, options);
  await expect(page.locator("[data-arrow]")).toHaveCount(2);
  const dayWidth = (await bar(page, tasks.Script).boundingBox()).width / 2;
  return { page, dayWidth, ...tasks };
}

test("a dragged task pushes those that depend on it if asked, and Undo takes all back", async ({ agency, visit }) => {
  const { page, dayWidth, Script, Shoot, Edit } = await timelineOfChain(agency, visit);
  const starts = () => Promise.all([Script, Shoot, Edit].map(async (task) => (await datesOf(agency.user, task))[0]));
  await expect(page.getByRole("img", { name: "Blocked" })).toHaveCount(2);

  await dragBy(page, bar(page, Script), 3 * dayWidth);
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    /Shoot.*Mar 7.*Mar 9/,
    /Edit.*Mar 9.*Mar 10/,
  ]);
  await page.getByRole("button", { name: "Push 2 tasks" }).click();
  await expect(bar(page, Edit)).toHaveAccessibleName("Edit, Mar 9, 2030 to Mar 10, 2030");
  expect(await starts()).toEqual(["2030-03-07", "2030-03-08", "2030-03-09"]);
  await expect(panel(page)).toBeHidden();

  await toast(page).getByRole("button", { name: "Undo" }).click();
  await expect(toast(page)).toHaveText("Change undone");
  expect(await starts()).toEqual(["2030-03-04", "2030-03-06", "2030-03-08"]);

  await dragBy(page, bar(page, Script), 3 * dayWidth);
  await page.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await expect(page.locator("[data-arrow][stroke-dasharray]")).toHaveCount(0);

  await dragBy(page, page.locator("[data-grip=to]").first(), 3 * dayWidth);
  await page.getByRole("button", { name: "Move only this task" }).click();
  await expect(toast(page)).toContainText("Task updated successfully");
  expect(await datesOf(agency.user, Script)).toEqual(["2030-03-04", "2030-03-08"]);
  expect(await datesOf(agency.user, Shoot)).toEqual(["2030-03-06", "2030-03-07"]);
  await expect(page.locator("[data-arrow][stroke-dasharray]")).toHaveCount(1);
});

test("a bar moves and resizes by keyboard alone, and keeps the focus", async ({ agency, visit }) => {
  const { page, Script, Edit } = await timelineOfChain(agency, visit);
  await bar(page, Script).focus();
  const keys = "ArrowDown ArrowDown Space ArrowRight Escape Space ArrowDown Shift+ArrowRight Alt+ArrowLeft Space";
  for (const key of keys.split(" ")) await page.keyboard.press(key);
  await expect(page.getByText("Edit dropped on Mar 14, 2030 to Mar 17, 2030.")).toBeAttached();
  await expect.poll(() => datesOf(agency.user, Edit)).toEqual(["2030-03-14", "2030-03-17"]);
  await expect(bar(page, Edit)).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(panel(page).getByRole("heading", { level: 2 })).toHaveText("Edit");
});

test("on a phone a bar moves by a long touch", async ({ agency, visit }) => {
  const { page, dayWidth, Script } = await timelineOfChain(agency, visit, phone);
  const session = await page.context().newCDPSession(page);
  const { x, y } = await pointIn(bar(page, Script));
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
  await expect(bar(page, Script)).toHaveClass(/ring-2/);
  for (const days of [1, 2])
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x - days * dayWidth, y }] });
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => datesOf(agency.user, Script)).toEqual(["2030-03-02", "2030-03-03"]);
});

test("a task with only a due date moves without gaining a start, and gains one when stretched", async ({
  agency,
  visit,
}) => {
  const { project, tasks } = await projectWith(agency.user, [{ name: "Post", due_date: "2030-03-06" }]);
  const page = await visit(agency.user, `/tasks/timeline?date=2030-03-04&project_id=${project.id}`);
  await page.getByRole("button", { name: "Move Post to…" }).click();
  await page.getByRole("button", { name: /March 12, 2030/ }).click();
  await expect.poll(() => datesOf(agency.user, tasks.Post)).toEqual([null, "2030-03-12"]);

  const { width } = await bar(page, tasks.Post).boundingBox();
  await dragBy(page, page.locator("[data-grip=from]"), -2 * width);
  await expect.poll(() => datesOf(agency.user, tasks.Post)).toEqual(["2030-03-10", "2030-03-12"]);

  await agency.user.patch(`/projects/${project.id}`, { status: "cancelled" });
  await expect(page.getByText("No tasks match")).toBeVisible();
});

test("the timeline asks for one page of its period at a time, and draws only the rows in sight", async ({
  agency,
  visit,
}) => {
  const project = await onboarded(agency.manager, "Timed", "Professional");
  const page = await visit(agency.user, "/settings");
  const asked = requestsFor(page, "/tasks");
  await page.goto(`/tasks/timeline?zoom=quarters&project_id=${project.id}`);
  const grid = page.getByRole("grid");
  await expect(grid).toHaveAttribute("aria-rowcount", "51");
  await expect(page.getByText("263 tasks with a date in this period")).toBeVisible();
  await expect(page.locator("[data-today]")).toBeVisible();

  // A task that is moved past the loaded page stays in its row.
  const first = page.locator("[data-span]").first();
  const id = await first.getAttribute("data-span");
  await first.focus();
  for (const key of ["Space", ...Array(8).fill("ArrowDown"), "Space"]) await page.keyboard.press(key);
  await page.getByRole("button", { name: "Move only this task" }).click();
  await expect(grid).toHaveAttribute("aria-rowcount", "52");
  await expect(first).toHaveAttribute("data-span", id);

  await grid.locator("..").evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight));
  await expect(grid).toHaveAttribute("aria-rowcount", "102");
  expect(await page.locator("[data-span]").count()).toBeLessThan(50);

  await page.getByRole("button", { name: "Next period" }).click();
  await expect(page.getByText("No tasks match")).toBeVisible();
  const day = expect.stringMatching(/^\d{4}-/);
  expect(asked.length).toBeGreaterThan(2);
  for (const params of asked) {
    expect(params).toMatchObject({ overlaps_from: day, overlaps_to: day, project_closed: "false" });
    expect(Number(params.limit)).toBeLessThanOrEqual(100);
  }
});
