import { expect, test } from "vitest";
import { projectWorld, refusing } from "./support/work";

test("A→B, B→C, then C→A is refused, and the cycle is named", async () => {
  const { add, link, manager } = await projectWorld();
  const [a, b, c] = [await add("A"), await add("B"), await add("C")];
  await link(a, b);
  await link(b, c);
  await expect(link(c, a)).rejects.toMatchObject({
    status: 409,
    code: "dependency_cycle",
    detail: expect.stringContaining('"C" → "A" → "B" → "C"'),
  });
  await expect(link(a, a)).rejects.toMatchObject({ status: 409, detail: expect.stringContaining('"A" → "A"') });
  await manager.delete(`/tasks/${b.id}`);
  await expect(link(c, a)).rejects.toMatchObject({ detail: expect.stringContaining('"B" (in the trash)') });
  await expect(link(c, b)).rejects.toMatchObject(refusing("depends_on_id"));
  await manager.delete(`/tasks/${a.id}/dependencies/${b.id}`);
  expect((await link(c, a)).dependency_ids).toEqual([a.id]);
});

test("of links that race into a cycle, one is refused and named", async () => {
  const { add, link, manager } = await projectWorld();
  for (const size of [2, 2, 3, 6]) {
    const ring = await Promise.all(Array.from({ length: size }, (_, index) => add(`T${index}`)));
    const results = await Promise.allSettled(ring.map((task, index) => link(task, ring[(index + 1) % size])));
    expect(results.flatMap(({ reason }) => reason ?? [])).toMatchObject([
      { status: 409, detail: expect.stringContaining('"T1"') },
    ]);
    expect((await manager.get(`/task-dependencies?task_id=${ring.map(({ id }) => id)}`)).items).toHaveLength(size - 1);
  }
});

test("a link is made and removed once, is read from both ends, and reaches history and room", async () => {
  const { add, link, manager, user, project } = await projectWorld();
  const [a, b, outside] = [await add("A"), await add("B"), await add("Outside", { project_id: null })];
  await link(b, outside);
  const line = await user.listen();
  await Promise.all([link(a, b), link(a, b)]);
  expect(await manager.names(`/tasks/${a.id}/dependencies`)).toEqual(["B"]);
  expect(await manager.names(`/tasks/${b.id}/dependents`)).toEqual(["A"]);
  expect(await manager.get(`/task-dependencies?project_id=${project.id}`)).toEqual({
    items: [{ task_id: a.id, depends_on_id: b.id }],
    has_more: false,
  });
  await expect(manager.get("/task-dependencies")).rejects.toMatchObject(refusing("project_id"));
  await Promise.all([a, a].map(({ id }) => manager.delete(`/tasks/${id}/dependencies/${b.id}`)));
  expect((await manager.get(`/tasks/${a.id}/history`)).items).toMatchObject([
    { action: "dependency_removed", changes: { dependency_ids: { from: [b.id], to: [] } } },
    { action: "dependency_added", changes: { dependency_ids: { from: [], to: [b.id] } } },
    { action: "created" },
  ]);
  expect((await line.changes()).map(({ action }) => action)).toEqual(["dependency_added", "dependency_removed"]);
});

test("a task is blocked, and its project at risk, while an open and live task stands before it", async () => {
  const { add, link, edit, read, totals, manager } = await projectWorld();
  const client = await manager.post("/clients", { name: "Other" });
  const project = await manager.post("/projects", { name: "Other", client_id: client.id });
  const parent = await add("Parent", { project_id: project.id });
  const first = await manager.post("/tasks", { name: "First", parent_id: parent.id });
  const second = await add("Second", { start_date: "2027-01-15" });
  const expectBlocked = async (isBlocked) => {
    expect((await read(second)).is_blocked).toBe(isBlocked);
    expect(await manager.names("/tasks?is_blocked=true")).toEqual(isBlocked ? ["Second"] : []);
    expect((await totals()).risks).toEqual(isBlocked ? ["blocked_work"] : []);
  };
  expect((await link(second, first)).is_blocked).toBe(true);
  for (const task of [first, second]) {
    for (const status of ["done", "review", "cancelled", "todo"]) {
      await edit(task, { status });
      await expectBlocked(status === "review" || status === "todo");
    }
  }
  for (const path of [
    `/tasks/${first.id}`,
    `/tasks/${parent.id}`,
    `/projects/${project.id}`,
    `/clients/${client.id}`,
  ]) {
    await manager.delete(path);
    await expectBlocked(false);
    await manager.post(`${path}/restore`);
    await expectBlocked(true);
  }
  await manager.delete(`/projects/${second.project_id}`);
  await edit(first, { status: "done" });
  await manager.post(`/projects/${second.project_id}/restore`);
  await expectBlocked(false);
});

