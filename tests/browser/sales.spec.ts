import { expect, test } from "./support/fixtures.ts";
import { card, choose, column, drag, firstDialog, panel, pointIn, row, toast } from "./support/screen.ts";

const unique = (name) => `${name} ${crypto.randomUUID().slice(0, 8)}`;

test("a new lead becomes a client with a project and its tasks", async ({ agency, visit }) => {
  const company = unique("Roth Bakery");
  const email = `${crypto.randomUUID()}@roth.example`;
  const page = await visit(agency.manager, `/business-development?q=${company}`);

  await page.getByRole("button", { name: "New lead" }).click();
  await page.getByLabel("Contact", { exact: true }).fill("Ines Roth");
  await page.getByLabel("Email").fill("not an address");
  await page.getByLabel("Company").fill(company);
  await page.getByLabel("Packages").click();
  await choose(page, "Instagram Management · Creator");
  // A click outside the list keeps what is ticked.
  await page.mouse.click(5, 5);
  await page.getByLabel("Source").click();
  await page.keyboard.type("Bread fair");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Create lead" }).click();
  await expect(firstDialog(page).getByRole("alert")).toHaveText("Enter an address like name@example.com.");
  await page.getByLabel("Email").fill(email);
  await page.keyboard.press("Enter");
  await expect(column(page, "Lead")).toContainText(/\$900\.00\$90\.00 weighted/);

  await drag(page, await pointIn(card(page, company)), await pointIn(column(page, "Prospect"), 0.4));
  await expect(column(page, "Prospect")).toContainText("$225.00 weighted");
  await page.getByRole("button", { name: company, exact: true }).click();
  await panel(page).getByRole("button", { name: "Convert to opportunity" }).click();
  await panel(page).getByRole("button", { name: "Mark as lost" }).click();
  await firstDialog(page).getByRole("button", { name: "Mark as lost" }).click();
  await expect(firstDialog(page).getByRole("alert")).toHaveText("Choose the reason.");
  await page.getByLabel("Reason").click();
  await choose(page, "Bad timing");
  await firstDialog(page).getByRole("button", { name: "Mark as lost" }).click();
  await panel(page).getByRole("button", { name: "Reopen deal" }).click();
  await expect(column(page, "History")).toContainText(/reopened.*Bad timing.*from Prospect to Opportunity.*created/);

  await panel(page).getByRole("button", { name: "Win deal" }).click();
  await expect(firstDialog(page).getByRole("status")).toHaveText(
    `${company} becomes a client. It gets a project with its tasks.`,
  );
  await expect(page.getByLabel("Creator, in USD a month")).toHaveValue("900.00");
  await page.getByLabel("Creator, in USD a month").fill("1,200");
  await firstDialog(page).getByRole("button", { name: "Win deal" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${company} - Creator`);
  await expect(toast(page)).toContainText("1 new project with 63 tasks");
  await expect(
    row(page, "Hold the monthly strategy call")
      .or(page.getByText("63 tasks", { exact: true }))
      .first(),
  ).toBeVisible();
  expect(await agency.manager.all(`/clients?q=${company}`)).toMatchObject([{ status: "active", email }]);
  expect(await agency.manager.all(`/projects?q=${company}`)).toMatchObject([{ budget: 120_000 }]);
  expect(await agency.manager.all(`/deals?q=${company}`)).toMatchObject([{ value: 120_000 }]);
});

test("a duplicate is warned of and merged, and a user's win waits for a manager with its package chosen", async ({
  agency: { manager, user },
  visit,
}) => {
  const name = unique("Miramar");
  const plus = (await manager.all("/service-packages")).find((one) => one.name === "Plus");
  const deal = await user.post("/leads", {
    company_name: name,
    contact_name: "Lucía Ferrer",
    package_ids: [plus.id],
    value: 123_400,
  });
  await user.post(`/companies/${deal.company_id}/comments`, { text: "Met at the fair" });
  await user.post(`/deals/${deal.id}/win`);

  const page = await visit(manager, `/business-development/companies?q=${name}`);
  await page.getByRole("button", { name: "New company" }).click();
  await firstDialog(page).getByLabel("Name").fill(`${name} Ltd.`);
  await expect(firstDialog(page).getByRole("status")).toContainText(`You may have this company already${name}`);
  await page.keyboard.press("Enter");
  await toast(page).getByRole("button", { name: "Open" }).click();
  await page.getByRole("button", { name: "Merge…" }).click();
  await page.getByRole("button", { name: "Merge companies" }).click();
  await expect(column(page, "Comments")).toContainText("Met at the fair");
  await expect(column(page, "Deals")).toContainText("Won");
  await expect(column(page, "History")).toContainText(`merged in the duplicate ${name}`);
  await expect(page.getByRole("button", { name: "Merge…" })).toBeHidden();

  await column(page, "Clients").getByRole("link").click();
  await expect(column(page, "Company and contacts")).toContainText(`${name} Ltd.Lucía Ferrer`);
  await page.getByRole("button", { name: "Onboard", exact: true }).click();
  await expect(firstDialog(page).getByLabel("Package", { exact: true })).toHaveValue(plus.id);
  await expect(firstDialog(page).getByLabel("Price in USD")).toHaveValue("1234.00");

  await page.goto(`/business-development/companies/${deal.company_id}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${name} Ltd.`);
});
