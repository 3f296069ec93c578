import { expect, test } from "vitest";
import { agency } from "./support/agency";
import { twoClients } from "./support/two-clients";

const titles = async (person) => (await person.all("/notifications")).map(({ title }) => title);
const followersOf = async (person, path) => (await person.get(`${path}/followers`)).items.map(({ name }) => name);

test("every record with a page takes comments, which its history and the room tell of", async () => {
  const { user, mine, packageNamed } = await twoClients();
  const line = await user.listen();
  const paths = [
    `/clients/${mine.client.id}`,
    `/projects/${mine.project.id}`,
    `/tasks/${mine.task.id}`,
    `/service-packages/${(await packageNamed("Pro")).id}`,
  ];
  for (const path of paths) {
    const body = { id: crypto.randomUUID(), text: "**Bold** <script>" };
    const [comment] = await Promise.all([user.post(`${path}/comments`, body), user.post(`${path}/comments`, body)]);
    await user.patch(`/comments/${comment.id}`, { text: "Second thoughts" });
    await user.delete(`/comments/${comment.id}`);
    expect(await user.all(`${path}/comments`)).toEqual([]);
    await user.post(`/comments/${comment.id}/restore`);
    expect(await user.all(`${path}/comments`)).toMatchObject([
      { text: "Second thoughts", user_name: "uma", edited_at: expect.any(String) },
    ]);
    expect((await user.actions(path)).slice(-4)).toEqual([
      "commented",
      "comment_edited",
      "comment_deleted",
      "comment_restored",
    ]);
  }
  expect((await line.changes()).filter(({ action }) => action === "commented").map(({ entity }) => entity)).toEqual([
    "client",
    "project",
    "task",
    "service_package",
  ]);
});

test("only its author edits a comment, and a stale edit loses nothing", async () => {
  const { user, manager, freelancer, mine, secret } = await twoClients();
  const path = `/tasks/${mine.task.id}/comments`;
  const { id } = await user.post(path, { text: "One" });
  await expect(user.post(path, { text: " \n" })).rejects.toMatchObject({
    status: 422,
    fields: { text: "Write a comment." },
  });
  await expect(manager.patch(`/comments/${id}`, { text: "Mine" })).rejects.toMatchObject({ status: 403 });
  await expect(freelancer.delete(`/comments/${id}`)).rejects.toMatchObject({ status: 403 });
  await user.patch(`/comments/${id}`, { text: "Two" });
  await expect(user.patch(`/comments/${id}`, { text: "Three", expected: { text: "One" } })).rejects.toMatchObject({
    status: 409,
    current: { text: "Two" },
  });
  expect((await manager.delete(`/comments/${id}`)).deleted_at).not.toBeNull();

  const hidden = await user.post(`/tasks/${secret.task.id}/comments`, { text: "Hidden" });
  await expect(freelancer.post(path, { id: hidden.id, text: "Peek" })).rejects.toMatchObject({ status: 409 });
});

test("comments come newest first, page by page", async () => {
  const { user, mine } = await twoClients();
  const path = `/tasks/${mine.task.id}/comments`;
  for (const text of ["a", "b", "c"]) await user.post(path, { id: crypto.randomUUID(), text });
  const first = await user.get(`${path}?limit=2`);
  const second = await user.get(`${path}?limit=2&cursor=${first.next_cursor}`);
  expect([...first.items, ...second.items].map(({ text }) => text)).toEqual(["c", "b", "a"]);
  expect(second.next_cursor).toBeNull();
});

test('"@Ann" edited to "@Ann @Bo" is one notification each', async () => {
  const { user, invite } = await agency();
  const [ann, bo] = [
    await invite("a@example.com", "user", { name: "Ann" }),
    await invite("b@example.com", "user", { name: "Bo" }),
  ];
  const task = await user.post("/tasks", { name: "Brief" });
  const { id, mentions } = await user.post(`/tasks/${task.id}/comments`, { text: "@Ann" });
  expect(mentions).toEqual([{ user_id: ann.id, text: "@Ann" }]);
  for (const text of ["@Ann @Bo", "Nobody", "@Bo @Ann @uma"]) await user.patch(`/comments/${id}`, { text });
  for (const person of [ann, bo]) expect(await titles(person)).toEqual(['uma mentioned you on "Brief"']);
  expect(await titles(user)).toEqual([]);
});

