import { expect, test } from "vitest";
import { agency } from "./support/agency";

async function readyToOnboard(packageName) {
  const world = await agency();
  const client = await world.manager.post("/clients", { name: "Café Éclair" });
  const servicePackage = await world.packageNamed(packageName);
  const onboard = (more = {}) =>
    world.manager.post(`/clients/${client.id}/onboard`, { package_id: servicePackage.id, ...more });
  return { ...world, client, servicePackage, onboard };
}

function failTaskWrites(meter) {
  meter.intercept = (sql) => {
    if (sql.includes('insert into "tasks"')) throw new Error("D1_ERROR: Network connection lost.");
  };
}

test("onboarding makes the specified project, and its rule makes the tasks", async () => {
  const { manager, client, servicePackage, onboard } = await readyToOnboard("Professional");
  const project = await onboard();

  expect(project).toMatchObject({
    name: "Café Éclair - Professional",
    client_name: "Café Éclair",
    user_id: manager.id,
    status: "planning",
    priority: "medium",
    start_date: "2027-01-15",
    end_date: "2027-02-14",
    budget: servicePackage.price,
    currency: "USD",
    tags: ["Instagram Management", "Professional"],
    team: ["Auto-assigned"],
    task_count: 263,
    progress: 0,
    next_due_date: "2027-01-15",
  });
  const tasks = await manager.all(`/tasks?project_id=${project.id}&sort=position`);
  expect(tasks).toHaveLength(263);
  expect(new Set(tasks.map(({ status, progress, client_id }) => `${status} ${progress} ${client_id}`))).toEqual(
    new Set([`todo 0 ${client.id}`]),
  );
  expect(tasks.map(({ due_date }) => due_date)).toEqual(tasks.map(({ due_date }) => due_date).sort());
  expect(tasks.filter(({ name }) => name.startsWith("Edit reel")).map(({ name }) => name)).toEqual(
    Array.from({ length: 12 }, (_, index) => `Edit reel ${index + 1}`),
  );
  expect((await manager.get(`/tasks/${tasks[0].id}/history`)).items).toMatchObject([
    { action: "created", actor_id: null },
  ]);
  expect(await manager.get(`/clients/${client.id}`)).toMatchObject({ status: "active", open_project_count: 1 });
  expect(await manager.actions(`/clients/${client.id}`)).toEqual(["created", "onboarded"]);
  expect(await manager.all("/automation-rules")).toMatchObject([
    {
      name: "Client Onboarded: Instagram Management",
      execution_count: 1,
      last_executed_at: "2027-01-15T10:00:00.000Z",
    },
    { name: "Client Onboarded: TikTok Management", execution_count: 0, last_executed_at: null },
    { name: "Client Onboarded: Website Development", execution_count: 0 },
  ]);
});

test("each default package makes as many tasks as it says", async () => {
  const { manager, client } = await readyToOnboard("Creator");
  const packages = await manager.all("/service-packages");
  expect(packages).toHaveLength(15);
  for (const { id, task_count } of packages) {
    expect(await manager.post(`/clients/${client.id}/onboard`, { package_id: id })).toMatchObject({ task_count });
  }
});

test("pressed twice, or five times at once, it gives one project and 63 tasks", async () => {
  const { manager, onboard } = await readyToOnboard("Creator");
  const projects = [...(await Promise.all(Array.from({ length: 5 }, () => onboard()))), await onboard()];

  expect(new Set(projects.map(({ id, task_count }) => `${id} ${task_count}`))).toEqual(
    new Set([`${projects[0].id} 63`]),
  );
  expect(await manager.all("/projects")).toHaveLength(1);
  expect(await manager.all("/tasks")).toHaveLength(63);
  expect((await manager.all("/automation-rules"))[0].execution_count).toBe(1);
});

