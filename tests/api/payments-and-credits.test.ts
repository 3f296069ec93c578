import fc from "fast-check";
import { expect, test } from "vitest";
import { billedAgency, line, vat } from "./support/invoices";
import { faultIn } from "./support/time";

test("part payments bring the balance down, and can be removed and restored", async () => {
  const { manager, issued, pay, stored, measure } = await billedAgency();
  const invoice = await issued([line(5000)]);
  const id = crypto.randomUUID();
  expect((await measure(() => pay(invoice, 2000, { id }))).trips).toBeLessThanOrEqual(3);
  await pay(invoice, 2000, { id });
  expect(await stored(invoice)).toMatchObject({ status: "issued", paid_total: 2000, balance: 3000 });
  await expect(pay(invoice, 3001)).rejects.toMatchObject({
    status: 409,
    fields: { amount: expect.stringContaining("30.00") },
  });
  await expect(pay(invoice, 0)).rejects.toMatchObject(faultIn("amount"));
  await expect(pay(invoice, 1, { date: "2027-01-16" })).rejects.toMatchObject(faultIn("date"));

  await manager.delete(`/payments/${id}`);
  await pay(invoice, 5000);
  await expect(manager.post(`/payments/${id}/restore`)).rejects.toMatchObject({ code: "exceeds_balance" });
  expect(await stored(invoice)).toMatchObject({ status: "paid", balance: 0 });
  expect((await manager.actions(`/invoices/${invoice.id}`)).slice(2)).toEqual([
    "payment_recorded",
    "payment_removed",
    "payment_recorded",
  ]);
});

test("an invoice of 50.00 and a credit note of 30.00 leave 20.00 due", async () => {
  const { manager, issued, issue, credit, pay, stored } = await billedAgency();
  const invoice = await issued([line(5000, { taxes: [vat()] })], { tax_inclusive: true });
  const note = await credit(invoice, { amount: 3000 });
  expect((await stored(invoice)).balance).toBe(5000);
  expect(await issue(note)).toMatchObject({ number: "CN-0001", total: 3000, tax_total: 521, balance: 0 });
  expect(await stored(invoice)).toMatchObject({ status: "issued", credited_total: 3000, balance: 2000 });
  expect((await manager.get("/invoices/totals")).items).toMatchObject([{ total: 2000, balance: 2000 }]);
  for (const refused of [() => credit(invoice, { amount: 2001 }), () => credit(note), () => pay(note, 1)])
    await expect(refused()).rejects.toMatchObject({ status: 409 });
  await expect(issue(await credit(invoice, { issue_date: "2027-01-14" }))).rejects.toMatchObject(faultIn("issue_date"));

  expect(await issue(await credit(invoice))).toMatchObject({ total: 2000, tax_total: invoice.tax_total - 521 });
  expect(await stored(invoice)).toMatchObject({ status: "credited", balance: 0 });
});

test("a full credit note mirrors its invoice, and what was paid is refunded in the same step", async () => {
  const { manager, issued, issue, credit, pay, stored } = await billedAgency();
  const invoice = await issued([line(4500, { quantity: "3", taxes: [vat()] })], { discount_amount: 6000 });
  const payment = await pay(invoice, 4000);
  const [note, second] = [await credit(invoice), await credit(invoice)];
  expect(note).toMatchObject({ total: 9075, tax_totals: invoice.tax_totals, lines: [{ quantity: "3" }] });
  await expect(issue(note)).rejects.toMatchObject({ code: "needs_refund" });
  const both = [note, second].map(({ id }) => ({ id, with_refund: true }));
  await expect(manager.post("/invoices/bulk-issue", { items: both })).rejects.toMatchObject({ code: "exceeds_total" });

  expect(await issue(note, { with_refund: true })).toMatchObject({ number: "CN-0001" });
  expect(await stored(invoice)).toMatchObject({ status: "credited", paid_total: 0, balance: 0 });
  expect((await manager.all("/payments")).map(({ amount }) => amount).sort()).toEqual([-4000, 4000]);
  await expect(manager.delete(`/payments/${payment.id}`)).rejects.toMatchObject({ code: "exceeds_paid" });
});

test("payments and credits never exceed the total, also when they race", async () => {
  const { manager, issued, issue, credit, pay, stored } = await billedAgency();
  const step = fc.record({
    verb: fc.constantFrom("pay", "pay", "credit", "creditWithRefund", "refund", "remove"),
    amount: fc.integer({ min: 1500, max: 7000 }),
  });
  let refusals = 0;
  const property = fc.asyncProperty(fc.array(step, { minLength: 4, maxLength: 7 }), async (steps) => {
    const invoice = await issued([line(8264, { taxes: [vat()] })]);
    const first = await pay(invoice, 2000);
    const notes = await Promise.all(
      steps.map(({ verb, amount }) => verb.startsWith("credit") && credit(invoice, { amount })),
    );
    const answers = await Promise.allSettled(
      steps.map(({ verb, amount }, index) => {
        if (verb === "remove") return manager.delete(`/payments/${first.id}`);
        if (verb === "refund") return manager.post(`/invoices/${invoice.id}/refunds`, { amount });
        return verb === "pay" ? pay(invoice, amount) : issue(notes[index], { with_refund: verb !== "credit" });
      }),
    );
    for (const { reason } of answers.filter(({ reason }) => reason)) {
      expect(reason.status).toBe(409);
      refusals++;
    }
    const sumOf = async (path, field) => (await manager.all(path)).reduce((sum, record) => sum + record[field], 0);
    const paid_total = await sumOf(`/payments?invoice_id=${invoice.id}`, "amount");
    const credited_total = await sumOf(`/invoices?credited_invoice_id=${invoice.id}&status=issued`, "total");
    const balance = invoice.total - paid_total - credited_total;
    expect(await stored(invoice)).toMatchObject({ paid_total, credited_total, balance });
    expect(Math.min(paid_total, balance)).toBeGreaterThanOrEqual(0);
  });
  await fc.assert(property, { seed: 2027, numRuns: 10 });
  expect(refusals).toBeGreaterThan(5);
  const numbers = await manager.names("/invoices?kind=credit_note&status=issued&sort=name");
  expect(numbers).toEqual(numbers.map((_, index) => `CN-${String(index + 1).padStart(4, "0")}`));
});
