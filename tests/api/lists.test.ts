import Papa from "papaparse";
import { expect, test } from "vitest";
import { agency } from "./support/agency";

async function withTasks(tasks) {
  const world = await agency();
  for (const task of tasks) await world.user.post("/tasks", typeof task === "string" ? { name: task } : task);
  return world;
}

test("every sort pages through all records once, in both directions, with ties and missing days", async () => {
  const { user } = await withTasks(
    Array.from({ length: 11 }, (_, index) => ({
      name: `Task ${index % 4}`,
      due_date: index % 3 ? `2027-02-0${1 + (index % 2)}` : null,
      priority: ["low", "high"][index % 2],
    })),
  );
  for (const field of ["name", "created_at", "updated_at", "due_date", "status", "priority", "position"]) {
    const ascending = (await user.all(`/tasks?sort=${field}`)).map(({ id }) => id);
    for (const [sort, expected] of [
      [field, ascending],
      [`-${field}`, ascending.toReversed()],
    ]) {
      const seen = [];
      for (let cursor = ""; cursor !== null; ) {
        const page = await user.get(`/tasks?sort=${sort}&limit=4&cursor=${cursor}`);
        seen.push(...page.items.map(({ id }) => id));
        cursor = page.next_cursor;
      }
      expect(seen).toEqual(expected);
    }
    expect(new Set(ascending).size).toBe(11);
  }
  expect((await user.all("/tasks?sort=due_date")).at(-1).due_date).toBeNull();
  expect((await user.all("/tasks?sort=priority"))[0].priority).toBe("high");
});

test("filters combine, take several values and know 'none'", async () => {
  const { user } = await withTasks([
    { name: "A", status: "review", team: "Design", due_date: "2027-03-01" },
    { name: "B", status: "done", due_date: "2027-03-10" },
    { name: "C", team: "QA" },
  ]);
  await user.post("/tasks", { name: "D", owner_id: user.id });
  const names = (query) => user.names(`/tasks?sort=name&${query}`);
  expect(await names("status=review,done")).toEqual(["A", "B"]);
  expect(await names("status=review&status=done&team=none")).toEqual(["B"]);
  expect(await names("team=QA,none")).toEqual(["B", "C", "D"]);
  expect(await names(`owner_id=${user.id}`)).toEqual(["D"]);
  expect(await names("owner_id=none&due_date=none")).toEqual(["C"]);
  expect(await names("due_date_from=2027-03-02")).toEqual(["B"]);
  expect(await names("due_date_to=2027-03-01")).toEqual(["A"]);
  expect(await user.get("/tasks?status=todo&count=true&limit=1")).toMatchObject({
    total: 2,
    items: [{ name: "D", owner_name: "uma" }],
  });
  expect(await user.names("/service-packages?category=Website Development")).toEqual(["Standard", "Plus", "Pro"]);
});

test.each([
  ["colour=red", "colour"],
  ["status=finished", "status"],
  ["sort=description", "sort"],
  ["limit=201", "limit"],
  ["limit=0", "limit"],
  ["cursor=nonsense", "cursor"],
  ["project_id=1 or 1=1", "project_id"],
  ["due_date_from=tomorrow", "due_date_from"],
])("the query %s is refused by name", async (query, field) => {
  const { user } = await agency();
  await expect(user.get(`/tasks?${query}`)).rejects.toMatchObject({
    status: 422,
    fields: { [field]: expect.any(String) },
  });
});

test("q ignores case and accents, knows scripts without spaces, and has no wildcards", async () => {
  const { user } = await withTasks([
    "Éclair launch",
    "Łódź shoot",
    "株式会社さくら",
    "100% cotton",
    "1000 flyers",
    "a_b test",
    "axb",
    "Москва",
  ]);
  const find = (q) => user.names(`/tasks?q=${encodeURIComponent(q)}`);
  for (const [q, name] of Object.entries({
    eclair: "Éclair launch",
    "LAUN ÉCL": "Éclair launch",
    lodz: "Łódź shoot",
    さくら: "株式会社さくら",
    ら: "株式会社さくら",
    "100%": "100% cotton",
    a_b: "a_b test",
    моск: "Москва",
  })) {
    expect(await find(q)).toEqual([name]);
  }
  for (const q of ["%", "clair", "x".repeat(300), "a b c d e f g h i j k l m ".repeat(10), "'; drop table tasks; --"])
    expect(await find(q)).toEqual([]);

  const [task] = await user.all("/tasks?q=lodz");
  await user.patch(`/tasks/${task.id}`, { name: "Kraków shoot" });
  expect([await find("lodz"), await find("krakow")]).toEqual([[], ["Kraków shoot"]]);
});

test("groups count by choice or by linked record, under the same filters", async () => {
  const { user } = await agency();
  const [alpha, beta] = [
    await user.post("/projects", { name: "Alpha" }),
    await user.post("/projects", { name: "Beta" }),
  ];
  await user.post("/projects", { name: "Empty" });
  for (const task of [{ project_id: beta.id }, { project_id: alpha.id }, { project_id: alpha.id, status: "done" }, {}])
    await user.post("/tasks", { name: "T", ...task });
  const groups = async (query) =>
    (await user.get(`/tasks/groups?${query}`)).items.map(({ value, label, count }) => [label ?? value, count]);

  expect(await groups("by=status&status=todo,done")).toEqual([
    ["todo", 3],
    ["done", 1],
  ]);
  expect(await groups("by=project_id")).toEqual([
    ["Alpha", 2],
    ["Beta", 1],
    [null, 1],
  ]);
  expect(await groups(`by=project_id&status=todo&q=t&project_id=${alpha.id}`)).toEqual([["Alpha", 1]]);
  expect(await groups("status=todo")).toEqual([[null, 3]]);
});

test("CSV holds every match, with amounts as decimals and no live formula", async () => {
  const { user } = await agency();
  await user.post("/projects", {
    name: "=1+1",
    description: '@SUM(A1)\n"two", lines',
    budget: 125_050,
    tags: ["a", "b"],
  });
  await user.post("/projects", { name: "Yen", budget: 1234, currency: "JPY" });
  const response = await user.raw("GET", "/projects?format=csv&sort=created_at&limit=1");
  const bytes = new Uint8Array(await response.arrayBuffer());
  expect([...bytes.slice(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(Papa.parse(new TextDecoder().decode(bytes), { header: true, skipEmptyLines: true }).data).toMatchObject([
    { name: "'=1+1", description: '\'@SUM(A1)\n"two", lines', budget: "1250.50", tags: "a; b" },
    { name: "Yen", budget: "1234", currency: "JPY" },
  ]);
});

test("CSV writes a field that has parts as JSON", async () => {
  const { user } = await withTasks([{ name: "Weekly", due_date: "2027-02-01", repeat: { unit: "week" } }]);
  const [row] = Papa.parse(await (await user.raw("GET", "/tasks?format=csv")).text(), { header: true }).data;
  expect(JSON.parse(row.repeat)).toMatchObject({ unit: "week", every: 1 });
});
