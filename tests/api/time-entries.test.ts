import { expect, test } from "vitest";
import { faultIn, timedAgency } from "./support/time";

test("an entry takes its name, project and client from its task, and follows when those move", async () => {
  const { manager, user, mine, secret, log, stored, measure } = await timedAgency();
  await manager.post("/billing-rates", { client_id: secret.client.id, amount: 12_000, from_date: "2026-01-01" });
  let entry: { id: string };
  expect((await measure(async () => (entry = await log(user, 90)))).trips).toBe(3);
  expect(entry).toMatchObject({
    name: "Mine task",
    member_id: user.id,
    project_name: "Mine project",
    client_name: "Mine",
    date: "2027-01-15",
    billing: "unbilled",
  });
  const path = `/time-entries/${entry.id}`;
  await expect(user.patch(path, { client_id: secret.client.id })).rejects.toMatchObject(faultIn("client_id"));

  await manager.patch(`/tasks/${mine.task.id}`, { project_id: secret.project.id });
  expect(await stored(entry)).toMatchObject({
    project_name: "Secret project",
    client_name: "Secret",
    billing_rate: 12_000,
  });
  await manager.patch(`/projects/${secret.project.id}`, { client_id: mine.client.id });
  expect(await stored(entry)).toMatchObject({ client_name: "Mine", billing_rate: 9000 });
  expect(await user.patch(path, { task_id: secret.task.id })).toMatchObject({ name: "Secret task" });

  const loose = await user.post("/time-entries", { minutes: 20 });
  expect(loose).toMatchObject({ name: "General work", client_id: null, billing: "non_billable" });
  const loosePath = `/time-entries/${loose.id}`;
  await expect(user.patch(loosePath, { is_billable: true })).rejects.toMatchObject(faultIn("is_billable"));
  expect(await user.patch(loosePath, { project_id: mine.project.id })).toMatchObject({
    client_name: "Mine",
    billing: "unbilled",
  });

  await manager.delete(`/clients/${mine.client.id}`);
  expect(await user.patch(path, { minutes: 45 })).toMatchObject({ minutes: 45, task_name: "Secret task" });
});

test("22:30 to 01:15 is 2 h 45 min, and length, start and end stay in step", async () => {
  const { user, log } = await timedAgency();
  await user.patch("/me", { time_zone: "Europe/Berlin" });
  const span = { started_at: "2027-03-20T22:30:00+01:00", ended_at: "2027-03-21T01:15:00+01:00" };
  const entry = await log(user, undefined, span);
  expect(entry).toMatchObject({ minutes: 165, date: "2027-03-20", started_at: "2027-03-20T21:30:00.000Z" });

  const edit = (values) => user.patch(`/time-entries/${entry.id}`, values);
  expect(await edit({ minutes: 60 })).toMatchObject({ ended_at: "2027-03-20T22:30:00.000Z" });
  expect(await edit({ started_at: "2027-03-20T21:00:00Z" })).toMatchObject({ minutes: 90 });
  // Summer time has begun by then, and the clock still says 22:00.
  expect(await edit({ date: "2027-03-29" })).toMatchObject({ minutes: 90, started_at: "2027-03-29T20:00:00.000Z" });
  expect(await edit({ started_at: null })).toMatchObject({ minutes: 90, ended_at: null });

  for (const [field, values] of [
    ["minutes", {}],
    ["minutes", { minutes: 0 }],
    ["minutes", { minutes: 1441 }],
    ["minutes", { ...span, minutes: 60 }],
    ["ended_at", { started_at: span.started_at }],
    ["ended_at", { started_at: span.ended_at, ended_at: span.started_at }],
    ["ended_at", { ...span, ended_at: "2027-03-22T01:15:00Z" }],
    ["started_at", { ended_at: span.ended_at }],
    ["started_at", { started_at: "22:30", minutes: 5 }],
    ["date", { ...span, date: "2027-01-01" }],
    ["billing_rate", { minutes: 5, billing_rate: 1 }],
  ])
    await expect(user.post("/time-entries", values), JSON.stringify(values)).rejects.toMatchObject(faultIn(field));
});

test("the timesheet totals a week, and typing a total changes the entries behind it", async () => {
  const { admin, manager, user, mine, secret, log, measure } = await timedAgency();
  await admin.patch("/workspace", { week_start: 1 });
  await log(user, 30, { date: "2026-12-22", task_id: secret.task.id });
  const timed = await log(user, 60, { started_at: "2027-01-01T09:00:00Z" });
  await log(manager, 500, { date: "2027-01-01" });
  const week = () => user.get("/timesheet?date=2027-01-01");
  const set = (minutes, more = {}) =>
    user.put("/timesheet/cell", { task_id: mine.task.id, date: "2027-01-01", minutes, ...more });
  const lengths = async () =>
    (await user.all("/time-entries?date=2027-01-01&sort=created_at")).map(({ minutes }) => minutes);

  await Promise.all([set(90), set(90), set(90)]);
  expect(await lengths()).toEqual([60, 30]);
  expect((await measure(() => set(120))).trips).toBe(3);
  expect(await lengths()).toEqual([60, 60]);
  await user.put("/timesheet/cell", { date: "2026-12-28", minutes: 15 });

  const sheet = await week();
  expect(sheet).toMatchObject({ week: "2026-W53", minutes: [15, 0, 0, 0, 120, 0, 0], total: 135 });
  expect(sheet.days[0]).toBe("2026-12-28");
  expect(Object.fromEntries(sheet.rows.map((row) => [row.task_name, row.total]))).toEqual({
    null: 15,
    "Mine task": 120,
    "Secret task": 0,
  });
  expect(await manager.get(`/timesheet?date=2027-01-03&member_id=${user.id}`)).toEqual(sheet);
  expect((await measure(week)).trips).toBe(2);

  await expect(set(10, { expected_minutes: 90 })).rejects.toMatchObject({ status: 409, current: { minutes: 120 } });
  await set(45);
  expect(await lengths()).toEqual([45]);
  expect(await user.get(`/time-entries/${timed.id}`)).toMatchObject({ ended_at: "2027-01-01T09:45:00.000Z" });
  expect(await user.names("/trash")).toEqual(["Mine task"]);

  await admin.patch("/workspace", { week_start: 0 });
  expect(await week()).toMatchObject({ week: "2026-W53", minutes: [0, 15, 0, 0, 0, 45, 0] });
});
