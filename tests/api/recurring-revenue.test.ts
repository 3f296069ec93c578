import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "../../db/model/days";
import { retainersBehind } from "../../db/model/figure-links";
import { movements } from "../../db/model/figure-words";
import { monthWithin } from "../../db/model/periods";
import { agency } from "./support/agency";
import { figures, idsOf, listed, seeded, sum, sumOfShares, today } from "./support/figures";

const period = { from: "2026-10-01", to: today };

/** Retainers whose steps fall on month ends and starts, each with what was asked of it. */
async function retainers({ manager, packageNamed }) {
  const { id: package_id } = await packageNamed("Creator 10");
  const days = [
    "2026-09-30",
    "2026-10-01",
    "2026-10-31",
    "2026-11-01",
    "2026-11-30",
    "2026-12-31",
    today,
    "2027-01-16",
  ];
  const shape = {
    currency: fc.constantFrom("USD", "USD", "EUR"),
    interval: fc.constantFrom("monthly", "quarterly"),
    dates: fc.subarray(days, { minLength: 3, maxLength: 5 }),
    prices: fc.array(fc.integer({ min: 100, max: 500_000 }), { minLength: 5, maxLength: 5 }),
    pausesAt: fc.constantFrom(1, 2, 9),
    ends: fc.boolean(),
  };
  const made = [];
  for (const [index, { dates, prices, pausesAt, ends, ...values }] of seeded(shape, 14).entries()) {
    const { id: client_id } = await manager.post("/clients", { name: `Client ${index}` });
    const start = { client_id, package_id, start_date: dates[0], price: prices[0] };
    const { id } = await manager.post("/subscriptions", {
      ...values,
      ...start,
      bill_from: "2027-06-01",
      work_from: "2027-06-01",
    });
    const steps = [{ day: dates[0], verb: "start", earns: prices[0] }];
    let price = prices[0];
    for (const [place, day] of [...dates.entries()].slice(1)) {
      const verb = (ends && place === dates.length - 1 && "end") || ["pause", "resume"][place - pausesAt] || "change";
      if (verb === "change") price = prices[place];
      const body = verb === "end" ? { end_date: day } : { from_date: day, ...(verb === "change" && { price }) };
      await manager.post(`/subscriptions/${id}/${verb}`, body);
      steps.push({
        day: verb === "end" ? addDays(day, 1) : day,
        verb,
        earns: ["pause", "end"].includes(verb) ? 0 : price,
      });
    }
    made.push({ id, currency: values.currency, steps });
  }
  await manager.delete(`/subscriptions/${made.pop().id}`);
  return made;
}

const names = { start: "new", pause: "paused", resume: "resumed", end: "churned" };

test("recurring revenue moves from its opening to its closing, as the retainers' terms say", async () => {
  const world = await agency();
  const made = await retainers(world);
  const moves = made.flatMap(({ steps, ...retainer }) =>
    steps.map(({ day, verb, earns }, place) => {
      const amount = earns - (steps[place - 1]?.earns ?? 0);
      return { ...retainer, day, amount, movement: names[verb] ?? (amount > 0 ? "expansion" : "contraction") };
    }),
  );
  const earningOn = (day) =>
    made.map((retainer) => ({ ...retainer, amount: retainer.steps.findLast((step) => step.day <= day)?.earns }));

  const { items, totals } = await figures(world.manager, "recurring-revenue", { ...period, to: "2027-03-31" });
  expect(items).toHaveLength(8);
  for (const row of [...items, ...totals]) {
    const days = row.month ? monthWithin(row.month, period) : period;
    const inPeriod = moves.filter(({ day }) => day >= days.from && day <= days.to);
    const parts = {
      opening: earningOn(addDays(days.from, -1)),
      ...Object.fromEntries(
        Object.keys(movements).map((name) => [name, inPeriod.filter(({ movement }) => movement === name)]),
      ),
      closing: earningOn(days.to),
    };
    for (const [part, all] of Object.entries(parts)) {
      const own = all.filter(({ currency, amount }) => amount && currency === row.currency);
      expect(row[part], `${part} of ${row.month}`).toBe(sum(own, "amount"));
      const behind = retainersBehind(part, days, row.currency);
      expect(idsOf(await listed(world.manager, behind))).toEqual(idsOf(own));
      if (!row.month) expect(await sumOfShares(world.manager, behind)).toBe(row[part]);
    }
    expect(Object.keys(movements).reduce((level, name) => level + row[name], row.opening)).toBe(row.closing);
  }
  for (const name of Object.keys(movements)) expect(sum(totals, name), name).not.toBe(0);
});
