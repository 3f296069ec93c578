import { expect, test } from "vitest";
import { agency } from "./support/agency";
import { fillTasks } from "./support/many-tasks";
import { twoClients } from "./support/two-clients";

const found = async (person, q, more = "") =>
  (await person.get(`/search?q=${encodeURIComponent(q)}${more}`)).items.map(({ name }) => name);

test("search ignores case and accents, reads scripts without spaces, and knows no wildcard", async () => {
  const { user } = await agency();
  for (const name of ["Éclair", "Łódź", "株式会社さくら", "100% juice", "1000 cups", "q_z", "qxz"])
    await user.post("/clients", { name });
  for (const [q, names] of Object.entries({
    eclair: ["Éclair"],
    ÉCLAIR: ["Éclair"],
    lodz: ["Łódź"],
    さくら: ["株式会社さくら"],
    "100%": ["100% juice"],
    q_z: ["q_z"],
    "%": [],
    "": [],
    ["x".repeat(300)]: [],
    ["ab cd ".repeat(50)]: [],
  }))
    expect(await found(user, q), q).toEqual(names);
  for (const query of ["q=a&entity=nothing", "q=a&limit=51", `q=${"x".repeat(501)}`])
    await expect(user.get(`/search?${query}`)).rejects.toMatchObject({ status: 422 });
});

test("search gives clients and projects before tasks, with context, and only what one may read", async () => {
  const { manager, freelancer, mine } = await twoClients();
  expect((await freelancer.get("/search?q=min")).items).toEqual([
    {
      entity: "client",
      id: mine.client.id,
      name: "Mine",
      status: "onboarding",
      context: null,
      href: `/clients/${mine.client.id}`,
    },
    expect.objectContaining({ entity: "project", context: "Mine", status: "planning" }),
    expect.objectContaining({ entity: "task", context: "Mine project", status: "todo" }),
  ]);
  for (const q of ["secret", "internal", "creator 10", "onboarded", "ab cd ".repeat(50)])
    expect(await found(freelancer, q), q).toEqual([]);
  expect((await manager.get("/search?q=tiktok creator 10")).items).toMatchObject([
    { name: "Creator 10", context: "TikTok Management" },
  ]);
  expect(await found(manager, "mine", "&entity=task")).toEqual(["Mine task"]);

  for (const name of ["Mine a", "Mine b"]) await manager.post("/projects", { name });
  expect((await manager.get("/search?q=mine&limit=3")).items.map(({ entity }) => entity)).toEqual([
    "client",
    "project",
    "task",
  ]);
  await manager.patch(`/tasks/${mine.task.id}`, { name: "Renamed" });
  await manager.delete(`/clients/${mine.client.id}`);
  expect([await found(manager, "mine"), await found(manager, "renamed")]).toEqual([["Mine b", "Mine a"], []]);
});

test("the trash lists the root of each deletion, newest first, within one's scope", async () => {
  const { manager, user, freelancer, mine, secret, clock, packageNamed } = await twoClients();
  const own = await user.post("/tasks", { name: "Own" });
  await manager.delete(`/tasks/${mine.task.id}`);
  await manager.delete(`/clients/${secret.client.id}`);
  clock.advance(1);
  await manager.delete(`/service-packages/${(await packageNamed("Pro")).id}`);
  clock.advance(1);
  await user.delete(`/tasks/${own.id}`);

  const paged = [];
  for (let cursor = ""; cursor !== null; ) {
    const page = await user.get(`/trash?limit=1&cursor=${cursor}`);
    paged.push(
      ...page.items.map(({ name, deleted_by_name, can_restore }) => `${name} ${deleted_by_name} ${can_restore}`),
    );
    cursor = page.next_cursor;
  }
  expect(paged).toEqual(["Own uma true", "Pro mia false", "Secret mia false", "Mine task mia false"]);
  expect(await freelancer.all("/trash")).toMatchObject([
    { entity: "task", name: "Mine task", context: "Mine project" },
  ]);
  await manager.post(`/tasks/${own.id}/restore`);
  expect(await manager.names("/trash?entity=task")).toEqual(["Mine task"]);
  await expect(user.get("/trash?cursor=x")).rejects.toMatchObject({ status: 422 });
});

