import { expect, test } from "vitest";
import { dayAt } from "../../db/model/days";
import { eventsPerTick } from "../../worker/usage/count-events";
import { agency } from "./support/agency";

const rowsOf = async (person, name, query = "") => (await person.get(`/figures/${name}${query}`)).items;
const countsOf = async (...args) =>
  Object.fromEntries((await rowsOf(...args)).map(({ key, change_count }) => [key, change_count]));

/** Events of one person, `minutes` apart. */
function addEvents({ bindings }, { count, start, minutes, actor, entity = "task" }) {
  return bindings.DB.prepare(
    `with recursive n(i) as (select 0 union all select i + 1 from n where i + 1 < ?1)
     insert into events (entity, record_id, name, action, changes, actor_id, created_at)
     select ?5, 'record', 'Item ' || i, 'updated', '{}', ?4, strftime('%Y-%m-%dT%H:%M:%fZ', ?2, (i * ?3) || ' minutes') from n`,
  )
    .bind(count, start, minutes, actor, entity)
    .run();
}

test("changes are counted once, by the workspace's days, and each count lists its changes", async () => {
  const world = await agency();
  const { admin, manager, user, cron } = world;
  const start = "2026-10-30T00:07:00Z";
  await addEvents(world, { count: 200, start, minutes: 23, actor: user.id });
  await addEvents(world, { count: 3, start, minutes: 1, actor: null, entity: "deal" });
  const period = "?from=2026-10-01&to=2026-11-30";

  // A month ends within these days, New York leaves summer time, and Kathmandu is 5:45 ahead.
  for (const time_zone of ["America/New_York", "Asia/Kathmandu"]) {
    await admin.patch("/workspace", { time_zone });
    await Promise.all([cron(), cron()]);
    await cron();
    const expected = { [dayAt(new Date(start), time_zone)]: 3 };
    for (let index = 0; index < 200; index++) {
      const day = dayAt(new Date(Date.parse(start) + index * 23 * 60_000), time_zone);
      expected[day] = (expected[day] ?? 0) + 1;
    }
    expect(await countsOf(manager, "usage-by-day", period)).toEqual(expected);
    for (const [day, count] of Object.entries(expected))
      expect(await manager.all(`/system-usage/changes?from=${day}&to=${day}`), day).toHaveLength(count);
  }
  expect(await rowsOf(manager, "usage-by-month", period)).toMatchObject([
    { key: "2026-10", people_count: 1, automated_count: 3 },
    { key: "2026-11", people_count: 1, automated_count: 0 },
  ]);
  expect(await countsOf(manager, "usage-by-area", period)).toEqual({ task: 200, deal: 3 });
  expect(await countsOf(manager, "usage-by-actor", period)).toEqual({ [user.id]: 200, automation: 3 });
  expect(await manager.names(`/system-usage/changes${period}&actor=automation`)).toEqual([
    "Item 2",
    "Item 1",
    "Item 0",
  ]);

  // Signing in makes a person active, and is told to no manager.
  const january = "?from=2027-01-01&to=2027-01-31";
  expect(await countsOf(manager, "usage-by-actor", january)).toHaveProperty(manager.id);
  expect(JSON.stringify(await manager.all(`/system-usage/changes${january}`))).not.toMatch(/signed_in|ip_address/);
});

test("neither the figures nor their lists read the events of other days", async () => {
  const world = await agency();
  const { manager, user, cron, measure } = world;
  await addEvents(world, { count: 5, start: "2026-01-05T12:00:00Z", minutes: 1, actor: manager.id, entity: "deal" });
  await addEvents(world, { count: 30_000, start: "2026-02-01T12:00:00Z", minutes: 1, actor: user.id });
  await cron();
  expect((await manager.get("/system-usage")).uncounted_events).toBeGreaterThan(30_000 - eventsPerTick);
  await cron();
  expect(await manager.get("/system-usage")).toMatchObject({ uncounted_events: 0 });

  const year = "?from=2026-01-01&to=2026-12-31";
  const paths = [
    ...["day", "month", "actor", "area"].map((by) => `/figures/usage-by-${by}${year}`),
    ...["", "&area=deal", `&actor=${manager.id}`].map((filter) => `/system-usage/changes${year}${filter}`),
    "/system-usage",
  ];
  for (const path of paths) {
    const { trips, rowsRead } = await measure(() => manager.get(path));
    expect(trips, path).toBeLessThanOrEqual(2);
    expect(rowsRead, path).toBeLessThan(1000);
  }
  expect(await manager.all(`/system-usage/changes${year}&area=deal`)).toHaveLength(5);
});

test("it tells when cron last ran, which jobs wait or failed, and what is stored", async () => {
  const { manager, cron, clock, bindings, fetch } = await agency();
  expect(await manager.post("/system-usage/count")).toMatchObject({ cron_ran_at: null, uncounted_events: 0 });
  await cron();
  const cron_ran_at = clock.now.toISOString();
  clock.advance(301);
  const status = await manager.post("/system-usage/count");
  expect(status).toMatchObject({ cron_ran_at, cron_is_late: true });
  expect(status.database_bytes).toBeGreaterThan(100_000);

  await bindings.DB.prepare(
    `insert into jobs (key, kind, payload, created_at, due_at, error, done_at) values
     ('a', 'sms', '{}', ?1, ?1, null, null), ('b', 'sms', '{}', ?1, '2030', null, null),
     ('c', 'sms', '{}', ?1, '2030', 'Busy.', null), ('d', 'sms', '{}', ?1, null, 'Refused.', null),
     ('e', 'sms', '{}', ?1, null, null, ?1)`,
  )
    .bind(cron_ran_at)
    .run();
  expect(await rowsOf(manager, "jobs")).toContainEqual({
    key: "sms",
    name: "Text message",
    waiting_count: 1,
    later_count: 1,
    retrying_count: 1,
    failed_count: 1,
  });
  expect((await manager.get("/system-usage/jobs?state=failed")).items).toMatchObject([{ reason: "Refused." }]);

  const client = await manager.post("/clients", { name: "Kiln" });
  for (const body of ["12", "12345"])
    await fetch(`/api/v1/clients/${client.id}/files?name=${body}.txt&id=${crypto.randomUUID()}`, {
      method: "POST",
      body,
      headers: { Authorization: `Bearer ${manager.session.access_token}`, "Content-Length": String(body.length) },
    });
  expect(await rowsOf(manager, "storage")).toEqual([{ key: "client", name: "Clients", file_count: 2, bytes: 7 }]);
  expect((await manager.get("/system-usage/files?area=client")).items).toMatchObject([
    { name: "12345.txt", record_id: client.id },
    { bytes: 2 },
  ]);
});
