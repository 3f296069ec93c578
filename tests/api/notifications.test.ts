import { expect, test } from "vitest";
import { agency } from "./support/agency";
import { fillTasks } from "./support/many-tasks";
import { twoClients } from "./support/two-clients";

const titles = async (person) => (await person.all("/notifications")).map(({ title }) => title);
const unread = async (person) => (await person.get("/notifications/unread-count")).count;

test("a notification is read, deleted and exported by its owner alone", async () => {
  const { user, admin } = await agency();
  const [own, other] = [await user.listen(), await admin.listen()];
  const first = await user.post("/notifications", { title: "=1+1", message: "Call back" });
  expect(first).toMatchObject({ user_id: user.id, type: "info", category: "system", is_read: false, related_id: null });
  await user.post("/notifications", { id: first.id, title: "Again" });
  const second = await user.post("/notifications", { title: "Second", category: "meetings" });
  await expect(admin.post("/notifications", { user_id: user.id, title: "Forged" })).rejects.toMatchObject({
    status: 403,
  });
  for (const call of [admin.get, admin.delete, (path) => admin.patch(path, { is_read: true })])
    await expect(call(`/notifications/${first.id}`)).rejects.toMatchObject({ status: 404 });
  await admin.post("/notifications/mark-all-read");
  expect([await titles(user), await titles(admin), await unread(user)]).toEqual([["Second", "=1+1"], [], 2]);

  await user.patch(`/notifications/${first.id}`, { is_read: true });
  for (const query of ["is_read=false", "category=meetings"])
    expect(await user.get(`/notifications?${query}&count=true`)).toMatchObject({
      items: [{ id: second.id }],
      total: 1,
    });
  await user.post("/notifications/mark-all-read");
  await user.delete(`/notifications/${second.id}`);
  expect([await titles(user), await unread(user)]).toEqual([["=1+1"], 0]);
  expect(await (await user.raw("GET", "/notifications?format=csv")).text()).toContain(",'=1+1,Call back");
  await user.post(`/notifications/${second.id}/restore`);

  await Promise.all([own.changes(), other.changes()]);
  expect(own.messages.map(({ action }) => action)).toEqual([
    "created",
    "created",
    "updated",
    "updated",
    "deleted",
    "restored",
  ]);
  expect(own.messages[0].notification).toEqual(first);
  expect(other.messages).toEqual([{ type: "notification", action: "updated", id: null }]);
});

test("an assignment notifies its new owner at once, unless they did it themselves", async () => {
  const { user, manager } = await agency();
  const line = await user.listen();
  await user.post("/tasks", { name: "Own", owner_id: user.id });
  const task = await manager.post("/tasks", { name: "Given", owner_id: user.id });
  await manager.patch(`/tasks/${task.id}`, { owner_id: user.id, priority: "low" });
  await manager.post("/clients", { name: "Acme", owner_id: user.id });
  const notifications = await user.all("/notifications");
  expect(notifications).toMatchObject([
    { title: '"Acme" was assigned to you', related_type: "client" },
    {
      message: "mia made you the owner of this task.",
      category: "tasks",
      related_id: task.id,
      href: `/tasks?open=${task.id}`,
    },
  ]);
  await line.changes();
  expect(line.messages.flatMap(({ notification }) => notification ?? []).reverse()).toEqual(notifications);
});

test("263 assignments are one notification and one mail, and cost no trip", async () => {
  const world = await agency();
  const { admin, manager, measure, cron, outbox } = world;
  await fillTasks(world, 0, 263);
  const items = (await manager.all("/tasks")).map(({ id }) => ({ id, owner_id: admin.id }));
  expect((await measure(() => manager.post("/tasks/bulk-update", { items }))).trips).toBe(3);
  expect(await admin.all("/notifications")).toMatchObject([
    { title: "263 tasks were assigned to you", related_id: null },
  ]);

  await admin.patch(`/members/${admin.id}`, { time_zone: "America/Los_Angeles" });
  await Promise.all([cron(), cron(), cron()]);
  expect(outbox.filter(({ to }) => to === "ada@example.com")).toMatchObject([
    {
      subject: "263 tasks were assigned to you",
      text: expect.stringContaining(`https://revel.test/tasks?owner_id=${admin.id}`),
    },
  ]);
});

test("a freelancer's notification counts only what they may read", async () => {
  const { manager, freelancer, mine, secret } = await twoClients();
  await manager.post("/tasks/bulk-update", {
    items: [secret, mine].map(({ task }) => ({ id: task.id, owner_id: freelancer.id })),
  });
  expect(await titles(freelancer)).toEqual(['"Mine task" was assigned to you']);
});

