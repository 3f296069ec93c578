import { expect, test } from "vitest";
import { shippedTemplateIds } from "../../db/model/template-kinds";
import { fillTasks } from "./support/many-tasks";
import { agencyWithRules, newTask, set, tell, when } from "./support/rules";

const isTaking = (sql) => sql.startsWith('update "rule_runs" set "due_at"');

test("a worker that dies at any trip after the commit leaves cron to finish the rule, with one effect", async () => {
  const { manager, rule, task, meter, cron, clock, runsOf, measure } = await agencyWithRules();
  const made = await rule("task.done", [newTask("After {name}"), set("tags", "Seen")]);
  const finish = async (name) => {
    const { id } = await task({ name });
    return () => manager.patch(`/tasks/${id}`, { status: "done" });
  };
  const { trips } = await measure(await finish("all"));

  for (let last = 3; last < trips; last++) {
    const change = await finish(`trip ${last}`);
    meter.intercept = () => {
      if (meter.trips > last) throw new Error("The worker has died.");
    };
    await measure(change);
    meter.intercept = undefined;
  }
  expect((await runsOf(made)).filter(({ status }) => status === "done")).toHaveLength(1);
  clock.advance(61);
  await Promise.all([cron(), cron()]);
  await cron();

  const names = await manager.names("/tasks?q=after");
  expect([names.length, new Set(names).size]).toEqual([trips - 2, trips - 2]);
  expect(await manager.all("/tasks?tags=Seen")).toHaveLength(trips - 2);
  expect(await manager.get(`/automation-rules/${made.id}`)).toMatchObject({ execution_count: trips - 2 });
});

test("a request that stalls until cron has taken and finished its run adds nothing", async () => {
  const { manager, rule, task, meter, cron, clock, runsOf } = await agencyWithRules();
  const made = await rule("task.done", newTask("Follow up"));
  const { id } = await task();
  let madeByCron;
  meter.intercept = async (sql) => {
    if (!sql.includes('insert into "tasks"')) return;
    meter.intercept = undefined;
    clock.advance(61);
    await cron();
    madeByCron = await manager.names("/tasks?q=follow");
  };
  await manager.patch(`/tasks/${id}`, { status: "done" });

  expect([madeByCron, await manager.names("/tasks?q=follow")]).toEqual([["Follow up"], ["Follow up"]]);
  expect(await runsOf(made)).toMatchObject([{ status: "done", steps: [{ type: "create_tasks" }] }]);
});

test("conditions see what the change set, even if the rule runs after the next change", async () => {
  const { manager, rule, task, meter, cron, runsOf } = await agencyWithRules();
  const made = await rule("task.changed", tell(), { conditions: [when("status", "is", ["review"])] });
  const { id } = await task();
  meter.intercept = (sql) => {
    if (isTaking(sql)) throw new Error("The worker has died.");
  };
  for (const status of ["in_progress", "review", "done"]) await manager.patch(`/tasks/${id}`, { status });
  meter.intercept = undefined;
  await cron();
  expect(await runsOf(made)).toHaveLength(1);
});

test("a schedule keeps the workspace's time across the clocks' change, through repeated and missed ticks", async () => {
  const { admin, manager, rule, runsOf, tickAt, cron, clock } = await agencyWithRules();
  await admin.patch("/workspace", { time_zone: "Europe/Berlin" });
  const daily = await rule("schedule", newTask("Stand-up {today}"), { schedule: { every: "day", time: "09:00" } });
  await manager.post("/clients", { name: "Gone", status: "churned" });
  const monthly = await rule("client.schedule", newTask("Call {client}, {month}"), {
    schedule: { every: "month", day: 31 },
  });
  await tickAt("2027-01-15T10:01:00Z", "2027-01-16T07:59:00Z");
  expect(await runsOf(daily)).toEqual([]);

  const start = clock.now;
  clock.now = new Date("2027-01-16T08:00:00Z");
  await Promise.all([cron(), cron(), cron()]);
  clock.now = start;
  await tickAt("2027-01-16T08:00:00Z", "2027-01-16T08:01:00Z", "2027-02-28T12:00:00Z");
  await tickAt("2027-03-27T08:00:00Z", "2027-03-28T06:59:00Z", "2027-03-28T07:00:00Z", "2027-03-28T08:00:00Z");
  expect((await runsOf(daily)).map(({ created_at }) => created_at.slice(0, 16))).toEqual([
    "2027-01-16T08:00",
    "2027-02-28T12:00",
    "2027-03-27T08:00",
    "2027-03-28T07:00",
  ]);
  expect(await manager.all("/tasks?q=stand")).toHaveLength(4);
  expect(await runsOf(monthly)).toHaveLength(1);
  expect(await manager.all("/tasks?q=call")).toMatchObject([
    { name: "Call Acme, February 2027", project_name: "Launch" },
  ]);
});

