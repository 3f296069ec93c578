import { describe, expect, test } from "vitest";
import { retainerAgency } from "./support/retainers";

const openInvoices = `Invoice number,Client,Invoice date,Due date,Total,Balance,Currency
INV-0002,Café,2027-02-01,2027-03-03,"1,190.00",890.00,EUR
2026/117,株式会社さくら,2027-03-20,,"48,000","48,000",JPY
`;

async function books() {
  const world = await retainerAgency("2027-04-10");
  const { manager } = world;
  return {
    ...world,
    run: (target, file, more = "") => manager.upload(`/imports?target=${target}${more}`, file),
    undo: ({ id }) => manager.post(`/imports/${id}/undo`),
    balances: async () => Object.fromEntries((await manager.all("/invoices")).map((it) => [it.number, it.balance])),
    issue: async () => {
      const lines = [{ description: "Work", quantity: "1", unit_price: 10_000 }];
      const draft = await manager.post("/invoices", { client_id: world.client.id, currency: "EUR", lines });
      return manager.post(`/invoices/${draft.id}/issue`);
    },
    exported: async (path) => (await manager.raw("GET", `${path}?format=csv`)).text(),
  };
}

const problemsOf = ({ problems }) => Object.fromEntries(problems.map(({ row, message }) => [row, message]));
const saying = (text) => expect.stringContaining(text);

describe("open invoices", () => {
  test("keep their numbers and balances, come once, and are stepped over by Revel's numbers", async () => {
    const { run, manager, user, balances, issue, exported } = await books();
    await expect(user.upload("/imports?target=invoices", openInvoices)).rejects.toMatchObject({ status: 403 });
    expect(await run("invoices", openInvoices, "&dry_run=true")).toMatchObject({ created: 2 });
    expect(await balances()).toEqual({});

    expect(await run("invoices", openInvoices)).toMatchObject({
      created: 2,
      also_created: { client: 1 },
      problems: [],
    });
    expect(await manager.all("/invoices?sort=issue_date")).toMatchObject([
      { number: "INV-0002", status: "overdue", total: 119_000, paid_total: 30_000, balance: 89_000, is_imported: true },
      { number: "2026/117", status: "issued", total: 48_000, currency: "JPY", due_date: "2027-04-19" },
    ]);
    expect(await manager.names("/invoices?q=cafe")).toEqual(["INV-0002"]);
    expect([(await issue()).number, (await issue()).number]).toEqual(["INV-0001", "INV-0003"]);

    expect(await run("invoices", openInvoices.replace("INV", "inv"))).toMatchObject({ skipped: 2, problems: [] });
    expect(await run("invoices", await exported("/invoices"))).toMatchObject({ skipped: 4, problems: [] });
    expect(problemsOf(await run("invoices", openInvoices.replace("0002", "0001")))).toEqual({
      2: saying("INV-0001 is taken by an invoice of €100.00"),
    });
  });

  test("are skipped wherever an amount is in doubt", async () => {
    const { run, manager, client, balances } = await books();
    await manager.patch(`/clients/${client.id}`, { currency: "CHF" });
    const done = await run(
      "invoices",
      `No.;Customer;Date;Amount;Open balance;Status
1;Oak;2027-03-01;100.00;ask Jo;
2;Oak;2027-03-01;100.00;119.00;
3;Oak;2027-03-01;(50.00);(50.00);
4;Oak;2027-03-01;100.00;;Void
5;Oak;2027-03-01;100.00;;Partially paid
6;Oak;2027-03-01;60.00;;
6;Oak;2027-03-01;40.00;;
7;Café;2027-03-01;100.00;100.00;
8;Oak;2027-03-01;100.00;;Paid
9;Oak;2027-03-01;100.00;;Not paid
12;Oak;2027-03-01;100.00;-;
`,
    );
    expect(problemsOf(done)).toEqual({
      2: saying('"ask Jo" is no number'),
      3: saying("more than the total"),
      4: saying("below zero"),
      5: saying("cancelled"),
      6: saying("partly paid"),
      7: saying("Several rows have the number 6"),
      8: saying("Several rows have the number 6"),
      9: saying("billed in CHF"),
      12: saying("The balance is empty"),
    });
    expect(await balances()).toEqual({ 8: 0, 9: 10_000 });

    const converted = "Number,Client,Date,Currency,Total (GBP)\n10,Oak,2027-03-01,EUR,85.00";
    expect(problemsOf(await run("invoices", converted))).toEqual({ 2: saying("is no amount in EUR") });
    await expect(run("invoices", "Number,Client,Date,Total\n11,Oak,2027-03-01,1.250")).rejects.toMatchObject({
      code: "ambiguous_numbers",
      fields: { decimal_mark: saying("1.250") },
    });
  });

  test("send no reminder until someone switches them on", async () => {
    const { run, manager, client, tick } = await books();
    await manager.patch(`/clients/${client.id}`, { email: "pay@example.com" });
    await manager.patch("/billing-settings", { sends_reminders: true });
    await run("invoices", openInvoices);
    for (const day of ["2027-04-10", "2027-04-12", "2027-05-30"]) await tick(day);
    const [{ id }] = await manager.all("/invoices?q=0002");
    expect(await manager.get(`/invoices/${id}/delivery`)).toMatchObject({ reminders_paused: true, mails: [] });
  });

  test("are undone with their new clients, which frees their numbers, unless they were paid since", async () => {
    const { run, undo, manager, balances } = await books();
    const first = await run("invoices", openInvoices);
    await undo(await run("payments", "Invoice,Date,Amount\n2026/117,2027-04-01,JPY 500"));
    expect(await undo(first)).toMatchObject({ status: "undone", removed: 3, spared: 0 });
    expect([await balances(), await manager.names("/clients")]).toEqual([{}, ["Café"]]);

    const second = await run("invoices", openInvoices);
    const [{ id }] = await manager.all("/invoices?q=0002");
    await manager.post(`/invoices/${id}/payments`, { amount: 9000 });
    expect(await undo(second)).toMatchObject({ removed: 2, spared: 1 });
    expect(await balances()).toEqual({ "INV-0002": 80_000 });
  });
});