test("the toggles have their defaults, and are obeyed", async () => {
  const { user, manager, cron, outbox } = await agency();
  const defaults = { email: true, tasks: true, meetings: false, team: true, system: false, change_toasts: "relevant" };
  expect(await user.get("/notification-settings")).toEqual(defaults);
  const assignAndMention = async (name) => {
    const { id } = await manager.post("/tasks", { name, owner_id: user.id });
    await manager.post(`/tasks/${id}/comments`, { text: "@uma" });
  };
  const mails = () => outbox.filter(({ subject }) => !/invit/i.test(subject)).map(({ subject }) => subject);
  await user.patch("/notification-settings", { tasks: false, email: false });
  await assignAndMention("A");
  await user.patch("/notification-settings", { tasks: true, team: false, change_toasts: "muted" });
  await assignAndMention("B");
  expect(await titles(user)).toEqual(['"B" was assigned to you', 'mia mentioned you on "A"']);
  expect(await user.patch("/notification-settings", { email: true, team: true })).toEqual({
    ...defaults,
    change_toasts: "muted",
  });
  await cron();
  expect(mails()).toEqual([]);

  await assignAndMention("Seen already");
  await user.post("/notifications/mark-all-read");
  await assignAndMention("C");
  await cron();
  expect(mails()).toEqual(["2 new notifications in Revel"]);
  await expect(user.patch("/notification-settings", { email: "yes" })).rejects.toMatchObject({ status: 422 });
});

test("the digest comes once a day, in each person's morning, however often the tick repeats", async () => {
  const { admin, manager, user, freelancer, mine, secret, cron, clock, outbox } = await twoClients();
  await admin.patch("/workspace", { time_zone: "America/Los_Angeles" });
  await admin.patch(`/members/${user.id}`, { time_zone: "Pacific/Auckland" });
  const closed = await manager.post("/projects", { name: "Closed" });
  for (const person of [user, manager]) {
    for (const [name, due_date, more] of [
      ["Late", "2027-01-14"],
      ["Now", "2027-01-15"],
      ["Next", "2027-01-16"],
      ["Done", "2027-01-14", { status: "done" }],
      ["Shelved", "2027-01-14", { project_id: closed.id }],
    ])
      await person.post("/tasks", { name, due_date, owner_id: person.id, ...more });
  }
  await manager.patch(`/projects/${closed.id}`, { status: "cancelled" });
  await manager.patch(`/tasks/${secret.task.id}`, { owner_id: freelancer.id, due_date: "2027-01-01" });
  await freelancer.patch(`/tasks/${mine.task.id}`, { owner_id: freelancer.id, due_date: "2027-01-01" });

  await Promise.all([cron(), cron(), cron()]);
  const [digest, ...others] = await user.all("/notifications");
  expect([digest, others]).toMatchObject([
    { title: "1 task due today, 1 task overdue", message: "Due today:\n- Now\nOverdue:\n- Late", type: "warning" },
    [],
  ]);
  await user.delete(`/notifications/${digest.id}`);
  await cron();
  expect([await titles(user), await titles(manager)]).toEqual([[], []]);

  // 07:00 on the 15th in Los Angeles, then on the 16th in Auckland.
  for (const hours of [5, 3, 1]) {
    clock.advance(hours * 3600);
    await cron();
  }
  const digests = outbox.filter(({ subject }) => subject.includes("overdue"));
  expect(digests.map(({ to, subject }) => `${to} ${subject}`).sort()).toEqual([
    "fay@example.com 1 task overdue",
    "mia@example.com 1 task due today, 1 task overdue",
    "uma@example.com 1 task due today, 1 task overdue",
    "uma@example.com 1 task due today, 2 tasks overdue",
  ]);
});

test("500 digests are mailed in four ticks, and their jobs are pruned after 30 days", async () => {
  const { bindings, cron, clock, outbox, measure } = await agency();
  const numbers = "with recursive n(i) as (select 1 union all select i + 1 from n where i < 500)";
  for (const insert of [
    "users (id, name, search_text, created_at, updated_at, email, status) select 'u' || i, '', '', '', '', i || '@example.com', 'active'",
    "tasks (id, name, search_text, created_at, updated_at, position, owner_id, due_date) select 't' || i, 'Late', '', '', '', '', 'u' || i, '2027-01-01'",
  ])
    await bindings.DB.prepare(`${numbers} insert into ${insert} from n`).run();
  for (let tick = 0; tick < 4; tick++) expect((await measure(cron)).trips).toBeLessThan(700);
  expect(new Set(outbox.filter(({ subject }) => subject === "1 task overdue").map(({ to }) => to)).size).toBe(500);

  await bindings.DB.prepare("update tasks set status = 'done'").run();
  const jobsAfter = async (days) => {
    clock.advance(days * 86_400);
    await cron();
    return bindings.DB.prepare("select count(*) as jobs from jobs where key like 'mail:notification:%'").first("jobs");
  };
  expect([await jobsAfter(29), await jobsAfter(2)]).toEqual([500, 0]);
});
