import Papa from "papaparse";
import { expect, test } from "vitest";
import { billedAgency, line, vat } from "./support/invoices";
import { faultIn } from "./support/time";

test("a draft is added up, issued with the next number, and frozen", async () => {
  const { manager, client, draft, issue, stored, pay, measure } = await billedAgency();
  await manager.patch(`/clients/${client.id}`, { billing_address: "1 Quay Road" });
  const invoice = await draft([line(139_350, { taxes: [vat("21.0"), { name: "IRPF", rate: "-15" }] })]);
  expect(invoice).toMatchObject({
    status: "draft",
    number: null,
    subtotal: 139_350,
    tax_total: 8361,
    total: 147_711,
    balance: 147_711,
  });
  await expect(pay(invoice, 100)).rejects.toMatchObject({ status: 409 });
  await expect(issue(invoice, { expected_total: 147_710 })).rejects.toMatchObject({ code: "total_changed" });

  expect((await measure(() => issue(invoice))).trips).toBeLessThanOrEqual(3);
  const issued = await issue(invoice);
  expect(issued).toMatchObject({
    status: "issued",
    number: "INV-0001",
    name: "INV-0001",
    issue_date: "2027-01-15",
    due_date: "2027-02-14",
  });
  expect(issued.parties.buyer).toMatchObject({ name: "Harbor Hotels", address: "1 Quay Road" });
  expect((await manager.all("/invoices"))[0].total).toBe(147_711);

  await manager.patch(`/clients/${client.id}`, { billing_address: "2 New Street", taxes: [vat("25")] });
  await manager.patch("/billing-settings", {
    legal_name: "Renamed Ltd",
    tax_rates: [{ ...vat("25"), is_default: true }],
  });
  const path = `/invoices/${invoice.id}`;
  for (const change of [
    () => manager.patch(path, { note: "Late" }),
    () => manager.post("/invoices/bulk-update", { items: [{ id: invoice.id, lines: [] }] }),
    () => manager.delete(path),
    () => manager.post("/invoices/bulk-delete", { ids: [invoice.id] }),
  ])
    await expect(change()).rejects.toMatchObject({ status: 409, code: "invoice_issued" });
  expect(await stored(invoice)).toEqual(issued);
  expect(await manager.actions(path)).toEqual(["created", "issued"]);
});

test("20 drafts issued at once get 20 consecutive numbers, and a refused one takes none", async () => {
  const { manager, draft, issue } = await billedAgency();
  const drafts = [];
  for (let count = 0; count < 22; count++) drafts.push(await draft([line(1000)]));
  const [empty, ...later] = [await draft([]), ...drafts.splice(20)];
  const answers = await Promise.allSettled([...drafts, empty, ...drafts.slice(0, 3)].map((each) => issue(each)));
  expect(answers.filter(({ status }) => status === "rejected")).toMatchObject([{ reason: faultIn("lines") }]);
  const numbers = new Set(answers.flatMap(({ value }) => value?.number ?? []));
  expect([...numbers].sort()).toEqual(drafts.map((_, index) => `INV-${String(index + 1).padStart(4, "0")}`));

  const inBulk = (some) => manager.post("/invoices/bulk-issue", { items: some.map(({ id }) => ({ id })) });
  await expect(inBulk([...later, empty])).rejects.toMatchObject({ status: 422 });
  await expect(manager.patch("/billing-settings", { next_invoice_number: 7 })).rejects.toMatchObject(
    faultIn("next_invoice_number"),
  );
  await manager.patch("/billing-settings", { invoice_number_format: "{YYYY}/{NNN}" });
  expect((await inBulk(later)).items.map(({ number }) => number)).toEqual(["2027/021", "2027/022"]);
});

test("an edit that races the issue is on the invoice or refused, never added afterwards", async () => {
  const { manager, draft, issue, stored } = await billedAgency();
  const invoice = await draft([line(1000)]);
  const [issued, edited] = await Promise.allSettled([
    issue(invoice),
    manager.patch(`/invoices/${invoice.id}`, { lines: [line(2000)] }),
  ]);
  expect(issued.value.total).toBe(edited.status === "fulfilled" ? 2000 : 1000);
  expect(await stored(invoice)).toEqual(issued.value);
});

test("an invoice starts from its client, or from the client that it is billed to", async () => {
  const { manager, user, client } = await billedAgency();
  const details = { currency: "JPY", taxes: [vat("10")], payment_terms_days: 14, order_number: "PO-1" };
  await manager.patch(`/clients/${client.id}`, details);
  const brand = await manager.post("/clients", { name: "Harbor Spa", payer_id: client.id, order_number: "PO-2" });
  expect(await manager.post("/invoices", { client_id: brand.id, lines: [line(1234)] })).toMatchObject({
    client_id: client.id,
    currency: "JPY",
    payment_terms_days: 14,
    order_number: "PO-2",
    total: 1357,
    lines: [{ client_id: brand.id }],
  });

  const other = await manager.post("/clients", { name: "Fjord" });
  for (const [{ id }, payer] of [
    [other, other],
    [other, brand],
    [client, other],
  ])
    await expect(manager.patch(`/clients/${id}`, { payer_id: payer.id })).rejects.toMatchObject(faultIn("payer_id"));
  expect(await user.get(`/clients/${client.id}`)).not.toHaveProperty("taxes");
  await expect(user.patch(`/clients/${client.id}`, { tax_id: "1" })).rejects.toMatchObject({ status: 403 });
});

