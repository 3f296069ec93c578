import { expect, test } from "vitest";
import { agency } from "./support/agency";

const seo = {
  category: "SEO",
  name: "Basic",
  price: 50_000,
  deliverables: [{ kind: "page", quantity: 3 }],
  task_templates: [
    { name: "Audit", team: "Analytics" },
    { name: "Article", team: "Content", priority: "high", days_from_start: 2, quantity: 3, spacing_days: 7 },
  ],
};

test("a new service gets one rule of its own, which makes its tasks", async () => {
  const { manager } = await agency();
  const [basic] = await Promise.all([
    manager.post("/service-packages", seo),
    manager.post("/service-packages", { ...seo, name: "Plus" }),
  ]);
  expect(basic).toMatchObject({ task_count: 4, currency: "USD", billing: "monthly", price_is_example: false });
  expect((await manager.names("/automation-rules")).slice(3)).toEqual(["Client Onboarded: SEO"]);

  const client = await manager.post("/clients", { name: "Acme" });
  await manager.post(`/clients/${client.id}/onboard`, { package_id: basic.id, start_date: "2027-02-01" });
  expect((await manager.all("/tasks?sort=position")).map(({ name, due_date }) => `${name} ${due_date}`)).toEqual([
    "Audit 2027-02-01",
    "Article 1 2027-02-03",
    "Article 2 2027-02-10",
    "Article 3 2027-02-17",
  ]);
});

test("an edit keeps what it does not name, and a renamed service gets its rule", async () => {
  const { manager } = await agency();
  const basic = await manager.post("/service-packages", seo);
  expect(await manager.patch(`/service-packages/${basic.id}`, { category: "Search, local" })).toEqual({
    ...basic,
    category: "Search, local",
  });
  expect(await manager.names("/automation-rules")).toContain("Client Onboarded: Search, local");
  expect(await manager.names("/service-packages?category=Search, local")).toEqual(["Basic"]);
});

test("a wrong template is named by its place, and a package's size is limited", async () => {
  const { manager } = await agency();
  const save = (task_templates) => manager.post("/service-packages", { ...seo, task_templates });
  await expect(save([seo.task_templates[0], { name: "X", team: "Sales" }])).rejects.toMatchObject({
    fields: { "task_templates.1.team": expect.any(String) },
  });
  await expect(save(Array(6).fill({ name: "X", team: "QA", quantity: 200 }))).rejects.toMatchObject({
    fields: { task_templates: expect.stringContaining("1000") },
  });
});

test("the largest package allowed is onboarded whole", async () => {
  const { manager } = await agency();
  const task_templates = Array.from({ length: 5 }, (_, index) => ({
    name: `Step ${index}`,
    team: "QA",
    quantity: 200,
    description: "語".repeat(2000),
  }));
  const { id } = await manager.post("/service-packages", { ...seo, task_templates });
  const client = await manager.post("/clients", { name: "Acme" });
  expect(await manager.post(`/clients/${client.id}/onboard`, { package_id: id })).toMatchObject({ task_count: 1000 });
});

test("example prices follow the workspace's currency, and set prices do not", async () => {
  const { admin, packageNamed } = await agency();
  await admin.patch(`/service-packages/${(await packageNamed("Plus")).id}`, { price: 123_456 });
  expect(await admin.patch("/workspace", { currency: "JPY", time_zone: "Asia/Tokyo" })).toMatchObject({
    set_up_at: expect.any(String),
  });
  expect(await packageNamed("Creator")).toMatchObject({ price: 900, currency: "JPY", price_is_example: true });
  expect(await packageNamed("Plus")).toMatchObject({ price: 123_456, currency: "USD", price_is_example: false });
  await expect(admin.patch("/workspace", { time_zone: "Mars/Olympus", currency: "XXX" })).rejects.toMatchObject({
    fields: { time_zone: expect.any(String), currency: expect.any(String) },
  });
});

test("templates that depend on an unknown key, or on each other, are refused by field", async () => {
  const { manager } = await agency();
  const template = (key, depends_on, more = {}) => ({ key, name: key.toUpperCase(), team: "QA", depends_on, ...more });
  const refusal = async (...task_templates) =>
    (await manager.post("/service-packages", { ...seo, task_templates }).catch((error) => error)).fields;
  expect(await refusal(template("a", ["x"]))).toEqual({
    "task_templates.0.depends_on": 'No template has the key "x".',
  });
  expect(await refusal(template("a", ["b"]), template("b", ["a"]))).toEqual({
    "task_templates.1.depends_on": expect.stringContaining('"B" → "A" → "B"'),
  });
  expect(await refusal(template("a", [], { quantity: 101, subtasks: Array(20).fill({ name: "x" }) }))).toEqual({
    task_templates: expect.stringContaining("2000 subtasks"),
  });
});
