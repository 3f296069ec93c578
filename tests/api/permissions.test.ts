import { expect, test } from "vitest";
import { agency, callerOf } from "./support/agency";
import { twoClients } from "./support/two-clients";

const forbidden = { status: 403 };
const notFound = { status: 404 };

test("without a token there is only health and the API's description", async () => {
  const nobody = callerOf(await agency());
  expect(await nobody.get("/health")).toEqual({ status: "ok" });
  await expect(nobody.get("/tasks")).rejects.toMatchObject({ status: 401 });
  await expect(nobody.post("/live/tickets")).rejects.toMatchObject({ status: 401 });
});

test("services belong to managers, members and settings to admins", async () => {
  const { user, manager, admin, packageNamed } = await agency();
  const { id } = await packageNamed("Pro");
  await expect(user.patch(`/service-packages/${id}`, { price: 1 })).rejects.toMatchObject(forbidden);
  await expect(user.post("/service-packages", { category: "X", name: "Y" })).rejects.toMatchObject(forbidden);
  await expect(user.delete(`/service-packages/${id}`)).rejects.toMatchObject(forbidden);
  await expect(manager.post("/members", { email: "x@example.com", role: "user" })).rejects.toMatchObject(forbidden);
  await expect(manager.patch(`/members/${manager.id}`, { role: "admin" })).rejects.toMatchObject(forbidden);
  await expect(manager.patch("/workspace", { currency: "EUR" })).rejects.toMatchObject(forbidden);

  await admin.patch(`/members/${user.id}`, { role: "manager" });
  expect(await user.patch(`/service-packages/${id}`, { price: 1 })).toMatchObject({ price: 1 });
});

test("the role is the highest of a person's rows, and user without any", async () => {
  const { user, manager, bindings } = await agency();
  await bindings.DB.prepare("insert into user_roles values (?1, 'admin'), (?1, 'manager')").bind(user.id).run();
  await bindings.DB.prepare("delete from user_roles where user_id = ?").bind(manager.id).run();
  expect([(await user.get("/me")).role, (await manager.get("/me")).role]).toEqual(["admin", "user"]);
});

test("a user deletes only their own records, and nobody else's along with them", async () => {
  const { user, manager } = await agency();
  const project = await user.post("/projects", { name: "Uma's" });
  const theirs = await manager.post("/tasks", { name: "Mia's", project_id: project.id });
  await expect(user.delete(`/tasks/${theirs.id}`)).rejects.toMatchObject(forbidden);
  await expect(user.delete(`/projects/${project.id}`)).rejects.toMatchObject(forbidden);
  await manager.delete(`/tasks/${theirs.id}`);
  expect((await user.delete(`/projects/${project.id}`)).deleted_at).not.toBeNull();
});

test("a freelancer sees only their clients' records, by any way in", async () => {
  const { freelancer, secret } = await twoClients();
  expect(await freelancer.names("/clients")).toEqual(["Mine"]);
  expect(await freelancer.names("/projects")).toEqual(["Mine project"]);
  expect(await freelancer.names("/tasks?q=task")).toEqual(["Mine task"]);
  expect(await freelancer.names(`/tasks?project_id=${secret.project.id}`)).toEqual([]);
  expect(JSON.stringify(await freelancer.get("/tasks/groups?by=project_id"))).not.toContain("Secret");
  expect(await (await freelancer.raw("GET", "/tasks?format=csv")).text()).not.toContain("Secret");
  await expect(freelancer.get(`/tasks/${secret.task.id}`)).rejects.toMatchObject(notFound);
  await expect(freelancer.get(`/tasks/${secret.task.id}/history`)).rejects.toMatchObject(notFound);
  await expect(freelancer.patch(`/clients/${secret.client.id}`, { name: "Mine now" })).rejects.toMatchObject(notFound);
  await expect(freelancer.post("/projects", { id: secret.project.id, name: "Peek" })).rejects.toMatchObject({
    status: 409,
  });
  await expect(freelancer.get("/service-packages")).rejects.toMatchObject(forbidden);
});

test("a freelancer can put nothing outside their clients", async () => {
  const { freelancer, mine, secret } = await twoClients();
  const refused = { status: 422, fields: { project_id: expect.any(String) } };
  await expect(freelancer.post("/tasks", { name: "X", project_id: secret.project.id })).rejects.toMatchObject(refused);
  await expect(freelancer.post("/tasks", { name: "X" })).rejects.toMatchObject(refused);
  await expect(freelancer.patch(`/tasks/${mine.task.id}`, { project_id: null })).rejects.toMatchObject(refused);
  await expect(freelancer.post(`/tasks/${mine.task.id}/move`, { after_id: secret.task.id })).rejects.toMatchObject({
    status: 422,
  });
  expect(await freelancer.post("/tasks", { name: "X", project_id: mine.project.id })).toMatchObject({
    client_name: "Mine",
  });
});

test("a freelancer learns no price, and nothing of where a record came from", async () => {
  const { freelancer, manager, mine, secret } = await twoClients();
  const path = `/projects/${mine.project.id}`;
  await manager.patch(path, { budget: 7777 });
  await manager.patch(`/tasks/${secret.task.id}`, { name: "Handed over", project_id: mine.project.id });
  await manager.patch(`/tasks/${secret.task.id}`, { priority: "low" });
  const seen = [
    await freelancer.get(path),
    await freelancer.all("/projects"),
    await freelancer.patch(path, { priority: "high" }),
    await freelancer.get(`${path}/history`),
    await freelancer.get(`/tasks/${secret.task.id}/history`),
    await (await freelancer.raw("GET", "/projects?format=csv")).text(),
  ];
  expect(JSON.stringify(seen)).not.toMatch(/budget|Secret project|"Secret"/);
  await expect(freelancer.patch(path, { budget: 1 })).rejects.toMatchObject(forbidden);
  await expect(freelancer.patch(path, { name: "N", expected: { budget: 7777 } })).rejects.toMatchObject(forbidden);
});
