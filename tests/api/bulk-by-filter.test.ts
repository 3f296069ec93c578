import { expect, test } from "vitest";
import { agency } from "./support/agency";
import { fillTasks } from "./support/many-tasks";
import { twoClients } from "./support/two-clients";

async function withTasks(total) {
  const world = await agency();
  await fillTasks(world, 0, total);
  return { ...world, count: async (query = "") => (await world.manager.get(`/tasks?count=true&${query}`)).total };
}

test("all that match are edited, their owner is told once, and the answer undoes it", async () => {
  const { manager, admin, count, bindings } = await withTasks(2400);
  const state = async () =>
    (await bindings.DB.prepare("select id, status, progress, owner_id from tasks order by id").all()).results;
  const before = await state();
  const result = await manager.post("/tasks/bulk-update-matching", {
    filter: { status: "todo,review" },
    values: { status: "done", owner_id: admin.id },
    expected_count: 1200,
  });
  expect(result).toMatchObject({ matched: 1200, changed: 1200, stopped_by: null });
  expect(await count(`status=done&owner_id=${admin.id}`)).toBe(1200);
  expect(await admin.all("/notifications")).toMatchObject([{ title: "1,200 tasks were assigned to you" }]);
  for (const body of result.undo) await manager.post("/tasks/bulk-update", body);
  expect(await state()).toEqual(before);
});

test("a refusal changes nothing, and a failure midway says what was done", async () => {
  const { manager, count, meter } = await withTasks(600);
  const edit = (body) =>
    manager.post("/tasks/bulk-update-matching", { filter: {}, values: { priority: "low" }, ...body });
  await manager.patch(`/tasks/${(await manager.get("/tasks")).items[0].id}`, { due_date: "2025-01-01" });
  for (const [body, status] of [
    [{ values: { priority: "low", start_date: "2025-06-01" } }, 422],
    [{ values: {} }, 422],
    [{ values: { name: "All the same" } }, 422],
    [{ filter: { colour: "red" } }, 422],
    [{ filter: undefined }, 422],
    [{ expected_count: 599 }, 409],
  ])
    await expect(edit(body), JSON.stringify(body)).rejects.toMatchObject({ status });
  expect(await count("priority=low")).toBe(0);

  let writes = 0;
  meter.intercept = (sql) => {
    if (sql.includes('update "tasks"') && ++writes === 2) throw new Error("D1_ERROR: Network connection lost.");
  };
  expect(await edit()).toMatchObject({
    matched: 600,
    changed: 500,
    undo: [{}],
    stopped_by: expect.stringContaining("busy"),
  });
  expect(await count("priority=low")).toBe(500);
});

test("a filter reaches only what the caller may change", async () => {
  const { freelancer, user, manager } = await twoClients();
  const edit = (path, values) => freelancer.post(`${path}/bulk-update-matching`, { filter: {}, values });
  expect(await edit("/tasks", { priority: "low" })).toMatchObject({ matched: 1 });
  expect(await manager.names("/tasks?priority=low")).toEqual(["Mine task"]);
  await expect(edit("/projects", { budget: 1 })).rejects.toMatchObject({ status: 403 });
  await expect(user.post("/tasks/bulk-delete-matching", { filter: {} })).rejects.toMatchObject({ status: 403 });
});

// Last, since emptying a large table for the next test is slow.
test("5,000 are deleted and restored within the platform's limits, and one more is refused", async () => {
  const { manager, count, measure } = await withTasks(5001);
  await expect(manager.post("/tasks/bulk-delete-matching", { filter: {} })).rejects.toMatchObject({
    status: 422,
    fields: { filter: expect.stringContaining("5,000") },
  });
  await manager.delete(`/tasks/${(await manager.get("/tasks")).items[0].id}`);
  let result;
  const { trips } = await measure(async () => {
    result = await manager.post("/tasks/bulk-delete-matching", { filter: {} });
  });
  expect([result.changed, await count(), trips < 50]).toEqual([5000, 0, true]);
  for (const body of result.undo) await manager.post("/tasks/bulk-restore", body);
  expect(await count()).toBe(5000);
});
