import { expect, phone, test } from "./support/fixtures.ts";
import { choose, column, press } from "./support/screen.ts";

const step = (page) => column(page, "Step");
const field = (page, label) => step(page).getByLabel(label, { exact: true });
const uniqueName = () => `Bakery ${crypto.randomUUID().slice(0, 8)}`;

/** Presses a step's button, and waits for the step that it leads to. */
async function goOn(page, button, title) {
  await press(step(page), button);
  await expect(page.getByRole("heading", { level: 2, name: title, exact: true })).toBeVisible();
}

async function start(page, client, procedure) {
  await expect(page.getByRole("main").locator("form")).toContainText(client);
  await press(page, `Start ${procedure}`);
}

test("a colleague takes over an onboarding as it is typed, and goes on to goals and a content plan", async ({
  agency,
  visit,
}) => {
  const { user, manager } = agency;
  const name = uniqueName();
  const page = await visit(user, "/sop/onboarding");
  await page.getByLabel("Or a new client's name").fill(name);
  await press(page, "Start onboarding");
  await field(page, "Email").fill("hello@");
  await step(page).getByLabel("The agreement is signed").check();

  const colleague = await visit(manager, page.url());
  await expect(field(colleague, "Email")).toHaveValue("hello@");
  await expect(step(colleague).getByLabel("The agreement is signed")).toBeChecked();
  await field(colleague, "Phone").fill("555 0100");
  await expect(field(page, "Phone")).toHaveValue("555 0100");
  await press(page, "Save client");
  await expect(step(page).getByRole("alert")).toHaveText("Enter an address like name@example.com.");
  await field(page, "Email").fill("hello@bakery.example");
  await goOn(page, "Save client", "Contacts");

  await field(page, "Name").fill(`Ann of ${name}`);
  await press(page, "Add contact");
  await field(page, "Name").last().fill(`Bo of ${name}`);
  await expect(field(colleague, "Name").last()).toHaveValue(`Bo of ${name}`);
  await goOn(page, "Save contacts", "Package");
  const offer = (await manager.all("/service-packages")).find(
    ({ billing, price_is_example }) => billing === "one_off" && price_is_example,
  );
  await field(page, "Package").selectOption(offer.id);
  await goOn(page, "Choose package", "Brand");
  await field(page, "Voice").fill("Warm and brief");
  await goOn(page, "Save brand", "Access");
  await goOn(page, "Back", "Brand");
  await expect(field(page, "Voice")).toHaveValue("Warm and brief");
  await goOn(page, "Save brand", "Access");
  await goOn(page, "Skip step", "Kickoff meeting");
  await field(page, "Time").click();
  await press(page, "Set time");
  await goOn(page, "Book meeting", "Onboard");
  await expect(step(page)).toContainText("This step needs a manager");
  await page.close();

  await expect(field(colleague, "Package")).toHaveValue(offer.id);
  await goOn(colleague, "Onboard client", "Onboarding is complete");
  await expect(colleague.getByRole("list", { name: "Records" }).getByRole("link")).toContainText([
    name,
    "Ann of",
    "Bo of",
    "Company",
    offer.name,
    `Kickoff with ${name}`,
    "Project",
    "Invoice",
  ]);

  await colleague.getByRole("link", { name: "Go on to strategic planning" }).click();
  await start(colleague, name, "strategic planning");
  await goOn(colleague, "Finish step", "Audience and voice");
  await goOn(colleague, "Skip step", "Goals");
  await field(colleague, "Goal").fill("More orders");
  await field(colleague, "Target").fill("40 a week");
  await goOn(colleague, "Save goals", "Pillars and channels");
  await goOn(colleague, "Finish step", "Content plan");
  await goOn(colleague, "Save plan", "Weekly rhythm");
  await expect(step(colleague)).toContainText(/Adds \d+ slots/);
  await goOn(colleague, "Fill plan", "Strategic Planning is complete");
  await colleague.getByRole("link", { name: `Client ${name}` }).click();
  await expect(column(colleague, "Goals")).toContainText("More orders 40 a week");
  await expect(column(colleague, "Projects")).toContainText(offer.name);

  const client = await manager.get(new URL(colleague.url()).pathname);
  expect(client).toMatchObject({ status: "active", phone: "555 0100", brand_voice: "Warm and brief" });
  const [plan] = await manager.all(`/content-plans?client_id=${client.id}`);
  expect(plan.post_count).toBeGreaterThan(0);
});

