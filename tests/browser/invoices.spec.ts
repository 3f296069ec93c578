import { expect, test } from "./support/fixtures.ts";
import { choose, row, toast } from "./support/screen.ts";

const input = (page, name, line) => page.getByLabel(`${name} of line ${line}`, { exact: true });
const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const totals = (page) => page.getByRole("region", { name: "Totals" });
const saved = (page) => expect(page.getByRole("status").filter({ hasText: /^Saved$/ })).toBeVisible();

test("an invoice is typed, issued, paid in part and credited", async ({ agency: { manager }, visit }) => {
  const client = await manager.post("/clients", {
    name: "Taller Ruiz",
    currency: "EUR",
    taxes: [{ name: "VAT", rate: "21" }],
  });
  const page = await visit(manager, `/clients/${client.id}`);
  const dialog = page.getByRole("dialog");
  await button(page, "New invoice").click();
  await button(dialog, "Create draft").click();

  await expect(input(page, "Description", 1)).toBeFocused();
  await page.keyboard.type("Strategy\n1:30\n900\nPrints\n3\n14.5x");
  await page.keyboard.press("Tab");
  await expect(page.getByRole("alert")).toHaveText("Enter an amount of EUR, such as 1,250.50.");
  await button(page, "Issue invoice").click();
  await expect(toast(page)).toContainText("Enter an amount");
  await input(page, "Price", 2).fill("14.50");
  await page.getByRole("button", { name: /^Taxes of line 1/ }).click();
  await page.getByLabel("Tax name").fill("IRPF");
  await page.getByLabel("Tax rate in percent").fill("-15");
  await page.keyboard.press("Enter");
  await button(page, "Use on all lines").click();
  await expect(totals(page)).toHaveText("Subtotal€1,393.50VAT 21%€292.64IRPF -15%-€209.03Total€1,477.11");

  await button(page, "Add line").click();
  await button(page, "Issue invoice").click();
  await expect(dialog).toContainText("€1,477.11");
  await button(dialog, "Issue invoice").click();
  await expect(page.locator("h1")).toHaveText(/^INV-\d+$/);
  const number = await page.locator("h1").textContent();
  await expect(page.getByRole("table", { name: "Lines" }).getByRole("row")).toHaveCount(3);

  await button(page, "Record payment").click();
  await dialog.getByLabel("Amount in EUR").fill("2000");
  await page.keyboard.press("Enter");
  await expect(dialog.getByRole("alert")).toContainText("€1,477.11 left to pay");
  await dialog.getByLabel("Amount in EUR").fill("1000");
  await page.keyboard.press("Enter");
  await expect(totals(page)).toContainText("Balance due€477.11");
  await button(page, "Remove the payment of €1,000.00").click();
  await expect(totals(page)).not.toContainText("Paid");
  await button(toast(page), "Undo").click();
  await expect(totals(page)).toContainText("Balance due€477.11");

  await button(page, "New credit note").click();
  await dialog.getByLabel("Amount in EUR").fill("500");
  await page.keyboard.press("Enter");
  await button(page, "Issue credit note").click();
  await expect(dialog).toContainText("€22.89 of this was paid already");
  await button(dialog, "Issue and record refund").click();
  await expect(page.locator("h1")).toHaveText(/^CN-/);

  await page.goto(`/finance/invoices?client_id=${client.id}`);
  await expect(row(page, number)).toContainText(/Paid.*€1,477\.11$/);
  await expect(totals(page)).toContainText("Issued, less credits€977.11Outstanding€0.00");
});

test("typing outlasts a lost connection, a reload and a colleague's edits", async ({
  agency: { manager, admin },
  visit,
}) => {
  const client = await manager.post("/clients", { name: "Two Editors" });
  const lines = ["Logo", "Poster"].map((description) => ({ description, quantity: "1", unit_price: 10_000 }));
  const { id } = await manager.post("/invoices", { client_id: client.id, currency: "EUR", lines });
  const stored = async () => (await admin.get(`/invoices/${id}`)).lines;
  const reprice = async (...prices) =>
    admin.patch(`/invoices/${id}`, {
      lines: (await stored()).map((line, index) => ({ ...line, unit_price: prices[index] })),
    });
  const page = await visit(manager, `/finance/invoices/${id}`);
  page.on("dialog", (question) => question.accept());

  await page.route(`**/api/v1/invoices/${id}`, (route) =>
    route.request().method() === "PATCH" ? route.abort() : route.continue(),
  );
  await input(page, "Description", 1).fill("Logo and colours");
  await input(page, "Price", 2).fill("250");
  await page.keyboard.press("Control+s");
  await expect(page.getByRole("alert")).toContainText("cannot be reached");
  await reprice(12_000, 30_000);
  await page.reload();
  await page.unrouteAll();

  await expect(page.getByRole("alert")).toContainText("Poster · 1 × €300.00");
  await expect(input(page, "Price", 1)).toHaveValue("120.00");
  await button(page, "Save mine").click();
  await saved(page);
  expect(await stored()).toMatchObject([
    { description: "Logo and colours", unit_price: 12_000 },
    { unit_price: 25_000 },
  ]);

  await page.getByLabel("Currency").click();
  await page.keyboard.type("JPY");
  await choose(page, "JPY");
  await expect(totals(page)).toContainText("Total¥370");

  await page.goto(`/finance/invoices?client_id=${client.id}`);
  await page.getByLabel("Select all shown").check();
  await button(page, "Issue drafts").click();
  await button(page.getByRole("dialog"), "Issue 1 draft").click();
  await expect(totals(page)).toContainText("Outstanding¥370");
});
