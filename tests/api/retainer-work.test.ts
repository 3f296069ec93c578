import { expect, test } from "vitest";
import { retainerAgency } from "./support/retainers";

test("a retainer's own tasks, quantities and owners reach the months that have not begun", async () => {
  const { admin, manager, user, start, tick, projects, taskNames } = await retainerAgency();
  const { id } = await start();
  await tick("2027-04-20");
  await manager.patch(`/subscriptions/${id}`, {
    task_quantities: [
      { key: "post", quantity: 3 },
      { key: "report", quantity: 0 },
    ],
    added_tasks: [{ name: "Call", team: "Content", subtasks: [{ name: "Agenda" }] }],
    team_owners: { Content: user.id },
  });
  await tick("2027-04-20");
  const [april, may] = await projects();
  expect(await taskNames(april)).toEqual(["Post 1", "Post 2", "Report"]);
  expect(await taskNames(may)).toEqual(["Call", "Post 1", "Post 2", "Post 3"]);
  expect(await manager.all(`/tasks?owner_id=${user.id}`)).toHaveLength(6);

  await admin.post(`/members/${user.id}/deactivate`, { hand_over_to_id: manager.id });
  await tick("2027-05-20");
  const june = await manager.all(`/tasks?project_id=${(await projects())[2].id}&sort=due_date`);
  expect(june.map(({ owner_id }) => owner_id)).toEqual(Array(4).fill(manager.id));
  expect(june[0]).toMatchObject({ name: "Call", subtask_count: 1 });
});

test("an edit or a deletion can hold for future months, those made already too", async () => {
  const { manager, user, client, small, tick, projects } = await retainerAgency();
  const april = await manager.post(`/clients/${client.id}/onboard`, { package_id: small.id });
  await tick("2027-04-20");
  const [, second, report] = await manager.all(`/tasks?project_id=${april.id}&sort=due_date`);
  await manager.patch(`/tasks/${second.id}`, { name: "Founder post", due_date: "2027-04-10", priority: "high" });
  await expect(user.post(`/tasks/${second.id}/future-months`, { fields: ["name"] })).rejects.toMatchObject({
    status: 403,
  });
  await manager.post(`/tasks/${second.id}/future-months`, { fields: ["name"] });
  await manager.post(`/tasks/${second.id}/future-months`, { fields: ["due_date"] });
  await manager.delete(`/tasks/${report.id}`);
  await manager.post(`/tasks/${report.id}/future-months`);
  await tick("2027-05-20");

  const [, may, june] = await projects();
  for (const [{ id }, month] of [
    [may, "2027-05"],
    [june, "2027-06"],
  ])
    expect(await manager.all(`/tasks?project_id=${id}&sort=due_date`)).toMatchObject([
      { name: "Post 1", due_date: `${month}-06` },
      { name: "Founder post", due_date: `${month}-10`, priority: "medium" },
    ]);
  const byHand = await manager.post("/tasks", { name: "Once", project_id: april.id });
  await expect(manager.post(`/tasks/${byHand.id}/future-months`, { fields: ["name"] })).rejects.toMatchObject({
    status: 409,
  });
});

test("staff tick deliverables without seeing money; the rest carries over, and extras are billed once", async () => {
  const { manager, user, invite, start, tick, goTo, months, measure } = await retainerAgency();
  const retainer = await start({ carry_over: true, own_deliverables: [{ kind: "post", extra_price: 5000 }] });
  await tick("2027-04-01");
  const [april] = await months(retainer);
  const deliver = (person, { id }, more = {}) =>
    person.post(`/work-periods/${id}/deliveries`, { kind: "post", ...more });

  const outsider = await invite("fred@example.com", "user", { client_ids: [] });
  await expect(deliver(outsider, april)).rejects.toMatchObject({ status: 404 });
  expect((await outsider.get(`/work-periods?project_id=${april.project_id}`)).items).toEqual([]);
  await expect(user.get(`/work-periods?subscription_id=${retainer.id}`)).rejects.toMatchObject({ status: 403 });

  const id = crypto.randomUUID();
  await Promise.all([deliver(user, april, { id }), deliver(user, april, { id })]);
  await expect(deliver(user, april, { quantity: -2 })).rejects.toMatchObject({
    fields: { quantity: expect.any(String) },
  });
  await expect(deliver(user, april, { kind: "reel" })).rejects.toMatchObject({ fields: { kind: expect.any(String) } });
  const [seen] = (await user.get(`/work-periods?project_id=${april.project_id}`)).items;
  expect(seen.deliverables).toEqual([{ kind: "post", promised: 2, carried_over: 0, delivered: 1, extra: 0 }]);
  expect(seen).not.toHaveProperty("currency");
  expect((await measure(() => manager.get("/work-periods?current=true"))).trips).toBeLessThanOrEqual(2);

  await tick("2027-05-01");
  const may = (await months(retainer))[1];
  expect((await deliver(manager, may, { quantity: 5 })).deliverables).toMatchObject([
    { promised: 2, carried_over: 1, delivered: 5, extra: 2, extra_to_bill: 10_000 },
  ]);
  const bill = () => manager.post(`/work-periods/${may.id}/bill-extras`);
  const outcomes = await Promise.allSettled([bill(), bill()]);
  const drafts = outcomes.flatMap(({ value }) => value ?? []);
  expect(drafts).toMatchObject([{ total: 10_000, lines: [{ quantity: "2", unit_price: 5000 }] }]);

  await deliver(manager, may);
  await manager.delete(`/invoices/${drafts[0].id}`);
  goTo("2027-05-02");
  expect((await bill()).total).toBe(15_000);
  await expect(manager.post(`/invoices/${drafts[0].id}/restore`)).rejects.toMatchObject({ status: 409 });
});

test("hours count from the time on the month's project, and ten extra minutes at 90.00 are 15.00", async () => {
  const { manager, user, start, tick, months } = await retainerAgency();
  const retainer = await start({ own_deliverables: [{ kind: "hour", quantity: 2, extra_price: 9000 }] });
  await tick("2027-04-01");
  const [{ id, project_id }] = await months(retainer);
  const log = (minutes) => user.post("/time-entries", { project_id, date: "2027-04-01", minutes });
  const bill = () => manager.post(`/work-periods/${id}/bill-extras`);
  await log(130);
  await user.delete(`/time-entries/${(await log(60)).id}`);
  expect((await months(retainer))[0].deliverables[1]).toMatchObject({
    kind: "hour",
    promised: 120,
    delivered: 130,
    extra: 10,
  });
  expect((await bill()).total).toBe(1500);
  await log(75);
  expect(await bill()).toMatchObject({ total: 11_250, lines: [{ quantity: "1.25", unit: "hour" }] });
});
