import { replies } from "../api/outside/replies.ts";
import { startModel } from "./support/ai.ts";
import { expect, test } from "./support/fixtures.ts";
import { choose, toast } from "./support/screen.ts";

const press = (scope, name) => scope.getByRole("button", { name, exact: true }).first().click();

test("without a provider, pasted replies become a client's guidelines and a task's brief", async ({
  agency,
  visit,
}) => {
  const { user } = agency;
  const client = await user.post("/clients", { name: "Pasted Bakery" });
  const project = await user.post("/projects", { name: "Autumn", client_id: client.id });
  const task = await user.post("/tasks", { name: "Shoot the rye", project_id: project.id });
  const page = await visit(user, `/ai/brand-guidelines?client_id=${client.id}`);
  await page.getByLabel("About the business").fill("A bakery by the station");
  await press(page, "Get prompt");
  await expect(page.getByLabel("Copy the prompt")).toHaveValue(/Pasted Bakery.*by the station/s);
  const reply = page.getByLabel("Paste its whole reply");
  await reply.fill("Here are some thoughts.");
  await press(page, "Check reply");
  await expect(page.getByRole("alert").filter({ hasText: "holds no JSON object" })).toBeVisible();
  await expect(reply).toHaveValue("Here are some thoughts.");
  await reply.fill(JSON.stringify(replies.brand_guidelines));
  await press(page, "Check reply");
  await expect(page.getByRole("region", { name: "Result" })).toContainText("Pasted reply");
  await press(page, "Save on the client");

  await page.getByRole("link", { name: "Edit them there" }).click();
  const guidelines = page.getByRole("region", { name: "Brand guidelines" });
  await guidelines.getByRole("button", { name: /Crust/ }).click();
  await guidelines.getByRole("textbox").fill("Pine #1f6f54");
  await page.keyboard.press("Control+Enter");
  await expect(guidelines).toContainText("#1F6F54");

  await page.goto(`/ai/design?client_id=${client.id}`);
  await page.getByLabel("What the post is about").fill("Rye is back");
  await press(page, "Get prompt");
  await expect(page.getByLabel("Copy the prompt")).toHaveValue(/behind the counter.*#1F6F54 Pine/s);
  await reply.fill(JSON.stringify(replies.design));
  await press(page, "Check reply");
  await page.getByLabel("Task", { exact: true }).click();
  await choose(page, task.name);
  await press(page, "Attach to task");
  await page.getByRole("link", { name: "Open task" }).click();
  await expect(page.getByRole("listitem").filter({ hasText: "The crumb, close up." }).last()).toBeVisible();
});

test("a connected provider is refused, stopped and run again, and its ideas become slots", async ({
  agency,
  visit,
}) => {
  const { admin } = agency;
  const client = await admin.post("/clients", { name: "Streamed Bakery" });
  const model = await startModel(agency);
  try {
    await model.plays({ reply: "ready" });
    const page = await visit(admin, "/ai/settings");
    await page.getByRole("combobox", { name: "Provider" }).selectOption("openai_compatible");
    await page.getByLabel("Address").fill(model.settings.base_url);
    await page.getByLabel("Model").fill(model.settings.model);
    await press(page, "Save provider");
    await press(page, "Test connection");
    await expect(page.getByText("The connection works")).toBeVisible();

    await page.goto(`/ai/content-ideas?client_id=${client.id}`);
    const [topic, result] = [page.getByLabel("Topic or goal"), page.getByRole("region", { name: "Result" })];
    await topic.fill("Early mornings");
    await page.getByLabel("Number of ideas").fill("3");
    await model.plays({ fault: "rate_limit" });
    await press(page, "Suggest ideas");
    await expect(result.getByRole("alert")).toContainText("Try again in 17 s");
    await expect(topic).toHaveValue("Early mornings");

    await model.plays({ fault: "stall", reply: replies.content_ideas });
    await press(page, "Suggest ideas");
    await expect(result).toContainText("The first tray leaves the oven.");
    await press(result, "Stop");
    await expect(result.getByRole("status")).toHaveText("Stopped");
    await expect(result.getByRole("button", { name: /slot/ })).toHaveCount(0);
    await expect.poll(async () => (await model.seen()).wasHungUpOn).toBe(true);

    await model.plays({ reply: replies.content_ideas });
    await page.goto("/analytics/ai-usage");
    await page
      .getByRole("row", { name: /Too many requests/ })
      .getByRole("link")
      .click();
    await page
      .getByRole("list", { name: "Requests" })
      .getByRole("button", { name: /Streamed Bakery/ })
      .click();
    await page.getByRole("link", { name: "Run again" }).click();
    await press(page, "Create 3 slots");
    await expect(toast(page)).toContainText("3 slots created");
    await expect(result).toContainText("321 tokens in, 45 out");
    await expect(topic).toHaveValue("Early mornings");
    expect(await admin.all(`/posts?client_id=${client.id}&status=planned`)).toHaveLength(3);

    await page.reload();
    await expect(page.getByRole("link", { name: "Open slot" })).toHaveCount(3);
    expect((await model.seen()).calls).toHaveLength(1);
  } finally {
    await model.stop();
  }
});
