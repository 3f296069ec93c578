import { expect, test } from "vitest";
import { projectWorld, refusing } from "./support/work";

test("progress rolls up from subtasks to task to project, and lists leave subtasks out unless asked", async () => {
  const { add, edit, read, totals, manager, user, project, client } = await projectWorld();
  const parent = await add("Parent");
  await add("Plain");
  const one = await manager.post("/tasks", { name: "One", parent_id: parent.id, owner_id: user.id });
  const two = await add("Two", { parent_id: parent.id, progress: 50 });
  expect(one).toMatchObject({ project_id: project.id, client_id: client.id, parent_name: "Parent" });
  await edit(one, { status: "done" });
  expect(await read(parent)).toMatchObject({ subtask_count: 2, subtask_done_count: 1, progress: 75 });
  expect(await totals()).toMatchObject({ task_count: 2, done_count: 0, progress: 37 });
  await expect(edit(parent, { progress: 10 })).rejects.toMatchObject(refusing("progress"));
  expect((await edit(parent, { status: "done" })).progress).toBe(100);
  expect((await edit(parent, { status: "todo" })).progress).toBe(75);

  expect(await manager.names(`/tasks?project_id=${project.id}&sort=name`)).toEqual(["Parent", "Plain"]);
  expect(await manager.names(`/tasks?parent_id=${parent.id}&sort=position`)).toEqual(["One", "Two"]);
  expect(await manager.names(`/tasks?owner_id=${user.id}&subtasks=true`)).toEqual(["One"]);
  expect((await manager.get("/tasks/groups")).items[0].count).toBe(2);
  expect(await (await manager.raw("GET", "/tasks?format=csv")).text()).not.toContain("Two");

  await manager.delete(`/tasks/${two.id}`);
  expect(await manager.names("/tasks?deleted=true")).toEqual(["Two"]);
  expect(await totals()).toMatchObject({ progress: 50 });
  await edit(one, { parent_id: null });
  expect(await read(parent)).toMatchObject({ subtask_count: 0, progress: 0 });
  expect(await totals()).toMatchObject({ task_count: 3, done_count: 1 });
});

test("subtasks follow their parent's project and client, also in the trash", async () => {
  const { add, edit, read, totals, manager } = await projectWorld();
  const other = await manager.post("/projects", { name: "Other", status: "completed" });
  const [parent, loose] = [await add("Parent"), await add("Loose", { status: "done" })];
  const [live, trashed] = [await add("Live", { parent_id: parent.id }), await add("Gone", { parent_id: parent.id })];
  await manager.delete(`/tasks/${trashed.id}`);
  await expect(edit(live, { project_id: other.id })).rejects.toMatchObject(refusing("project_id"));
  await expect(add("X", { parent_id: parent.id, project_id: other.id })).rejects.toMatchObject(refusing("project_id"));
  await edit(parent, { project_id: other.id });
  const there = { project_id: other.id, client_id: null, project_closed: true };
  expect(await read(live)).toMatchObject(there);
  expect(await manager.post(`/tasks/${trashed.id}/restore`)).toMatchObject(there);
  expect(await edit(loose, { parent_id: parent.id })).toMatchObject(there);
  expect(await totals()).toMatchObject({ task_count: 0 });
  expect(await totals(other)).toMatchObject({ task_count: 1, progress: 33 });
});

test("subtasks go one level deep, also when two people nest at once", async () => {
  const { add, edit } = await projectWorld();
  const [a, b, c] = [await add("A"), await add("B"), await add("C")];
  const child = await add("Child", { parent_id: a.id });
  for (const nest of [
    () => add("X", { parent_id: child.id }),
    () => edit(a, { parent_id: b.id }),
    () => edit(b, { parent_id: b.id }),
  ])
    await expect(nest()).rejects.toMatchObject(refusing("parent_id"));
  const results = await Promise.allSettled([edit(b, { parent_id: c.id }), edit(c, { parent_id: b.id })]);
  expect(results.flatMap(({ reason }) => reason ?? [])).toMatchObject([refusing("parent_id")]);
});

