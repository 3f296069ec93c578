import fc from "fast-check";
import { expect, test } from "vitest";
import { entities } from "../../db/model/entities";
import { agency } from "./support/agency";
import { figures, seeded, sum } from "./support/figures";
import { billedAgency, line } from "./support/invoices";
import { clientsInZones, zones } from "./support/posts-in-zones";
import { twoClients } from "./support/two-clients";

const run = (person, definition) => figures(person, "custom", definition);

const valuesOf = ({ items }) =>
  Object.fromEntries(items.filter(({ count }) => count).map(({ key, label, value }) => [label ?? key, value]));

const behind = (person, entity, report, row) =>
  person.all(`${entities[entity].path}?${new URLSearchParams({ ...report.filters, ...row.filters })}`);

/** Worked out from the clock of the zone, with none of the product's code. */
function keyOf(moment, timeZone, interval) {
  const day = new Date(moment).toLocaleDateString("sv", { timeZone });
  const [year, month] = day.split("-");
  const monday = new Date(Date.parse(day) - ((new Date(day).getUTCDay() + 6) % 7) * 86_400_000);
  const quarter = { 1: "01", 2: "04", 3: "07", 4: "10" }[Math.ceil(month / 3)];
  const keys = { day, week: monday.toISOString().slice(0, 10), month: `${year}-${month}-01` };
  return { ...keys, quarter: `${year}-${quarter}-01`, year: `${year}-01-01` }[interval];
}

function countBy(records, key) {
  return Object.fromEntries(Object.entries(Object.groupBy(records, key)).map(([name, group]) => [name, group.length]));
}

// The ends of the period, of a month and of a year, and days on which the zones in use change their clocks.
const edges = ["2026-09-27", "2026-10-01", "2026-10-25", "2026-11-01", "2027-01-01", "2027-03-14", "2027-04-01"];
const nearEdges = fc
  .tuple(fc.constantFrom(...edges), fc.integer({ min: -15, max: 10 }), fc.constantFrom(-1, 0, 1_800_000))
  .map(([day, hours, ms]) => new Date(Date.parse(day) + hours * 3_600_000 + ms).toISOString());
const period = { from: "2026-10-01", to: "2027-03-31" };
const intervals = ["day", "week", "month", "quarter", "year"];

async function expectByTime(person, definition, records, zoneOf) {
  const dayOf = (record) => keyOf(record.moment, zoneOf(record), "day");
  const counted = records.filter((record) => dayOf(record) >= period.from && dayOf(record) <= period.to);
  expect(counted.length).toBeGreaterThan(records.length / 2);
  expect(counted.length).toBeLessThan(records.length);
  for (const group_by of intervals) {
    const report = await run(person, { ...definition, ...period, group_by });
    expect(valuesOf(report), group_by).toEqual(countBy(counted, (it) => keyOf(it.moment, zoneOf(it), group_by)));
    expect(report.totals).toMatchObject([{ value: counted.length }]);
    if (group_by !== "month") continue;
    expect(report.items).toHaveLength(6);
    for (const row of report.items)
      expect(await behind(person, definition.entity, report, row)).toHaveLength(row.count);
  }
}

test("posts fall on the days of their client's zone, and tasks on those of the workspace's", async () => {
  const { admin, user, add, bindings } = await clientsInZones();
  await admin.patch("/workspace", { week_start: 1 });
  const records = seeded({ client: fc.constantFrom(...Object.keys(zones)), moment: nearEdges }, 120);
  const posts = {};
  for (const client of Object.keys(zones)) posts[client] = await add(client, {});
  const insert = (table, values) =>
    bindings.DB.prepare(`insert into ${table} (id, name, search_text, created_at, updated_at, ${Object.keys(values)})
      values (?, 'x', 'x', '', '', ${Object.keys(values).map(() => "?")})`).bind(
      crypto.randomUUID(),
      ...Object.values(values),
    );
  await bindings.DB.batch(
    records.flatMap(({ client, moment }, index) => [
      insert("posts", { client_id: posts[client].client_id, channel: "x", publish_at: moment }),
      insert("tasks", { status: "done", position: `a${index}`, completed_at: moment }),
    ]),
  );
  const home = "America/New_York";
  await expectByTime(user, { entity: "post", date_field: "publish_date" }, records, (it) => zones[it.client] ?? home);
  await expectByTime(user, { entity: "task", date_field: "completed_date" }, records, () => home);
});

