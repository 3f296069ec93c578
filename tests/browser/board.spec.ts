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
  toast,
} from "./support/screen.ts";

async function boardWith(agency, visit, tasks, options?) {
  const made = await projectWith(agency.user, tasks);
  return { ...made, page: await visit(agency.user, `${made.path}?view=board`, options) };
}

test("with T1 to T3 filtered out, T4 dragged to the end stays there, and Undo puts it back", async ({
  agency,
  visit,
}) => {
  const { page } = await boardWith(
    agency,
    visit,
    [1, 2, 3, 4, 5, 6].map((n) => ({ name: `T${n}`, team: n > 3 ? "QA" : null })),
  );
  await page.getByRole("button", { name: "Filter", exact: true }).click();
  await choose(page, "Team");
  await choose(page, "QA");
  await page.keyboard.press("Escape");
  const names = cardNames(column(page, "To Do"));
  await expect(names).toHaveText(["T4", "T5", "T6"]);

  await drag(page, await pointIn(card(page, "T4")), await pointIn(card(page, "T6"), 0.95));
  await expect(names).toHaveText(["T5", "T6", "T4"]);
  await expect(panel(page)).toBeHidden();
  await expect(toast(page)).toContainText("Task updated successfully");
  await page.reload();
  await expect(names).toHaveText(["T5", "T6", "T4"]);

  await drag(page, await pointIn(card(page, "T6")), await pointIn(column(page, "Done")));
  await toast(page).getByRole("button", { name: "Undo" }).click();
  await expect(toast(page)).toHaveText("Change undone");
  await page.reload();
  await expect(names).toHaveText(["T5", "T6", "T4"]);
});

test("a card moves by keyboard alone, says so, and keeps the focus", async ({ agency, visit }) => {
  const { page, tasks } = await boardWith(agency, visit, ["A", "B", { name: "C", status: "in_progress" }]);
  await page.getByRole("button", { name: "A", exact: true }).focus();
  for (const key of [
    "ArrowDown",
    "Space",
    "ArrowRight",
    "ArrowRight",
    "Escape",
    "Space",
    "ArrowRight",
    "ArrowUp",
    "Space",
  ])
    await page.keyboard.press(key);

  await expect(cardNames(column(page, "In Progress"))).toHaveText(["B", "C"]);
  await expect(page.getByText("B moved to In Progress, place 1.")).toBeAttached();
  await expect(page.getByRole("button", { name: "B", exact: true })).toBeFocused();
  await expect.poll(async () => (await agency.user.get(`/tasks/${tasks.B.id}`)).status).toBe("in_progress");

  await page.keyboard.press("Enter");
  await expect(panel(page).getByRole("heading", { level: 2 })).toHaveText("B");
  await expect(panel(page)).toContainText("changed the status from To Do to In Progress");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("button", { name: "B", exact: true })).toBeFocused();
});

test("on a phone a card moves by a long touch, and through its menu", async ({ agency, visit }) => {
  const { page } = await boardWith(agency, visit, ["A", "B", "C"], phone);
  const cdp = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => cdp.send("Input.dispatchTouchEvent", { type, touchPoints });
  const [from, to] = [await pointIn(card(page, "A")), await pointIn(card(page, "B"), 0.9)];

  await touch("touchStart", from);
  await expect(card(page, "A")).toHaveClass(/opacity-40/);
  for (const share of [0.3, 0.6, 1]) await touch("touchMove", { x: to.x, y: from.y + (to.y - from.y) * share });
  await touch("touchEnd");
  await expect(cardNames(column(page, "To Do"))).toHaveText(["B", "A", "C"]);

  await card(page, "C").getByRole("button", { name: "Move to…" }).tap();
  await choose(page, "Review");
  await expect(cardNames(column(page, "Review"))).toHaveText(["C"]);
});

test("a column loads page by page, and counts all its cards", async ({ agency, visit }) => {
  const project = await onboarded(agency.manager, "Paged", "Executive");
  const page = await visit(agency.user, `/projects/${project.id}/manage?view=board`);
  const todo = column(page, "To Do");
  await expect(todo.getByRole("heading")).toHaveText("To Do131");
  for (const count of [50, 100, 131]) {
    await expect(cardNames(todo)).toHaveCount(count);
    await todo.getByRole("list").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  }
});

test("a move shows at once, and rolls back with the reason when it is refused", async ({ agency, visit }) => {
  const { page } = await boardWith(agency, visit, ["A"]);
  const held = Promise.withResolvers();
  await page.route("**/move", async (route) => {
    await held.promise;
    await route.abort();
  });
  await drag(page, await pointIn(card(page, "A")), await pointIn(column(page, "Review")));
  await expect(cardNames(column(page, "Review"))).toHaveText(["A"]);
  held.resolve();
  await expect(toast(page)).toContainText("Failed to update taskRevel cannot be reached");
  await expect(cardNames(column(page, "To Do"))).toHaveText(["A"]);

  await page.unroute("**/move");
  await toast(page).getByRole("button", { name: "Retry" }).click();
  await expect(toast(page)).toContainText("Task updated successfully");
  await expect(cardNames(column(page, "Review"))).toHaveText(["A"]);
});

test("a task added to a column inherits the column and the project", async ({ agency, visit }) => {
  const { page } = await boardWith(agency, visit, ["A"]);
  await page.getByRole("button", { name: "Add to Review" }).click();
  await page.getByRole("dialog").getByLabel("Name").fill("<b>Bold</b> & plain");
  await page.keyboard.press("Enter");
  await expect(cardNames(column(page, "Review"))).toHaveText(["<b>Bold</b> & plain"]);
});
