import { expect, test } from "vitest";
import { agency } from "./support/agency";

test("a create sent again, also at the same moment, gives the same record", async () => {
  const { user } = await agency();
  const task = { id: crypto.randomUUID(), name: "Once" };
  const answers = await Promise.all([user.post("/tasks", task), user.post("/tasks", task), user.post("/tasks", task)]);
  expect(answers).toEqual([answers[0], answers[0], await user.post("/tasks", task)]);
  expect(await user.names("/tasks")).toEqual(["Once"]);
  expect(await user.actions(`/tasks/${task.id}`)).toEqual(["created"]);
});

test("only the fields sent change, and history keeps old and new values with names", async () => {
  const { user, manager } = await agency();
  const task = await user.post("/tasks", { name: "Draft", priority: "high", description: "Keep me" });
  const edited = await user.patch(`/tasks/${task.id}`, { name: "Final", owner_id: manager.id, priority: "high" });
  await user.patch(`/tasks/${task.id}`, { name: "Final" });

  expect(edited).toEqual({ ...task, name: "Final", owner_id: manager.id, owner_name: "mia" });
  const { items } = await user.get(`/tasks/${task.id}/history`);
  expect(items).toMatchObject([{ action: "updated", actor_name: "uma" }, { action: "created" }]);
  expect(items[0].changes).toEqual({
    name: { from: "Draft", to: "Final" },
    owner_id: { from: null, to: manager.id },
    owner_name: { from: null, to: "mia" },
  });
});

test("people who change different fields at once all win", async () => {
  const { user, manager } = await agency();
  const task = await user.post("/tasks", { name: "Shared" });
  const changes = {
    name: "Renamed",
    description: "Text",
    status: "review",
    priority: "low",
    team: "QA",
    owner_id: user.id,
    due_date: "2027-05-01",
    progress: 40,
  };
  await Promise.all(
    Object.entries(changes).map(([field, value]) =>
      manager.patch(`/tasks/${task.id}`, { [field]: value, expected: { [field]: task[field] } }),
    ),
  );
  expect(await user.get(`/tasks/${task.id}`)).toMatchObject(changes);
});

test("a stale edit of a description is refused with the colleague's text, and changes nothing", async () => {
  const { user, manager } = await agency();
  const { id } = await user.post("/tasks", { name: "Brief", description: "First" });
  await manager.patch(`/tasks/${id}`, { description: "Mia's text", expected: { description: "First" } });

  await expect(
    user.patch(`/tasks/${id}`, { name: "Other", description: "Uma's text", expected: { description: "First" } }),
  ).rejects.toMatchObject({
    status: 409,
    code: "edit_conflict",
    current: { description: "Mia's text" },
  });
  expect(await user.get(`/tasks/${id}`)).toMatchObject({ name: "Brief", description: "Mia's text" });
  expect(
    await manager.patch(`/tasks/${id}`, { description: "Mia's text", expected: { description: "First" } }),
  ).toMatchObject({ description: "Mia's text" });
});

test("of ten racing edits of one field from the same value, exactly one wins", async () => {
  const { user } = await agency();
  const { id } = await user.post("/tasks", { name: "Start" });
  const results = await Promise.allSettled(
    Array.from({ length: 10 }, (_, n) =>
      user.patch(`/tasks/${id}`, { name: `Name ${n}`, expected: { name: "Start" } }),
    ),
  );
  const winners = results.filter(({ status }) => status === "fulfilled");
  expect(winners).toHaveLength(1);
  expect(results.filter(({ reason }) => reason?.status === 409)).toHaveLength(9);
  expect((await user.get(`/tasks/${id}`)).name).toBe(winners[0].value.name);
});

test("racing edits cannot put the due date before the start", async () => {
  const { user } = await agency();
  const { id } = await user.post("/tasks", { name: "Dates" });
  const results = await Promise.allSettled([
    user.patch(`/tasks/${id}`, { start_date: "2027-03-10" }),
    user.patch(`/tasks/${id}`, { due_date: "2027-03-01" }),
  ]);
  expect(results.map(({ reason }) => reason?.status ?? 200).sort()).toEqual([200, 422]);
});

test("bad input names its field", async () => {
  const { user } = await agency();
  for (const [field, value] of [
    ["name", "  "],
    ["name", "x".repeat(201)],
    ["name", "a\0b"],
    ["name", 5],
    ["due_date", "2027-02-29"],
    ["status", "finished"],
    ["progress", 101],
    ["project_id", crypto.randomUUID()],
    ["owner_id", "me"],
    ["colour", "red"],
  ]) {
    await expect(user.post("/tasks", { name: "Fine", [field]: value })).rejects.toMatchObject({
      status: 422,
      fields: { [field]: expect.any(String) },
    });
  }
  await expect(user.post("/clients", { name: "X", website: "javascript:alert(1)" })).rejects.toMatchObject({
    fields: { website: expect.any(String) },
  });
  expect(await user.all("/tasks")).toEqual([]);
  expect(await user.post("/projects", { name: "Tags", tags: ["a", 1, null, "a", " "] })).toMatchObject({ tags: ["a"] });
});

