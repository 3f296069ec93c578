import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays, daysBetween } from "../../db/model/days";
import { invoicesBehind, paymentsBehind } from "../../db/model/figure-links";
import { monthWithin } from "../../db/model/periods";
import { agency } from "./support/agency";
import { figures, idsOf, isIn, listed, seeded, sum, sumOfShares, today } from "./support/figures";

const period = { from: "2026-10-01", to: "2026-12-31" };
const monthEnds = ["2026-09-30", "2026-10-01", "2026-10-31", "2026-11-01", "2026-11-30", "2026-12-31", "2027-01-01"];
const vat = { name: "VAT", rate: "19" };
const taxes = [[], [vat], [{ ...vat, rate: "7" }], [vat, { name: "Withholding", rate: "-15" }]];

/** Invoices around month ends, some paid, credited, left as drafts or thrown away. */
async function books({ manager, packageNamed }) {
  const clients = [await manager.post("/clients", { name: "Acme" }), await manager.post("/clients", { name: "Bloom" })];
  const brand = await manager.post("/clients", { name: "Acme Kids" });
  await manager.patch(`/clients/${brand.id}`, { payer_id: clients[0].id });
  const packages = await Promise.all(["Standard", "Plus", "Creator 10"].map(packageNamed));
  const line = fc.record({
    description: fc.constant("Work"),
    quantity: fc.constantFrom("1", "2.25", "0.333"),
    unit_price: fc.integer({ min: 1000, max: 250_000 }),
    taxes: fc.constantFrom(...taxes),
    package_id: fc.constantFrom(null, ...packages.map(({ id }) => id)),
  });
  const shape = {
    client_id: fc.constantFrom(...[...clients, brand].map(({ id }) => id)),
    currency: fc.constantFrom("USD", "USD", "JPY", "KWD"),
    tax_inclusive: fc.boolean(),
    discount_percent: fc.constantFrom(null, "12.5"),
    lines: fc.array(line, { minLength: 1, maxLength: 3 }),
    paidPart: fc.constantFrom(0, 0, 3, 1),
    credit: fc.constantFrom("none", "none", "part", "all"),
    wait: fc.constantFrom(0, 1, 14),
  };
  const late = [0, 1, 30, 31, 60, 61, 90, 91];
  const plans = seeded(shape, 42);
  const mistakes = [];
  for (const [index, { paidPart, credit, wait, ...values }] of plans.entries()) {
    const issue_date = monthEnds[Math.floor((index * monthEnds.length) / plans.length)];
    const due_date = [issue_date, addDays(today, -late.at(-1 - (index % late.length)))].sort()[1];
    const { id, total } = await manager.post("/invoices", { ...values, issue_date, due_date });
    if (index % 14 === 13) await manager.delete(`/invoices/${id}`);
    if (index % 7 === 6) continue;
    await manager.post(`/invoices/${id}/issue`);
    const date = addDays(issue_date, wait);
    const pay = (amount) => manager.post(`/invoices/${id}/payments`, { amount, date });
    if (paidPart) await pay(Math.ceil(total / paidPart));
    else if (credit === "none") mistakes.push(await pay(1));
    if (credit === "none") continue;
    const amount = credit === "part" ? Math.ceil(total / 4) : undefined;
    const note = await manager.post(`/invoices/${id}/credit-notes`, { amount, issue_date: date });
    if (index % 5) await manager.post(`/invoices/${note.id}/issue`, { with_refund: true });
  }
  for (const { id } of mistakes) await manager.delete(`/payments/${id}`);
  const payments = await manager.all("/payments");
  expect(payments.some(({ amount }) => amount < 0)).toBe(true);
  return { documents: await manager.all("/invoices"), payments, packages };
}

const signed = ({ kind }, amount) => (kind === "credit_note" ? -amount : amount) + 0;

