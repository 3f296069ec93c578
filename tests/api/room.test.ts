import { evictDurableObject } from "cloudflare:test";
import { expect, test, vi } from "vitest";
import { roomOf } from "../../worker/lib/signals";
import { agency, authCall } from "./support/agency";

const soon = (check) => vi.waitFor(check, { timeout: 10_000, interval: 10 });

test("each change reaches everyone who may read it, its author too", async () => {
  const { user, manager } = await agency();
  const lines = [await user.listen(), await manager.listen()];
  const { id } = await user.post("/tasks", { name: "Live" });
  await user.patch(`/tasks/${id}`, { status: "review" });
  await user.patch(`/tasks/${id}`, { priority: "low" });
  await user.delete(`/tasks/${id}`);

  const signal = {
    type: "change",
    entity: "task",
    id,
    name: "Live",
    count: 1,
    actor_id: user.id,
    requested_by: user.id,
  };
  for (const line of lines) {
    signal.followed = line === lines[0] || undefined;
    expect(await line.changes()).toEqual([
      { ...signal, action: "created", status: "todo" },
      { ...signal, action: "updated", status: "review" },
      { ...signal, action: "updated" },
      { ...signal, action: "deleted" },
    ]);
  }
});

test("263 new tasks are one signal", async () => {
  const { user, manager, packageNamed } = await agency();
  const client = await manager.post("/clients", { name: "Acme" });
  const line = await user.listen();
  await manager.post(`/clients/${client.id}/onboard`, { package_id: (await packageNamed("Professional")).id });
  expect((await line.changes()).filter(({ entity }) => entity === "task")).toMatchObject([
    { action: "created", count: 263, actor_id: null, requested_by: manager.id },
  ]);
});

test("a freelancer hears only their part of a change, also with the most clients allowed", async () => {
  const { manager, invite, packageNamed } = await agency();
  const client = await manager.post("/clients", { name: "Mine" });
  const project = await manager.post("/projects", { name: "Mine", client_id: client.id });
  const client_ids = [client.id, ...Array.from({ length: 199 }, () => crypto.randomUUID())];
  const line = await (await invite("fay@example.com", "user", { client_ids })).listen();

  const secret = await manager.post("/tasks", { name: "Secret" });
  await manager.patch(`/service-packages/${(await packageNamed("Pro")).id}`, { price: 1 });
  const mine = await manager.post("/tasks", { name: "Mine", project_id: project.id });
  await manager.post("/tasks/bulk-update", { items: [secret, mine].map(({ id }) => ({ id, priority: "low" })) });
  await manager.patch(`/tasks/${mine.id}`, { name: "Secret now", project_id: null });

  expect((await line.changes()).map(({ action, name, count }) => `${action} ${name} ${count}`)).toEqual([
    "created Mine 1",
    "updated Mine 1",
    "deleted Mine 1",
  ]);
});

test("a ticket is needed, and lasts 30 seconds", async () => {
  const { user, fetch, clock } = await agency();
  const open = async (ticket) =>
    (await fetch(`/api/v1/live?ticket=${ticket}`, { headers: { Upgrade: "websocket" } })).status;
  const { ticket } = await user.post("/live/tickets");
  expect([await open(""), await open(`${ticket}x`), await open(user.session.access_token)]).toEqual([401, 401, 401]);
  await expect(user.get(`/live?ticket=${ticket}`)).rejects.toMatchObject({ status: 426 });
  clock.advance(31);
  expect(await open(ticket)).toBe(401);
});

test("presence tells who is on which page, and who has left", async () => {
  const { user, manager } = await agency();
  const uma = await user.listen("/tasks");
  await soon(() =>
    expect(uma.messages).toContainEqual({ type: "presence", people: [expect.objectContaining({ user_name: "uma" })] }),
  );
  const mia = await manager.listen("/projects");
  await soon(() =>
    expect(uma.messages.at(-1)).toMatchObject({
      type: "presence_update",
      person: { user_id: manager.id, page: "/projects" },
    }),
  );
  const { connection_id } = uma.messages.at(-1).person;

  for (const nonsense of ["{", '{"type":"change"}', "x".repeat(5000)]) mia.socket.send(nonsense);
  mia.socket.close();
  await soon(() => expect(uma.messages.at(-1)).toEqual({ type: "presence_leave", connection_id }));
  expect(await uma.changes()).toEqual([]);
});

