import { expect, test } from "vitest";
import { timeBehind } from "../../db/model/figure-links";
import { agency } from "./support/agency";
import { figures, listed, sum } from "./support/figures";

const period = { from: "2026-12-01", to: "2026-12-31" };

test("margin names what it cannot price, and converts at the admin's rates", async () => {
  const { admin, manager, user, packageNamed, measure } = await agency();
  const [acme, sakura] = [
    await admin.post("/clients", { name: "Acme" }),
    await admin.post("/clients", { name: "Sakura" }),
  ];
  const standard = await packageNamed("Standard");
  const site = await admin.post(`/clients/${acme.id}/onboard`, { package_id: standard.id });
  const issue = async ({ id: client_id }, currency, unit_price, package_id?) => {
    const lines = [
      { description: "Work", quantity: "1", unit_price, package_id, taxes: [{ name: "VAT", rate: "10" }] },
    ];
    const { id } = await admin.post("/invoices", { client_id, currency, lines, issue_date: "2026-12-31" });
    await admin.post(`/invoices/${id}/issue`);
  };
  await issue(acme, "USD", 100_000, standard.id);
  await issue(sakura, "JPY", 150_001);
  await admin.post("/cost-rates", { member_id: user.id, amount: 9000, currency: "USD", from_date: "2026-01-01" });
  await admin.post("/cost-rates", { member_id: admin.id, amount: 5000, currency: "EUR", from_date: "2026-01-01" });
  await admin.post("/billing-rates", { client_id: acme.id, amount: 12_000, from_date: "2026-01-01" });
  const log = (person, place, minutes, date = "2026-12-01") =>
    person.post("/time-entries", { ...place, minutes, date });
  await log(user, { project_id: site.id }, 10);
  await log(user, { project_id: site.id }, 60, "2026-11-30");
  await log(admin, { client_id: acme.id }, 120);
  await log(manager, { client_id: sakura.id }, 45);
  await log(user, { name: "Team meeting" }, 20);

  const byClient = async () => {
    const { items, totals } = await figures(admin, "margin-by-client", period);
    return { total: totals[0], ...Object.fromEntries(items.map((row) => [row.client_name ?? "none", row])) };
  };
  expect(await byClient()).toMatchObject({
    Acme: { revenue: 100_000, cost: null, margin: null, currencies_without_rate: ["EUR"] },
    Sakura: { revenue: null, margin: null, currencies_without_rate: ["JPY"], minutes_without_cost_rate: 45 },
    none: { revenue: 0, cost: 3000, margin: -3000, margin_rate: null },
    total: { currency: "USD", revenue: null, cost: null, margin: null, minutes: 195 },
  });

  for (const rates of [{ EUR: "0" }, { EUR: "1,1" }, { EUR: 1.1 }, { USD: "1" }, { XXX: "1" }]) {
    const { fields } = await admin.patch("/exchange-rates", { rates }).catch((error) => error);
    expect(Object.keys(fields)).toEqual([`rates.${Object.keys(rates)[0]}`]);
  }
  await Promise.all([{ EUR: "1.085" }, { JPY: "0.0067" }].map((rates) => admin.patch("/exchange-rates", { rates })));
  const total = { revenue: 200_501, cost: 1500 + 10_850 + 3000, margin: 185_151, minutes_without_cost_rate: 45 };
  expect(await byClient()).toMatchObject({
    Acme: { cost: 1500 + 10_850, margin: 87_650, margin_rate: "87.7", rates_used: ["1 EUR = 1.085 USD"] },
    Sakura: { revenue: 100_501, cost: 0, currencies_without_rate: [] },
    total,
  });
  const byPackage = await figures(admin, "margin-by-package", period);
  expect(byPackage).toMatchObject({
    items: [
      { package_name: "Standard", revenue: 100_000, cost: 1500 },
      { package_id: null, revenue: 100_501, cost: 13_850 },
    ],
    totals: [total],
  });
  expect(await measure(byClient)).toMatchObject({ trips: 2 });

  const minutesOf = async (behind) => sum(await listed(admin, behind), "minutes");
  for (const { package_id, minutes, minutes_without_cost_rate } of byPackage.items) {
    expect(await minutesOf(timeBehind.worked(period, { package_id }))).toBe(minutes);
    expect(await minutesOf(timeBehind.worked(period, { package_id, has_cost_rate: "false" }))).toBe(
      minutes_without_cost_rate,
    );
  }
  await expect(manager.get("/time-entries?has_cost_rate=true")).rejects.toMatchObject({ status: 403 });

  const { totals: waiting } = await figures(manager, "ready-to-bill");
  expect(waiting).toMatchObject([{ unbilled_minutes: 190, unbilled_amount: 38_000, minutes_without_rate: 45 }]);
  expect(await minutesOf(timeBehind.unbilled({ currency: "USD" }))).toBe(190);
  expect(await minutesOf(timeBehind.unbilled({ has_rate: "false" }))).toBe(45);

  expect(await admin.patch("/exchange-rates", { rates: { JPY: null } })).toEqual({
    currency: "USD",
    rates: { EUR: "1.085" },
  });
  const [audited] = await admin.all("/audit-events?entity=settings");
  expect(audited).toMatchObject({ actor_id: admin.id, changes: { JPY: { from: "0.0067", to: null } } });

  await admin.patch("/workspace", { currency: "GBP" });
  expect(await admin.get("/exchange-rates")).toEqual({ currency: "GBP", rates: {} });
});
