import { expect, test } from "vitest";
import { faultIn, timedAgency } from "./support/time";

const running = async (person) =>
  (await person.all("/time-entries")).filter((entry) => entry.started_at && !entry.ended_at);

test("a person has one timer, also when several start at once", async () => {
  const { user, manager, mine, clock, stored } = await timedAgency();
  expect(await user.get("/timer")).toEqual({ entry: null, now: "2027-01-15T10:00:00.000Z" });
  const start = { id: crypto.randomUUID(), task_id: mine.task.id };
  const first = await user.post("/timer/start", start);
  await manager.post("/timer/start");
  clock.advance(10 * 60 + 20);
  expect(await user.post("/timer/start", start)).toEqual(first);
  expect((await user.get("/timer")).entry).toEqual(first);

  await Promise.all(["A", "B", "C", "D"].map((name) => user.post("/timer/start", { name })));
  expect(await stored(first)).toMatchObject({ minutes: 10, ended_at: "2027-01-15T10:10:00.000Z", billing_rate: 9000 });
  const [current, ...others] = await running(user);
  expect(others).toEqual([]);

  // A stop that was meant for the first must not end the one that runs now.
  expect((await user.post("/timer/stop", { id: first.id })).entry).toBeNull();
  const path = `/time-entries/${current.id}`;
  await expect(user.patch(path, { started_at: "2027-01-15T11:00:00Z" })).rejects.toMatchObject(faultIn("started_at"));
  await user.patch(path, { started_at: "2027-01-15T09:40:00Z", task_id: mine.task.id });
  expect((await user.post("/timer/stop")).entry).toMatchObject({ id: current.id, minutes: 30, billing: "unbilled" });
  expect((await user.post("/timer/stop")).entry).toBeNull();

  const discarded = await user.post("/timer/start");
  await user.delete(`/time-entries/${discarded.id}`);
  const last = await user.post("/timer/start");
  await user.post(`/time-entries/${discarded.id}/restore`);
  expect(await running(user)).toEqual([last]);
  expect(await user.patch(`/time-entries/${last.id}`, { minutes: 5 })).toMatchObject({ ended_at: expect.any(String) });
  expect((await manager.get("/timer")).entry).toMatchObject({ member_id: manager.id });
});

test("a forgotten timer is stopped after 12 hours, counts nothing and tells its owner once", async () => {
  const { user, mine, clock, cron, stored, admin } = await timedAgency();
  const entry = await user.post("/timer/start", { task_id: mine.task.id });
  await user.patch(`/time-entries/${entry.id}`, { started_at: "2027-01-14T22:05:00Z" });
  await cron();
  expect(await running(user)).toHaveLength(1);

  clock.advance(5 * 60);
  await Promise.all([cron(), cron()]);
  expect(await stored(entry)).toMatchObject({ minutes: 0, ended_at: "2027-01-14T22:05:00.000Z" });
  expect(await user.all("/notifications")).toMatchObject([
    { title: 'Your timer for "Mine task" was left running', href: `/time/entries?open=${entry.id}` },
  ]);
  expect(await admin.actions(`/time-entries/${entry.id}`)).toEqual(["created", "updated", "stopped"]);
  expect(await user.patch(`/time-entries/${entry.id}`, { minutes: 50 })).toMatchObject({
    ended_at: "2027-01-14T22:55:00.000Z",
  });
});