describe("payments", () => {
  const paid = `Invoice number;Payment date;Amount;Currency
inv-0002;02.04.2027;445,00;EUR
INV-0002;02.04.2027;445,00;EUR
2026/117;05.04.2027;8000;JPY
`;

  test("settle invoices by number, once, also when two imports race, and are undone", async () => {
    const { run, undo, manager, balances, exported } = await books();
    await run("invoices", openInvoices);
    const both = await Promise.all([run("payments", paid), run("payments", paid)]);
    expect(both.map(({ created }) => created).sort()).toEqual([0, 3]);
    expect(await balances()).toEqual({ "INV-0002": 0, "2026/117": 40_000 });
    expect(await manager.names("/invoices?status=paid")).toEqual(["INV-0002"]);
    expect(await run("payments", await exported("/payments"))).toMatchObject({ skipped: 3, problems: [] });
    expect(await run("invoices", openInvoices)).toMatchObject({ skipped: 2, problems: [] });

    expect(await undo(both.find(({ created }) => created))).toMatchObject({ removed: 3 });
    expect(await balances()).toEqual({ "INV-0002": 89_000, "2026/117": 48_000 });
  });

  test("never overpay, change currency, or count what the imported balance has counted", async () => {
    const { run, balances } = await books();
    await run("invoices", openInvoices);
    const done = await run(
      "payments",
      `Invoice,Date,Amount
INV-0002,2027-04-02,€200.00
INV-0002,2027-02-20,€300.00
INV-0002,2027-04-03,€690.01
INV-0002,2027-04-11,€1.00
INV-0002,2027-04-03,-€1.00
INV-0099,2027-04-03,€1.00
2026/117,2027-04-03,€100.00
`,
    );
    expect(problemsOf(done)).toEqual({
      3: saying("imported with €300.00 paid"),
      4: saying("€690.00 left to pay"),
      5: saying("after today"),
      6: saying("above zero"),
      7: saying("No invoice has the number INV-0099"),
      8: saying("is in JPY, and this is EUR"),
    });
    expect(await balances()).toEqual({ "INV-0002": 69_000, "2026/117": 48_000 });
  });
});

