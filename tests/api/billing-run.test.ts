import { expect, test } from "vitest";
import { runLimits } from "../../db/model/billing-run";
import { figures, sum } from "./support/figures";
import { retainerAgency } from "./support/retainers";

const vat = [{ name: "VAT", rate: "19" }];

/**
 * 1 May. Cron has drafted May for Café, its brand Kiosk, and Deli in euros. Café has an extra post and two hours from
 * April, and Deli, who has no address, 10 minutes in dollars.
 */
async function firstOfMay() {
  const world = await retainerAgency("2027-04-01");
  const { manager, client: cafe, start, tick, months } = world;
  await manager.patch(`/clients/${cafe.id}`, {
    billing_emails: ["pay@cafe.example"],
    taxes: vat,
    order_number: "PO-1",
  });
  const kiosk = await manager.post("/clients", { name: "Kiosk", payer_id: cafe.id, order_number: "PO-2" });
  const deli = await manager.post("/clients", { name: "Deli" });
  const fromMay = { bill_from: "2027-05-01" };
  const retainers = [
    await start({ ...fromMay, own_deliverables: [{ kind: "post", quantity: 2, extra_price: 5003 }] }),
    await start({ ...fromMay, client_id: kiosk.id, price: 1003 }),
    await start({ ...fromMay, client_id: deli.id, currency: "EUR", price: 70_000 }),
  ];
  await tick("2027-04-01");
  const [april] = await months(retainers[0]);
  await manager.post(`/work-periods/${april.id}/deliveries`, { kind: "post", quantity: 3 });
  await manager.post("/billing-rates", { amount: 9000, from_date: "2027-04-01" });
  const log = ({ id }, minutes, date = "2027-04-01") => manager.post("/time-entries", { client_id: id, minutes, date });
  const entries = [await log(cafe, 120), await log(deli, 10)];
  await manager.post("/time-entries", { project_id: april.project_id, minutes: 60 });
  await tick("2027-05-01");
  return { ...world, ...runner(manager), cafe, kiosk, deli, retainers, entries, log };
}

function runner(person) {
  const preview = (choice = {}) => person.post("/billing-run/preview", choice);
  const confirm = async (action, { fingerprint }, choice = {}) =>
    (await person.post("/billing-run", { ...choice, action, fingerprint })).items;
  return { preview, confirm, run: async (action, choice) => confirm(action, await preview(choice), choice) };
}

const outline = ({ invoices }) =>
  invoices.map(
    ({ client_name, items, total, currency }) =>
      `${client_name}: ${items.map(({ kind }) => kind)} ${total} ${currency}`,
  );
const totals = (invoices) => invoices.map(({ client_name, total, currency }) => [client_name, total, currency]);
const changed = { status: 409, code: "preview_changed" };

test("a run issues and sends what it previewed, once", async () => {
  const { manager, preview, confirm, cafe, log, outbox, measure } = await firstOfMay();
  await manager.post("/invoices", {
    client_id: cafe.id,
    lines: [{ description: "Idea", quantity: "1", unit_price: 5 }],
  });
  await log(cafe, 25, "2027-03-31");

  const seen = await preview();
  expect(outline(seen)).toEqual([
    "Café: extra 5954 USD",
    "Café: draft 107100 USD",
    "Café: time 21420 USD",
    "Café: draft 1194 USD",
    "Deli: draft 70000 EUR",
    "Deli: time 1500 USD",
  ]);
  expect(seen).toMatchObject({
    totals: [
      { currency: "EUR", count: 1, total: 70_000 },
      { currency: "USD", count: 5, total: 137_168 },
    ],
    ...{ unrated_minutes: 25, other_draft_count: 1, has_more: false, can_send: true },
  });
  expect(seen.invoices.filter(({ recipients }) => !recipients.length).map(({ client_name }) => client_name)).toEqual([
    "Deli",
    "Deli",
  ]);
  expect(await measure(preview)).toMatchObject({ trips: 2 });
  expect((await figures(manager, "ready-to-bill", { currency: "USD" })).totals).toMatchObject([
    { draft_total: 107_100 + 1194 + 6, unbilled_amount: 19_500, retainer_item_count: 1, retainer_amount: 5003 },
  ]);

  const tries = await Promise.allSettled([1, 2, 3].map(() => confirm("send", seen)));
  const made = tries.flatMap(({ value }) => value ?? []);
  expect(tries.flatMap(({ reason }) => reason ?? [])).toMatchObject([changed, changed]);
  expect(totals(made)).toEqual(totals(seen.invoices));
  expect(made.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6].map((counter) => `INV-000${counter}`));
  expect(made.map(({ sent_at }) => sent_at !== null)).toEqual([true, true, true, true, false, false]);
  expect(outbox.filter(({ attachments }) => attachments?.length).map(({ to }) => String(to))).toEqual(
    Array(4).fill("pay@cafe.example"),
  );

  await expect(confirm("send", seen)).rejects.toMatchObject(changed);
  expect((await preview()).invoices).toEqual([]);
  expect(await manager.all("/invoices")).toHaveLength(7);
});

