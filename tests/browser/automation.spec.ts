import { once } from "node:events";
import { createServer } from "node:http";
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
  await expect(trial).toContainText(/would not act.*Its value: Mix the sound/);
  await pick(trial, "Mix the sound", "Cut the trailer");
  await expect(trial).toContainText(/The rule would act.*Deliver Cut the trailer/);
  const names = async () => (await manager.all(`/tasks?project_id=${project.id}&sort=name`)).map(({ name }) => name);
  expect(await names()).toEqual(["Cut the trailer", "Mix the sound"]);

  await page.getByRole("button", { name: "Create rule" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Deliver finished trailers");
  for (const { id } of Object.values(tasks)) await user.patch(`/tasks/${id}`, { status: "done" });
  await expect(page.getByRole("region", { name: "Recent runs" })).toContainText(/DoneCut the trailer.*Deliver Cut the/);
  expect(await names()).toEqual(["Cut the trailer", "Deliver Cut the trailer", "Mix the sound"]);

  await page.getByRole("link", { name: "Task Automation", exact: true }).click();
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

test("an admin changes a default rule, and sees to a failed and a stopped one, which a user only reads", async ({
  agency,
  visit,
}) => {
  const { admin, user, outsidePort } = agency;
  const [shipped] = await admin.all("/automation-rules?q=tiktok");
  const page = await visit(admin, `/automation/rules/${shipped.id}`);
  const packages = page.getByRole("list", { name: "Package rules" }).getByRole("listitem");
  await expect(packages).toHaveCount((await admin.all("/service-packages?category=TikTok+Management")).length);
  await packages.first().locator("summary").click();
  await expect(packages.first().getByRole("row", { name: /Monthly report/ })).toBeVisible();
  await pick(page, "Add action", "notify");
  await pick(clause(page, "Action 2"), "Recipients", "All managers");
  await page.keyboard.press("Escape");
  await page.getByLabel("Message", { exact: true }).fill("{name} has begun");
  await page.route("**/api/v1/automation-rules/*", (route) => route.abort(), { times: 1 });
  await page.getByRole("button", { name: "Save rule" }).click();
  await expect(page.getByRole("form", { name: "Rule" })).toContainText("Not saved. Revel cannot be reached.");
  await page.getByRole("button", { name: "Save rule" }).click();
  await expect(toast(page)).toContainText("Automation rule updated successfully");
  const { actions } = await admin.get(`/automation-rules/${shipped.id}`);
  expect(actions).toMatchObject([...shipped.actions, { to: ["managers"], message: "{name} has begun" }]);
  await admin.patch(`/automation-rules/${shipped.id}`, { actions: shipped.actions });
  await expect(sentence(page)).not.toContainText("notify");

  let answer = 503;
  const receiver = createServer((_request, response) => response.writeHead(answer, { Connection: "close" }).end());
  await once(receiver.listen(outsidePort, "127.0.0.1"), "listening");
  const { project, tasks } = await projectWith(admin, ["Seesaw"]);
  const inProject = { field: "project_id", operator: "is", value: [project.id] };
  const flip = (from, to) =>
    admin.post("/automation-rules", {
      name: `Make it ${to}`,
      trigger: "task.changed",
      conditions: [inProject, { field: "priority", operator: "is", value: [from] }],
      actions: [{ type: "set_field", field: "priority", value: to }],
    });
  const rules = [await flip("high", "low"), await flip("low", "high")];
  try {
    await page.getByRole("link", { name: "Overview", exact: true }).click();
    await page.getByRole("link", { name: "Webhooks" }).click();
    await page.getByRole("button", { name: "Add webhook" }).click();
    await page.getByLabel("Name").fill("Chat");
    await page.getByLabel("Address").fill(`http://127.0.0.1:${outsidePort}/chat`);
    await page.keyboard.press("Enter");
    await expect(page.getByLabel("Signing secret")).toHaveValue(/^whsec_/);
    await page.getByRole("button", { name: "Done" }).click();
    const webhook_id = (await admin.get("/webhooks")).items.find(({ name }) => name === "Chat").id;
    const calling = {
      trigger: "task.created",
      conditions: [inProject],
      actions: [{ type: "call_webhook", webhook_id }],
    };
    rules.push(await admin.post("/automation-rules", { name: "Tell the chat", ...calling }));
    await admin.patch(`/tasks/${tasks.Seesaw.id}`, { priority: "high" });
    await admin.post("/tasks", { name: "News", project_id: project.id });

    const reader = await visit(user, "/automation?view=runs", { ...phone, theme: "dark" });
    const log = reader.getByRole("list", { name: "Runs" });
    await expect(log).toContainText(/RetryingTell the chat.*status 503.*Stopped.*set each other off/);
    await expect(log.getByRole("button")).toHaveCount(0);
    expect(
      await faultsOf(reader, ["/automation?view=runs", "/automation", `/automation/rules/${rules[2].id}`]),
    ).toEqual([]);
    await expect(sentence(reader)).toContainText("call the webhook Chat");
    await expect(reader.getByRole("form", { name: "Rule" }).locator(":is(button, input):enabled")).toHaveCount(0);
    await expect(reader.getByRole("switch")).toBeDisabled();

    await page.getByRole("link", { name: "Rules", exact: true }).click();
    await page.getByRole("listitem", { name: "Tell the chat" }).getByRole("link", { name: "1 failure" }).click();
    await expect(page.getByRole("button", { name: "Run again" })).toBeVisible();
    answer = 204;
    await page.getByRole("button", { name: "Run again" }).click();
    await expect(page.getByText("No runs match")).toBeVisible();
    await expect(reader.getByRole("region", { name: "Recent runs" })).toContainText(/DoneNews.*Call the webhook/);
  } finally {
    receiver.close();
    await admin.post("/automation-rules/bulk-delete", { ids: rules.map(({ id }) => id) });
  }
});