test("a saved view is private or shared, and a freelancer has only their own", async () => {
  const { manager, user, freelancer, secret } = await twoClients();
  const save = (person, name, more) => person.post("/saved-views", { name, path: "/tasks", ...more });
  const shared = await save(manager, "Secret's work", { is_shared: true, query: `?client_id=${secret.client.id}` });
  const own = await save(user, "Own", { path: "/tasks/kanban" });
  await save(user, "Again", { id: own.id });
  await save(freelancer, "Fay's");
  expect(shared.query).toBe(`client_id=${secret.client.id}`);
  expect(await Promise.all([user, manager, freelancer].map((person) => person.names("/saved-views")))).toEqual([
    ["Own", "Secret's work"],
    ["Secret's work"],
    ["Fay's"],
  ]);
  expect(await user.names("/saved-views?path=/tasks/kanban")).toEqual(["Own"]);
  for (const [call, status] of [
    [() => freelancer.get(`/saved-views/${shared.id}`), 404],
    [() => save(freelancer, "Peek", { id: shared.id }), 409],
    [() => save(freelancer, "Shared", { is_shared: true }), 403],
    [() => manager.delete(`/saved-views/${own.id}`), 404],
    [() => user.patch(`/saved-views/${shared.id}`, { name: "Mine" }), 403],
    ...["//example.com", "/\\example.com", "javascript:1"].map((path) => [() => save(user, "Away", { path }), 422]),
  ])
    await expect(call(), String(call)).rejects.toMatchObject({ status });

  await user.patch(`/saved-views/${own.id}`, { is_shared: true });
  await manager.delete(`/saved-views/${own.id}`);
  expect(await user.names("/saved-views")).toEqual(["Secret's work"]);
  expect(await user.post(`/saved-views/${own.id}/restore`)).toMatchObject({
    name: "Own",
    is_shared: true,
    deleted_at: null,
  });
});

// Last, since emptying a large table for the next test is slow.
test("among 50,000 tasks, common words cost little more than a rare one, and no feed reads the table", async () => {
  const world = await agency();
  const { user, measure, bindings } = world;
  const { clientId, projectId, taskId } = await fillTasks(world, 0, 50_000);
  const freelancer = await world.invite("fay@example.com", "user", {
    client_ids: [clientId.replace(/00$/, "99"), clientId.replace(/00$/, "98")],
  });
  const expectCheap = async (queries) => {
    for (const person of [user, freelancer]) {
      const rare = await measure(() => found(person, "rare"));
      for (const q of queries) {
        const { trips, rowsRead } = await measure(async () => expect(await found(person, q), q).not.toEqual([]));
        expect(trips).toBe(2);
        expect(rowsRead, q).toBeLessThan(Math.min(rare.rowsRead * 3, 600));
      }
    }
  };
  await expectCheap(["design", "design post", "post 7", "d"]);

  // The same with a name of its own for every task.
  await bindings.DB.prepare(
    "update tasks set name = name || ' n' || rowid, search_text = search_text || ' n' || rowid",
  ).run();
  await bindings.DB.prepare("delete from search_words where entity = 'task'").run();
  await fillTasks(world, 50_000, 50_001);
  await expectCheap(["design", "design post", "design n49999"]);
  // Both words are common, but only one leads straight to the matches.
  expect((await measure(() => found(user, "design n499"))).rowsRead).toBeLessThan(600);

  await world.manager.delete(`/clients/${clientId.replace(/00$/, "50")}`);
  const paths = [
    "/trash",
    "/notifications",
    "/notifications/unread-count",
    "/notification-settings",
    "/saved-views",
    `/projects/${projectId}/activity`,
    `/projects/${projectId}/files`,
    ...["comments", "files", "followers"].map((part) => `/tasks/${taskId}/${part}`),
  ];
  for (const path of paths) {
    const { trips, rowsRead } = await measure(() => user.get(path));
    expect([trips, rowsRead < 400], `${path} read ${rowsRead}`).toEqual([2, true]);
  }
  const comment = await measure(() => user.post(`/tasks/${taskId}/comments`, { text: "@mia" }));
  expect([comment.trips, comment.rowsRead < 200]).toEqual([3, true]);
  // A digest counts to 1,000, once a day.
  for (const cap of [10_000, 200]) expect((await measure(world.cron)).rowsRead).toBeLessThan(cap);
});
