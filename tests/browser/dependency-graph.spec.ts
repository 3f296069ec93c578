import { expect, test } from "./support/fixtures.ts";
import { chain } from "./support/planning.ts";
import { choose, drag, onboarded, pointIn, toast } from "./support/screen.ts";

const box = (page, { id }) => page.locator(`[data-task="${id}"]`);
const waitsFor = async (person, { id }) => (await person.get(`/tasks/${id}`)).dependency_ids;

async function draw(page, from, to) {
  await drag(page, await pointIn(box(page, from).locator(".source")), await pointIn(box(page, to)));
}

test("a link is drawn and removed, the critical path follows, and a cycle is refused by name", async ({
  agency,
  visit,
}) => {
  const { project, tasks } = await chain(agency.user);
  const post = await agency.user.post("/tasks", { name: "Post", project_id: project.id });
  const page = await visit(agency.user, `/tasks/dependencies?project_id=${project.id}`);
  await expect(page.getByText("Critical path: 3 tasks, 6 days")).toBeVisible();
  await expect(box(page, post)).not.toContainText("Critical");

  await draw(page, tasks.Edit, tasks.Script);
  await expect(toast(page)).toContainText('"Script" → "Edit" → "Shoot" → "Script"');

  await draw(page, tasks.Edit, post);
  await expect(page.getByText("Critical path: 4 tasks, 7 days")).toBeVisible();
  await expect(box(page, post).getByRole("img", { name: "Blocked" })).toBeVisible();

  const { x, y, width, height } = await box(page, tasks.Edit).boundingBox();
  await page.mouse.click(x + width + 28, y + height / 2);
  await page.getByRole("button", { name: "Remove link" }).click();
  await expect(page.getByText("4 tasks, 2 links")).toBeVisible();
  await toast(page).getByRole("button", { name: "Undo" }).click();
  await expect.poll(() => waitsFor(agency.user, post)).toEqual([tasks.Edit.id]);
});

test("links are added and removed by keyboard alone", async ({ agency, visit }) => {
  const { project, tasks } = await chain(agency.user);
  const page = await visit(agency.user, `/tasks/dependencies?project_id=${project.id}`);
  await box(page, tasks.Edit).getByRole("button", { name: "Edit", exact: true }).focus();
  for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
  const side = page.getByRole("region", { name: "Waits for" });
  await side.getByRole("button", { name: "Remove the link with Shoot" }).press("Enter");
  await expect(side.getByRole("listitem")).toHaveCount(0);

  await page.keyboard.press("Enter");
  await page.getByRole("textbox", { name: "Search tasks" }).pressSequentially("scr");
  await expect(page.getByRole("menu").locator("[data-focused]")).toHaveText("Script");
  await page.keyboard.press("Enter");
  await expect(side.getByRole("listitem")).toHaveText(["Script"]);
  expect(await waitsFor(agency.user, tasks.Edit)).toEqual([tasks.Script.id]);
});

test("263 tasks open at a readable size, none covers another, and any can be found", async ({ agency, visit }) => {
  const project = await onboarded(agency.manager, "Graphed", "Professional");
  const page = await visit(agency.user, `/tasks/dependencies?project_id=${project.id}`);
  await expect(page.locator("[data-task]")).toHaveCount(263);
  const boxes = await page.locator("[data-task]").evaluateAll((all) => all.map((one) => one.getBoundingClientRect()));
  const covers = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(boxes[0].width).toBe(220);
  expect(boxes.filter((a) => boxes.some((b) => covers(a, b)))).toEqual([]);

  await page.getByRole("button", { name: "Find a task" }).click();
  await page.getByRole("textbox", { name: "Search tasks" }).fill("publish post 20");
  await choose(page, "Publish post 20");
  const found = page.getByRole("button", { name: "Publish post 20", exact: true });
  await expect(found).toBeInViewport();
  await expect(found).toBeFocused();
});

test("closed projects are offered only when asked for", async ({ agency, visit }) => {
  const [{ project: closed }] = [await chain(agency.user, { status: "completed" }), await chain(agency.user)];
  const page = await visit(agency.user, "/tasks/dependencies");
  await expect(page).toHaveURL(/project_id=/);
  await page
    .getByRole("main")
    .getByRole("button", { name: /^Project / })
    .click();
  await page.getByRole("textbox", { name: "Search projects" }).fill(closed.name);
  await expect(page.getByText("No projects found.")).toBeVisible();
  await page.getByLabel("Include closed projects").click();
  await choose(page, closed.name);
  await expect(page).toHaveURL(new RegExp(closed.id));
});
