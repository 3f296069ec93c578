import { expect, test } from "vitest";
import { agency } from "./support/agency";
import { fillTasks } from "./support/many-tasks";

test("a read takes at most 2 trips to D1, and a plain write at most 3", async () => {
  const world = await agency();
  const { manager, admin, measure } = world;
  const { clientId, projectId, taskId } = await fillTasks(world, 0, 500);
  const ids = (await manager.all("/tasks")).map(({ id }) => id);
  const { id: packageId } = await world.packageNamed("Pro");

  const lists = ["/tasks", "/projects", "/clients", "/members", "/service-packages", "/automation-rules"];
  const reads = [
    ...lists.flatMap((path) => [`${path}?count=true&q=de`, `${path}/groups`]),
    ...[
      "/me",
      "/workspace",
      `/tasks/${taskId}`,
      `/tasks/${taskId}/history`,
      "/tasks/groups?by=status",
      "/tasks/groups?by=owner_id",
      `/tasks/${taskId}/dependents`,
      `/task-dependencies?project_id=${projectId}`,
      `/projects/${projectId}/team`,
      "/workload",
    ],
  ];
  for (const path of reads) expect((await measure(() => manager.get(path))).trips, path).toBeLessThanOrEqual(2);

  for (const write of [
    () => manager.post("/tasks", { id: crypto.randomUUID(), name: "New", project_id: projectId, owner_id: admin.id }),
    () => manager.patch(`/tasks/${taskId}`, { status: "done", owner_id: admin.id, name: "Renamed" }),
    () => manager.post(`/tasks/${taskId}/move`, { status: "todo", after_id: ids[0] }),
    () => manager.post("/tasks/bulk-update", { items: ids.map((id) => ({ id, priority: "low" })) }),
    () => manager.post("/tasks", { name: "Part", parent_id: taskId }),
    () => manager.post(`/tasks/${taskId}/dependencies`, { depends_on_id: ids[0] }),
    () => manager.post(`/tasks/${ids[0]}/reschedule`, { due_date: "2029-01-01" }),
    () => manager.delete(`/tasks/${taskId}/dependencies/${ids[0]}`),
    () => manager.post(`/tasks/${taskId}/checklist`, { name: "Item" }),
    () => manager.post("/projects", { name: "New", client_id: clientId }),
    () => manager.patch(`/service-packages/${packageId}`, { category: "Apps" }),
    () => admin.patch(`/members/${manager.id}`, { team: "QA" }),
    () => manager.delete(`/clients/${clientId}`),
    () => manager.post(`/clients/${clientId}/restore`),
  ]) {
    expect((await measure(write)).trips, String(write)).toBeLessThanOrEqual(3);
  }
});

test("a page of 50 reads about as many rows among 50,000 tasks as among 500", async () => {
  const world = await agency();
  const { user, measure } = world;
  const { clientId, projectId, taskId } = await fillTasks(world, 0, 500);
  const queries = [
    ...["created_at", "-updated_at", "name", "due_date", "-due_date", "priority", "status", "position"].map(
      (sort) => `sort=${sort}`,
    ),
    "status=todo,review",
    "status=todo,in_progress,review&sort=due_date",
    "status=todo,review&sort=name",
    "status=review&sort=position",
    "priority=high",
    "owner_id=none&status=todo&sort=position",
    `owner_id=${user.id}&status=todo,in_progress,review&sort=due_date`,
    `project_id=${projectId}`,
    `project_id=${projectId}&status=todo,review&sort=due_date`,
    `client_id=${clientId}`,
  ];
  const costs = async () => {
    const rows = {};
    for (const query of queries) {
      let cursor;
      rows[query] = (await measure(async () => ({ next_cursor: cursor } = await user.get(`/tasks?${query}`)))).rowsRead;
      if (cursor)
        rows[`${query}, page 2`] = (await measure(() => user.get(`/tasks?${query}&cursor=${cursor}`))).rowsRead;
    }
    rows.get = (await measure(() => user.get(`/tasks/${taskId}`))).rowsRead;
    rows.edit = (
      await measure(async () =>
        user.patch(`/tasks/${taskId}`, { progress: (await user.get(`/tasks/${taskId}`)).progress + 1 }),
      )
    ).rowsRead;
    return rows;
  };

  const small = await costs();
  await fillTasks(world, 500, 50_000);
  const large = await costs();
  expect((await user.get("/tasks?count=true")).total).toBe(50_000);
  for (const query of Object.keys(small))
    expect(large[query], query).toBeLessThanOrEqual(small[query.replace(", page 2", "")] * 1.5);

  // Counts and searches grow up to a cap, and no further.
  for (const [path, cap] of Object.entries({
    "/tasks/groups?by=status": 10_000,
    "/tasks?q=design": 5000,
    "/tasks?q=rare": 2500,
  })) {
    expect((await measure(() => user.get(path))).rowsRead, path).toBeLessThan(cap);
  }
  expect((await user.get("/tasks/groups?by=status")).items[0]).toMatchObject({
    value: "todo",
    count: 1000,
    count_is_capped: true,
  });
  expect((await (await user.raw("GET", "/tasks?format=csv&status=todo")).text()).trim().split("\r\n")).toHaveLength(
    12_501,
  );
});
