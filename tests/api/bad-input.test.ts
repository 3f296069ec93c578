import { expect, test } from "vitest";
import { agency } from "./support/agency";

const strangeValues = [
  null,
  -1,
  1e21,
  0.5,
  true,
  "",
  "\0",
  "\ud800",
  "none",
  "9999-12-31",
  "x".repeat(21_000),
  [],
  [null],
  [{}],
  {},
];
const strangeParams = ["\0", "none,", "-1", "%", "9999-12-31", "2999-12-31", "[]", "x".repeat(600)];

/** A workspace with one record of each kind, by the first part of its path. */
async function records() {
  const world = await agency();
  const { admin } = world;
  const client = await admin.post("/clients", { name: "Acme" });
  const project = await admin.post("/projects", { name: "Site", client_id: client.id, start_date: "2027-01-01" });
  const task = await admin.post("/tasks", { name: "Page", project_id: project.id, due_date: "2027-01-20" });
  const made = {
    clients: client,
    projects: project,
    tasks: task,
    members: world.user,
    invoices: await admin.post("/invoices", {
      client_id: client.id,
      lines: [{ description: "Design", quantity: "1", unit_price: 10_000 }],
    }),
    "time-entries": await admin.post("/time-entries", { task_id: task.id, minutes: 30 }),
    "service-packages": await world.packageNamed("Standard"),
    comments: await admin.post(`/tasks/${task.id}/comments`, { text: "Hello" }),
    notifications: await admin.post("/notifications", { title: "Hello" }),
    "saved-views": await admin.post("/saved-views", { name: "Mine", path: "/tasks" }),
  };
  return { admin, idFor: (path) => made[path.split("/")[1]]?.id ?? crypto.randomUUID() };
}

test("no strange value in any field or parameter gives a 500", async () => {
  const { admin, idFor } = await records();
  const { paths } = await admin.get("/openapi.json");
  const failures = [];
  let calls = 0;
  const send = async (method, address, body?) => {
    const response = await admin.raw(method.toUpperCase(), address, body && JSON.stringify(body));
    await response.arrayBuffer();
    calls++;
    if (response.status === 500)
      failures.push(`${method} ${address.slice(0, 120)} ${JSON.stringify(body)?.slice(0, 120)}`);
  };

  for (const [path, operations] of Object.entries(paths)) {
    const address = path.replace(/\{\w+\}/g, idFor(path));
    for (const [method, { parameters, requestBody }] of Object.entries(operations)) {
      // A create shares its fields with the edit, and groups their parameters with the list.
      if (path.endsWith("/groups") || (method === "post" && paths[`${path}/{id}`]?.patch)) continue;
      for (const { name } of parameters.filter((parameter) => parameter.in === "query")) {
        for (const value of strangeParams) await send(method, `${address}?${name}=${encodeURIComponent(value)}`);
      }
      for (const field of Object.keys(requestBody?.content["application/json"]?.schema.properties ?? {})) {
        for (const value of strangeValues) await send(method, address, { [field]: value });
      }
    }
  }
  expect(calls).toBeGreaterThan(1000);
  expect(failures).toEqual([]);
}, 600_000);
