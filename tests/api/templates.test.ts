import { expect, test } from "vitest";
import { shippedTemplateIds } from "../../db/model/template-kinds";
import { twoClients } from "./support/two-clients";
import { projectWorld, refusing } from "./support/work";

const campaign = `/templates/${shippedTemplateIds.campaign}`;
const launch = `/templates/${shippedTemplateIds.launchChecklist}`;
const article = {
  kind: "task",
  name: "Article",
  tasks: [
    { key: "a", name: "Article", due_day: 5 },
    { key: "b", parent_key: "a", name: "Draft", team: "Content", due_day: 2 },
    { parent_key: "a", name: "Edit", due_day: 4, depends_on: ["b"] },
  ],
};

test("a real project becomes a template, and that a project with the same shape at another time", async () => {
  const { manager, user, client, project, add, link, edit } = await projectWorld({
    start_date: "2027-01-04",
    end_date: "2027-02-05",
  });
  const brief = await add("Brief", {
    start_date: "2027-01-01",
    due_date: "2027-01-05",
    owner_id: user.id,
    status: "done",
  });
  const shoot = await add("Shoot", {
    due_date: "2027-02-01",
    team: "Video",
    checklist: [{ name: "Releases", is_done: true }],
  });
  await link(await add("Cut", { parent_id: shoot.id, estimate_minutes: 90 }), brief);
  await link(shoot, await manager.post("/tasks", { name: "Elsewhere" }));
  const dropped = await add("Dropped");
  await add("Under dropped", { parent_id: dropped.id });
  await edit(dropped, { status: "cancelled" });

  const template = await manager.post("/templates", await manager.get(`/projects/${project.id}/as-template`));
  const wanted = { id: crypto.randomUUID(), client_id: client.id, start_date: "2027-02-01" };
  const create = () => user.post(`/templates/${template.id}/create-project`, wanted);
  const [made] = await Promise.all([create(), create()]);
  expect(made).toMatchObject({ name: "Launch", end_date: "2027-03-05", task_count: 2, done_count: 0 });

  const tasks = await user.all(`/tasks?project_id=${made.id}&subtasks=true&sort=due_date`);
  expect(tasks).toMatchObject([
    { name: "Brief", start_date: "2027-01-29", due_date: "2027-02-02", status: "todo", owner_id: null },
    {
      name: "Shoot",
      due_date: "2027-03-01",
      team: "Video",
      checklist: [{ is_done: false }],
      dependency_ids: [],
      subtask_count: 1,
    },
    {
      name: "Cut",
      due_date: null,
      estimate_minutes: 90,
      dependency_ids: [tasks[0].id],
      is_blocked: true,
      client_id: client.id,
    },
  ]);
  expect(await manager.get(`/tasks/${shoot.id}/as-template`)).toMatchObject({
    kind: "task",
    tasks: [
      { name: "Shoot", due_day: 0 },
      { name: "Cut", parent_key: "task-1", depends_on: [] },
    ],
  });
});

test("a template makes numbered tasks, subtasks of a task, and checklist items, each once", async () => {
  const { admin, manager, user, project, add, read, totals } = await projectWorld();
  await admin.patch(`/members/${user.id}`, { team: "Content" });
  const path = `/templates/${(await manager.post("/templates", article)).id}/create-tasks`;
  const twice = {
    id: crypto.randomUUID(),
    project_id: project.id,
    start_date: "2027-03-01",
    quantity: 2,
    spacing_days: 7,
  };
  expect((await user.post(path, twice)).items).toMatchObject([
    { name: "Article 1", due_date: "2027-03-06", subtask_count: 2 },
    { name: "Article 2", due_date: "2027-03-13", subtask_count: 2 },
  ]);
  await user.post(path, twice);
  expect(await totals()).toMatchObject({ task_count: 2 });

  const task = await add("Spring story", {
    checklist: [{ name: "Budget caps and the end date are set", is_done: true }],
  });
  const { items } = await user.post(path, { parent_id: task.id, owner_id: manager.id, assign_by_load: true });
  expect(items).toMatchObject([
    { name: "Draft", project_id: project.id, client_id: project.client_id, owner_id: user.id },
    { name: "Edit", is_blocked: true, owner_id: manager.id },
  ]);
  await expect(user.post(path, { parent_id: items[0].id })).rejects.toMatchObject(refusing("parent_id"));
  await expect(user.post(`${campaign}/create-tasks`, { parent_id: task.id })).rejects.toMatchObject({ status: 409 });

  const tick = () => user.post(`${launch}/apply-checklist`, { task_id: task.id });
  await Promise.all([tick(), tick()]);
  const { checklist, subtask_count } = await read(task);
  expect([subtask_count, checklist.length, checklist[0].is_done]).toEqual([2, 10, true]);
  expect((await user.post(`${launch}/create-tasks`, {})).items).toMatchObject([
    { name: "Campaign launch", project_id: null, checklist: { length: 10 } },
  ]);
});