test("creator, owner, commenter and mentioned follow, and hear of comments until they unfollow", async () => {
  const { user, manager, admin, invite } = await agency();
  const bo = await invite("bo@example.com", "user");
  const path = `/tasks/${(await user.post("/tasks", { name: "Brief", owner_id: manager.id })).id}`;
  await admin.post(`${path}/comments`, { text: "@bo @mia look" });
  expect(await followersOf(user, path)).toEqual(["ada", "bo", "mia", "uma"]);
  expect(await titles(manager)).toEqual(['ada mentioned you on "Brief"', '"Brief" was assigned to you']);

  const [umaLine, boLine] = [await user.listen(), await bo.listen()];
  expect(await user.post(`${path}/unfollow`)).toMatchObject({ is_following: false });
  await admin.post(`${path}/comments`, { text: "Again" });
  expect(await titles(user)).toHaveLength(1);
  expect((await bo.all("/notifications"))[0]).toMatchObject({
    title: 'ada commented on "Brief"',
    message: "Again",
    category: "team",
  });
  await admin.patch(path, { priority: "low" });
  expect([(await umaLine.changes()).at(-1).followed, (await boLine.changes()).at(-1).followed]).toEqual([
    undefined,
    true,
  ]);

  await user.post(`${path}/follow`);
  expect(await user.post(`${path}/follow`)).toMatchObject({ is_following: true });
  expect((await user.actions(path)).filter((action) => action.endsWith("followed"))).toEqual([
    "unfollowed",
    "followed",
  ]);
});

test("nobody is told of a record that they may not read", async () => {
  const { manager, freelancer, secret, packageNamed } = await twoClients();
  const line = await freelancer.listen();
  const paths = [
    `/tasks/${secret.task.id}`,
    `/clients/${secret.client.id}`,
    `/service-packages/${(await packageNamed("Pro")).id}`,
  ];
  for (const path of paths) {
    for (const text of ["@fay", "And more"]) await manager.post(`${path}/comments`, { text });
    expect(await followersOf(manager, path)).not.toContain("fay");
  }
  await manager.patch(paths[0], { owner_id: freelancer.id });
  await line.changes();
  expect([await titles(freelancer), line.messages]).toEqual([[], []]);
});

test("comments and followers go with their record, to another client and to the trash", async () => {
  const { manager, freelancer, mine, secret } = await twoClients();
  const path = `/tasks/${mine.task.id}`;
  const { id } = await freelancer.post(`${path}/comments`, { text: "Mine" });
  const expectGone = async () => {
    for (const call of [
      () => freelancer.get(`${path}/comments`),
      () => freelancer.get(`${path}/followers`),
      () => freelancer.post(`${path}/follow`),
      () => freelancer.post(`${path}/comments`, { text: "More" }),
      () => freelancer.patch(`/comments/${id}`, { text: "Edit" }),
      () => freelancer.delete(`/comments/${id}`),
    ])
      await expect(call()).rejects.toMatchObject({ status: 404 });
  };
  await manager.patch(`/projects/${mine.project.id}`, { client_id: secret.client.id });
  await manager.post(`${path}/comments`, { text: "Now secret" });
  await expectGone();
  expect(await titles(freelancer)).toEqual([]);

  await manager.patch(`/projects/${mine.project.id}`, { client_id: mine.client.id });
  await manager.delete(`/clients/${mine.client.id}`);
  await expectGone();
  await manager.post(`/clients/${mine.client.id}/restore`);
  expect(await freelancer.all(`${path}/comments`)).toHaveLength(2);
});

test("a project's activity is its own and its tasks'", async () => {
  const { manager, freelancer, mine, secret } = await twoClients();
  const feed = async (person) =>
    (await person.all(`/projects/${mine.project.id}/activity`)).map(({ action, name }) => `${action} ${name}`);
  await manager.post(`/tasks/${mine.task.id}/comments`, { text: "Hello" });
  await manager.patch(`/tasks/${secret.task.id}`, { priority: "low" });
  const all = ["commented Mine task", "created Mine task", "created Mine project"];
  expect(await feed(freelancer)).toEqual(all);
  await manager.patch(`/tasks/${mine.task.id}`, { project_id: secret.project.id });
  expect([await feed(manager), await feed(freelancer)]).toEqual([all, ["created Mine project"]]);
  await expect(freelancer.get(`/projects/${secret.project.id}/activity`)).rejects.toMatchObject({ status: 404 });
});
