import fc from "fast-check";
import { expect, test } from "vitest";
import { paramsOf, postsBehind } from "../../db/model/figure-links";
import { clientsInZones, zones } from "./support/posts-in-zones";

test("a post stands on its client's day, and under each of its channels", async () => {
  const { user, manager, add, measure, clients } = await clientsInZones();
  for (const client of Object.keys(zones)) await add(client, { name: client, publish_at: "2027-03-01T06:30:00Z" });
  await add("Berlin", { name: "Last", publish_at: "2027-03-28T23:59:00+02:00", other_channels: [{ channel: "x" }] });
  await add("Berlin", { name: "Next", publish_at: "2027-03-29T00:00:00+02:00", channel: "x" });
  await add("Berlin", { name: "Undated", format: "reel" });
  const names = (query) => user.names(`/posts?sort=name&${query}`);

  expect(await names("publish_date=2027-02-28")).toEqual(["Angeles"]);
  expect(await names("publish_date=2027-03-01")).toEqual(["Auckland", "Berlin", "Home"]);
  expect(await names("overlaps_from=2027-03-02&overlaps_to=2027-03-28")).toEqual(["Last"]);
  expect(await names("publish_date_from=2027-03-29")).toEqual(["Next"]);
  expect(await names("publish_date=none")).toEqual(["Undated"]);
  await user.patch(`/clients/${clients.Home.id}`, { time_zone: "Pacific/Honolulu" });
  expect(await names("publish_date_to=2027-02-28")).toEqual(["Angeles", "Home"]);

  expect(await names("post_format=reel")).toEqual(["Undated"]);
  expect(await names("channel=x")).toEqual(["Last", "Next"]);
  const { items } = await user.get("/posts/groups?by=channel");
  expect(items.filter(({ count }) => count)).toMatchObject([
    { value: "instagram", count: 6 },
    { value: "x", count: 2 },
  ]);

  const week = () => measure(() => user.get("/posts?overlaps_from=2027-03-22&overlaps_to=2027-03-28"));
  const before = await week();
  const january = Array.from({ length: 200 }, (_, index) => `Berlin,X,2027-01-10,Post ${index}`);
  await manager.upload("/imports?target=posts", ["Client,Channel,Date,Name", ...january].join("\n"));
  expect(await week()).toMatchObject({ trips: 2, rowsRead: expect.closeTo(before.rowsRead, -1) });
});

test("the owner is reminded once, and again after a move", async () => {
  const { user, manager, add, clients, clock, cron } = await clientsInZones();
  await manager.patch(`/clients/${clients.Berlin.id}`, { owner_id: manager.id });
  const publish_at = "2027-01-15T11:05:00+01:00";
  const post = await add("Berlin", {
    name: "Launch",
    publish_at,
    status: "approved",
    other_channels: [{ channel: "x" }],
  });
  await add("Berlin", { name: "Ownerless", publish_at, owner_id: null });
  await add("Berlin", { name: "Out", publish_at, status: "published" });
  await add("Berlin", { name: "History", publish_at: "2026-12-01T09:00:00Z" });
  await user.delete(`/posts/${(await add("Berlin", { name: "Dropped", publish_at })).id}`);
  const reminders = async (person) =>
    (await person.all("/notifications")).filter(({ title }) => title.startsWith("Time to publish"));

  await cron();
  expect(await reminders(user)).toEqual([]);
  clock.advance(300);
  await Promise.all([cron(), cron(), cron()]);
  await cron();
  expect(await reminders(user)).toMatchObject([
    {
      title: "Time to publish: Launch",
      message: expect.stringMatching(/^For Berlin on Instagram and X, at Jan 15, 11:05\sAM GMT\+1\. Open it/),
      href: `/content-calendar/posts/${post.id}`,
    },
  ]);
  expect(await reminders(manager)).toMatchObject([
    { title: "Time to publish: Ownerless", message: expect.stringContaining("not approved yet") },
  ]);
  expect(await user.names("/posts?is_due=true&sort=name")).toEqual(["History", "Launch", "Ownerless"]);

  await user.patch(`/posts/${post.id}`, { publish_at: "2027-01-15T10:10:00Z" });
  await cron();
  expect(await reminders(user)).toHaveLength(1);
  clock.advance(300);
  await cron();
  expect(await reminders(user)).toHaveLength(2);
});

test("posts are marked published with their addresses, all or none, and get their results later", async () => {
  const { user, add } = await clientsInZones();
  const [one, two] = [await add("Berlin", { other_channels: [{ channel: "x" }] }), await add("Home")];
  const onX = [{ channel: "x", url: "x.com/acme/status/1" }];
  const items = [one, two].map(({ id }) => ({ id, status: "published", publications: onX }));
  await expect(user.post("/posts/bulk-update", { items })).rejects.toThrow("does not go to X");
  expect(await user.names("/posts?status=published")).toEqual([]);

  const publish = (publications) => user.post(`/posts/${one.id}/publish`, { publications });
  const published = await publish(onX);
  expect(published).toMatchObject({
    status: "published",
    version: 1,
    publications: [{ url: "https://x.com/acme/status/1", results: {} }],
  });
  expect(await publish(undefined)).toEqual(published);
  for (const [wrong, field] of [
    [[{ channel: "x", url: "javascript:alert(1)" }], "publications.0.url"],
    [[{ channel: "x", results: { likes: -1 } }], "publications.0.results.likes"],
    [[...onX, ...onX], "publications.1.channel"],
  ])
    await expect(publish(wrong)).rejects.toMatchObject({ status: 422, fields: { [field]: expect.any(String) } });
  await publish([{ ...onX[0], results: { likes: 12, shares: 0 } }]);
  const takenBack = await user.patch(`/posts/${one.id}`, { status: "draft" });
  expect(takenBack.publications[0].results).toEqual({ likes: 12, shares: 0 });
});