test("sums, averages and extremes equal those of the records, each currency apart", async () => {
  const { user } = await agency();
  const shape = {
    value: fc.option(fc.integer({ min: 1, max: 900_001 })),
    currency: fc.constantFrom("USD", "JPY", "KWD"),
    source: fc.constantFrom("Event", "Friend, mostly", null),
    expected_close_date: fc.constantFrom("2027-01-31", "2027-02-01", "2027-02-28", "2027-03-01"),
  };
  const deals = seeded(shape, 24);
  for (const deal of deals) await user.post("/deals", { name: "Deal", ...deal });
  await user.delete(`/deals/${(await user.post("/deals", { name: "Binned", value: 5 })).id}`);
  const folds = {
    sum: (values) => values.reduce((a, b) => a + b),
    average: (values) => Math.round(values.reduce((a, b) => a + b) / values.length),
    min: (values) => Math.min(...values),
    max: (values) => Math.max(...values),
  };
  const byMonth = { date_field: "expected_close_date", period: "this-quarter" };
  const groupings = {
    source: ({ source }) => source,
    month: ({ expected_close_date }) => `${expected_close_date.slice(0, 7)}-01`,
  };
  for (const [aggregate, fold] of Object.entries(folds)) {
    for (const [group_by, keyOf] of Object.entries(groupings)) {
      const report = await run(user, { entity: "deal", measure: "value", aggregate, group_by, ...byMonth });
      const expected = (group) => {
        const values = group.flatMap(({ value }) => value ?? []);
        return { count: group.length, value: values.length ? fold(values) : null };
      };
      const inCurrency = ({ currency }) => deals.filter((deal) => deal.currency === currency);
      expect(sum(report.items, "count")).toBe(deals.length);
      expect(report.totals.map(({ currency }) => currency)).toEqual(["JPY", "KWD", "USD"]);
      for (const total of report.totals) expect(total).toMatchObject(expected(inCurrency(total)));
      for (const row of report.items.filter(({ count }) => count)) {
        expect(row).toMatchObject(expected(inCurrency(row).filter((deal) => keyOf(deal) === row.key)));
        if (aggregate === "sum") expect(await behind(user, "deal", report, row)).toHaveLength(row.count);
      }
    }
  }
});

test("a late invoice is overdue, a credit note counts against the total, and the file has decimals", async () => {
  const { manager, client, draft, issued, credit, issue } = await billedAgency();
  await manager.patch(`/clients/${client.id}`, { name: "=Harbor" });
  await issued([line(10_000)], { issue_date: "2026-11-30", due_date: "2027-01-14" });
  await issued([line(700)], { currency: "JPY" });
  await issue(await credit(await issued([line(2550)])));
  await draft([line(99)]);
  expect(valuesOf(await run(manager, { entity: "invoice", group_by: "status", filters: "kind=invoice" }))).toEqual({
    Draft: 1,
    Issued: 1,
    Overdue: 1,
    Credited: 1,
  });
  const query = new URLSearchParams({
    entity: "invoice",
    filters: "status=issued,overdue,paid,credited&issue_date_to=today",
    group_by: "client_id",
    measure: "total",
    format: "csv",
  });
  expect((await (await manager.raw("GET", `/figures/custom?${query}`)).text()).trim().split("\r\n")).toEqual([
    "client,currency,count,sum_total",
    "'=Harbor,EUR,3,100.00",
    "'=Harbor,JPY,1,700",
  ]);
});

test("every grouping, measure and date on offer works, and each figure opens as many records as it counts", async () => {
  const { manager, mine, packageNamed } = await twoClients();
  const client_id = mine.client.id;
  await manager.patch(`/tasks/${mine.task.id}`, { tags: ["a", "b"], team: "QA", due_date: "2027-01-20" });
  await manager.post("/posts", { client_id, channel: "x", other_channels: [{ channel: "tiktok" }], caption: "Hello" });
  await manager.post("/content-plans", { name: "Plan", client_id, budget: 100 });
  await manager.post("/leads", { name: "Lead", company_name: "Company", contact_name: "Contact", value: 5 });
  await manager.post("/time-entries", { task_id: mine.task.id, minutes: 30 });
  const invoice = await manager.post("/invoices", { client_id, lines: [line(500)] });
  await manager.post(`/invoices/${invoice.id}/issue`);
  await manager.post(`/invoices/${invoice.id}/payments`, { amount: 100 });
  const package_id = (await packageNamed("Creator 10")).id;
  await manager.post("/subscriptions", { client_id, package_id, start_date: "2027-11-01" });

  const { items: offered } = await manager.get("/figures/custom/fields");
  expect(offered).toHaveLength(12);
  for (const { entity, groups, dates, measures } of offered) {
    const ways = [
      ...groups.map((group_by) => ({ group_by })),
      ...dates.map((date_field) => ({ group_by: "year", date_field, period: "this-year" })),
    ];
    for (const [index, way] of ways.entries()) {
      const measure = measures[index]?.name ?? "";
      const report = await run(manager, { entity, measure, ...way });
      const said = JSON.stringify([entity, measure, way]);
      if (!way.period) expect(sum(report.totals, "count"), said).toBeGreaterThan(0);
      const row = report.items.at(-1);
      if (row) expect(await behind(manager, entity, report, row), said).toHaveLength(row.count);
    }
  }
  const byChannel = await run(manager, { entity: "post", group_by: "channel" });
  expect([valuesOf(byChannel), byChannel.totals[0].value]).toEqual([{ TikTok: 1, X: 1 }, 1]);
  expect(valuesOf(await run(manager, { entity: "task", group_by: "tags", filters: "tags=b" }))).toEqual({ b: 1 });
});

