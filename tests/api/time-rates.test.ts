import { expect, test } from "vitest";
import { timedAgency } from "./support/time";

test("the most specific rate of an entry's day wins", async () => {
  const { manager, user, mine, secret, log, stored } = await timedAgency();
  const [member_id, client_id] = [user.id, mine.client.id];
  for (const rate of [
    { member_id, amount: 10_000, from_date: "2026-03-01" },
    { client_id, amount: 11_000, from_date: "2026-05-01", currency: "EUR" },
    { client_id, member_id, amount: 12_000, from_date: "2026-07-01" },
    { client_id, member_id, amount: null, from_date: "2026-09-01" },
  ])
    await manager.post("/billing-rates", rate);
  const dates = ["2025-12-31", "2026-02-28", "2026-03-01", "2026-05-01", "2026-08-31", "2026-09-01"];
  const { items } = await manager.post("/time-entries/bulk-create", {
    items: dates.map((date) => ({ date, member_id, task_id: mine.task.id, minutes: 10 })),
  });
  expect(items.map((entry) => entry.billing_rate)).toEqual([null, 9000, 10_000, 11_000, 12_000, 11_000]);
  expect(await stored(await log(user, 10, { task_id: secret.task.id }))).toMatchObject({ billing_rate: 10_000 });
  expect(await manager.patch(`/time-entries/${items[1].id}`, { date: "2026-03-02" })).toMatchObject({
    billing_rate: 10_000,
  });

  expect(await manager.get(`/time-entries/totals?client_id=${client_id}`)).toEqual({
    count: 6,
    minutes: 60,
    billable_minutes: 60,
    unrated_minutes: 10,
    is_capped: false,
    amounts: [
      { currency: "EUR", amount: 3667 },
      { currency: "USD", amount: 5333 },
    ],
  });
});

test("an entry keeps its rates until someone applies the new ones", async () => {
  const { admin, manager, user, log, stored } = await timedAgency();
  const [early, entry] = [await log(user, 60, { date: "2025-06-01" }), await log(user, 60)];
  const raise = { amount: 9500, from_date: "2026-01-01" };
  await Promise.all([manager.post("/billing-rates", raise), manager.post("/billing-rates", raise)]);
  const old = await manager.post("/billing-rates", { amount: 8000, from_date: "2025-01-01" });
  await admin.post("/cost-rates", { member_id: user.id, amount: 4000, currency: "JPY", from_date: "2025-01-01" });
  await user.patch(`/time-entries/${entry.id}`, { minutes: 30, name: "Shorter" });
  expect(await stored(entry)).toMatchObject({ billing_rate: 9000, cost_rate: null });

  const since = { date_from: "2025-01-01" };
  expect(await manager.post("/billing-rates/apply", since)).toEqual({ changed: 1, has_more: false });
  expect([await stored(early), await stored(entry)]).toMatchObject([{ billing_rate: 8000 }, { billing_rate: 9000 }]);
  expect(await manager.post("/billing-rates/apply", { ...since, replace: true })).toMatchObject({ changed: 1 });
  expect(await stored(entry)).toMatchObject({ billing_rate: 9500, cost_rate: null });
  expect(await admin.post("/cost-rates/apply", since)).toMatchObject({ changed: 2 });
  expect((await admin.get("/time-entries/totals")).costs).toEqual([{ currency: "JPY", amount: 6000 }]);
  expect(await (await admin.raw("GET", "/time-entries?format=csv")).text()).toContain(",95.00,USD,4000,JPY,");

  await manager.delete(`/billing-rates/${old.id}`);
  expect(await stored(early)).toMatchObject({ billing_rate: 8000 });
  expect((await manager.get("/billing-rates")).items).toMatchObject([raise]);
  expect(await admin.all("/audit-events?entity=settings&action=updated")).toContainEqual(
    expect.objectContaining({
      name: "Billing rate from 2026-01-01: default",
      changes: { hourly_rate: { from: "$90.00", to: "$95.00" } },
    }),
  );
});
