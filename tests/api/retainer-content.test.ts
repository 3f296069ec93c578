import { expect, test } from "vitest";
import { callerOf } from "./support/agency";
import { retainerAgency } from "./support/retainers";

function postsPackage(name, price, quantity) {
  const step = (name, done_when, more) => ({
    key: name,
    name,
    team: "Content",
    serves: { kind: "post", done_when },
    ...more,
  });
  return {
    category: "LinkedIn Management",
    name,
    price,
    deliverables: [{ kind: "post", quantity }],
    task_templates: [
      step("Shoot", "approved"),
      step("Write", "approved", { quantity, days_from_start: 2, spacing_days: 7 }),
      step("Publish", "published", { quantity, days_from_start: 5, spacing_days: 7 }),
    ],
  };
}

async function contentAgency() {
  const world = await retainerAgency();
  const { manager, user, client } = world;
  const two = await manager.post("/service-packages", postsPackage("Two", 10_000, 2));
  const onboard = ({ id }) => manager.post(`/clients/${client.id}/onboard`, { package_id: id });
  const project = await onboard(two);
  const [retainer] = await manager.all("/subscriptions");
  const plans = () => user.all("/content-plans?sort=start_date");
  return {
    ...world,
    ...{ two, project, retainer, onboard, plans },
    slots: async (month = 0) => user.all(`/posts?plan_id=${(await plans())[month].id}`),
    tasksOf: async ({ id }) => (await user.get(`/posts/${id}/tasks`)).items.map(({ task_name }) => task_name),
    done: async () => (await user.names(`/tasks?project_id=${project.id}&status=done`)).sort(),
    delivered: async () => (await world.months(retainer)).map(({ deliverables }) => deliverables[0]?.delivered),
    move: ({ id }, status) =>
      user.patch(`/posts/${id}`, { status, ...(status === "approved" && { caption: "Hello" }) }),
  };
}

test("approving and publishing complete a month's tasks, and a post counts once for as long as it is out", async () => {
  const { manager, user, plans, slots, tasksOf, done, delivered, move, project, measure } = await contentAgency();
  const [plan] = await plans();
  expect(plan).toMatchObject({ project_id: project.id, start_date: "2027-04-01", end_date: "2027-04-30" });
  const [first, second] = await slots();
  expect(first).toMatchObject({ name: "Post 1", channel: "linkedin", publish_at: "2027-04-06T10:00:00.000Z" });
  expect(await tasksOf(second)).toEqual(["Shoot", "Write 2", "Publish 2"]);

  await user.patch(`/posts/${first.id}`, { other_channels: [{ channel: "x" }, { channel: "facebook" }] });
  expect((await measure(() => move(first, "approved"))).trips).toBeLessThanOrEqual(3);
  expect(await done()).toEqual(["Write 1"]);
  await Promise.all([move(first, "published"), move(first, "published"), move(second, "approved")]);
  expect(await done()).toEqual(["Publish 1", "Shoot", "Write 1", "Write 2"]);
  expect(await user.get(`/projects/${project.id}`)).toMatchObject({ done_count: 4 });
  expect(await delivered()).toEqual([1]);

  await move(first, "approved");
  expect(await done()).toEqual(["Shoot", "Write 1", "Write 2"]);
  expect(await delivered()).toEqual([0]);
  await move(first, "published");
  for (const path of [`/posts/${first.id}`, `/content-plans/${plan.id}`]) {
    await manager.delete(path);
    expect(await delivered(), path).toEqual([0]);
    await manager.post(`${path}/restore`);
    expect(await delivered(), path).toEqual([1]);
  }
});

test("two posts that are approved at once complete the task that they share", async () => {
  const { slots, move, done } = await contentAgency();
  await Promise.all((await slots()).map((slot) => move(slot, "approved")));
  expect(await done()).toEqual(["Shoot", "Write 1", "Write 2"]);
});