test("a payer's drafts, extras and time become one invoice, and nothing of it can be billed again", async () => {
  const { manager, preview, run, retainers, entries, tick, invoices } = await firstOfMay();
  const before = await invoices();
  const choice = { combine: true };
  // Tax is rounded once on the sum, so this is a cent below the four invoices apart.
  expect(outline(await preview(choice))).toEqual([
    "Café: extra,draft,time,draft 135667 USD",
    "Deli: draft 70000 EUR",
    "Deli: time 1500 USD",
  ]);
  const [combined] = await run("draft", choice);
  expect(combined).toMatchObject({
    total: 135_667,
    order_number: "PO-1, PO-2",
    period_start: "2027-04-01",
    period_end: "2027-05-31",
  });
  expect(combined.lines.map(({ description }) => description.split(":")[0])).toEqual(["Café", "Café", "Café", "Kiosk"]);
  expect(await manager.get(`/subscriptions/${retainers[1].id}/billing-periods`)).toMatchObject({
    items: [{ invoice_id: combined.id, is_skipped: false }],
  });

  const absorbed = before.find(({ total }) => total === 1194);
  expect(await manager.post(`/invoices/${absorbed.id}/restore`)).toMatchObject({ lines: [], total: 0 });
  await tick("2027-05-02");
  expect(outline(await preview())).toEqual(["Café: draft 135667 USD", "Deli: draft 70000 EUR", "Deli: draft 1500 USD"]);

  // A draft that holds time hands that over too.
  await manager.post("/invoices/generate", { until: "2027-06-01", subscription_id: retainers[0].id });
  await manager.patch(`/invoices/${combined.id}`, { period_start: "2027-06-02", period_end: null });
  const [issued] = await run("issue", { combine: true, until: "2027-06-02" });
  expect(issued.id).not.toBe(combined.id);
  expect(sum(issued.lines, "amount")).toBe(5003 + 18_000 + 2 * (90_000 + 1003));
  expect(issued).toMatchObject({ status: "issued", sent_at: null });
  expect(await manager.get(`/time-entries/${entries[0].id}`)).toMatchObject({ invoice_id: issued.id });
  expect((await preview({ until: "2027-06-02" })).invoices).toEqual([]);
});

test("what is left out waits, also once cron has drafted it", async () => {
  const { preview, run, tick } = await firstOfMay();
  const ahead = { until: "2027-06-01", time_until: "2027-03-31", combine: true };
  const items = (await preview(ahead)).invoices.flatMap((invoice) => invoice.items);
  expect(items.filter(({ kind }) => kind === "time")).toEqual([]);
  const left_out = items
    .filter(({ kind, client_name }) => kind === "period" || client_name === "Kiosk")
    .map(({ key }) => key);
  await tick("2027-06-01");
  expect(totals(await run("issue", { ...ahead, left_out }))).toEqual([
    ["Café", 113_054, "USD"],
    ["Deli", 70_000, "EUR"],
  ]);
  expect(outline(await preview(ahead))).toEqual(["Café: draft,draft,draft 109487 USD", "Deli: draft 70000 EUR"]);
});