test("another start date is another project, as is onboarding again after a deletion", async () => {
  const { manager, onboard } = await readyToOnboard("Standard");
  const first = await onboard();
  expect((await onboard({ start_date: "2027-03-01" })).id).not.toBe(first.id);
  await manager.delete(`/projects/${first.id}`);
  expect((await onboard()).id).not.toBe(first.id);
  expect(await manager.all("/tasks")).toHaveLength(32);
});

test("a failure while the tasks are written leaves none, and the retry makes all 263", async () => {
  const { manager, onboard, bindings } = await readyToOnboard("Professional");
  await bindings.DB.prepare(
    "create trigger fail_late before insert on tasks when new.name = 'Publish post 29' begin select raise(abort, 'disk full'); end",
  ).run();
  const failure = await onboard().catch((error) => error);
  await bindings.DB.prepare("drop trigger fail_late").run();

  expect(failure).toMatchObject({
    status: 503,
    code: "rules_failed",
    detail: expect.stringContaining("Onboard again"),
  });
  expect(await manager.all("/tasks")).toEqual([]);
  expect((await manager.all("/automation-rules"))[0].execution_count).toBe(0);

  expect(await onboard()).toMatchObject({ task_count: 263 });
  expect(await manager.all("/tasks")).toHaveLength(263);
  expect(await manager.all("/projects")).toHaveLength(1);
});

test("cron finishes a failed rule once it is due, and once only", async () => {
  const { manager, onboard, meter, cron, clock } = await readyToOnboard("Creator");
  failTaskWrites(meter);
  await expect(onboard()).rejects.toMatchObject({ status: 503 });
  meter.intercept = undefined;

  await cron();
  expect(await manager.all("/tasks")).toEqual([]);
  clock.advance(61);
  await Promise.all([cron(), cron(), onboard(), cron()]);
  clock.advance(600);
  await cron();
  expect(await manager.all("/tasks")).toHaveLength(63);
});

test("cron takes a rule that a crash left behind", async () => {
  const { manager, onboard, meter, cron, clock } = await readyToOnboard("Creator");
  meter.intercept = (sql) => {
    if (sql.includes('from "rule_runs"')) throw new Error("D1_ERROR: Network connection lost.");
  };
  await expect(onboard()).rejects.toMatchObject({ status: 503, code: "unavailable" });
  meter.intercept = undefined;
  clock.advance(61);
  await cron();
  expect(await manager.all("/tasks")).toHaveLength(63);
});

test("a rule that keeps failing is given up by cron, but not by a person", async () => {
  const { onboard, meter, cron, clock, bindings, manager } = await readyToOnboard("Creator");
  failTaskWrites(meter);
  await expect(onboard()).rejects.toMatchObject({ status: 503 });
  const start = clock.now;
  for (let tick = 0; tick < 12; tick++) {
    clock.advance(86_400);
    await cron();
  }
  expect(await bindings.DB.prepare("select attempts, due_at, status from rule_runs").first()).toEqual({
    attempts: 9,
    due_at: null,
    status: "failed",
  });

  meter.intercept = undefined;
  clock.now = start;
  await onboard();
  expect(await manager.all("/tasks")).toHaveLength(63);
});

test("a template at day 28 follows the start date, not the day it was made", async () => {
  const { manager, onboard } = await readyToOnboard("Creator");
  await onboard({ start_date: "2027-02-01" });
  expect(await manager.all("/tasks?q=monthly+report")).toMatchObject([{ due_date: "2027-03-01", team: "Analytics" }]);
});

test("the start is the workspace's today", async () => {
  const { admin, onboard, clock } = await readyToOnboard("Standard");
  await admin.patch("/workspace", { time_zone: "Pacific/Auckland" });
  clock.advance(3599);
  expect((await onboard()).start_date).toBe("2027-01-15");
  await admin.patch("/workspace", { time_zone: "Pacific/Kiritimati" });
  expect((await onboard()).start_date).toBe("2027-01-16");
});