test("a freelancer neither sees, links to, nor pushes a task of another client", async () => {
  const { add, link, read, invite, client } = await projectWorld();
  const due = { due_date: "2027-02-01" };
  const [a, secret, c] = [await add("A", due), await add("Secret", { ...due, project_id: null }), await add("C", due)];
  await link(secret, a);
  await link(c, secret);
  const fay = await invite("fay@example.com", "user", { client_ids: [client.id] });
  const linkTo = ({ id }) => fay.post(`/tasks/${a.id}/dependencies`, { depends_on_id: id });
  await expect(linkTo(secret)).rejects.toMatchObject(refusing("depends_on_id"));
  await expect(linkTo(c)).rejects.toMatchObject({
    detail: expect.stringContaining('"C" → a task that you cannot see → "A"'),
  });
  expect(await fay.names(`/tasks/${a.id}/dependents`)).toEqual([]);
  expect((await fay.get(`/task-dependencies?task_id=${a.id},${secret.id},${c.id}`)).items).toEqual([]);
  await expect(fay.get(`/tasks/${secret.id}/dependencies`)).rejects.toMatchObject({ status: 404 });
  expect((await fay.post(`/tasks/${a.id}/reschedule`, { due_date: "2027-03-01" })).pushed).toEqual([]);
  expect(await read(secret)).toMatchObject(due);
});

test("moving a task pushes its dependents just far enough, after a dry run, and can be undone", async () => {
  const { add, link, manager, admin } = await projectWorld();
  const a = await add("A", { due_date: "2027-02-01" });
  const b = await add("B", { start_date: "2027-02-02", due_date: "2027-02-04" });
  const c = await add("C", { due_date: "2027-02-05" });
  const far = await add("Far", { due_date: "2027-03-01" });
  const done = await add("Done", { due_date: "2027-02-01", status: "done" });
  for (const [task, dependency] of [
    [b, a],
    [c, b],
    [c, a],
    [far, c],
    [done, a],
  ])
    await link(task, dependency);
  const dates = async () =>
    (await manager.all("/tasks?sort=position")).map((task) => `${task.start_date} ${task.due_date}`);
  const before = await dates();
  const move = (more) => manager.post(`/tasks/${a.id}/reschedule`, { due_date: "2027-02-04", ...more });

  const offer = await move({ dry_run: true });
  expect(offer.pushed).toMatchObject([
    { name: "B", to: { start_date: "2027-02-04", due_date: "2027-02-06" } },
    { name: "C", from: { due_date: "2027-02-05" }, to: { start_date: null, due_date: "2027-02-06" } },
  ]);
  expect(await dates()).toEqual(before);
  expect(await move()).toEqual(offer);
  expect((await dates()).slice(0, 3)).toEqual(["null 2027-02-04", "2027-02-04 2027-02-06", "null 2027-02-06"]);
  await manager.post("/tasks/bulk-update", {
    items: [offer.task, ...offer.pushed].map(({ id, from, to }) => ({ id, ...from, expected: to })),
  });
  expect(await dates()).toEqual(before);

  await expect(move({ start_date: "2027-02-09" })).rejects.toMatchObject(refusing("due_date"));
  await expect(move({ due_date: "2999-12-31" })).rejects.toMatchObject(refusing("due_date"));
  await admin.patch("/workspace", { skip_days_off: true });
  expect((await move()).pushed.map(({ to }) => to.due_date)).toEqual(["2027-02-08", "2027-02-08"]);
});
