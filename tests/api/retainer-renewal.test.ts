import { expect, test } from "vitest";
import { retainerConcerns } from "../../db/model/vocabulary";
import { retainerAgency } from "./support/retainers";

const titles = async (person) =>
  (await person.all("/notifications"))
    .filter(({ related_type }) => related_type !== "report")
    .map(({ title }) => title);

test("the same tick five times, some at once, makes one project, one set of tasks and one invoice", async () => {
  const { manager, start, tick, cron, projects, bills, measure } = await retainerAgency("2027-01-10");
  await start({ start_date: "2027-02-01" });
  await tick("2027-01-17");
  expect(await projects()).toEqual([]);
  for (const day of ["2027-01-18", "2027-02-01"]) {
    await Promise.all([tick(day), cron(), cron()]);
    await cron();
    await cron();
  }
  expect(await projects()).toMatchObject([
    {
      name: "Café - Small - February 2027",
      start_date: "2027-02-01",
      end_date: "2027-02-28",
      budget: 90_000,
      user_id: null,
    },
  ]);
  expect((await manager.all("/tasks?sort=due_date")).map(({ due_date }) => due_date)).toEqual([
    "2027-02-06",
    "2027-02-16",
    "2027-02-26",
  ]);
  expect(await bills()).toEqual(["2027-02-01 90000"]);

  const idle = await measure(cron);
  await Promise.all(Array.from({ length: 20 }, () => start({ start_date: "2027-06-01" })));
  await cron();
  expect(await measure(cron)).toEqual(idle);
});

test("late cron keeps the billing day and bills each missed period, but makes no past month's work", async () => {
  const { start, tick, projects, bills } = await retainerAgency("2027-01-31");
  await start();
  await tick("2027-04-03");
  expect(await bills()).toEqual(["2027-01-31 90000", "2027-02-28 90000", "2027-03-31 90000"]);
  expect((await projects()).map(({ start_date }) => start_date)).toEqual(["2027-03-31"]);
});

test("a period starts on the workspace's day", async () => {
  const { admin, start, clock, cron, bills } = await retainerAgency("2027-02-27");
  await admin.patch("/workspace", { time_zone: "Pacific/Auckland" });
  await start({ start_date: "2027-03-01" });
  for (const [moment, expected] of [
    ["2027-02-28T10:59:00Z", []],
    ["2027-02-28T11:00:00Z", ["2027-03-01 90000"]],
  ]) {
    clock.now = new Date(moment);
    await cron();
    expect(await bills()).toEqual(expected);
  }
});

test("a running retainer makes nothing from before the days it was entered with", async () => {
  const { start, tick, projects, bills } = await retainerAgency("2027-04-12");
  await start({ start_date: "2024-09-10", bill_from: "2027-05-01", work_from: "2027-05-01" });
  await tick("2027-04-12");
  expect([await projects(), await bills()]).toEqual([[], []]);
  await tick("2027-05-10");
  expect([(await projects()).map(({ start_date }) => start_date), await bills()]).toEqual([
    ["2027-05-10"],
    ["2027-05-10 90000"],
  ]);
});

test("a pause withdraws a month that was made ahead, and taking it back reopens that month", async () => {
  const { manager, start, tick, projects, bills, taskNames } = await retainerAgency();
  const { id } = await start();
  await tick("2027-04-20");
  const statuses = async () => (await projects()).map(({ status }) => status);
  const pause = () =>
    manager.post(`/subscriptions/${id}/pause`, { from_date: "2027-05-01", resume_date: "2027-06-11" });
  await pause();
  expect(await statuses()).toEqual(["planning", "cancelled"]);
  await manager.post(`/subscriptions/${id}/cancel-change`, { from_date: "2027-05-01" });
  expect(await statuses()).toEqual(["planning", "planning"]);

  await pause();
  await tick("2027-05-01");
  expect((await manager.get(`/subscriptions/${id}`)).status).toBe("paused");
  await tick("2027-06-11");
  expect((await manager.get(`/subscriptions/${id}`)).status).toBe("active");
  expect(await bills()).toEqual(["2027-04-01 90000", "2027-06-11 60000"]);
  expect(await taskNames((await projects())[2])).toEqual(["Post 2", "Report"]);
});