test("a wrong package or day is named, and a user may not onboard", async () => {
  const { user, manager, client, servicePackage, onboard } = await readyToOnboard("Creator");
  await expect(onboard({ start_date: "2027-02-30" })).rejects.toMatchObject({
    status: 422,
    fields: { start_date: expect.any(String) },
  });
  await expect(onboard({ package_id: crypto.randomUUID() })).rejects.toMatchObject({
    status: 422,
    fields: { package_id: expect.any(String) },
  });
  await expect(user.post(`/clients/${client.id}/onboard`, { package_id: servicePackage.id })).rejects.toMatchObject({
    status: 403,
  });
  await manager.delete(`/service-packages/${servicePackage.id}`);
  await expect(onboard()).rejects.toMatchObject({ status: 422, fields: { package_id: expect.any(String) } });
  expect(await manager.all("/projects")).toEqual([]);
});

test("tasks come with their estimates, subtasks and dependencies, piece by piece", async () => {
  const { manager, onboard } = await readyToOnboard("Professional");
  expect(await onboard()).toMatchObject({ risks: [], blocked_start_date: "2027-01-16" });
  const tasks = await manager.all("/tasks");
  const named = (name) => tasks.find((task) => task.name === name);
  expect(named("Design post 7")).toMatchObject({
    estimate_minutes: 45,
    is_blocked: true,
    owner_id: null,
    dependency_ids: [named("Write caption for post 7").id],
  });
  expect(named("Film reel footage 2").dependency_ids.toSorted()).toEqual(
    [5, 6, 7, 8].map((piece) => named(`Script reel ${piece}`).id).sort(),
  );
  expect(named("Monthly report").subtask_count).toBe(3);
  const subtasks = await manager.all(`/tasks?parent_id=${named("Monthly report").id}&sort=position`);
  expect(subtasks.map(({ name }) => name)).toEqual([
    "Gather the figures",
    "Write the findings",
    "Send it to the client",
  ]);
  expect(await manager.actions(`/tasks/${subtasks[0].id}`)).toEqual(["created"]);
});

test("generated dates can keep off weekends and holidays", async () => {
  const { admin, onboard } = await readyToOnboard("Creator");
  await admin.patch("/workspace", { skip_days_off: true, holidays: [{ date: "2027-01-18", name: "Holiday" }] });
  expect(await onboard()).toMatchObject({ start_date: "2027-01-15", end_date: "2027-02-15", task_count: 63 });
  const days = [...new Set((await admin.all("/tasks?sort=due_date")).map(({ due_date }) => due_date))];
  expect(days.slice(0, 2)).toEqual(["2027-01-15", "2027-01-19"]);
  expect(days.filter((day) => [0, 6].includes(new Date(day).getUTCDay()))).toEqual([]);
});

test("assign_by_load evens out each team's load, among active members who may see the client", async () => {
  const { admin, manager, user, invite, onboard } = await readyToOnboard("Professional");
  for (const { id } of [manager, user]) await admin.patch(`/members/${id}`, { team: "Design" });
  await invite("fay@example.com", "user", { team: "Video", client_ids: [] });
  await admin.post(`/members/${(await invite("gus@example.com", "user", { team: "QA" })).id}/deactivate`);
  await manager.post("/tasks", { name: "Busy", owner_id: user.id, due_date: "2027-01-20", estimate_minutes: 600 });

  const project = await onboard({ assign_by_load: true });
  const tasks = await manager.all(`/tasks?project_id=${project.id}`);
  expect(tasks.filter(({ team, owner_id }) => (team === "Design") !== Boolean(owner_id))).toEqual([]);
  const [more, less] = (await manager.get(`/projects/${project.id}/team`)).items;
  expect([more.member_id, less.member_id]).toEqual([manager.id, user.id]);
  expect(Math.abs(more.open_minutes - less.open_minutes - 600)).toBeLessThanOrEqual(60);
});