test("the figures are those worked out post by post, and each opens its posts", async () => {
  const { user, manager, add, clients, clock, invite, measure } = await clientsInZones();
  const plan = await manager.post("/content-plans", {
    name: "Winter",
    client_id: clients.Berlin.id,
    start_date: "2027-01-01",
    end_date: "2027-01-31",
  });
  // Hours around the turn of each month, where zones disagree.
  const turn = fc.constantFrom("2026-12-01", "2027-01-01", "2027-02-01");
  const story = fc.record({
    client: fc.constantFrom(...Object.keys(zones)),
    time: fc.tuple(turn, fc.integer({ min: -14, max: 9 })).map(([day, hours]) => Date.parse(day) + hours * 3_600_000),
    rounds: fc.constantFrom(null, 0, 1, 2),
    end: fc.constantFrom("open", "approved", "published"),
  });
  const stories = fc.sample(story, { numRuns: 28, seed: 8, unbiased: true });
  for (const each of stories) {
    const plan_id = each.client === "Berlin" && each.rounds ? plan.id : null;
    Object.assign(
      each,
      { plan_id },
      await add(each.client, { plan_id, publish_at: new Date(each.time).toISOString() }),
    );
  }
  await add("Home");
  await user.delete(`/posts/${(await add("Home", { publish_at: "2027-01-10T12:00:00Z" })).id}`);
  const step = async (status, applies) => {
    clock.advance(60);
    await user.post("/posts/bulk-update", { items: stories.filter(applies).map(({ id }) => ({ id, status })) });
  };
  for (const round of [0, 1, 2]) {
    if (round) await step("changes_requested", ({ rounds }) => rounds >= round);
    await step("awaiting_approval", ({ rounds }) => rounds !== null && rounds >= round);
    await step("approved", ({ rounds, end }) => rounds === round && end !== "open");
  }
  await step("published", ({ end }) => end === "published");

  const monthOf = ({ client, time }) =>
    new Date(time).toLocaleDateString("sv", { timeZone: zones[client] ?? "America/New_York" }).slice(0, 7);
  const counted = stories.filter((each) => ["2026-12", "2027-01"].includes(monthOf(each)));
  const parts = {
    planned_count: [{}, () => true],
    published_count: [{ status: "published" }, ({ end }) => end === "published"],
    due_count: [{ is_due: "true" }, ({ end, time }) => end !== "published" && time <= clock.now.getTime()],
    reviewed_count: [{ was_reviewed: "true" }, ({ rounds }) => rounds !== null],
    approved_count: [{ was_approved: "true" }, ({ rounds, end }) => rounds !== null && end !== "open"],
    changed_count: [{ had_changes: "true" }, ({ rounds }) => rounds > 0],
  };
  const figuresOf = (some) => ({
    ...Object.fromEntries(Object.entries(parts).map(([field, [, test]]) => [field, some.filter(test).length])),
    change_rounds: some.reduce((sum, { rounds }) => sum + rounds, 0),
    // A step takes a minute, and a round three steps.
    approval_seconds: some.filter(parts.approved_count[1]).reduce((sum, { rounds }) => sum + 60 + 180 * rounds, 0),
  });
  expect(Object.values(figuresOf(counted))).not.toContain(0);
  expect(counted.length).toBeLessThan(stories.length);

  const period = { from: "2026-12-01", to: "2027-01-31" };
  const report = async (person, by) =>
    (await person.get(`/figures/posts-by-${by}?${new URLSearchParams(period)}`)).items;
  const keys = {
    month: [monthOf, (row) => row.month],
    client: [({ client }) => client, (row) => row.client_name],
    plan: [({ client, plan_id }) => `${client} ${plan_id}`, (row) => `${row.client_name} ${row.plan_id}`],
  };
  for (const [by, [ofStory, ofRow]] of Object.entries(keys)) {
    const expected = [...Map.groupBy(counted, ofStory)].map(([key, some]) => [
      key,
      expect.objectContaining(figuresOf(some)),
    ]);
    const rows = await report(user, by);
    expect(Object.fromEntries(rows.map((row) => [ofRow(row), row]))).toEqual(Object.fromEntries(expected));
  }
  for (const [filters, test] of Object.values(parts)) {
    const listed = await user.all(`/posts?${new URLSearchParams(paramsOf(postsBehind(period, filters)))}`);
    expect(new Set(listed.map(({ id }) => id))).toEqual(new Set(counted.filter(test).map(({ id }) => id)));
  }
  expect(await measure(() => report(user, "month"))).toMatchObject({ trips: 2 });

  const freelancer = await invite("fay@example.com", "user", { client_ids: [clients.Auckland.id] });
  const own = figuresOf(counted.filter(({ client }) => client === "Auckland"));
  for (const by of ["client", "plan"])
    expect(await report(freelancer, by)).toMatchObject([{ client_name: "Auckland", ...own }]);
  const months = await report(freelancer, "month");
  expect(months.reduce((sum, row) => sum + row.planned_count, 0)).toBe(own.planned_count);
});