test("a report counts only what its viewer may see, also a shared one", async () => {
  const { admin, manager, user, freelancer, mine, secret } = await twoClients();
  await manager.post("/time-entries", { task_id: secret.task.id, minutes: 60 });
  await user.post("/time-entries", { task_id: mine.task.id, minutes: 15 });
  const definition = { entity: "time_entry", measure: "minutes", group_by: "client_id" };
  const shared = await manager.post("/custom-reports", { name: "Hours", sharing: "team", definition });
  const path = `/custom-reports/${shared.id}`;
  expect(valuesOf(await manager.get(`${path}/figures`))).toEqual({ Secret: 60, Mine: 15 });
  expect(valuesOf(await user.get(`${path}/figures`))).toEqual({ Mine: 15 });
  expect(valuesOf(await run(freelancer, { entity: "task", group_by: "client_id" }))).toEqual({ Mine: 1 });

  for (const [person, asked] of [
    [freelancer, { entity: "deal" }],
    [freelancer, { entity: "project", measure: "budget" }],
    [freelancer, { entity: "project", filters: "currency=USD" }],
    [freelancer, { entity: "client", group_by: "company_id" }],
    [user, { entity: "invoice" }],
    [user, { entity: "time_entry", group_by: "invoice_id" }],
    [manager, { entity: "time_entry", filters: "has_cost_rate=true" }],
  ])
    await expect(run(person, asked), JSON.stringify(asked)).rejects.toMatchObject({ status: 403 });
  expect(JSON.stringify(await freelancer.get("/figures/custom/fields"))).not.toMatch(/budget|invoice|deal|company/);

  // A private one is its maker's alone, and a freelancer is shown no colleague's.
  const line = await admin.listen();
  const own = await user.post("/custom-reports", { name: "Hours of mine", definition });
  await freelancer.post("/custom-reports", { name: "Hours of Fay", definition });
  expect(await line.changes()).toEqual([]);
  for (const [person, names] of [
    [admin, ["Hours"]],
    [user, ["Hours", "Hours of mine"]],
    [freelancer, ["Hours of Fay"]],
  ]) {
    expect(await person.names("/custom-reports")).toEqual(names);
    expect((await person.get("/search?q=hours&entity=custom_report")).items.map(({ name }) => name).sort()).toEqual(
      names,
    );
  }
  for (const [refused, status] of [
    [() => admin.get(`/custom-reports/${own.id}/figures`), 404],
    [() => admin.put(`/custom-reports/${own.id}/pin`), 404],
    [() => freelancer.get(path), 404],
    [() => freelancer.post("/custom-reports", { name: "Ours", sharing: "team", definition }), 403],
    [() => user.patch(path, { name: "Taken" }), 403],
    [() => user.delete(path), 403],
    [() => admin.patch(path, { sharing: "private" }), 403],
  ])
    await expect(refused(), String(refused)).rejects.toMatchObject({ status });
  await admin.patch(path, { name: "All hours" });
  expect(await manager.actions(path)).toEqual(["created", "updated"]);
});

test("a definition that makes no sense is refused at the field at fault", async () => {
  const { user } = await agency();
  const due = { date_field: "due_date" };
  for (const [field, values] of [
    ["group_by", { group_by: "name); drop table tasks" }],
    ["group_by", { group_by: "constructor" }],
    ["group_by", { group_by: "day", ...due, from: "2025-01-01", to: "2026-12-31" }],
    ["measure", { measure: "position" }],
    ["measure", { aggregate: "sum" }],
    ["aggregate", { measure: "progress", aggregate: "sum" }],
    ["filters.status", { filters: "status=late" }],
    ["filters.colour", { filters: "colour=red" }],
    ["filters.deleted", { filters: "deleted=true" }],
    ["period", { group_by: "month", ...due }],
    ["date_field", { period: "this-year" }],
    ["to", { ...due, from: "2027-02-01", to: "2027-01-31" }],
    ["from", { ...due, from: "1990-01-01", to: "2027-01-31" }],
    ["display", { group_by: "status", display: "lines" }],
  ]) {
    const definition = { entity: "task", ...values };
    const faultAt = (name) => ({ status: 422, fields: { [name]: expect.any(String) } });
    await expect(run(user, definition), field).rejects.toMatchObject(faultAt(field));
    await expect(user.post("/custom-reports", { name: "Bad", definition })).rejects.toMatchObject(
      faultAt(`definition.${field}`),
    );
  }
  expect(await user.all("/custom-reports")).toEqual([]);
});
