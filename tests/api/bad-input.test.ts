import { expect, test } from "vitest";
import { replies } from "./outside/replies";
import { agency } from "./support/agency";
import { inputsFrom, malformed } from "./support/from-schema";
import { apiRoutes, withId } from "./support/routes";

const strangeValues = [
  null,
  -1,
  0,
  1e21,
  0.5,
  true,
  "",
  "\0",
  "\ud800",
  "none",
  "1900-01-01",
  "2999-12-31",
  "9999-12-31",
  "x".repeat(21_000),
  [],
  [null],
  [{}],
  {},
];
const strangeParams = ["\0", "none,", "-1", "%", "9999-12-31", "2999-12-31", "[]", "x".repeat(600)];

/** A workspace with one record of each kind, by the first part of its path, and a good value for required fields. */
async function records() {
  const world = await agency();
  const { admin } = world;
  const client = await admin.post("/clients", { name: "Acme" });
  const project = await admin.post("/projects", { name: "Site", client_id: client.id, start_date: "2027-01-01" });
  const task = await admin.post("/tasks", { name: "Page", project_id: project.id, due_date: "2027-01-20" });
  const deal = await admin.post("/leads", { name: "Pitch", company_name: "Birch", contact_name: "Bo" });
  const good = {
    name: "Plain",
    text: "Plain",
    client_id: client.id,
    package_id: (await world.packageNamed("Creator 10")).id,
    start_date: "2027-01-01",
    month: "2027-02",
    until: "2027-02-01",
    from: "2027-01-01",
    to: "2027-01-31",
    from_date: "2027-02-01",
    amount: 1,
    currency: "USD",
    channel: "x",
    entity: "task",
    tool: "content_ideas",
    reply: JSON.stringify(replies.content_ideas),
  };
  const { client_id, package_id, start_date } = good;
  const lines = [{ description: "Design", quantity: "1", unit_price: 10_000 }];
  const made = {
    clients: client,
    projects: project,
    tasks: task,
    members: world.user,
    deals: deal,
    companies: { id: deal.company_id },
    contacts: { id: deal.contact_id },
    activities: await admin.post("/activities", { name: "Call", date: "2027-01-20" }),
    posts: await admin.post("/posts", { client_id, channel: "instagram", caption: "Hello" }),
    invoices: await admin.post("/invoices", { client_id, lines }),
    subscriptions: await admin.post("/subscriptions", { client_id, package_id, start_date }),
    "time-entries": await admin.post("/time-entries", { task_id: task.id, minutes: 30 }),
    "service-packages": await world.packageNamed("Standard"),
    comments: await admin.post(`/tasks/${task.id}/comments`, { text: "Hello" }),
    notifications: await admin.post("/notifications", { title: "Hello" }),
    "ai-requests": await admin.post("/ai-requests", { client_id, tool: good.tool, reply: good.reply }),
    "content-plans": await admin.post("/content-plans", { name: "Spring", client_id }),
    "plan-templates": (await admin.all("/plan-templates"))[0],
    reports: await admin.post("/reports", { client_id, month: "2027-01", commentary: "Hello" }),
    "report-templates": (await admin.all("/report-templates"))[0],
    templates: (await admin.all("/templates?kind=project"))[0],
    "custom-reports": await admin.post("/custom-reports", { name: "Mine", definition: { entity: "task" } }),
    "saved-views": await admin.post("/saved-views", { name: "Mine", path: "/tasks" }),
  };
  const known = (field) => good[field] ?? made[field.replace(/_ids?$/, "s").replaceAll("_", "-")]?.id;
  return { admin, good, known, idFor: (path) => made[path.split("/")[1]]?.id ?? crypto.randomUUID() };
}

/** Each strange value in each field. Of those that the schema refuses, which all end alike, one is enough. */
function inputsFor(schema, values, good) {
  const fields = Object.entries(schema?.shape ?? {});
  const required = fields.filter(([name, field]) => name in good && !field.safeParse(undefined).success);
  const base = Object.fromEntries(required.map(([name]) => [name, good[name]]));
  const inputs = fields.flatMap(([name]) => values.map((value) => ({ ...base, [name]: value })));
  const { true: admitted = [], false: refused = [] } = Object.groupBy(
    inputs,
    (input) => schema.safeParse(input).success,
  );
  return [...admitted, ...refused.slice(0, 1)];
}

test("no strange value in any field or parameter gives a 500", async () => {
  const { admin, good, idFor } = await records();
  const failures = [];
  let answered = 0;
  const send = async (method, address, body?) => {
    const response = await admin.raw(method, address, body && JSON.stringify(body));
    await response.arrayBuffer();
    if (response.ok) answered++;
    if (response.status === 500)
      failures.push(`${method} ${address.slice(0, 120)} ${JSON.stringify(body)?.slice(0, 200)}`);
  };

  const isEdited = (path) => apiRoutes.some((other) => other.method === "PATCH" && other.path === `${path}/:id`);
  for (const { method, path, spec } of apiRoutes) {
    // A create shares its fields with the edit, and groups their parameters with the list.
    if (path.endsWith("/groups") || (method === "POST" && isEdited(path))) continue;
    const address = withId(path, idFor(path));
    for (const query of inputsFor(spec.query, strangeParams, good))
      await send(method, `${address}?${new URLSearchParams(query)}`);
    for (const body of inputsFor(spec.json, strangeValues, good)) {
      // It would shut the caller out of all that follows.
      if (!body.require_mfa) await send(method, address, body);
    }
  }
  expect(failures).toEqual([]);
  expect(answered).toBeGreaterThan(500);
  await admin.get("/clients");
}, 600_000);

// Raise it to search further.
const rounds = 1;

test("no malformed, oversized or wrongly typed input, seeded from each route's schema, gives a 500", async () => {
  const { admin, known, idFor } = await records();
  const [failures, statuses] = [[], new Set()];
  const send = async (method, address, body?) => {
    const response = await admin.raw(method, address, body);
    await response.arrayBuffer();
    statuses.add(response.status);
    if (response.status >= 500 && response.status !== 503)
      failures.push(`${method} ${address.slice(0, 200)} ${String(body).slice(0, 400)}`);
  };
  const asQuery = (input) => {
    const given = Object.entries(JSON.parse(JSON.stringify(input) ?? "{}") ?? {}).slice(0, 20);
    return new URLSearchParams(
      given.map(([name, value]) => [name, typeof value === "string" ? value.slice(0, 9000) : JSON.stringify(value)]),
    );
  };

  let seed = 0;
  for (let round = 0; round < rounds; round++) {
    for (const { method, path, spec } of apiRoutes) {
      const address = withId(path, idFor(path));
      seed++;
      if (address !== path) await send(method, withId(path, ["%00", "%", "x".repeat(3000), "%F0%9F"][seed % 4]));
      if (spec.query)
        for (const input of inputsFrom(spec.query, known, seed)) await send(method, `${address}?${asQuery(input)}`);
      if (!spec.json) continue;
      const inputs = inputsFrom(spec.json, known, seed).filter((input) => !input?.require_mfa);
      for (const body of [...inputs.map((input) => JSON.stringify(input)), malformed(inputs[0], seed)])
        await send(method, address, body);
    }
  }
  expect(failures).toEqual([]);
  expect([...statuses]).toEqual(expect.arrayContaining([200, 201, 400, 404, 413, 422]));
  await admin.get("/clients");
}, 600_000);