test("reports equal the sums of their invoices, and open them", async () => {
  const world = await agency();
  const { manager } = world;
  const { documents, payments, packages } = await books(world);
  const issued = documents.filter(({ status, issue_date }) => status !== "draft" && isIn(issue_date, period));
  expect(new Set(issued.map(({ kind, currency }) => kind + currency)).size).toBe(6);

  /** Holds a report against its parts, which are grouped by `keys` and summed by `fields`. */
  const check = async (name, params, parts, keys, fields, behind?) => {
    let report = {};
    expect(await world.measure(async () => (report = await figures(manager, name, params)))).toMatchObject({
      trips: 2,
    });
    const keyOf = (row) => JSON.stringify([row.currency, ...keys.map((key) => row[key])]);
    const sums = (rows) => Object.fromEntries(fields.map((field) => [field, sum(rows, field)]));
    const groups = Map.groupBy(parts, keyOf);
    expect(report.items.map(keyOf).sort(), name).toEqual([...groups.keys()].sort());
    for (const row of report.items) {
      expect(row, name).toMatchObject(sums(groups.get(keyOf(row))));
      if (behind) expect(idsOf(await listed(manager, behind(row))), name).toEqual(idsOf(groups.get(keyOf(row))));
      for (const [field, part] of Object.entries({ revenue: "net", base: "net", tax: "tax" }))
        if (field in row) expect(await sumOfShares(manager, behind(row), { part }), name).toBe(row[field]);
    }
    const byCurrency = [...Map.groupBy(parts, ({ currency }) => currency)].sort(([a], [b]) => a.localeCompare(b));
    expect(report.totals, name).toEqual(
      byCurrency.map(([currency, rows]) => expect.objectContaining({ currency, ...sums(rows) })),
    );
    return report;
  };

  const lines = issued.flatMap((document) =>
    document.lines.map((line) => ({
      ...line,
      id: document.id,
      currency: document.currency,
      month: document.issue_date.slice(0, 7),
      client_id: line.client_id ?? document.client_id,
      service: packages.find(({ id }) => id === line.package_id)?.category ?? null,
      revenue: signed(document, line.net),
      [document.kind === "invoice" ? "invoiced" : "credited"]: signed(document, line.net),
    })),
  );
  const revenueBy = async (group, key, filtersOf) => {
    const { totals } = await check(
      `revenue-by-${group}`,
      period,
      lines,
      [key],
      ["invoiced", "credited", "revenue"],
      (row) =>
        invoicesBehind.issued(row.month ? monthWithin(row.month, period) : period, {
          currency: row.currency,
          ...filtersOf(row),
        }),
    );
    for (const { currency, revenue } of totals) {
      const own = issued.filter((document) => document.currency === currency);
      expect(revenue).toBe(
        own.reduce((net, document) => net + signed(document, document.total - document.tax_total), 0),
      );
    }
  };
  await revenueBy("month", "month", () => ({}));
  await revenueBy("client", "client_id", (row) => ({ line_client_id: row.client_id }));
  await revenueBy("package", "package_id", (row) => ({ line_package_id: row.package_id }));
  await revenueBy("service", "service", ({ service }) =>
    service ? { line_service: service } : { line_package_id: null },
  );

  const taxed = issued.flatMap(({ id, currency, kind, tax_totals }) =>
    tax_totals.map(({ name, rate, base, amount }) => {
      return {
        id,
        currency,
        tax_name: name,
        tax_rate: rate,
        base: signed({ kind }, base),
        tax: signed({ kind }, amount),
      };
    }),
  );
  const untaxed = lines.filter((line) => !line.taxes.length).map((line) => ({ ...line, base: line.revenue }));
  await check("tax", period, [...taxed, ...untaxed], ["tax_name", "tax_rate"], ["base", "tax"], (row) =>
    invoicesBehind.issued(period, {
      currency: row.currency,
      tax_name: row.tax_name ?? undefined,
      tax_rate: row.tax_rate,
    }),
  );

  // A refund is dated today.
  const sinceNewYear = await figures(manager, "billing", { from: "2027-01-01", to: today });
  expect(sum(sinceNewYear.items, "collected")).toBe(
    sum(
      payments.filter(({ date }) => date > period.to),
      "amount",
    ),
  );

  const paid = payments.filter(({ date }) => isIn(date, period));
  const cash = [
    ...issued.map((document) => ({
      ...document,
      month: document.issue_date.slice(0, 7),
      invoiced: signed(document, document.total),
    })),
    ...paid.map(({ currency, date, amount }) => ({ currency, month: date.slice(0, 7), collected: amount })),
  ];
  for (const { currency, collected } of (await check("billing", period, cash, ["month"], ["invoiced", "collected"]))
    .totals)
    expect(sum(await listed(manager, paymentsBehind(period, currency)), "amount")).toBe(collected);

  const ageLimits = { not_due: 0, late_1_to_30: 30, late_31_to_60: 60, late_61_to_90: 90, late_over_90: Infinity };
  const owed = documents.flatMap((invoice) => {
    const credits = documents.filter((note) => note.credited_invoice_id === invoice.id && note.status !== "draft");
    const left =
      invoice.total -
      sum(credits, "total") -
      sum(
        payments.filter(({ invoice_id }) => invoice_id === invoice.id),
        "amount",
      );
    if (invoice.kind !== "invoice" || invoice.status === "draft" || left <= 0) return [];
    const age = Object.keys(ageLimits).find((name) => daysBetween(invoice.due_date, today) <= ageLimits[name]);
    return [{ ...invoice, [age]: left, outstanding: left, overdue: age === "not_due" ? 0 : left }];
  });
  const parts = [...Object.keys(ageLimits), "overdue", "outstanding"];
  const ageing = await check("ageing", {}, owed, ["client_id"], parts, ({ client_id, currency }) =>
    invoicesBehind.owed("outstanding", { client_id, currency }, today),
  );
  for (const part of parts) {
    expect(sum(await listed(manager, invoicesBehind.owed(part, {}, today)), "balance")).toBe(sum(ageing.totals, part));
    expect(sum(ageing.totals, part), part).toBeGreaterThan(0);
  }

  const drafts = documents.filter(({ kind, status }) => kind === "invoice" && status === "draft");
  const waiting = drafts.map((draft) => ({ ...draft, draft_count: 1, draft_total: draft.total }));
  await check("ready-to-bill", {}, waiting, [], ["draft_count", "draft_total"], ({ currency }) =>
    invoicesBehind.drafts(currency),
  );
});

