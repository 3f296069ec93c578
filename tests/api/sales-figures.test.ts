import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "../../db/model/days";
import { dealsBehind } from "../../db/model/figure-links";
import { monthWithin } from "../../db/model/periods";
import { agency } from "./support/agency";
import { figures, listed, seeded, sum, today } from "./support/figures";

const period = { from: "2026-10-31", to: "2027-01-01" };

test("the funnel, the stays and the win rate follow each deal's history", async () => {
  const { user } = await agency();
  const deal = async (phase, ...steps) => {
    const { id } = await user.post("/deals", { name: `Deal ${crypto.randomUUID()}`, phase, opened_date: "2026-11-01" });
    for (const [verb, body] of steps) await user.post(`/deals/${id}/${verb}`, body);
    return id;
  };
  const to = (phase, day) => ["convert", { phase, date: `2026-11-${day}` }];
  await deal("lead");
  await deal("lead", to("prospect", "03"), to("lead", "04"), [
    "lose",
    { lost_reason: "Price", closed_date: "2026-11-08" },
  ]);
  await deal("lead", to("opportunity", "11"), ["win", { closed_date: "2026-12-01" }]);
  await deal("deal", ["lose", { lost_reason: "Timing", closed_date: "2026-12-31" }]);
  await user.delete(`/deals/${await deal("deal")}`);

  const funnel = await figures(user, "funnel", period);
  expect(funnel.items.map(Object.values)).toEqual([
    ["lead", 4, null, "100.0"],
    ["prospect", 3, "75.0", "75.0"],
    ["opportunity", 2, "66.7", "50.0"],
    ["deal", 2, "100.0", "50.0"],
    ["won", 1, "50.0", "25.0"],
  ]);
  // The second deal was a lead twice, for 2 and for 4 days.
  expect((await figures(user, "time-in-stage", period)).items.map(Object.values)).toEqual([
    ["lead", 2, "8.0", 1, "74.9"],
    ["prospect", 1, "1.0", 0, null],
    ["opportunity", 1, "20.0", 0, null],
    ["deal", 1, "60.0", 0, null],
  ]);
  expect((await figures(user, "sales-by-month", period)).items).toMatchObject([
    { month: "2026-11", new_count: 4, won_count: 0, lost_count: 1, win_rate: "0.0" },
    { month: "2026-12", new_count: 0, won_count: 1, lost_count: 1, win_rate: "50.0" },
  ]);
});

test("each sales figure is that of the list that it opens", async () => {
  const { user, manager, measure } = await agency();
  const shape = {
    source: fc.constantFrom(null, "Referral", "Fair, Berlin"),
    owner_id: fc.constantFrom(null, user.id, manager.id),
    currency: fc.constantFrom("USD", "JPY"),
    value: fc.option(fc.integer({ min: 1, max: 999_999 })),
    probability: fc.nat(100),
    opened_date: fc.constantFrom("2026-10-30", "2026-10-31", "2026-11-30", "2026-12-01"),
    expected_close_date: fc.constantFrom(null, "2027-01-14", today, "2027-01-31", "2027-06-30", "2027-07-01"),
    path: fc.subarray(["deal", "prospect", "opportunity"]),
    end: fc.constantFrom("open", "open", "open", "won", "Price", "Timing"),
    days: fc.constantFrom(2, 30, 31, 32),
  };
  for (const [index, { path, end, days, ...values }] of seeded(shape, 36).entries()) {
    const { id, opened_date } = await user.post("/deals", { name: `Deal ${index}`, ...values });
    const closed_date = addDays(opened_date, days);
    for (const [step, phase] of path.slice(0, 2).entries())
      await user.post(`/deals/${id}/convert`, { phase, date: addDays(opened_date, step + 1) });
    if (end === "won") await user.post(`/deals/${id}/win`, { closed_date });
    else if (end !== "open") await user.post(`/deals/${id}/lose`, { lost_reason: end, closed_date });
  }

  const rowsOf = async (name, params = period) => {
    let rows = [];
    const { trips } = await measure(async () => ({ items: rows } = await figures(user, name, params)));
    expect([name, trips, rows.length > 1]).toEqual([name, 2, true]);
    return rows;
  };
  const pipelineOf = (deals) => ({
    open_count: deals.length,
    open_value: sum(deals, "value"),
    weighted_value: sum(deals, "weighted_value"),
  });

  for (const { step, count } of await rowsOf("funnel"))
    expect(await listed(user, dealsBehind.funnelStep(step, period))).toHaveLength(count);
  for (const { phase, left_count, open_count } of await rowsOf("time-in-stage")) {
    expect(await listed(user, dealsBehind.opened(period, { left_phase: phase }))).toHaveLength(left_count);
    expect(await listed(user, dealsBehind.open({ phase }))).toHaveLength(open_count);
  }
  const forecast = await rowsOf("forecast", {});
  for (const row of forecast)
    expect(row).toMatchObject(pipelineOf(await listed(user, dealsBehind.forecast(row.month, row.currency, today))));
  expect(new Set(forecast.map(({ month }) => month))).toEqual(new Set(["past", "2027-01", "2027-06", "later", "none"]));

  for (const name of ["sales-by-month", "sales-by-source", "sales-by-owner"]) {
    const rows = await rowsOf(name);
    for (const { month, source, owner_id, currency, ...row } of rows) {
      const [days, filters] = [month ? monthWithin(month, period) : period, { source, owner_id, currency }];
      const closed = await listed(user, dealsBehind.closed("won,lost", days, filters));
      const won = closed.filter(({ status }) => status === "won");
      expect(row).toMatchObject({
        new_count: (await listed(user, dealsBehind.opened(days, filters))).length,
        won_count: won.length,
        lost_count: closed.length - won.length,
        won_value: sum(won, "value"),
        ...(!month && pipelineOf(await listed(user, dealsBehind.open(filters)))),
      });
    }
    expect(await listed(user, dealsBehind.opened(period))).toHaveLength(sum(rows, "new_count"));
  }
  for (const { lost_reason, currency, ...row } of await rowsOf("lost-reasons")) {
    const lost = await listed(user, dealsBehind.closed("lost", period, { lost_reason, currency }));
    expect(row).toEqual({ lost_count: lost.length, lost_value: sum(lost, "value") });
  }
});

test("a report refuses a period or a sum that it cannot give", async () => {
  const { user } = await agency();
  const refusal = (params) => figures(user, "funnel", params).catch(({ fields }) => Object.keys(fields));
  expect(await refusal({ from: "2027-02-01", to: "2027-01-31" })).toEqual(["to"]);
  expect(await refusal({ from: "2017-01-31", to: "2027-01-01" })).toEqual(["from"]);
  expect(await refusal({ from: "2027-02-30" })).toEqual(["from"]);

  for (let index = 0; index < 10; index++) await user.post("/deals", { name: "Huge", value: 999_999_999_999_999 });
  await expect(figures(user, "forecast")).rejects.toMatchObject({ status: 422, code: "report_too_large" });
});
