import { readFileSync } from "node:fs";
import { extractText } from "unpdf";
import { expect, phone, test } from "./support/fixtures.ts";
import { toast } from "./support/screen.ts";

test("a manager says how to pay, is warned, sends an invoice, and the client opens it on a phone", async ({
  agency,
  visit,
}) => {
  const { manager, server, url } = agency;
  const client = await manager.post("/clients", { name: "株式会社さくら", billing_emails: ["pay@sakura.example"] });
  const lines = [{ description: "Launch 🚀 in Łódź", quantity: "2", unit_price: 1234 }];
  const { id } = await manager.post("/invoices", { client_id: client.id, currency: "KWD", lines });

  const page = await visit(manager, "/finance/settings");
  const numbers = page.getByRole("region", { name: "Numbers" });
  await numbers.getByLabel("Invoice number format").fill("A/{NNN}");
  await numbers.getByLabel("Next invoice number").fill("41");
  await expect(numbers).toContainText("The next invoice will be A/041.");
  const paying = page.getByRole("region", { name: "How to pay" });
  await paying.getByRole("button", { name: "Add currency" }).click();
  const method = paying.getByRole("group").last();
  await method.getByLabel("Currency", { exact: true }).selectOption("KWD");
  await method.getByLabel("Payment instructions").fill("IBAN KW81 0000");
  await method.getByLabel("Payment link").fill("not a link");
  await paying.getByRole("button", { name: "Save payment details" }).click();
  await expect(method.getByRole("alert")).toContainText("Enter an address");
  await method.getByLabel("Payment link").fill("pay.example/kwd");
  await paying.getByRole("button", { name: "Save payment details" }).click();
  await expect(method.getByLabel("Payment link")).toHaveValue("https://pay.example/kwd");

  await page.goto(`/finance/invoices/${id}`);
  await page.getByRole("button", { name: "Issue invoice" }).click();
  const dialog = page.getByRole("dialog");
  await expect(dialog.getByRole("alert")).toContainText("Line 1: 🚀 (U+1F680)");
  await dialog.getByRole("button", { name: "Issue invoice" }).click();
  await page.getByRole("button", { name: "Send by mail" }).click();
  await expect(dialog.getByLabel("To")).toHaveValue("pay@sakura.example");
  await dialog.getByRole("button", { name: "Send invoice" }).click();
  await expect(toast(page)).toContainText("is on its way");
  await expect(page.getByRole("region", { name: "Sending" })).toContainText("Mail sent to pay@sakura.example");

  const mail = server.output.slice(server.output.indexOf("To: pay@sakura.example"));
  const [link] = /http\S+\/invoice\/\w+/.exec(mail);
  const attached = readFileSync(/Attachment: (.+)/.exec(mail)[1]);
  expect((await extractText(new Uint8Array(attached))).text[0]).toContain("株式会社さくら");

  await manager.post(`/invoices/${id}/payments`, { amount: 468 });
  const shared = await visit({ url }, link, phone);
  await expect(shared.getByRole("region", { name: "Amount" })).toContainText(/KWD\s2\.000.*IBAN KW81 0000/);
  await expect(shared.getByRole("link", { name: "Pay online" })).toHaveAttribute("href", "https://pay.example/kwd");
  await expect(shared.locator("meta[name=robots]")).toHaveAttribute("content", "noindex");
  const downloading = shared.waitForEvent("download");
  await shared.getByRole("link", { name: "Download PDF" }).click();
  expect(readFileSync(await (await downloading).path())).toEqual(attached);

  await page.getByRole("button", { name: "Revoke link" }).click();
  await dialog.getByRole("button", { name: "Revoke link" }).click();
  await expect(toast(page)).toContainText("Link revoked");
  await shared.reload();
  await expect(shared.getByRole("heading", { level: 1 })).toHaveText("This link is not valid");
});
