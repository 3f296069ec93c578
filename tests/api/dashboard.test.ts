import { expect, test } from "vitest";
import { agency } from "./support/agency";
import { line } from "./support/invoices";
import { fillTasks } from "./support/many-tasks";
import { retainerAgency } from "./support/retainers";
import { twoClients } from "./support/two-clients";

const namesIn = ({ items }) => items.map(({ name }) => name);

async function pinned(person, name, definition, more = {}) {
  const report = await person.post("/custom-reports", { name, definition, ...more });
  await person.put(`/custom-reports/${report.id}/pin`);
  return report;
}

test("each role gets what needs it today, and each count lists its records", async () => {
  const { admin, manager, user, freelancer, mine, secret, measure } = await twoClients();
  // At 10:00 UTC on 15 January it is still the 14th there.
  await admin.patch("/workspace", { time_zone: "Pacific/Pago_Pago" });
  const task = (name, due_date, more = {}) =>
    manager.post("/tasks", { name, due_date, owner_id: user.id, project_id: secret.project.id, ...more });
  await task("Later", "2027-01-15");
  await task("Today", "2027-01-14");
  await task("Late", "2027-01-13");
  await task("Finished", "2027-01-13", { status: "done" });
  await task("Not theirs", "2027-01-14", { owner_id: manager.id });
  await manager.post("/activities", { name: "Pitch", date: "2027-01-20", attendee_ids: [user.id] });
  await manager.post("/activities", { name: "Far off", date: "2027-01-21", attendee_ids: [user.id] });
  const post = (name, { client }, publish_at) =>
    manager.post("/posts", { name, client_id: client.id, channel: "x", caption: name, publish_at });
  await post("Missed", mine, "2027-01-10T12:00:00Z");
  await post("Mine soon", mine, "2027-01-21T10:59:00Z");
  await post("Mine too late", mine, "2027-01-21T11:00:00Z");
  await manager.post(`/posts/${(await post("Secret soon", secret, "2027-01-16T12:00:00Z")).id}/request-approval`);
  await manager.post("/deals", { name: "Secret deal", value: 700 });
  for (const [currency, due_date] of [
    ["USD", "2027-01-13"],
    ["USD", "2027-01-14"],
    ["JPY", "2027-01-13"],
  ]) {
    const values = { client_id: mine.client.id, currency, issue_date: "2026-12-31", due_date, lines: [line(1000)] };
    await manager.post(`/invoices/${(await manager.post("/invoices", values)).id}/issue`);
  }

  expect((await manager.get("/dashboard")).first_steps.has_billing_address).toBe(false);
  await manager.patch("/billing-settings", { address: "Quay 4" });
  expect((await manager.get("/dashboard")).first_steps.has_billing_address).toBe(true);

  const ofUser = await user.get("/dashboard");
  expect(namesIn(ofUser.my_tasks)).toEqual(["Late", "Today", "Later"]);
  expect(namesIn(ofUser.my_meetings)).toEqual(["Pitch"]);
  expect(namesIn(ofUser.approvals)).toEqual(["Secret soon"]);
  expect(namesIn(ofUser.posts_going_out)).toEqual(["Secret soon", "Mine soon"]);
  expect(namesIn(ofUser.projects_at_risk)).toEqual(["Secret project"]);
  expect(ofUser.pipeline).toMatchObject([{ phase: "lead", count: 1, value: 700 }]);
  for (const [part, path, names] of [
    ["overdue_tasks", "/tasks", ["Late"]],
    ["tasks_due_today", "/tasks", ["Today"]],
    ["posts_due", "/posts", ["Missed"]],
  ]) {
    expect(ofUser[part].count).toBe(1);
    expect(await user.names(`${path}?${new URLSearchParams(ofUser[part].filters)}`)).toEqual(names);
  }
  expect(ofUser.changes[0]).toMatchObject({ entity: "deal", action: "created", name: "Secret deal", count: 1 });
  expect(JSON.stringify(ofUser)).not.toMatch(/"money"|invoice|pending_members/);

  const { money, changes } = await manager.get("/dashboard");
  expect(money.standing).toMatchObject([
    { currency: "JPY", outstanding: 1000, overdue: 1000 },
    { currency: "USD", outstanding: 2000, outstanding_count: 2, overdue: 1000, overdue_count: 1 },
  ]);
  expect(money.months).toContainEqual({ month: "2026-12", currency: "USD", invoiced: 2000, collected: 0 });
  expect(changes[0]).toMatchObject({ entity: "invoice", count: 3 });

  const ofFreelancer = await freelancer.get("/dashboard");
  expect(namesIn(ofFreelancer.posts_going_out)).toEqual(["Mine soon"]);
  expect(namesIn({ items: ofFreelancer.changes })).toContain("Mine too late");
  expect(JSON.stringify(ofFreelancer)).not.toMatch(/Secret|Internal|pipeline|my_meetings|"money"/);
  expect((await measure(() => admin.get("/dashboard"))).trips).toBe(2);
});