test("a finished month is closed; of an unfinished one the manager is asked, once", async () => {
  const { manager, start, tick, projects, months, taskNames } = await retainerAgency();
  const retainer = await start();
  const finish = async ({ id }) => {
    const items = (await manager.all(`/tasks?project_id=${id}`)).map((task) => ({ id: task.id, status: "done" }));
    await manager.post("/tasks/bulk-update", { items });
  };
  await tick("2027-04-20");
  await finish((await projects())[0]);
  for (const day of ["2027-05-01", "2027-06-01", "2027-06-02", "2027-06-20"]) await tick(day);
  const [april, may, june] = await projects();
  expect([april.status, may.status]).toEqual(["completed", "planning"]);
  expect(await titles(manager)).toEqual(['"Café - Small - May 2027" is over, with 3 tasks still open']);
  expect((await months(retainer))[1]).toMatchObject({ needs_closing: true, next_project_id: june.id });

  await manager.post(`/projects/${may.id}/complete`, { open_tasks: "carry_over", to_project_id: june.id });
  expect(await taskNames(june)).toHaveLength(6);
  await tick("2027-07-01");
  await finish(june);
  await tick("2027-07-01");
  expect((await projects()).map(({ status }) => status)).toEqual(["completed", "completed", "completed", "planning"]);
  expect((await months(retainer)).some(({ needs_closing }) => needs_closing)).toBe(false);
});

test("a retainer that fails says why, holds up no other and not its own work, and recovers", async () => {
  const { manager, start, tick, bindings, clock, cron, projects, bills } = await retainerAgency();
  const failing = await start({ price: 666 });
  await start();
  await bindings.DB.prepare(
    "create trigger refuse before insert on invoices when new.total = 666 begin select raise(abort, 'disk full'); end",
  ).run();
  await tick("2027-04-01");
  clock.advance(3601);
  await cron();
  await bindings.DB.prepare("drop trigger refuse").run();
  expect([await bills(), (await projects()).length]).toEqual([["2027-04-01 90000"], 2]);
  expect(await manager.all("/subscriptions?concern=renewal_failed")).toMatchObject([
    { id: failing.id, problem: expect.stringContaining("Its invoice could not be drafted.") },
  ]);
  expect(await titles(manager)).toEqual(['"Café - Small" could not be renewed']);

  clock.advance(3601);
  await cron();
  expect(await bills()).toEqual(["2027-04-01 666", "2027-04-01 90000"]);
  expect(await manager.all("/subscriptions?concern=renewal_failed")).toEqual([]);
});

test("a trashed client renews nothing, and a churned one's retainer warns until it is ended", async () => {
  const { manager, user, client, start, tick, bills } = await retainerAgency();
  const { id } = await start();
  await manager.delete(`/clients/${client.id}`);
  await tick("2027-04-01");
  expect((await manager.post("/invoices/generate", { until: "2027-06-01" })).items).toEqual([]);
  expect(await manager.all("/projects")).toEqual([]);

  await manager.post(`/clients/${client.id}/restore`);
  await user.patch(`/clients/${client.id}`, { status: "churned" });
  await tick("2027-04-02");
  expect(await titles(manager)).toEqual([expect.stringContaining("Café has churned")]);
  expect(await manager.post(`/subscriptions/${id}/end`)).toMatchObject({
    end_date: "2027-04-30",
    client_status: "churned",
  });
  await tick("2027-05-01");
  expect(await bills()).toEqual(["2027-04-01 90000"]);
});

test("the list's concerns and its filter name the same retainers", async () => {
  const { manager, user, client, start, tick, projects, invoices, measure } = await retainerAgency();
  const behind = await start();
  const other = await manager.post("/clients", { name: "Fine" });
  const ending = await start({ client_id: other.id, start_date: "2027-05-10", end_date: "2027-06-09" });
  const expectConcerns = async (expected) => {
    const { items } = await manager.get("/subscriptions/concerns");
    expect(Object.fromEntries(items.map((item) => [item.subscription_id, item.concerns]))).toEqual(expected);
    for (const concern of Object.keys(retainerConcerns))
      expect((await manager.all(`/subscriptions?concern=${concern}`)).map(({ id }) => id)).toEqual(
        Object.keys(expected).filter((id) => expected[id].includes(concern)),
      );
  };
  await tick("2027-04-06");
  await expectConcerns({});
  const [invoice] = await invoices();
  await manager.post(`/invoices/${invoice.id}/issue`);
  await tick("2027-04-07");
  await expectConcerns({ [behind.id]: ["tasks_overdue"] });

  await user.patch(`/clients/${client.id}`, { status: "churned" });
  await tick("2027-05-12");
  await expectConcerns({
    [behind.id]: ["client_churned", "month_left_open", "invoice_overdue", "tasks_overdue"],
    [ending.id]: ["ends_soon"],
  });
  expect((await measure(() => manager.get("/subscriptions/concerns"))).trips).toBeLessThanOrEqual(2);
  await expect(user.get("/subscriptions/concerns")).rejects.toMatchObject({ status: 403 });

  await manager.post(`/invoices/${invoice.id}/payments`, { amount: invoice.total });
  await manager.post(`/subscriptions/${behind.id}/end`, { end_date: "2027-05-11" });
  for (const { id } of await projects()) await manager.post(`/projects/${id}/complete`, { open_tasks: "cancel" });
  await manager.delete(`/subscriptions/${ending.id}`);
  await expectConcerns({});
});