test("a post goes from idea to approval, and the month into a report, on a phone", async ({ agency, visit }) => {
  const { user } = agency;
  const client = await user.post("/clients", { name: uniqueName() });
  const page = await visit(user, `/sop/content-creation?client_id=${client.id}`, phone);
  await start(page, client.name, "content creation");
  await field(page, "Theme").fill("Rye week");
  await goOn(page, "Save idea", "Write and design");
  await page.getByRole("textbox", { name: "Caption", exact: true }).fill("Fresh rye from 7 am");
  await goOn(page, "Finish draft", "Team review");
  await expect(step(page).getByRole("figure")).toContainText("Fresh rye from 7 am");
  await goOn(page, "Finish step", "Send to the client");
  await goOn(page, "Ask for approval", "Approval");
  // It arrives above the button, and would move it from under the pointer.
  await expect(page.getByLabel("Review link")).toHaveValue(/\/review\//);
  await press(page, "Confirm approval");
  await expect(step(page).getByRole("alert")).toContainText("has not approved this post yet");

  const [post] = await user.all(`/posts?client_id=${client.id}`);
  expect(post).toMatchObject({ name: "Rye week", caption: "Fresh rye from 7 am", status: "awaiting_approval" });
  const token = (await page.getByLabel("Review link").inputValue()).split("/").at(-1);
  await user.post(`/reviews/${token}/answers`, {
    post_id: post.id,
    version: post.version,
    kind: "approval",
    name: "Ann",
  });
  await expect(step(page)).toContainText("The approval holds");
  await goOn(page, "Confirm approval", "Content Creation is complete");

  await page.goto(`/sop/performance-reporting?client_id=${client.id}`);
  await start(page, client.name, "performance reporting");
  await goOn(page, "Finish step", "Month");
  await goOn(page, "Draft report", "Results");
  await press(page, "Add figures");
  await page.getByLabel("Instagram reach").fill("900");
  await press(page, "Save figures");
  await expect(column(page, "Networks")).toContainText("Reach 900");
  await goOn(page, "Confirm results", "Compare with the goals");
  await goOn(page, "Finish step", "Commentary");
  await field(page, "Commentary").fill("Rye sold out twice.");
  await press(page, "Finish report");
  await page.waitForURL(/\/reports\//);
  expect(await user.get(new URL(page.url()).pathname)).toMatchObject({
    client_id: client.id,
    commentary: "Rye sold out twice.",
  });
});

test("a manager adds a step, finds the campaign through the flowchart and launches it", async ({ agency, visit }) => {
  const { manager } = agency;
  const client = await manager.post("/clients", { name: uniqueName() });
  const [procedure] = await manager.all("/procedures?kind=campaign_execution");
  const page = await visit(manager, "/sop/campaign-execution");
  await press(page, "Edit steps");
  await press(page, "Add step");
  await press(page, "Save steps");
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText("Give the step a title.");
  await page.getByLabel("Title of step 6").fill("Tell sales");
  await press(page, "Move step 6 up");
  await press(page, "Remove step 4");
  await press(page, "Save steps");
  await expect(column(page, "The procedure").getByRole("list").first()).toContainText(
    /Launch checklist.*Tell sales.*Launch/,
  );
  await page.getByRole("main").locator("form").getByLabel("Client").click();
  await page.keyboard.type(client.name);
  await choose(page, client.name);
  await start(page, client.name, "campaign execution");
  await goOn(page, "Finish step", "Project");
  await manager.patch(`/procedures/${procedure.id}`, { steps: procedure.steps });

  await page.getByRole("link", { name: "Overall Process Flowchart" }).click();
  const { length } = await manager.all("/procedure-runs?kind=campaign_execution&status=in_progress");
  await page.getByRole("link", { name: `Campaigns before launch ${length}` }).click();
  await expect(page.getByRole("row").filter({ hasText: "Campaign Execution:" })).toHaveCount(length);
  await press(page, `Campaign Execution: ${client.name}`);
  await goOn(page, "Create project", "Launch checklist");
  await field(page, "Due date").click();
  await press(page, "In a week");
  await goOn(page, "Add checklist", "Tell sales");
  await goOn(page, "Finish step", "Launch");
  await column(page, "Checklist").getByRole("checkbox").first().check();
  await press(page, "Launch campaign");
  await expect(step(page).getByRole("alert")).toContainText("open items");
  await step(page)
    .getByLabel(/^Launch with/)
    .check();
  await goOn(page, "Launch campaign", "Campaign Execution is complete");

  const [project] = await manager.all(`/projects?client_id=${client.id}`);
  expect(project).toMatchObject({ name: `${client.name} campaign`, status: "active" });
  await page.getByRole("link", { name: /^Task / }).click();
  await expect(column(page, "Checklist").getByRole("checkbox", { checked: true })).toHaveCount(1);
});