test("a retainer is behind while its month runs ahead of what it has delivered", async () => {
  const { manager, user, start, tick, months, large } = await retainerAgency();
  const retainer = await start({ package_id: large.id, carry_over: true });
  const behind = async () =>
    (await user.get("/dashboard")).retainers_behind.items.flatMap((month) => month.deliverables);
  expect(await behind()).toEqual([]);
  await tick("2027-04-21");
  expect(await behind()).toEqual([{ kind: "post", owed: 3, delivered: 0 }]);
  await manager.post(`/work-periods/${(await months(retainer))[0].id}/deliveries`, { kind: "post", quantity: 2 });
  expect(await behind()).toEqual([]);
  await tick("2027-05-20");
  expect(await behind()).toEqual([{ kind: "post", owed: 4, delivered: 0 }]);
  expect((await manager.get("/dashboard")).money.standing).toMatchObject([{ recurring: 150_000 }]);
});

test("pinned reports come with the dashboard, six at most, and one that cannot be shown spoils nothing", async () => {
  const { manager, user, measure } = await twoClients();
  const tasks = await pinned(user, "Tasks", { entity: "task" });
  const money = await pinned(manager, "Money", { entity: "invoice" }, { sharing: "team" });
  await user.put(`/custom-reports/${money.id}/pin`);
  expect((await user.get("/dashboard")).pinned_reports).toMatchObject([
    { report: { name: "Tasks" }, figures: { totals: [{ value: 3 }] }, problem: null },
    { report: { name: "Money" }, figures: null, problem: "Your role has no access to invoices." },
  ]);
  for (const name of "ABCD") await pinned(user, name, { entity: "project", group_by: "status" });
  expect((await measure(() => user.get("/dashboard"))).trips).toBe(3);
  await user.put(`/custom-reports/${tasks.id}/pin`);
  await expect(pinned(user, "Seventh", { entity: "task" })).rejects.toMatchObject({ code: "too_many_pins" });

  await manager.patch(`/custom-reports/${money.id}`, { sharing: "private" });
  await pinned(user, "Sixth", { entity: "task" });
  await user.delete(`/custom-reports/${tasks.id}/pin`);
  const shown = (await user.get("/dashboard")).pinned_reports.map(({ report }) => report.name);
  expect(shown).toEqual(["A", "B", "C", "D", "Sixth"]);
  expect(await user.names("/custom-reports?pinned=true")).toEqual(shown);
});

test("the dashboard reads no more tasks among 24,000 than among 12,000", async () => {
  const world = await agency();
  const { user, measure } = world;
  const report = await pinned(user, "By status", { entity: "task", group_by: "status" });
  const rowsAmong = async (from, total) => {
    await fillTasks(world, from, total);
    return (await measure(() => user.get("/dashboard"))).rowsRead;
  };
  const [fewer, more] = [await rowsAmong(0, 12_000), await rowsAmong(12_000, 24_000)];
  // What is left to grow: the 120 further open projects, and a count on its way to the cap.
  expect(more - fewer).toBeLessThan(600);
  expect(await user.get("/dashboard")).toMatchObject({
    my_tasks: { count: 1000, count_is_capped: true },
    pinned_reports: [{ figures: null, problem: null }],
  });
  expect((await user.get(`/custom-reports/${report.id}/figures`)).totals).toMatchObject([{ value: 24_000 }]);
});