test("a task finished while it is moved counts in its new project", async () => {
  const { add, edit, totals, manager } = await projectWorld();
  const other = await manager.post("/projects", { name: "Other" });
  const task = await add("Task");
  await Promise.all([edit(task, { project_id: other.id }), edit(task, { due_date: "2027-02-01", progress: 40 })]);
  expect(await totals(other)).toMatchObject({ progress: 40, next_due_date: "2027-02-01" });
});

test("people who tick different checklist items at once all win", async () => {
  const { add, read, user } = await projectWorld();
  const task = await add("Task", { checklist: [..."abcdefgh"].map((name) => ({ name })) });
  const path = `/tasks/${task.id}/checklist`;
  const item = { id: crypto.randomUUID(), name: "new" };
  await Promise.all([
    ...task.checklist.map(({ id }) => user.patch(`${path}/${id}`, { is_done: true })),
    user.post(path, item),
    user.post(path, item),
  ]);
  expect((await read(task)).checklist.map(({ is_done }) => is_done)).toEqual([...Array(8).fill(true), false]);
  await user.patch(`${path}/${item.id}`, { name: "z", index: 1 });
  expect((await user.delete(`${path}/${task.checklist[2].id}`)).checklist.map(({ name }) => name).join("")).toBe(
    "azbdefgh",
  );
  await expect(user.patch(`${path}/${task.checklist[2].id}`, { is_done: false })).rejects.toMatchObject({
    status: 404,
  });
  await expect(user.post(path, { name: " " })).rejects.toMatchObject(refusing("name"));
  const full = await add("Full", { checklist: Array(100).fill({ name: "x" }) });
  await expect(user.post(`/tasks/${full.id}/checklist`, { name: "x" })).rejects.toMatchObject({
    code: "checklist_full",
  });
});

test("monthly from 01-31 gives 02-28, 03-31 and 04-30, each exactly once", async () => {
  const { add, edit, read, manager, totals, user } = await projectWorld();
  const kept = { owner_id: user.id, tags: ["report"], estimate_minutes: 90 };
  let task = await add("Report", {
    ...kept,
    start_date: "2027-01-29",
    due_date: "2027-01-31",
    repeat: { unit: "month", until: "2027-04-30" },
    checklist: [{ name: "Send", is_done: true }],
  });
  for (const [start_date, due_date] of [
    ["2027-02-26", "2027-02-28"],
    ["2027-03-29", "2027-03-31"],
    ["2027-04-28", "2027-04-30"],
  ]) {
    await Promise.all(Array.from({ length: 4 }, () => edit(task, { status: "done" })));
    await edit(task, { status: "todo" });
    const { next_task_id } = await manager.post(`/tasks/${task.id}/move`, { status: "done" });
    task = await read({ id: next_task_id });
    expect(task).toMatchObject({ ...kept, start_date, due_date, status: "todo", checklist: [{ is_done: false }] });
  }
  expect((await edit(task, { status: "done" })).next_task_id).toBeNull();
  expect(await totals()).toMatchObject({ task_count: 4, done_count: 4 });
  expect(await manager.all("/tasks?tags=report&q=report")).toHaveLength(4);
  await expect(add("X", { repeat: { unit: "day" } })).rejects.toMatchObject(refusing("due_date"));
  await expect(add("X", { estimate_minutes: -1 })).rejects.toMatchObject(refusing("estimate_minutes"));
});

test("a repeating task brings its subtasks along", async () => {
  const { add, edit, read, manager } = await projectWorld();
  const task = await add("Newsletter", { due_date: "2027-02-05", repeat: { unit: "week", every: 2 } });
  const parent_id = task.id;
  await add("Write", {
    parent_id,
    status: "done",
    due_date: "2027-02-03",
    checklist: [{ name: "Proof", is_done: true }],
  });
  await add("Send", { parent_id });
  await add("Dropped", { parent_id, status: "cancelled" });
  const { next_task_id: id } = await edit(task, { status: "done" });

  expect(await read({ id })).toMatchObject({ due_date: "2027-02-19", subtask_count: 2, progress: 0 });
  const subtasks = await manager.all(`/tasks?parent_id=${id}&sort=position`);
  expect(subtasks).toMatchObject([
    { name: "Write", status: "todo", due_date: "2027-02-17", checklist: [{ name: "Proof", is_done: false }] },
    { name: "Send", due_date: null, checklist: [], project_id: task.project_id },
  ]);
  await manager.post(`/tasks/${subtasks[1].id}/move`, { before_id: subtasks[0].id });
  expect(await manager.actions(`/tasks/${subtasks[1].id}`)).toEqual(["created", "updated"]);
  expect(await manager.all("/tasks?q=send&subtasks=true")).toHaveLength(2);
});

