import { expect, test } from "vitest";
import { fillTasks } from "./support/many-tasks";
import { agencyWithRules, tell } from "./support/rules";

// In a file of its own, since emptying a database this large for a next test takes minutes.
test("current work costs the same beside 49,500 tasks of closed projects", async () => {
  const world = await agencyWithRules();
  const { manager, user, measure, bindings } = world;
  const { projectId, taskId } = await fillTasks(world, 0, 500);
  const other = (await manager.get(`/tasks?project_id=${projectId}&status=todo`)).items[0].id;
  const span = "overlaps_from=2026-03-01&overlaps_to=2026-06-30";
  const reads = [
    ...["-created_at", "-updated_at", "name", "due_date", "priority", "status", "position"].map(
      (sort) => `?sort=${sort}`,
    ),
    "?status=todo&sort=position",
    "?status=todo,review&sort=due_date",
    "?priority=high&count=true",
    `?owner_id=${user.id}&subtasks=true&status=todo,review&sort=due_date`,
    `?owner_id=${user.id}&sort=position`,
    "?owner_id=none&sort=position",
    `?${span}&sort=last_day`,
    `?${span}&sort=due_date`,
    "?is_blocked=true",
    "/groups?by=status",
    "/groups?by=owner_id",
  ].map((query) => `/tasks${query}&project_closed=false`);
  reads.push(
    "/workload?from=2026-03-01",
    `/projects/${projectId}/team`,
    `/task-dependencies?project_id=${projectId}`,
    `/tasks/${taskId}/dependents`,
    `/tasks?id=${taskId}&status=in_progress,review&sort=due_date`,
  );
  const writes = [
    () => manager.post(`/tasks/${taskId}/dependencies`, { depends_on_id: other }),
    () => manager.post(`/tasks/${other}/reschedule`, { due_date: "2029-01-01", dry_run: true }),
    () => manager.patch(`/tasks/${other}`, { status: "done" }),
    () => manager.patch(`/tasks/${other}`, { status: "todo" }),
    () => manager.delete(`/tasks/${taskId}/dependencies/${other}`),
    () => manager.patch(`/tasks/${other}`, { parent_id: taskId }),
    () => manager.patch(`/tasks/${other}`, { parent_id: null }),
    () => manager.delete(`/tasks/${other}`),
    () => manager.post(`/tasks/${other}/restore`),
    () => manager.post(`/projects/${projectId}/complete`),
    () => manager.patch(`/projects/${projectId}`, { status: "active" }),
    () => manager.delete(`/projects/${projectId}`),
    () => manager.post(`/projects/${projectId}/restore`),
  ];
  const costs = async () => {
    const rows = {};
    for (const path of reads) rows[path] = (await measure(() => manager.get(path))).rowsRead;
    for (const write of writes) rows[write] = (await measure(write)).rowsRead;
    return rows;
  };

  const small = await costs();
  await fillTasks(world, 500, 50_000);
  await bindings.DB.batch([
    bindings.DB.prepare("update projects set status = 'completed' where cast(substr(id, 25) as integer) >= 5"),
    bindings.DB.prepare("update tasks set project_closed = 1 where cast(substr(id, 25) as integer) >= 500"),
  ]);
  const large = await costs();
  for (const [work, rows] of Object.entries(small)) expect(large[work], work).toBeLessThanOrEqual(rows * 1.2);
  // One look at each project, and none at the tasks of closed ones.
  expect(
    (await measure(() => manager.get("/tasks/groups?by=project_id&project_closed=false&status=todo"))).rowsRead,
  ).toBeLessThan(3000);

  // Whatever looks into closed projects too must still get past `project_closed` in the indexes.
  for (const sort of ["-created_at", "name", "due_date", "priority", "position"])
    for (const filter of ["", "&project_closed=true", "&status=todo,review"]) {
      const path = `/tasks?sort=${sort}${filter}`;
      expect((await measure(() => manager.get(path))).rowsRead, path).toBeLessThan(2000);
    }
  expect((await measure(() => world.admin.get(`/members/${user.id}/open-work`))).rowsRead).toBeLessThan(2500);
  const reminder = await world.rule("task.date", tell(), { offset: { field: "due_date", days: -2, time: "09:00" } });
  // A day's rules and digests.
  expect((await measure(() => world.tickAt(world.clock.now.getTime() + 86_400_000))).rowsRead).toBeLessThan(15_000);
  expect((await world.runsOf(reminder)).length).toBeGreaterThan(50);
});
