import { expect, test } from "vitest";
import { retainerAgency } from "./support/retainers";
import { faultIn, timedAgency } from "./support/time";

async function billingAgency() {
  const world = await timedAgency();
  const { manager, mine } = world;
  return {
    ...world,
    draft: (more = {}) => manager.post("/invoices", { client_id: mine.client.id, ...more }),
    offer: ({ id }, query = "") => manager.get(`/invoices/${id}/unbilled-time${query}`),
    addTime: ({ id }, choice = {}) => manager.post(`/invoices/${id}/add-time`, choice),
  };
}

test("10 minutes at 90.00 are billed as 15.00, frozen, and freed with their line or draft", async () => {
  const { manager, user, log, stored, draft, addTime } = await billingAgency();
  const entry = await log(user, 10);
  const [first, second] = [await draft(), await draft()];
  expect(await addTime(first)).toMatchObject({
    total: 1500,
    lines: [{ description: "Mine project, Jan 15, 2027", unit: "hour", unit_price: 9000, amount: 1500 }],
  });
  expect(await stored(entry)).toMatchObject({ billing: "billed", invoice_id: first.id });
  await expect(addTime(second)).rejects.toMatchObject({ status: 409, code: "no_unbilled_time" });

  const billed = { status: 409, code: "billed" };
  await expect(user.patch(`/time-entries/${entry.id}`, { minutes: 20 })).rejects.toMatchObject(billed);
  await expect(manager.delete(`/time-entries/${entry.id}`)).rejects.toMatchObject(billed);
  await expect(user.post("/time-entries/bulk-delete", { ids: [entry.id] })).rejects.toMatchObject(billed);
  const cell = { task_id: entry.task_id, date: entry.date, minutes: 5 };
  await expect(user.put("/timesheet/cell", cell)).rejects.toMatchObject(billed);
  await manager.post("/billing-rates", { amount: 100, from_date: "2027-01-02" });
  expect(await manager.post("/billing-rates/apply", { date_from: "2027-01-01", replace: true })).toMatchObject({
    changed: 0,
  });

  await manager.patch(`/invoices/${first.id}`, { lines: [] });
  expect(await stored(entry)).toMatchObject({ billing: "unbilled", invoice_id: null });
  await addTime(second);
  await manager.delete(`/invoices/${second.id}`);
  expect(await stored(entry)).toMatchObject({ billing: "unbilled" });
  await manager.post(`/invoices/${second.id}/restore`);
  expect(await stored(entry)).toMatchObject({ invoice_id: second.id });

  await manager.delete(`/invoices/${second.id}`);
  expect(await addTime(first)).toMatchObject({ total: 1500 });
  await expect(manager.post(`/invoices/${second.id}/restore`)).rejects.toMatchObject({ code: "billed_since" });
  await manager.post(`/invoices/${first.id}/issue`);
  await expect(addTime(first)).rejects.toMatchObject({ code: "invoice_issued" });
});

test("time is billed once and as it stands, when drafts and edits race for it", async () => {
  const { manager, user, log, draft, addTime, mine } = await billingAgency();
  const drafts = [await draft(), await draft()];
  for (const rivals of [[drafts[0], ...drafts, drafts[1]], [drafts[0]], [drafts[1]]]) {
    const entries = [await log(user, 10), await log(user, 20), await log(user, 30), await log(user, 40)];
    const results = await Promise.allSettled([
      ...rivals.map((rival) => addTime(rival)),
      user.patch(`/time-entries/${entries[0].id}`, { minutes: 50 }),
      user.patch(`/time-entries/${entries[1].id}`, { is_billable: false }),
      user.delete(`/time-entries/${entries[2].id}`),
    ]);
    expect(results.filter(({ reason }) => reason && reason.status !== 409)).toEqual([]);
    expect(results.slice(0, rivals.length).filter(({ value }) => value)).toHaveLength(1);
    for (const { id } of drafts) {
      const time = await manager.get(`/time-entries/totals?invoice_id=${id}`);
      expect(await manager.get(`/invoices/${id}`)).toMatchObject({ total: time.billable_minutes * 150 });
      expect(time.minutes).toBe(time.billable_minutes);
    }
    expect(await manager.all(`/time-entries?client_id=${mine.client.id}&billing=unbilled`)).toEqual([]);
  }
});

test("a draft is offered its client's and its brands' time, and told what is left out", async () => {
  const { manager, user, mine, secret, log, draft, offer, addTime, measure } = await billingAgency();
  const brand = await manager.post("/clients", { name: "Brand", payer_id: mine.client.id });
  await manager.post("/billing-rates", {
    member_id: manager.id,
    amount: 5000,
    currency: "EUR",
    from_date: "2026-01-01",
  });
  await log(user, 10, { date: "2027-01-04" });
  await log(user, 10);
  await log(user, 30, { task_id: null, client_id: brand.id });
  await log(user, 1, { date: "2025-01-01" });
  await log(manager, 2);
  await log(user, 4, { is_billable: false });
  await log(user, 8, { task_id: secret.task.id });
  await log(user, 16, { date: "2027-01-16" });
  await user.post("/timer/start", { task_id: mine.task.id });

  const invoice = await draft();
  const offered = await offer(invoice);
  expect(offered).toMatchObject({
    lines: [
      { client_name: "Brand", project_name: null, minutes: 30, amount: 4500 },
      { project_name: "Mine project", first_date: "2027-01-04", last_date: "2027-01-15", minutes: 20, amount: 3000 },
    ],
    other_currencies: [{ currency: "EUR", minutes: 2 }],
    unrated_minutes: 1,
    covered_minutes: 0,
  });
  expect((await measure(() => offer(invoice))).trips).toBe(2);
  expect((await offer(invoice, "?until=2027-01-04")).lines).toMatchObject([{ minutes: 10 }]);

  expect((await addTime(invoice, { keys: [offered.lines[0].key] })).lines).toMatchObject([
    { description: "Brand: Time worked, Jan 15, 2027", client_id: brand.id, amount: 4500 },
  ]);
  expect(await addTime(invoice, { until: "2027-01-16" })).toMatchObject({ total: 4500 + 5400 });
  expect(await addTime(await draft({ currency: "EUR" }))).toMatchObject({ total: 167 });
  await expect(manager.patch(`/invoices/${invoice.id}`, { currency: "EUR" })).rejects.toMatchObject(
    faultIn("currency"),
  );
});

test("time that a retainer covers is billed only when asked for", async () => {
  const { manager, client, small, start, tick, projects } = await retainerAgency();
  await start();
  await tick("2027-04-01");
  await manager.post("/billing-rates", { amount: 9000, from_date: "2026-01-01" });
  const [project] = await projects();
  await manager.post("/time-entries", { project_id: project.id, minutes: 60 });
  const path = `/invoices/${(await manager.post("/invoices", { client_id: client.id })).id}`;
  expect(await manager.get(`${path}/unbilled-time`)).toMatchObject({ lines: [], covered_minutes: 60 });
  await expect(manager.post(`${path}/add-time`)).rejects.toMatchObject({ code: "no_unbilled_time" });
  expect(await manager.post(`${path}/add-time`, { include_covered: true })).toMatchObject({
    lines: [{ amount: 9000, package_id: small.id }],
  });
});
