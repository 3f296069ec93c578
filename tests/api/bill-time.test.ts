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

test("of drafts that race for time, one gets it", async () => {
  const { manager, user, log, draft, addTime } = await billingAgency();
  const [first, second] = [await draft(), await draft()];
  await log(user, 10);
  const results = await Promise.allSettled([first, second, first, second].map((rival) => addTime(rival)));
  expect(results.map(({ value, reason }) => value?.total ?? reason.status).sort()).toEqual([1500, 409, 409, 409]);
  expect((await manager.all("/invoices")).map(({ total }) => total).sort()).toEqual([0, 1500]);
});

test("a change between reading time and billing it is never passed over", async () => {
  const { manager, user, secret, log, draft, addTime, meter } = await billingAgency();
  const beforeWriting = (table, work) => {
    meter.intercept = (sql) => {
      if (!sql.includes(`update "${table}"`)) return;
      meter.intercept = undefined;
      return work();
    };
  };
  for (const [change, total] of [
    [(path) => user.patch(path, { minutes: 50 }), 9000],
    [(path) => user.patch(path, { is_billable: false }), 1500],
    [(path) => user.patch(path, { task_id: secret.task.id }), 1500],
    [(path) => user.delete(path), 1500],
    [async () => addTime(await draft(), { until: "2027-01-14" }), 1500],
  ]) {
    const [{ id }, , invoice] = [await log(user, 20, { date: "2027-01-14" }), await log(user, 10), await draft()];
    beforeWriting("invoices", () => change(`/time-entries/${id}`));
    expect(await addTime(invoice), String(change)).toMatchObject({ total });
  }

  for (const change of [(path) => user.patch(path, { minutes: 50 }), (path) => manager.delete(path)]) {
    const [{ id }, invoice] = [await log(user, 10), await draft()];
    beforeWriting("time_entries", () => addTime(invoice));
    await expect(change(`/time-entries/${id}`)).rejects.toMatchObject({ code: "billed" });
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
