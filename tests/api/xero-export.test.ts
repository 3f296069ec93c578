import Papa from "papaparse";
import { expect, test } from "vitest";
import { billing } from "./support/documents";

test("the Xero file has the lines of what was issued and matches the filter, with our codes", async () => {
  const { books, draft, issued } = await billing({ legal_name: "=Acme", billing_address: "1 Road\nLeeds" });
  await books.patch("/xero/settings", {
    account_code: "410",
    tax_types: [{ taxes: "vat 21%", tax_type: "21% (VAT on Income)" }],
  });
  const taxes = [{ name: "VAT", rate: "21" }];
  const lines = [{ description: "+Posts", quantity: "3", unit_price: 4500, taxes }];
  const invoice = await issued({ lines, discount_amount: 6000, order_number: "PO-7" });
  const note = await books.post(`/invoices/${invoice.id}/credit-notes`, { amount: 1210 });
  await books.post(`/invoices/${note.id}/issue`);
  await issued({ currency: "KWD" });
  await draft();
  const rowsOf = async (query) => {
    const text = await (await books.raw("GET", `/xero/invoice-lines${query}`)).text();
    return Papa.parse(text, { header: true, skipEmptyLines: true }).data;
  };

  expect(await rowsOf("?currency=USD")).toMatchObject([
    {
      "*ContactName": "'=Acme",
      POAddressLine2: "Leeds",
      "*InvoiceNumber": "INV-0001",
      Reference: "PO-7",
      "*InvoiceDate": "01/15/2027",
      "*DueDate": "02/14/2027",
      Total: "90.75",
      "*Description": "'+Posts",
      "*Quantity": "3",
      "*UnitAmount": "25.00",
      "*AccountCode": "410",
      "*TaxType": "21% (VAT on Income)",
      TaxAmount: "15.75",
      Currency: "USD",
    },
    {
      "*InvoiceNumber": "CN-0001",
      Reference: "INV-0001",
      Total: "-12.10",
      "*UnitAmount": "-10.00",
      TaxAmount: "-2.10",
    },
  ]);
  await books.patch("/workspace", { locale: "en-GB" });
  expect(await rowsOf("?currency=KWD")).toMatchObject([
    { "*UnitAmount": "10.000", "*TaxType": "Tax Exempt", "*InvoiceDate": "15/01/2027", "*AccountCode": "410" },
  ]);
  await books.patch("/xero/settings", { date_order: "mdy" });
  expect((await rowsOf("")).map((row) => row["*InvoiceDate"])).toEqual(Array(3).fill("01/15/2027"));
});