test("bad figures are refused by their field", async () => {
  const { draft, issue } = await billedAgency();
  for (const [field, lines, more] of [
    ["lines.0.quantity", [line(100, { quantity: "1,5" })]],
    ["lines.0.quantity", [line(10 ** 12, { quantity: "999999999999" })]],
    ["lines.0.unit_price", [line(10.5)]],
    ["lines.0.taxes", [line(100, { taxes: [vat("21"), vat("21.00")] })]],
    ["lines.0.taxes.0.rate", [line(100, { taxes: [vat("abc")] })]],
    ["lines.0.discount_percent", [line(100, { discount_percent: "101" })]],
    ["lines", Array(501).fill(line(1))],
    ["discount_amount", [line(100)], { discount_amount: 101 }],
    ["currency", [line(100)], { currency: "EURO" }],
    ["due_date", [line(100)], { issue_date: "2027-01-15", due_date: "2027-01-14" }],
  ])
    await expect(draft(lines, more), field).rejects.toMatchObject(faultIn(field));
  await expect(issue(await draft([line(-100)]))).rejects.toMatchObject(faultIn("lines"));
});

test("totals keep currencies apart, and an unpaid invoice is overdue from the day after its due date", async () => {
  const { manager, draft, issued, pay } = await billedAgency();
  const late = await issued([line(10_000)], { issue_date: "2027-01-01", due_date: "2027-01-14" });
  await issued([line(10_000)], { currency: "USD", due_date: "2027-01-15" });
  await draft([line(1234)], { currency: "KWD" });
  await pay(late, 2500);
  expect(await manager.all("/invoices?status=overdue")).toMatchObject([{ id: late.id, status: "overdue" }]);
  expect(await manager.all("/invoices?status=issued")).toMatchObject([{ currency: "USD", status: "issued" }]);
  expect((await manager.get("/invoices/totals")).items).toEqual([
    { currency: "EUR", count: 1, draft_total: 0, total: 10_000, balance: 7500, overdue: 7500 },
    { currency: "KWD", count: 1, draft_total: 1234, total: 0, balance: 0, overdue: 0 },
    { currency: "USD", count: 1, draft_total: 0, total: 10_000, balance: 10_000, overdue: 0 },
  ]);
  expect((await manager.get("/payments/totals")).items).toEqual([{ currency: "EUR", count: 1, amount: 2500 }]);
  expect(await (await manager.raw("GET", "/invoices?format=csv&currency=KWD")).text()).toContain(",1.234,");
});

test("search finds an invoice by its number, only for those who may read it", async () => {
  const { manager, user, issued } = await billedAgency();
  await manager.patch("/billing-settings", { next_invoice_number: 42 });
  const [{ id }] = [await issued([line(100)]), await issued([line(100)])];
  for (const q of ["INV-0042", "inv-0042", "0042", "42"]) {
    expect((await manager.get(`/search?q=${q}`)).items, q).toMatchObject([{ entity: "invoice", id, name: "INV-0042" }]);
    expect(await manager.names(`/invoices?q=${q}`)).toEqual(["INV-0042"]);
    expect((await user.get(`/search?q=${q}`)).items).toEqual([]);
  }
  expect((await user.get("/search?q=Harbor")).items).toMatchObject([{ entity: "client" }]);
});

test("1,500 invoices of 10.00 are 1,500 exported rows and a total of 15,000.00", async () => {
  const { manager, bindings, issued, measure } = await billedAgency();
  await issued([line(1000)]);
  const { results } = await bindings.DB.prepare("pragma table_info(invoices)").all();
  const own = { id: "printf('00000000-0000-7000-8000-%012d', n)", number: "'C-' || n", name: "'C-' || n" };
  const columns = results.map(({ name }) => name);
  await bindings.DB.prepare(
    `with recursive copies(n) as (select 1 union all select n + 1 from copies where n < 1499)
     insert into invoices (${columns}) select ${columns.map((name) => own[name] ?? name)} from copies, invoices`,
  ).run();

  const file = await (await manager.raw("GET", "/invoices?format=csv")).text();
  const { data } = Papa.parse(file, { header: true, skipEmptyLines: true });
  expect(new Set(data.map(({ number }) => number)).size).toBe(1500);
  expect(data.map(({ total }) => total)).toEqual(Array(1500).fill("10.00"));
  expect((await manager.get("/invoices/totals")).items).toMatchObject([{ count: 1500, total: 1_500_000 }]);
  const page = await measure(() => manager.get("/invoices?sort=-issue_date"));
  expect(page.trips).toBeLessThanOrEqual(2);
  expect(page.rowsRead).toBeLessThan(500);
});