test("faults name their field and write nothing, and a freelancer stays with their clients", async () => {
  const { manager, user, freelancer, mine, secret } = await twoClients();
  const one = (key, more) => ({ key, name: key, ...more });
  for (const [field, values] of [
    ["tasks.1.depends_on", { tasks: [one("a", { depends_on: ["b"] }), one("b", { depends_on: ["a"] })] }],
    ["tasks.0.depends_on", { tasks: [one("a", { depends_on: ["gone"] })] }],
    ["tasks.0.parent_key", { tasks: [one("a", { parent_key: "a" })] }],
    ["tasks.0.due_day", { tasks: [one("a", { start_day: 3, due_day: 2 })] }],
    ["tasks.0.key", { tasks: [one("a"), one("a")] }],
    ["tasks", { tasks: Array.from({ length: 501 }, (_, index) => one(`${index}`)) }],
    [
      "tasks",
      { tasks: Array.from({ length: 26 }, (_, index) => one(`${index}`, { description: "x".repeat(20_000) })) },
    ],
    ["tasks", { kind: "task", tasks: [one("a"), one("b")] }],
    ["items", { kind: "checklist" }],
  ])
    await expect(manager.post("/templates", { kind: "project", name: "Bad", ...values })).rejects.toMatchObject(
      refusing(field),
    );
  await expect(user.post("/templates", article)).rejects.toMatchObject({ status: 403 });
  await expect(user.post(`${launch}/create-project`, {})).rejects.toMatchObject({ code: "wrong_template_kind" });
  await expect(user.post(`${campaign}/create-project`, { start_date: "2999-12-20" })).rejects.toMatchObject(
    refusing("start_date"),
  );

  const refused = (path, body) => expect(freelancer.post(path, body)).rejects;
  await refused(`${campaign}/create-project`, { client_id: secret.client.id }).toMatchObject(refusing("client_id"));
  await refused(`${campaign}/create-project`, { client_id: mine.client.id, budget: 1 }).toMatchObject({ status: 403 });
  await refused(`${campaign}/create-tasks`, { project_id: secret.project.id }).toMatchObject(refusing("project_id"));
  await refused(`${launch}/create-tasks`, { parent_id: secret.task.id }).toMatchObject(refusing("parent_id"));
  await refused(`${launch}/create-tasks`, { id: secret.task.id }).toMatchObject({ code: "id_taken" });
  await refused(`${launch}/create-tasks`, {}).toMatchObject({ status: 422 });
  await refused(`${launch}/apply-checklist`, { task_id: secret.task.id }).toMatchObject({ status: 404 });
  expect([(await manager.all("/projects")).length, (await manager.all("/tasks")).length]).toEqual([2, 3]);

  const own = await freelancer.post(`${campaign}/create-project`, { client_id: mine.client.id, assign_by_load: true });
  expect(own).toMatchObject({ task_count: 10 });
  expect(own).not.toHaveProperty("budget");
});

test("the largest template makes the most tasks that one action may, and no more", async () => {
  const { manager, project, totals } = await projectWorld();
  const tasks = Array.from({ length: 500 }, (_, day) => ({
    key: `${day}`,
    name: "Step",
    due_day: day,
    depends_on: day ? [`${day - 1}`] : [],
  }));
  const path = `/templates/${(await manager.post("/templates", { kind: "project", name: "Long", tasks })).id}/create-tasks`;
  await expect(manager.post(path, { project_id: project.id, quantity: 7 })).rejects.toMatchObject(refusing("quantity"));
  await manager.post(path, { project_id: project.id, quantity: 6 });
  expect(await totals()).toMatchObject({ task_count: 3000 });
});
