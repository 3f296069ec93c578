import { expect, test } from "./support/fixtures.ts";

test("a month is billed in one go, and shows in the figures", async ({ agency: { admin, manager }, visit }) => {
  // In a currency of its own, since other tests share the workspace.
  const currency = "NOK";
  const { id: package_id } = await manager.post("/service-packages", {
    category: "Care",
    name: "Monthly",
    price: 1000,
  });
  const start_date = new Date().toISOString().slice(0, 10);
  const retain = async (name, price, more = {}) => {
    const client = await manager.post("/clients", { name, currency, taxes: [{ name: "MVA", rate: "25" }], ...more });
    const { id } = await manager.post("/subscriptions", {
      client_id: client.id,
      package_id,
      start_date,
      price,
      currency,
    });
    await manager.post(`/subscriptions/${id}/renew`);
    return client;
  };
  const group = await retain("Vidde Group", 100_000);
  await retain("Vidde Kids", 40_000, { payer_id: group.id });
  await retain("Vidde Rival", 70_000);
  await manager.post("/billing-rates", { client_id: group.id, amount: 9000, currency, from_date: start_date });
  await manager.post("/time-entries", { client_id: group.id, minutes: 10, date: start_date });

  const page = await visit(manager, `/finance?currency=${currency}`);
  await page.getByRole("link", { name: "Generate invoices", exact: true }).click();
  await page.getByLabel("One invoice per payer and currency").click();
  await page.getByLabel("Bill everything").uncheck();
  await page.getByLabel("Bill Vidde Group: all in NOK").check();
  await expect(page.getByText("1 invoice · NOK 1,768.75")).toBeVisible();

  const warning = page.getByText("No recipient, so no mail: Vidde Group.");
  await expect(warning).toBeVisible();
  await page.getByRole("button", { name: "Add a recipient for Vidde Group" }).click();
  await page.getByLabel("Email addresses").fill("faktura@vidde.example");
  await page.keyboard.press("Enter");
  await expect(warning).toBeHidden();

  await page.getByRole("button", { name: "Issue and send" }).click();
  await page.getByRole("button", { name: "Issue and send 1 invoice" }).click();
  await expect(page.getByRole("list", { name: "Invoices made" })).toHaveText(/Vidde GroupMailedNOK.1,768.75$/);
  await page.getByRole("button", { name: "Show what is still due" }).click();
  await expect(page.getByLabel("Bill Vidde Rival")).not.toBeChecked();
  await expect(page.getByLabel("Bill Vidde Group")).toHaveCount(0);

  await page.goto(`/finance/reports?view=clients&currency=${currency}`);
  const byClient = page.getByRole("region", { name: "Revenue by client" });
  await expect(byClient.getByRole("row", { name: "Total" })).toContainText("1,415.00");
  await byClient.getByRole("row", { name: "Vidde Kids" }).getByRole("link").last().click();
  await expect(page.getByRole("region", { name: "In this figure" })).toContainText("400.00");
  await expect(page.getByRole("row", { name: "Vidde Group" })).toContainText(/400\.00.*1,768\.75/);

  await page.goto("/finance/reports?view=margin");
  await expect(page.getByRole("link", { name: "Recurring revenue" })).toBeVisible();
  await expect(page.getByRole("link", { name: "Margin" })).toHaveCount(0);
  const margin = await visit(admin, "/finance/reports?view=margin");
  await margin.getByRole("button", { name: "Set exchange rates" }).click();
  await margin.getByLabel("USD for 1 NOK").fill("0,1");
  await margin.keyboard.press("Enter");
  await expect(margin.getByText("1 NOK = 0.1 USD")).toBeVisible();
  await expect(margin.getByRole("row", { name: "Vidde Kids" })).toContainText("$40.00");
});