test("a client's approval completes the task, without a session", async () => {
  const { user, slots, done, fetch } = await contentAgency();
  const [{ id }] = await slots();
  await user.patch(`/posts/${id}`, { caption: "Hello" });
  const { review_url, version } = await user.post(`/posts/${id}/request-approval`);
  const answer = { post_id: id, version, kind: "approval", name: "Cleo" };
  await callerOf({ fetch }).post(`/reviews/${review_url.split("/").at(-1)}/answers`, answer);
  expect(await done()).toEqual(["Write 1"]);
});

test("a post outside any plan counts if exactly one month fits", async () => {
  const { manager, user, client, delivered, start } = await contentAgency();
  const publish = (format) =>
    user.post("/posts", { client_id: client.id, channel: "instagram", caption: "Hello", format, status: "published" });
  await publish("carousel");
  await publish("reel");
  expect(await delivered()).toEqual([1]);

  const other = await start();
  await manager.post(`/subscriptions/${other.id}/renew`);
  await publish("post");
  expect(await delivered()).toEqual([1]);
});

test("each month gets its slots once; an upgrade adds the missing ones, and a pause takes the untouched", async () => {
  const { manager, user, retainer, plans, slots, tasksOf, tick } = await contentAgency();
  await Promise.all([tick("2027-04-20"), tick("2027-04-20")]);
  expect(await plans()).toMatchObject([{ post_count: 2 }, { post_count: 2, start_date: "2027-05-01" }]);

  const three = await manager.post("/service-packages", postsPackage("Three", 20_000, 3));
  const change = (verb, json) => manager.post(`/subscriptions/${retainer.id}/${verb}`, json);
  await change("change", { package_id: three.id, from_date: "2027-04-20" });
  expect(await plans()).toMatchObject([{ post_count: 3 }, { post_count: 3 }]);
  expect(await tasksOf((await slots())[2])).toEqual(["Shoot", "Write 3", "Publish 3"]);

  await change("pause", { from_date: "2027-05-01" });
  expect(await plans()).toHaveLength(1);
  await change("cancel-change", { from_date: "2027-05-01" });
  const [, begun] = await slots(1);
  await user.patch(`/posts/${begun.id}`, { caption: "Begun" });
  await change("pause", { from_date: "2027-05-01" });
  expect(await slots(1)).toMatchObject([{ id: begun.id }]);
  await change("cancel-change", { from_date: "2027-05-01" });
  expect(await Promise.all((await slots(1)).map(tasksOf))).toEqual(
    [1, 2, 3].map((number) => ["Shoot", `Write ${number}`, `Publish ${number}`]),
  );
});

test("a template takes a retainer's open slots first, and they keep their tasks", async () => {
  const { manager, user, plans, slots, tasksOf } = await contentAgency();
  const rhythm = [{ weekday: 2, time: "08:30", channel: "linkedin", format: "carousel", theme: "Method" }];
  const template = await manager.post("/plan-templates", { name: "Tuesdays", slots: rhythm });
  const [{ id: plan_id }] = await plans();
  const fill = async () =>
    (await user.post(`/plan-templates/${template.id}/fill`, { plan_id })).slots.map(({ outcome }) => outcome);
  expect(await fill()).toEqual(["reused", "reused", "created", "created"]);
  expect(await fill()).toEqual(["kept", "kept", "kept", "kept"]);
  const filled = await slots();
  expect(filled).toHaveLength(4);
  expect(filled[1]).toMatchObject({ name: "Method", format: "carousel", publish_at: "2027-04-13T08:30:00.000Z" });
  expect(await tasksOf(filled[1])).toEqual(["Shoot", "Write 2", "Publish 2"]);
});

test("onboarding again after the project was deleted gives the same slots their new tasks", async () => {
  const { manager, project, two, onboard, plans, slots, tasksOf } = await contentAgency();
  await manager.delete(`/projects/${project.id}`);
  const again = await onboard(two);
  expect(await plans()).toMatchObject([{ project_id: again.id, post_count: 2 }]);
  expect(await tasksOf((await slots())[0])).toEqual(["Shoot", "Write 1", "Publish 1"]);
});
