import { expect, test } from "vitest";
import { billing, pagesOf } from "./support/documents";

const bytesOf = (base64) => Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
const webp = bytesOf("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==");
const line = (description, unit_price = 100, more = {}) => ({ description, quantity: "1", unit_price, ...more });

test("the PDF has the invoice's figures, and stays as it was issued", async () => {
  const { admin, books, client, draft, pdfOf, textOf } = await billing({
    billing_address: "1 Old Road",
    tax_id: "ES-1",
  });
  await books.patch("/billing-settings", {
    legal_name: "Northlight SL",
    footer: "Registered in Madrid",
    payment_methods: [{ currency: "EUR", instructions: "IBAN ES91 2100", link: "https://pay.example/north" }],
  });
  await admin.raw("PUT", "/workspace/logo", webp);
  const taxes = [
    { name: "VAT", rate: "21" },
    { name: "Withholding", rate: "-15" },
  ];
  const invoice = await draft({
    currency: "EUR",
    order_number: "PO-7",
    period_start: "2027-01-01",
    period_end: "2027-01-31",
    lines: [line("Strategy", 139_350, { taxes })],
  });
  expect(await textOf(invoice)).toContain("Draft invoice Not issued yet");

  await books.post(`/invoices/${invoice.id}/issue`);
  const issued = await pdfOf(invoice);
  const [page] = await pagesOf(issued);
  for (const part of [
    "Invoice INV-0001",
    "Acme 1 Old Road Tax ID ES-1",
    "Northlight SL",
    "Feb 14, 2027",
    "Jan 1, 2027 – Jan 31, 2027",
    "PO-7",
    "Strategy 1 €1,393.50 €1,393.50",
    "VAT 21% €292.64",
    "Withholding -15% -€209.03",
    "Total (EUR) €1,477.11",
    "IBAN ES91 2100 Pay online: https://pay.example/north",
    "Registered in Madrid",
  ])
    expect(page).toContain(part);
  expect(new TextDecoder().decode(issued)).toMatch(/\/Subtype ?\/Image/);

  await books.patch(`/clients/${client.id}`, { billing_address: "2 New Road" });
  await books.patch("/billing-settings", { legal_name: "Other", tax_rates: [{ name: "VAT", rate: "25" }] });
  await books.patch("/workspace", { locale: "de-DE" });
  await admin.delete("/workspace/logo");
  await books.post(`/invoices/${invoice.id}/payments`, { amount: 1000 });
  expect(await pdfOf(invoice)).toEqual(issued);
});

test("every script is found as text, markup stays text, and dinars have three decimals", async () => {
  const { books, issued, textOf } = await billing({ legal_name: "株式会社さくら" });
  await books.raw("PUT", "/billing-settings/logo", webp.slice(0, 20));
  await books.patch("/workspace", { locale: "ar-KW" });
  const texts = [
    "Łódź",
    "Москва",
    "Αθήνα",
    "Nguyễn Thị Ngọc",
    "北京广告",
    "臺灣廣告",
    "서울 광고",
    `<b>&amp;</b> "<img src='x'>`,
  ];
  const text = await textOf(await issued({ currency: "KWD", lines: texts.map((words) => line(words, 1234)) }));
  for (const part of ["株式会社さくら", "KWD 1.234", "KWD 9.872", ...texts]) expect(text).toContain(part);
});

test("a character without a font is named before issue, and printed as a mark", async () => {
  const { books, draft, textOf } = await billing({ billing_address: "شارع 1" });
  const invoice = await draft({ lines: [line("Plain\tЁ"), line("Launch 🚀\ufe0f party")] });
  expect((await books.get(`/invoices/${invoice.id}/print-warnings`)).items).toEqual([
    { field: "buyer.address", place: "The client's address", characters: [..."شارع"] },
    { field: "lines.1.description", place: "Line 2", characters: ["🚀"] },
  ]);
  const plain = await draft({ client_id: (await books.post("/clients", { name: "Łódź 東京" })).id });
  expect((await books.post("/invoices/bulk-print-warnings", { ids: [plain.id, invoice.id] })).items).toEqual([
    { id: invoice.id, client_name: "Acme", unprintable: [..."شارع🚀"] },
  ]);
  const [servicePackage] = (await books.get("/service-packages")).items;
  await books.post("/subscriptions", {
    client_id: invoice.client_id,
    package_id: servicePackage.id,
    start_date: "2027-01-01",
  });
  expect((await books.post("/billing-run/preview", {})).invoices).toMatchObject([{ unprintable: [..."شارع"] }]);
  await books.post(`/invoices/${invoice.id}/issue`);
  expect(await textOf(invoice)).toContain("Launch \ufffd party");
});

test("a credit note names its invoice, and asks for no payment", async () => {
  const { books, issued, textOf } = await billing();
  await books.patch("/billing-settings", { payment_methods: [{ currency: "USD", instructions: "Account 77" }] });
  const note = await books.post(`/invoices/${(await issued()).id}/credit-notes`, { amount: 3000 });
  const text = await textOf(await books.post(`/invoices/${note.id}/issue`));
  for (const part of ["Credit note CN-0001", "INV-0001", "Total credit (USD) $30.00"]) expect(text).toContain(part);
  expect(text).not.toContain("Account 77");
});

test("a long invoice repeats its head, numbers its pages and cuts no row", async () => {
  const { issued, pdfOf } = await billing();
  const lines = Array.from({ length: 30 }, (_, index) =>
    line(`Start ${index}.${"\nMore".repeat(index % 4)}\nEnd ${index}.`),
  );
  const pages = await pagesOf(await pdfOf(await issued({ lines })));
  expect(pages.length).toBeGreaterThan(2);
  for (const [index, page] of pages.entries()) {
    expect(page).toContain(`Page ${index + 1} of ${pages.length}`);
    const numbers = (word) => page.match(new RegExp(`(?<=${word} )\\d+`, "g"));
    expect(numbers("End")).toEqual(numbers("Start"));
    if (numbers("Start")) expect(page.replaceAll(" ", "")).toContain("DESCRIPTION");
  }
  expect(pages.join().match(/Start/g)).toHaveLength(30);
  expect(pages.at(-1)).toContain("Subtotal $30.00 Total (USD) $30.00");
});