test("presence tells who has a record open, and a freelancer only of their own", async () => {
  const { user, manager, invite } = await agency();
  const fay = await (await invite("fay@example.com", "user", { client_ids: [] })).listen("/tasks");
  const [uma, mia] = [await user.listen("/clients"), await manager.listen()];
  const record_id = crypto.randomUUID();
  mia.socket.send(JSON.stringify({ type: "presence", page: "/tasks", record_id }));
  const miaIn = (line) => line.messages.findLast(({ person }) => person?.user_id === manager.id)?.person;
  await soon(() =>
    expect(miaIn(uma)).toMatchObject({ user_name: "mia", page: "/tasks", record_id, cursor_position: null }),
  );
  await soon(() => expect(miaIn(fay)).toMatchObject({ page: "/tasks", record_id: null }));

  fay.socket.send(JSON.stringify({ type: "presence", page: "/projects", record_id }));
  await soon(() =>
    expect(fay.messages.at(-1).people).toContainEqual(
      expect.objectContaining({ user_id: manager.id, page: null, record_id }),
    ),
  );
});

test("a cursor goes only to the others on the same page, and is not kept", async () => {
  const { user, manager, admin } = await agency();
  const lines = [await user.listen("/tasks"), await manager.listen("/tasks"), await admin.listen("/clients")];
  for (const line of lines) await soon(() => expect(line.messages).not.toEqual([]));
  const cursors = (line) => line.messages.filter(({ type }) => type === "cursor").map(({ person }) => person);
  for (const cursor_position of [{ x: "left" }, { x: 10, y: 20.5 }])
    lines[0].socket.send(JSON.stringify({ type: "cursor", cursor_position }));
  await soon(() =>
    expect(cursors(lines[1])).toMatchObject([{ user_id: user.id, cursor_position: { x: 10, y: 20.5 } }]),
  );
  for (const line of lines) await line.changes();
  expect([cursors(lines[0]), cursors(lines[2])]).toEqual([[], []]);

  const late = await admin.listen("/tasks");
  await soon(() =>
    expect(late.messages.at(-1).people).toContainEqual(
      expect.objectContaining({ user_id: user.id, cursor_position: null }),
    ),
  );
});

test("sockets and their rights outlive the room's hibernation", async () => {
  const { user, manager, invite, bindings } = await agency();
  const [staff, freelancer] = [
    await user.listen("/tasks"),
    await (await invite("fay@example.com", "user", { client_ids: [] })).listen(),
  ];
  await staff.changes();
  await evictDurableObject(roomOf(bindings));
  await manager.post("/tasks", { name: "After the nap" });
  expect((await staff.changes()).at(-1)).toMatchObject({ name: "After the nap" });
  expect(await freelancer.changes()).toEqual([]);
});

test("a change of role, deactivation and sign-out each close the person's sockets", async () => {
  const world = await agency();
  const { admin, user, manager } = world;
  const lines = [await user.listen(), await manager.listen(), await admin.listen()];
  await admin.patch(`/members/${user.id}`, { role: "manager" });
  await admin.post(`/members/${manager.id}/deactivate`);
  await soon(() => expect(lines.map(({ closedWith }) => closedWith)).toEqual([4001, 4001, undefined]));
  await authCall(world, "/logout", undefined, admin.session.access_token);
  await soon(() => expect(lines[2].closedWith).toBe(4001));
});

test("cron closes a socket whose heartbeat has stopped", async () => {
  const { user, cron, clock } = await agency();
  const [beating, listening] = [await user.listen(), await user.listen()];
  await beating.changes();
  clock.now = new Date(Date.now() + 200_000);
  await cron();
  await soon(() => expect([beating.closedWith, listening.closedWith]).toEqual([1001, undefined]));
});

test("writes succeed while the room is down", async () => {
  const { user, bindings } = await agency();
  bindings.ROOM = { getByName: () => ({ announce: () => Promise.reject(new Error("The room is down")) }) };
  await user.post("/tasks", { name: "Still saved" });
  expect(await user.names("/tasks")).toEqual(["Still saved"]);
});