test("any change to what was previewed refuses the run, even one in its last moment", async () => {
  const { manager, preview, confirm, log, cafe, deli, entries, meter, invoices } = await firstOfMay();
  const drafts = await invoices();
  const reprice = (draft) => manager.patch(`/invoices/${draft.id}`, { lines: [{ ...draft.lines[0], unit_price: 1 }] });
  const lengthen = (minutes) => manager.patch(`/time-entries/${entries[1].id}`, { minutes });
  const choice = { combine: true };
  const atTheWrite = (change) => () => {
    meter.intercept = async (text) => {
      if (!text.includes('insert into "invoices"')) return;
      meter.intercept = undefined;
      await change();
    };
  };
  const changes = [
    () => log(cafe, 5),
    () => manager.patch(`/clients/${deli.id}`, { email: "new@deli.example" }),
    () => manager.patch(`/clients/${deli.id}`, { taxes: vat }),
    atTheWrite(() => lengthen(30)),
    // One takes in the others, one is taken in, and one stays as it is.
    ...drafts.map((draft) => atTheWrite(() => reprice(draft))),
  ];
  for (const change of changes) {
    const seen = await preview(choice);
    await change();
    await expect(confirm("send", seen, choice)).rejects.toMatchObject(changed);
  }
  expect((await invoices()).map(({ status }) => status)).toEqual(["draft", "draft", "draft"]);
});

test("what cannot be combined, issued or mailed is said beforehand, and holds up nothing else", async () => {
  const { manager, preview, confirm, run, invoices, bindings, meter } = await firstOfMay();
  const drafts = await invoices();
  const [kiosk, deli] = [1194, 70_000].map((total) => drafts.find((draft) => draft.total === total));
  await manager.patch(`/invoices/${kiosk.id}`, { discount_percent: "50" });
  await manager.patch(`/invoices/${deli.id}`, { lines: [{ ...deli.lines[0], description: "" }] });
  bindings.MAIL_FROM = undefined;
  const choice = { combine: true };
  const seen = await preview(choice);
  expect(seen).toMatchObject({
    can_send: false,
    invoices: [
      { total: 134_474 },
      { total: 596, kept_apart: expect.stringContaining("a discount") },
      { total: null, problem: expect.stringContaining("Describe line 1") },
      { total: 1500 },
    ],
  });
  await expect(confirm("send", seen, choice)).rejects.toMatchObject({ code: "mail_not_set_up" });

  meter.intercept = (text) => {
    if (text.includes("with recursive tried")) throw new Error("D1 DB is overloaded");
  };
  await expect(confirm("issue", seen, choice)).rejects.toMatchObject({ status: 503, code: "drafted_only" });
  meter.intercept = undefined;
  expect((await run("issue", choice)).map(({ total }) => total)).toEqual([134_474, 596, 1500]);
});

test("more than one run takes is billed by the next, in a few trips each", async () => {
  const { manager, start, measure } = await retainerAgency("2027-04-01");
  const { preview, confirm, run } = runner(manager);
  for (const name of ["A", "B", "C"])
    await start({ client_id: (await manager.post("/clients", { name })).id, start_date: "2018-01-01" });
  const periods = 9 * 12 + 4;
  expect(3 * periods).toBeGreaterThan(runLimits.items);

  const seen = await preview();
  expect(seen).toMatchObject({ has_more: true, totals: [{ count: 2 * periods }] });
  expect((await measure(() => confirm("issue", seen))).trips).toBeLessThanOrEqual(5);
  expect(await run("issue", { combine: true })).toMatchObject([{ client_name: "C", total: periods * 90_000 }]);
  expect(await preview()).toMatchObject({ invoices: [], has_more: false });
  expect(await preview({ until: "2999-12-31" })).toMatchObject({
    has_more: true,
    totals: [{ count: runLimits.items }],
  });
});

test("a run passes over drafts whose retainer has since been cut short or deleted", async () => {
  const { manager, preview, run, retainers } = await firstOfMay();
  await manager.post(`/subscriptions/${retainers[0].id}/end`, { end_date: "2027-05-15" });
  await manager.delete(`/subscriptions/${retainers[2].id}`);

  const { invoices } = await preview({ combine: true });
  expect(invoices.flatMap(({ problem }) => problem ?? [])).toEqual([
    expect.stringContaining("$464.52 more than its retainer now asks"),
    expect.stringContaining("Its retainer is in the trash"),
  ]);
  expect(totals(await run("issue", { combine: true }))).toEqual([
    ["Café", 28_567, "USD"],
    ["Deli", 1500, "USD"],
  ]);
});
