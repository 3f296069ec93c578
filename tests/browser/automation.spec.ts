import { expect, phone, test } from "./support/fixtures.ts";
import { choose, projectWith, toast } from "./support/screen.ts";
import { faultsOf } from "./support/walk.ts";

const clause = (page, name) => page.getByRole("group", { name, exact: true });
const sentence = (page) => page.locator("[data-sentence]");

/** Opens a blank of the sentence, and picks from its list. */
async function pick(scope, blank, option) {
  const page = scope.page?.() ?? scope;
  await scope.getByRole("button", { name: new RegExp(`^${blank}`) }).click();
  await choose(page, option);
}

test("a manager builds a rule, tries it, sets it off and reads its run", async ({ agency, visit }) => {
  const { manager, user } = agency;
  const { project, tasks } = await projectWith(manager, ["Cut the trailer", "Mix the sound"]);
  const trailer = tasks["Cut the trailer"];
  await manager.patch(`/tasks/${trailer.id}`, { owner_id: user.id });
  const page = await visit(manager, "/automation/tasks");
  await page.getByRole("button", { name: "New rule" }).click();
  await pick(page, "Trigger", /^a task is done/);
  await pick(page, "Add condition", /^projectTask/);
  await clause(page, "Condition 1")
    .getByRole("button", { name: /^Value/ })
    .click();
  await page.keyboard.type(project.name);
  await choose(page, project.name);
  await page.keyboard.press("Escape");
  await pick(page, "Add condition", /^nameTask/);
  await pick(clause(page, "Condition 2"), "Comparison", /^contains/);
  await clause(page, "Condition 2").getByLabel("Value").fill("trailer");
  await pick(page, "Add action", "create tasks");
  const action = clause(page, "Action 1");
  await action.getByLabel("Days from the trigger").fill("3");
  await pick(action, "Owner", "Its owner");

  // A refusal names each gap where it is, and takes nothing away. Nor does a visit to another page.
  await page.getByRole("button", { name: "Create rule" }).click();
  await expect(page.getByRole("alert")).toHaveText(["Enter a name.", "Enter a name, or choose a template."]);
  await expect(page.getByLabel("Name", { exact: true })).toBeFocused();
  await page.keyboard.type("Deliver finished trailers");
  await page.getByRole("link", { name: "Overview", exact: true }).click();
  await page.getByRole("link", { name: "Go on editing" }).click();
  await action.getByLabel("Task name", { exact: true }).fill("Deliver ");
  await pick(action, "Insert a detail", "The record's name");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(sentence(page)).toHaveText(
    `When a task is done, if project is ${project.name} and name contains trailer, then create the task “Deliver {name}” for its owner, due 3 days later.`,
  );

  const trial = page.getByRole("region", { name: "Try it" });
  await pick(trial, "Choose a task", "Mix the sound");
  await expect(trial).toContainText(/would not act.*It is Mix the sound/);
  await pick(trial, "Mix the sound", "Cut the trailer");
  await expect(trial).toContainText(/The rule would act.*Deliver Cut the trailer/);
  const names = async () => (await manager.all(`/tasks?project_id=${project.id}&sort=name`)).map(({ name }) => name);
  expect(await names()).toEqual(["Cut the trailer", "Mix the sound"]);

  await page.getByRole("button", { name: "Create rule" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Deliver finished trailers");
  for (const { id } of Object.values(tasks)) await user.patch(`/tasks/${id}`, { status: "done" });
  await expect(page.getByRole("region", { name: "Recent runs" })).toContainText(/DoneCut the trailer.*Deliver Cut the/);
  expect(await names()).toEqual(["Cut the trailer", "Deliver Cut the trailer", "Mix the sound"]);

  await page.getByRole("link", { name: "Task Automation" }).click();
  const rule = page.getByRole("listitem", { name: "Deliver finished trailers" });
  await rule.getByRole("switch").click();
  await expect(toast(page)).toContainText("Automation rule updated successfully");
  expect(await manager.all("/automation-rules?q=trailers")).toMatchObject([{ enabled: false, execution_count: 1 }]);
  await rule.getByRole("link", { name: "1 run" }).click();
  const runs = page.getByRole("list", { name: "Runs" }).locator("> li");
  await expect(runs).toHaveCount(1);
  await runs.getByRole("link", { name: /Deliver Cut the trailer/ }).click();
  await expect(page.getByRole("complementary", { name: "Task details" })).toContainText(/Deliver Cut the trailer.*Uma/);

  await page.goto("/analytics/system-usage");
  const figures = page.getByRole("region", { name: "Automation runs" });
  await figures
    .getByRole("row", { name: /Deliver finished trailers/ })
    .getByRole("link")
    .first()
    .click();
  await expect(runs).toHaveText([/Deliver finished trailers · Cut the trailer/]);
});