test("an imported invoice is owed but is no revenue, and an export keeps numbers as numbers and text as text", async () => {
  const { manager } = await agency();
  const { id: client_id } = await manager.post("/clients", { name: "=1+1" });
  const issue = async (currency) => {
    const lines = [{ description: "Work", quantity: "1", unit_price: 10_000 }];
    return manager.post(`/invoices/${(await manager.post("/invoices", { client_id, currency, lines })).id}/issue`);
  };
  const file = `Invoice number,Client,Invoice date,Total,Balance,Currency
OLD-1,=1+1,${today},100,100,USD`;
  await manager.upload("/imports?target=invoices", file);
  const [imported] = await manager.all("/invoices");
  const [dollars] = [await issue("USD"), await issue("KWD")];
  await manager.post(`/invoices/${imported.id}/payments`, { amount: 2500 });
  const note = await manager.post(`/invoices/${dollars.id}/credit-notes`, { amount: 3000 });
  await manager.post(`/invoices/${note.id}/issue`);

  const inDollars = async (name) => (await figures(manager, name, { currency: "USD" })).totals;
  expect(await inDollars("billing")).toEqual([{ currency: "USD", invoiced: 7000, collected: 2500 }]);
  expect(await inDollars("ageing")).toMatchObject([{ outstanding: 7500 + 7000 }]);
  expect(await (await manager.raw("GET", "/figures/revenue-by-client?format=csv")).text()).toBe(
    [
      "client_id,client_name,currency,invoiced,credited,revenue",
      `${client_id},'=1+1,KWD,10.000,0.000,10.000`,
      `${client_id},'=1+1,USD,100.00,-30.00,70.00`,
      "",
    ].join("\r\n"),
  );
});
