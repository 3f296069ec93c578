import { expect, test } from "vitest";
import { agency } from "./support/agency";
import { twoClients } from "./support/two-clients";
import { refusing } from "./support/work";

const monday = { weekday: 1, time: "09:00", channel: "instagram", format: "post", theme: "Tip" };

test("a weekly post stays at 09:00 in Berlin when summer time begins, and filling again doubles nothing", async () => {
  const { manager, user } = await agency();
  const client = await manager.post("/clients", { name: "Café", time_zone: "Europe/Berlin" });
  const template = await manager.post("/plan-templates", { name: "Mondays", slots: [monday] });
  const fill = (more) =>
    user.post(`/plan-templates/${template.id}/fill`, { client_id: client.id, month: "2027-03", ...more });

  const preview = await fill({ dry_run: true });
  expect(preview).toMatchObject({ plan_id: null, time_zone: "Europe/Berlin", slots: { length: 5 } });
  expect(await user.all("/content-plans")).toEqual([]);

  await Promise.all([fill(), fill()]);
  const plans = await user.all("/content-plans");
  expect(plans).toMatchObject([
    { name: "Café - March 2027", end_date: "2027-03-31", post_count: 5, content_types: ["post"] },
  ]);
  const slots = await user.all(`/posts?plan_id=${plans[0].id}`);
  expect(slots.map(({ publish_at }) => publish_at)).toEqual(preview.slots.map(({ publish_at }) => publish_at));
  expect(slots.slice(3)).toMatchObject([
    { name: "Tip", status: "planned", publish_at: "2027-03-22T08:00:00.000Z" },
    { name: "Tip", status: "planned", publish_at: "2027-03-29T07:00:00.000Z" },
  ]);

  await user.patch(`/posts/${slots[0].id}`, { publish_at: "2027-03-02T08:00:00Z" });
  await user.delete(`/posts/${slots[1].id}`);
  expect((await fill()).slots.map(({ outcome }) => outcome)).toEqual(["kept", "created", "kept", "kept", "kept"]);

  await user.patch(`/posts/${slots[0].id}`, { caption: "Hello", status: "published" });
  await user.patch(`/posts/${slots[2].id}`, { caption: "Hello" });
  expect(await user.get(`/content-plans/${plans[0].id}`)).toMatchObject({
    post_count: 5,
    published_count: 1,
    progress: 25,
  });
  expect(await user.names("/content-plans?overlaps_from=2027-03-31&overlaps_to=2027-04-30")).toHaveLength(1);
  expect(await user.names("/content-plans?overlaps_from=2027-04-01")).toEqual([]);
  await user.post("/posts", { client_id: client.id, channel: "x", name: "Loose" });
  expect(await user.names("/posts?in_current_plan=true")).toHaveLength(5);
  expect(await user.names("/posts?in_current_plan=false")).toEqual(["Loose"]);
  await expect(fill({ month: "2026-03" })).rejects.toMatchObject(refusing("month"));
});

test("plans, templates and links refuse what does not fit, and keep to a freelancer's clients", async () => {
  const { manager, user, freelancer, mine, secret } = await twoClients();
  const planOf = ({ client }, more) =>
    manager.post("/content-plans", { name: "Spring", client_id: client.id, ...more });
  const [own, hidden] = [await planOf(mine, { budget: 5000, start_date: "2027-01-31" }), await planOf(secret)];
  expect(own).toMatchObject({ end_date: "2027-02-27", status: "planned", progress: 0 });
  expect(await freelancer.all("/content-plans")).toEqual([expect.not.objectContaining({ budget: 5000 })]);
  await expect(planOf(mine, { project_id: secret.project.id })).rejects.toMatchObject(refusing("project_id"));
  await expect(planOf(mine, { end_date: "2020-01-01" })).rejects.toMatchObject(refusing("end_date"));

  await expect(user.post("/plan-templates", { name: "Mine", slots: [monday] })).rejects.toMatchObject({ status: 403 });
  await expect(manager.post("/plan-templates", { name: "Twice", slots: [monday, monday] })).rejects.toMatchObject(
    refusing("slots.1.time"),
  );
  const [template] = await freelancer.all("/plan-templates");
  const fill = (json) => freelancer.post(`/plan-templates/${template.id}/fill`, json);
  await expect(fill({ plan_id: hidden.id, dry_run: true })).rejects.toMatchObject(refusing("plan_id"));
  await expect(fill({ client_id: secret.client.id, month: "2027-03" })).rejects.toMatchObject(refusing("client_id"));
  await expect(fill({ plan_id: (await planOf(mine, { end_date: "2999-01-01" })).id })).rejects.toMatchObject(
    refusing("plan_id"),
  );
  expect((await fill({ plan_id: own.id })).slots).toHaveLength(20);

  const [post] = await freelancer.all("/posts");
  await expect(manager.post(`/posts/${post.id}/tasks`, { task_id: secret.task.id })).rejects.toMatchObject(
    refusing("task_id"),
  );
  await freelancer.post(`/posts/${post.id}/tasks`, { task_id: mine.task.id });
  expect((await freelancer.get(`/tasks/${mine.task.id}/posts`)).items).toMatchObject([
    { post_id: post.id, task_name: "Mine task" },
  ]);
  await manager.patch(`/tasks/${mine.task.id}`, { project_id: secret.project.id });
  expect((await freelancer.get(`/posts/${post.id}/tasks`)).items).toEqual([]);
  await manager.delete(`/posts/${post.id}/tasks/${mine.task.id}`);
  expect((await manager.get(`/posts/${post.id}/tasks`)).items).toEqual([]);
});