describe("running retainers", () => {
  const running = `Client,Package,Monthly fee,Currency,Start,Next invoice,Make work from,Signed by
Café,Small,850.00,EUR,2025-01-01,,,Jo
Oak,Social Large,,,2026-06-15,2027-05-15,2027-06-01,
`;

  test("are billed and worked from their days on, and nothing earlier is made", async () => {
    const { run, manager, tick, bills, projects, exported } = await books();
    expect(await run("subscriptions", running)).toMatchObject({
      created: 2,
      also_created: { client: 1 },
      problems: [{ row: 3, message: saying("the package's holds") }],
    });
    expect(await manager.all("/subscriptions")).toMatchObject([
      { client_name: "Café", price: 85_000, next_invoice_date: "2027-05-01", notes: "Signed by: Jo" },
      { client_name: "Oak", price: 150_000, next_invoice_date: "2027-05-15" },
    ]);
    await tick("2027-04-10");
    expect([await bills(), await projects()]).toEqual([[], []]);

    await tick("2027-05-15");
    expect(await bills()).toEqual(["2027-05-01 85000", "2027-05-15 150000"]);
    expect((await projects()).map(({ client_name }) => client_name)).toEqual(["Café"]);
    expect(await run("subscriptions", running)).toMatchObject({ skipped: 2, problem_count: 1 });
    expect(await run("subscriptions", await exported("/subscriptions"))).toMatchObject({ skipped: 2, problems: [] });
    expect(problemsOf(await run("subscriptions", running.replace("850", "950")))).toMatchObject({
      2: saying("here already"),
    });
  });

  test("are undone with what cron has made of them, unless someone has worked on that", async () => {
    const { run, undo, manager, tick, bills, projects } = await books();
    const file = `Client,Package,Start,Bill from
Café,Small,2026-01-15,2027-03-15
Oak,Small,2026-01-15,2027-03-15`;
    const first = await run("subscriptions", file);
    await tick("2027-04-10");
    expect([(await bills()).length, (await projects()).length]).toEqual([2, 2]);
    expect(await undo(first)).toMatchObject({ removed: 3, spared: 0 });
    await tick("2027-04-11");
    expect([await bills(), await projects(), await manager.all("/subscriptions")]).toEqual([[], [], []]);
    expect([await manager.all("/content-plans"), await manager.all("/posts")]).toEqual([[], []]);

    const second = await run(
      "subscriptions",
      `${file}\nElm,Small,2026-01-15,2027-03-15\nAsh,Small,2026-01-15,2027-03-15`,
    );
    await tick("2027-04-12");
    const ofClient = (records, name) => records.find(({ client_name }) => client_name === name).id;
    const [task] = await manager.all(`/tasks?project_id=${ofClient(await projects(), "Café")}`);
    await manager.patch(`/tasks/${task.id}`, { status: "done" });
    await manager.post(`/invoices/${ofClient(await manager.all("/invoices"), "Oak")}/issue`);
    await manager.patch(`/posts/${ofClient(await manager.all("/posts"), "Ash")}`, { caption: "Spring" });
    expect(await undo(second)).toMatchObject({ removed: 2, spared: 5 });
    const kept = (await manager.all("/subscriptions")).map(({ client_name }) => client_name);
    expect(kept.sort()).toEqual(["Ash", "Café", "Oak"]);
  });

  test("are skipped where the price, the interval or the package is in doubt", async () => {
    const { run, manager } = await books();
    const file = `Client,Package,Price,Billed,Start
Oak,Small,2700,Quarterly,2027-01-01
Elm,Small,900,Semi-annual,2027-01-01
Ash,Huge,900,Monthly,2027-01-01
`;
    expect(problemsOf(await run("subscriptions", file))).toEqual({
      2: saying("for one month or for 3"),
      3: saying("is none of monthly, quarterly, yearly"),
      4: saying('no package "Huge"'),
    });
    expect(await manager.names("/clients")).toEqual(["Café"]);
    await run("subscriptions", file, `&mapping=${encodeURIComponent('{"Price":"invoice_amount"}')}`);
    expect(await manager.all("/subscriptions")).toMatchObject([
      { price: 90_000, interval: "quarterly", next_invoice_date: "2027-07-01" },
    ]);
  });
});
