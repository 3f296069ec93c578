import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "../../db/model/days";
import { projectWorld, refusing } from "./support/work";

test("a project says why it is at risk, by the workspace's today", async () => {
  const { add, edit, totals, manager, admin } = await projectWorld({
    start_date: "2027-01-01",
    end_date: "2027-01-15",
  });
  expect((await totals()).risks).toEqual([]);
  const task = await add("Task", { due_date: "2027-01-15" });
  expect((await totals()).risks).toEqual(["behind_schedule"]);
  await edit(task, { progress: 75 });
  expect(await manager.names("/projects?at_risk=true")).toEqual([]);
  await admin.patch("/workspace", { time_zone: "Pacific/Kiritimati" });
  expect(await manager.all("/projects?at_risk=true")).toMatchObject([{ risks: ["overdue_tasks", "end_date_passed"] }]);
  expect((await manager.post(`/projects/${task.project_id}/complete`)).risks).toEqual([]);
});

test("the filter at_risk agrees with the reasons", async () => {
  const { manager, bindings } = await projectWorld();
  const day = (min, max) =>
    fc.option(
      fc.integer({ min, max }).map((days) => addDays("2027-01-15", days)),
      { freq: 3 },
    );
  const rows = fc.sample(
    fc.tuple(
      fc.constantFrom("active", "on_hold", "completed"),
      day(-12, -1),
      day(-1, 6),
      day(-1, 9),
      day(0, 9),
      fc.nat(100),
      fc.nat(3),
    ),
    { seed: 2027, numRuns: 600 },
  );
  const insert = bindings.DB.prepare(
    `insert into projects (id, name, search_text, created_at, updated_at, currency, status, start_date, end_date, next_due_date, blocked_start_date, progress, task_count)
     values (?, 'P', 'p', '', '', 'USD', ?, ?, ?, ?, ?, ?, ?)`,
  );
  await bindings.DB.batch(rows.map((row) => insert.bind(crypto.randomUUID(), ...row)));
  const [risky, safe] = [await manager.all("/projects?at_risk=true"), await manager.all("/projects?at_risk=false")];
  expect(risky.length + safe.length).toBe(601);
  expect(new Set(risky.filter(({ risks }) => risks.length === 1).map(({ risks }) => risks[0])).size).toBe(4);
  expect(risky.filter(({ risks }) => !risks.length)).toEqual([]);
  expect(safe.filter(({ risks }) => risks.length)).toEqual([]);
});

test("moving the start moves the end and the open tasks", async () => {
  const { add, read, totals, manager, project } = await projectWorld({
    start_date: "2027-02-01",
    end_date: "2027-02-28",
  });
  const open = await add("Open", { start_date: "2027-02-01", due_date: "2027-02-27" });
  const done = await add("Done", { due_date: "2027-02-02", status: "done" });
  await add("Undated");
  const move = (more, { id } = project) =>
    manager.post(`/projects/${id}/reschedule`, { start_date: "2027-02-04", ...more });
  const offer = await move({ dry_run: true });
  expect(offer).toMatchObject({ project: { to: { end_date: "2027-03-03" } }, moved: [{ name: "Open" }] });
  expect(await read(open)).toEqual(open);
  expect(await move()).toEqual(offer);
  expect((await move()).moved).toEqual([]);
  expect(await read(open)).toMatchObject({ start_date: "2027-02-04", due_date: "2027-03-02" });
  expect(await read(done)).toEqual(done);
  expect(await totals()).toMatchObject({ start_date: "2027-02-04", next_due_date: "2027-03-02" });
  await expect(move({ start_date: "2999-12-30" })).rejects.toMatchObject(refusing("start_date"));
  await expect(move({}, await manager.post("/projects", { name: "Undated" }))).rejects.toMatchObject(
    refusing("start_date"),
  );
});

test("completing carries open tasks over or cancels them, and views can leave closed projects out", async () => {
  const { add, read, totals, manager, project } = await projectWorld();
  const next = await manager.post("/projects", { name: "Next" });
  const open = await add("Open");
  const part = await add("Part", { parent_id: open.id });
  await add("Done", { status: "done" });
  await add("Loose", { project_id: null });
  const complete = ({ id }, json) => manager.post(`/projects/${id}/complete`, json);
  const current = () => manager.names("/tasks?project_closed=false&subtasks=true&sort=name");
  for (const to_project_id of [undefined, project.id, crypto.randomUUID()])
    await expect(complete(project, { open_tasks: "carry_over", to_project_id })).rejects.toMatchObject(
      refusing("to_project_id"),
    );

  expect(await complete(project, { open_tasks: "carry_over", to_project_id: next.id })).toMatchObject({
    status: "completed",
    task_count: 1,
    progress: 100,
  });
  expect(await read(part)).toMatchObject({ project_id: next.id, client_id: null });
  expect(await totals(next)).toMatchObject({ task_count: 1 });
  expect(await current()).toEqual(["Loose", "Open", "Part"]);
  await expect(complete(next, { open_tasks: "carry_over", to_project_id: project.id })).rejects.toMatchObject(
    refusing("to_project_id"),
  );

  await complete(next, { open_tasks: "cancel" });
  expect(await manager.names("/tasks?status=cancelled&subtasks=true&sort=name")).toEqual(["Open", "Part"]);
  await add("Late");
  expect(await current()).toEqual(["Loose"]);
  await manager.patch(`/projects/${project.id}`, { status: "active" });
  expect(await current()).toEqual(["Done", "Late", "Loose"]);
});

