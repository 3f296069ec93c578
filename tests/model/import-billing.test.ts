import fc from "fast-check";
import { expect, test } from "vitest";
import { readFile } from "../../db/model/import/read-file";
import { standingOf } from "../../db/model/import/targets/balances";
import { invoiceForm, paymentForm } from "../../db/model/import/targets/billing";
import { dealForm, leadForm } from "../../db/model/import/targets/deals";
import { clientForm, companyForm, contactForm } from "../../db/model/import/targets/parties";
import { retainerForm } from "../../db/model/import/targets/retainers";
import { taskForm } from "../../db/model/import/targets/tasks";
import { guides } from "../../web/src/features/imports/targets";

const options = { timeZone: "UTC", thisYear: 2027, currency: "EUR" };
const read = (form, text) => readFile(form, new TextEncoder().encode(text), options);
const fieldsOf = (form, headers) =>
  read(form, `${headers.join(",")}\n${headers.map(() => "x")}`).layout.columns.map(({ field }) => field);

test.each(
  Object.entries({
    contacts: contactForm,
    companies: companyForm,
    leads: leadForm,
    deals: dealForm,
    clients: clientForm,
    tasks: taskForm,
    invoices: invoiceForm,
    payments: paymentForm,
    subscriptions: retainerForm,
  }),
)("each column of the template for %s feeds a field", (target, form) => {
  expect(fieldsOf(form, guides[target].template).filter((field) => !(field in form.fields))).toEqual([]);
});

test.each([
  "InvoiceNumber,ContactName,InvoiceDate,DueDate,LineAmount,Total,InvoiceAmountDue",
  "Num,Customer,Date,Due date,Terms,Amount,Open balance",
  "Rechnungsnr.,Kunde,Rechnungsdatum,Fällig am,Betrag (netto),Betrag (brutto),Offener Betrag",
  "N° de facture,Client,Date,Échéance,Total HT,Total TTC,Reste à payer",
  "Invoice #,Client,Date,Due,Total (excl. VAT),Total (incl. VAT),Outstanding",
  "Invoice #,Client,Date,Due,Amount,Total,Outstanding",
])("an invoice's total is the one with tax: %s", (headers) => {
  const fields = ["number", "client_name", "issue_date", "due_date", "ignore", "total", "balance"];
  expect(fieldsOf(invoiceForm, headers.split(","))).toEqual(fields);
});

test.each(["Total (net)", "Net amount", "Subtotal", "Tax amount", "Total tax", "Line amount", "Total HT"])(
  "%s never passes for an invoice's total",
  (header) => {
    const file = `Number,Client,Date,${header}\n1,Oak,2027-01-01,100.00`;
    expect(read(invoiceForm, file)).toMatchObject({ code: "column_missing" });
  },
);

test("a retainer takes no other date or amount for its own", () => {
  const headers = "Client,Package,Start,Last invoice date,Setup fee,Annual amount";
  const { columns } = read(retainerForm, `${headers}\nOak,Small,2027-01-01,2027-03-01,100.00,1200.00`).layout;
  expect(columns.slice(3).map(({ field }) => field)).toEqual(["keep", "keep", "keep"]);
});

test("a payment takes neither the date nor the amount of its invoice", () => {
  const headers = ["Invoice number", "Invoice date", "Invoice amount", "Date", "Amount"];
  expect(fieldsOf(paymentForm, headers)).toEqual(["invoice_name", "ignore", "ignore", "date", "amount"]);
});

test("a balance that is taken over is the row's own, and lies between nothing and the total", () => {
  const amount = fc.option(fc.integer({ min: -50, max: 500 }), { nil: undefined });
  const status = fc.constantFrom(undefined, "open", "part_paid", "paid");
  fc.assert(
    fc.property(fc.record({ total: amount, balance: amount, paid_total: amount, status }), (values) => {
      const standing = standingOf(values);
      fc.pre(typeof standing !== "string");
      expect(standing).toEqual({ total: values.total ?? standing.total, balance: values.balance ?? standing.balance });
      expect(standing.balance).toBeGreaterThanOrEqual(0);
      expect(standing.balance + (values.paid_total ?? 0)).toBeLessThanOrEqual(standing.total);
    }),
    { seed: 1 },
  );
});
