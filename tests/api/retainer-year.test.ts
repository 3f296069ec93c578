// The expectation here is worked out with plain dates, and shares no code with the rules that it checks.
import { expect, test } from "vitest";
import { retainerAgency } from "./support/retainers";

const dayMs = 86_400_000;
const iso = (time) => new Date(time).toISOString().slice(0, 10);
const lastDay = Date.UTC(2027, 11, 31);
const lead = 14 * dayMs;
const [small, large] = [
  { price: 90_000, tasks: ["Post 1", "Post 2", "Report"] },
  { price: 150_000, tasks: ["Post 1", "Post 2", "Post 3", "Reel", "Report"] },
];

/** Each starts in January. A pause is agreed three weeks ahead, and an upgrade on its day, the tenth of a month. */
const plans = Array.from({ length: 50 }, (_, index) => {
  const day = [1, 8, 15, 29, 30, 31][index % 6];
  return {
    name: `Client ${index}`,
    monthsPerBill: index % 10 === 7 ? 12 : index % 4 === 1 ? 3 : 1,
    startOf: (month) => Date.UTC(2027, month, Math.min(day, new Date(Date.UTC(2027, month + 1, 0)).getUTCDate())),
    paused: index % 10 !== 7 && index % 5 < 2 ? [3, 4] : [],
    upgradeMonth: index % 7 < 3 ? 5 + (index % 5) : undefined,
    lastMonth: index % 10 === 4 ? 9 : 99,
  };
});
const upgradeDay = ({ startOf, upgradeMonth }) => startOf(upgradeMonth) + 9 * dayMs;

function expected(plan) {
  const { name, startOf, monthsPerBill, paused, upgradeMonth = 99, lastMonth } = plan;
  const runs = (month) => month <= lastMonth && !paused.includes(month);
  const [invoices, tasks] = [[], []];
  for (let first = 0; startOf(first) <= lastDay; first += monthsPerBill) {
    const months = Array.from({ length: monthsPerBill }, (_, offset) => first + offset).filter(runs);
    const price = first > upgradeMonth ? large.price : small.price;
    if (months.length) invoices.push(`${name} ${iso(startOf(months[0]))} ${months.length * price}`);
    if (!months.includes(upgradeMonth)) continue;
    const days = (startOf(upgradeMonth + 1) - startOf(upgradeMonth)) / dayMs;
    const share = (days - 9) / days + months.filter((month) => month > upgradeMonth).length;
    invoices.push(`${name} ${iso(upgradeDay(plan))} ${Math.round((large.price - small.price) * share)}`);
  }
  for (let month = 0; startOf(month) - lead <= lastDay; month++) {
    const made = runs(month) ? (month >= upgradeMonth ? large : small).tasks : [];
    tasks.push(...made.map((task) => `${name} ${iso(startOf(month))} ${task}`));
  }
  return { invoices, tasks };
}

test("a year of daily ticks, some missed and some doubled, gives exactly the expected invoices and tasks", {
  timeout: 600_000,
}, async () => {
  const world = await retainerAgency("2027-01-01");
  const { manager, cron, goTo, bindings } = world;
  const agreements = [];
  for (const plan of plans) {
    const { name, startOf, monthsPerBill, paused, upgradeMonth, lastMonth } = plan;
    const { id } = await world.start({
      client_id: (await manager.post("/clients", { name })).id,
      start_date: iso(startOf(0)),
      interval: { 1: "monthly", 3: "quarterly", 12: "yearly" }[monthsPerBill],
      end_date: lastMonth < 99 ? iso(startOf(lastMonth + 1) - dayMs) : null,
    });
    const pause = { from_date: iso(startOf(3)), resume_date: iso(startOf(5)) };
    if (paused.length) agreements.push([startOf(3) - 21 * dayMs, `/subscriptions/${id}/pause`, pause]);
    if (upgradeMonth)
      agreements.push([upgradeDay(plan), `/subscriptions/${id}/change`, { package_id: world.large.id }]);
  }

  for (let time = Date.UTC(2027, 0, 1), count = 0; time <= lastDay; time += dayMs, count++) {
    goTo(iso(time));
    for (const [day, path, values] of agreements) if (day === time) await manager.post(path, values);
    const isMissed = time < lastDay && (count % 11 === 3 || count % 47 > 43);
    if (isMissed) continue;
    await (count % 13 === 0 ? Promise.all([cron(), cron()]) : cron());
    if (count % 17 === 0) await cron();
  }

  const lines = async (query) => (await bindings.DB.prepare(query).raw()).map((row) => row.join(" ")).sort();
  const all = plans.map(expected);
  expect(
    await lines("select clients.name, period_start, total from invoices join clients on clients.id = client_id"),
  ).toEqual(all.flatMap(({ invoices }) => invoices).sort());
  expect(
    await lines(`select clients.name, projects.start_date, tasks.name
      from tasks join projects on projects.id = project_id join clients on clients.id = projects.client_id`),
  ).toEqual(all.flatMap(({ tasks }) => tasks).sort());
  expect(await manager.all("/subscriptions?concern=renewal_failed")).toEqual([]);
});