test("a project's team has each owner's counts", async () => {
  const { add, manager, user, project } = await projectWorld();
  const parent = await add("Late", { owner_id: user.id, due_date: "2027-01-14", estimate_minutes: 45 });
  await add("Part", { owner_id: user.id, parent_id: parent.id, status: "done", estimate_minutes: 5 });
  await add("Dropped", { owner_id: manager.id, status: "cancelled" });
  await add("Nobody's");
  expect((await manager.get(`/projects/${project.id}/team`)).items).toEqual([
    { member_id: user.id, member_name: "uma", open_count: 1, done_count: 1, overdue_count: 1, open_minutes: 45 },
    { member_id: null, member_name: null, open_count: 1, done_count: 0, overdue_count: 0, open_minutes: 0 },
  ]);
});

test("the tasks of a copy start afresh, and depend only on each other", async () => {
  const { add, link, manager, admin, user, project, client, invite } = await projectWorld({
    start_date: "2027-02-01",
    budget: 500,
  });
  const a = await add("A", { status: "done", due_date: "2027-02-03", owner_id: user.id });
  const b = await add("B", { owner_id: manager.id });
  await add("Part", { parent_id: b.id, status: "done" });
  for (const dependency of [
    a,
    await add("Outside", { project_id: null }),
    await add("Dropped", { status: "cancelled" }),
  ])
    await link(b, dependency);
  await admin.post(`/members/${user.id}/deactivate`);

  const json = { id: crypto.randomUUID(), start_date: "2027-03-01" };
  const [copy, again] = await Promise.all(
    [json, json].map((body) => manager.post(`/projects/${project.id}/copy`, body)),
  );
  expect(again).toEqual(copy);
  expect(copy).toMatchObject({ name: "Copy of Launch", client_id: client.id, budget: 500, task_count: 2, progress: 0 });
  const copies = await manager.all(`/tasks?project_id=${copy.id}&subtasks=true&sort=name`);
  expect(copies).toMatchObject([
    { name: "A", status: "todo", due_date: "2027-03-03", owner_id: null, dependency_ids: [] },
    { name: "B", owner_id: manager.id, dependency_ids: [copies[0].id], is_blocked: true, subtask_count: 1 },
    { name: "Part", status: "todo", parent_id: copies[1].id },
  ]);

  const fay = await invite("fay@example.com", "user", { client_ids: [client.id] });
  expect(await fay.post(`/projects/${project.id}/copy`)).not.toHaveProperty("budget");
  await expect(fay.post(`/projects/${project.id}/copy`, { client_id: null })).rejects.toMatchObject(
    refusing("client_id"),
  );
  const internal = await manager.post("/projects", { name: "Internal" });
  for (const [verb, body] of Object.entries({ copy: {}, complete: {}, reschedule: { start_date: "2027-03-01" } }))
    await expect(fay.post(`/projects/${internal.id}/${verb}`, body)).rejects.toMatchObject({ status: 404 });
  await expect(fay.get(`/projects/${internal.id}/team`)).rejects.toMatchObject({ status: 404 });
  await expect(
    fay.post(`/projects/${project.id}/complete`, { open_tasks: "carry_over", to_project_id: internal.id }),
  ).rejects.toMatchObject(refusing("to_project_id"));
});

test("1,000 linked tasks with 2,000 subtasks are copied, pushed, moved, carried over and cancelled", async () => {
  const { manager, client, totals, add, measure } = await projectWorld();
  const task_templates = Array.from({ length: 5 }, (_, step) => ({
    key: `${step}`,
    name: `Step ${step}`,
    team: "QA",
    quantity: 200,
    depends_on: step ? [`${step - 1}`] : [],
    subtasks: [{ name: "a" }, { name: "b" }],
  }));
  const { id: package_id } = await manager.post("/service-packages", { category: "Big", name: "Big", task_templates });
  const big = await manager.post(`/clients/${client.id}/onboard`, { package_id });
  const copy = await manager.post(`/projects/${big.id}/copy`);
  expect(copy.task_count).toBe(1000);
  expect((await manager.get(`/task-dependencies?project_id=${copy.id}`)).items).toHaveLength(800);
  const [first] = (await manager.get(`/tasks?project_id=${copy.id}&sort=position&limit=1`)).items;
  expect((await manager.post(`/tasks/${first.id}/reschedule`, { due_date: "2027-01-20" })).pushed).toHaveLength(4);
  expect((await manager.post(`/projects/${copy.id}/reschedule`, { start_date: "2027-03-01" })).moved).toHaveLength(
    1000,
  );
  const heir = await manager.post("/projects", { name: "Heir" });
  const carried = await measure(() =>
    manager.post(`/projects/${copy.id}/complete`, { open_tasks: "carry_over", to_project_id: heir.id }),
  );
  expect(carried.trips).toBe(3);
  expect(carried.rowsRead).toBeLessThan(200_000);
  expect((await totals(heir)).task_count).toBe(1000);
  expect((await manager.post(`/projects/${heir.id}/complete`, { open_tasks: "cancel" })).task_count).toBe(0);
  await add("One too many", { project_id: big.id });
  await expect(manager.post(`/projects/${big.id}/copy`)).rejects.toMatchObject({ code: "too_many_tasks" });
});