test("errors are problem details: malformed, too large, unknown", async () => {
  const { user } = await agency();
  for (const [status, response] of [
    [400, await user.raw("POST", "/tasks", "{oops")],
    [413, await user.raw("POST", "/tasks", JSON.stringify({ name: "x".repeat(1_000_001) }))],
    [422, await user.raw("POST", "/tasks", "[]")],
    [404, await user.raw("GET", "/tasks/nope")],
    [404, await user.raw("GET", "/nothing")],
  ]) {
    expect(response.headers.get("Content-Type")).toBe("application/problem+json");
    expect([response.status, await response.json()]).toMatchObject([
      status,
      { status, code: expect.any(String), detail: expect.any(String) },
    ]);
  }
});

test("a read is retried when D1 stumbles; a write answers 503 and tells no SQL", async () => {
  const { user, meter } = await agency();
  let faults = 1;
  meter.intercept = (sql) => {
    if (faults-- > 0 || sql.includes("insert into")) throw new Error("D1_ERROR: Network connection lost.");
  };
  expect(await user.all("/tasks")).toEqual([]);
  const response = await user.raw("POST", "/tasks", '{"name":"Lost"}');
  expect([response.status, response.headers.get("Retry-After")]).toEqual([503, "1"]);
  expect(await response.text()).not.toMatch(/insert|D1/);
});

test("a project follows its tasks' progress, and its tasks follow its client", async () => {
  const { user } = await agency();
  const project = await user.post("/projects", { name: "Site" });
  const add = (task) => user.post("/tasks", { name: "T", project_id: project.id, ...task });
  const [first, second] = [
    await add({ due_date: "2027-02-01" }),
    await add({ due_date: "2027-02-09", progress: 50 }),
    await add({ status: "cancelled" }),
  ];

  expect(await user.patch(`/tasks/${first.id}`, { status: "done" })).toMatchObject({
    progress: 100,
    completed_at: "2027-01-15T10:00:00.000Z",
  });
  expect(await user.get(`/projects/${project.id}`)).toMatchObject({
    task_count: 2,
    done_count: 1,
    progress: 75,
    next_due_date: "2027-02-09",
  });
  await user.delete(`/tasks/${second.id}`);
  expect(await user.get(`/projects/${project.id}`)).toMatchObject({
    task_count: 1,
    progress: 100,
    next_due_date: null,
  });

  const client = await user.post("/clients", { name: "Acme" });
  await user.patch(`/projects/${project.id}`, { client_id: client.id });
  expect(await user.post(`/tasks/${second.id}/restore`)).toMatchObject({ client_name: "Acme" });
  expect(await user.patch(`/tasks/${first.id}`, { project_id: null, status: "todo" })).toMatchObject({
    client_id: null,
    progress: 0,
    completed_at: null,
  });
  expect(await user.get(`/projects/${project.id}`)).toMatchObject({ task_count: 1, progress: 50 });
});

test("a bulk change is all or nothing", async () => {
  const { manager, packageNamed } = await agency();
  const client = await manager.post("/clients", { name: "Acme" });
  await manager.post(`/clients/${client.id}/onboard`, { package_id: (await packageNamed("Professional")).id });
  const items = (await manager.all("/tasks")).map(({ id }) => ({
    id,
    owner_id: manager.id,
    description: "é".repeat(1500),
  }));

  await expect(
    manager.post("/tasks/bulk-update", { items: [...items, { id: crypto.randomUUID(), team: "QA" }] }),
  ).rejects.toMatchObject({ status: 404 });
  expect(await manager.all(`/tasks?owner_id=${manager.id}`)).toEqual([]);
  expect((await manager.post("/tasks/bulk-update", { items })).items).toHaveLength(263);
  expect(await manager.all(`/tasks?owner_id=${manager.id}`)).toHaveLength(263);
  await expect(manager.post("/tasks/bulk-delete", { ids: Array(501).fill(client.id) })).rejects.toMatchObject({
    fields: { ids: "Give at most 500 entries." },
  });
});

test("what belongs to a record goes to the trash with it, and only that comes back", async () => {
  const { manager } = await agency();
  const client = await manager.post("/clients", { name: "Acme" });
  const project = await manager.post("/projects", { name: "Site", client_id: client.id });
  const kept = await manager.post("/tasks", { name: "Kept", project_id: project.id });
  const dropped = await manager.post("/tasks", { name: "Dropped", project_id: project.id });
  await manager.delete(`/tasks/${dropped.id}`);
  await manager.delete(`/clients/${client.id}`);

  expect([await manager.all("/projects"), await manager.all("/tasks")]).toEqual([[], []]);
  expect(await manager.names("/tasks?deleted=true&sort=name")).toEqual(["Dropped", "Kept"]);
  await expect(manager.patch(`/tasks/${kept.id}`, { name: "No" })).rejects.toMatchObject({ status: 404 });
  await expect(manager.post(`/tasks/${kept.id}/restore`)).rejects.toMatchObject({ status: 409, code: "owner_deleted" });

  await manager.post(`/clients/${client.id}/restore`);
  expect([await manager.names("/projects"), await manager.names("/tasks")]).toEqual([["Site"], ["Kept"]]);
  expect(await manager.actions(`/clients/${client.id}`)).toEqual(["created", "deleted", "restored"]);
});

test("a task is never left alive in a project that is deleted at the same moment", async () => {
  const { manager } = await agency();
  const { id } = await manager.post("/projects", { name: "Doomed" });
  await Promise.allSettled([
    manager.delete(`/projects/${id}`),
    manager.post("/tasks", { name: "Late", project_id: id }),
  ]);
  expect(await manager.all("/tasks")).toEqual([]);
});