test.each(["America/Los_Angeles", "Pacific/Auckland"])("due 2027-03-01 is 1 March in %s", async (time_zone) => {
  const { add, admin, manager } = await projectWorld();
  await add("Task", { due_date: "2027-03-01" });
  await admin.patch("/workspace", { time_zone });
  for (const query of ["due_date=2027-03-01", "overlaps_from=2027-03-01&overlaps_to=2027-03-01"])
    expect(await manager.all(`/tasks?${query}`)).toMatchObject([{ due_date: "2027-03-01" }]);
});

test("a span finds what overlaps it, with one date or two", async () => {
  const { add, manager } = await projectWorld({ start_date: "2027-01-01", end_date: "2027-02-01" });
  for (const [name, start_date, due_date] of [
    ["around", "2026-06-01", "2028-01-01"],
    ["before", "2027-01-01", "2027-01-31"],
    ["due", null, "2027-02-28"],
    ["into", "2027-01-01", "2027-02-01"],
    ["later", "2027-03-01", "2027-03-02"],
    ["out of", "2027-02-28", "2027-03-09"],
    ["start", "2027-02-10", null],
    ["undated", null, null],
  ])
    await add(name, { start_date, due_date });
  const span = "overlaps_from=2027-02-01&overlaps_to=2027-02-28";
  expect(await manager.names(`/tasks?${span}&sort=last_day`)).toEqual(["into", "start", "due", "out of", "around"]);
  expect(await manager.names("/tasks?overlaps_from=2027-03-03&sort=name")).toEqual(["around", "out of"]);
  await manager.post("/projects", { name: "Undated" });
  await manager.post("/projects", { name: "Ends", end_date: "2027-02-28" });
  await manager.post("/projects", { name: "Later", start_date: "2027-03-01" });
  expect(await manager.names(`/projects?${span}&sort=name`)).toEqual(["Ends", "Launch"]);
});

test("workload spreads estimates over weeks, against hours, time off and holidays", async () => {
  const { add, admin, user, manager, invite } = await projectWorld();
  await admin.patch("/workspace", { holidays: [{ date: "2027-01-18", name: "Holiday" }] });
  await admin.patch(`/members/${user.id}`, { weekly_hours: 30, time_off: [{ from: "2027-01-17", to: "2027-01-19" }] });
  const closed = await manager.post("/projects", { name: "Closed", status: "cancelled" });
  const mine = { owner_id: user.id, due_date: "2027-01-15", estimate_minutes: 60 };
  const parent = await add("Across", {
    ...mine,
    start_date: "2027-01-17",
    due_date: "2027-01-19",
    estimate_minutes: 300,
  });
  for (const more of [
    { parent_id: parent.id },
    { estimate_minutes: null },
    { status: "done" },
    { project_id: closed.id },
  ])
    await add("Task", { ...mine, ...more });
  const weeksOf = async (caller) =>
    (await caller.get("/workload?weeks=2")).items.find(({ member_id }) => member_id === user.id).weeks;

  expect(await weeksOf(manager)).toEqual([
    { start_date: "2027-01-11", estimate_minutes: 160, capacity_minutes: 1800, task_count: 3, unestimated_count: 1 },
    { start_date: "2027-01-18", estimate_minutes: 200, capacity_minutes: 1080, task_count: 1, unestimated_count: 0 },
  ]);
  await admin.patch("/workspace", { week_start: 0 });
  expect(await weeksOf(manager)).toMatchObject([
    { start_date: "2027-01-10", estimate_minutes: 60 },
    { estimate_minutes: 300 },
  ]);
  expect(await weeksOf(await invite("fay@example.com", "user", { client_ids: [] }))).toMatchObject([
    { task_count: 0 },
    { task_count: 0 },
  ]);
  await expect(manager.get("/workload?weeks=27")).rejects.toMatchObject(refusing("weeks"));
});