test("days before and after a date count in the workspace's zone, and missed ticks lose no record", async () => {
  const { admin, manager, rule, task, client, runsOf, tickAt } = await agencyWithRules();
  await admin.patch("/workspace", { time_zone: "America/New_York" });
  for (const due_date of ["2027-01-16", "2027-01-17", "2027-03-15", "2027-03-16", "2027-03-20", "2027-03-21"])
    await task({ name: due_date, due_date });
  const lines = [{ description: "Work", quantity: "1", unit_price: 1000 }];
  for (const isPaid of [false, true]) {
    const { id } = await manager.post("/invoices", { client_id: client.id, lines, due_date: "2027-03-13" });
    await manager.post(`/invoices/${id}/issue`);
    if (isPaid) await manager.post(`/invoices/${id}/payments`, { amount: 1000 });
  }
  await manager.post("/posts", { client_id: client.id, channel: "x", publish_at: "2027-03-14T02:00:00Z" });
  const before = await rule("task.date", tell(), { offset: { field: "due_date", days: -2, time: "09:00" } });
  const after = await rule("post.date", tell(), { offset: { field: "publish_at", days: 1, time: "09:00" } });
  const [due, overdue] = [await rule("post.due", tell()), await rule("invoice.overdue", tell())];

  await tickAt("2027-01-15T14:00:00Z", "2027-03-13T14:00:00Z", "2027-03-14T12:59:00Z", "2027-03-14T13:00:00Z");
  await tickAt("2027-03-14T13:00:00Z", "2027-03-25T00:00:00Z", "2027-03-25T00:01:00Z");
  const times = async (made) => (await runsOf(made)).map(({ created_at }) => created_at.slice(5, 16));
  expect((await runsOf(before)).map(({ record_name }) => record_name.slice(5))).toEqual([
    "01-17",
    "03-15",
    "03-16",
    "03-20",
    "03-21",
  ]);
  expect(await times(before)).toEqual(["01-15T14:00", "03-13T14:00", "03-14T13:00", "03-25T00:00", "03-25T00:00"]);
  expect(await Promise.all([due, after, overdue].map(times))).toEqual([
    ["03-14T12:59"],
    ["03-14T13:00"],
    ["03-14T13:00"],
  ]);
});

test("a change of 1,000 tasks under a rule finishes, far within an invocation's 1,000 calls to D1", async () => {
  const world = await agencyWithRules();
  const { manager, rule, measure, bindings, cron, clock } = world;
  await fillTasks(world, 0, 1000);
  const count = (from) => bindings.DB.prepare(`select count(*) as count from ${from}`).first("count");
  const change = (values) => measure(() => manager.post("/tasks/bulk-update-matching", { filter: {}, values }));

  const made = await rule("task.changed", [set("tags", "Seen"), tell()]);
  const { trips } = await change({ estimate_minutes: 77 });
  expect(trips).toBeLessThan(100);
  expect(await count("tasks where tags like '%Seen%'")).toBe(1000);
  expect(await manager.get(`/automation-rules/${made.id}`)).toMatchObject({ execution_count: 1000 });
  expect((await manager.get("/notifications")).items).toMatchObject([{ title: "1,000 tasks" }]);

  // More than one invocation takes on, so cron does the rest.
  await manager.patch(`/automation-rules/${made.id}`, {
    actions: [
      { type: "apply_checklist", template_id: shippedTemplateIds.launchChecklist },
      { type: "create_subtasks", name: "Check", quantity: 2 },
    ],
  });
  const calls = [(await change({ estimate_minutes: 78 })).trips];
  expect(await count("rule_runs where status != 'done'")).toBeGreaterThan(0);
  clock.advance(60);
  calls.push((await measure(cron)).trips);
  expect(Math.max(...calls)).toBeLessThan(350);
  expect(await count("rule_runs where status != 'done'")).toBe(0);
  expect(await count("tasks where name like 'Check _' and parent_id is not null")).toBe(2000);
});
