import { expect, test } from "vitest";
import { faultIn, timedAgency } from "./support/time";

async function textOf(person, paths) {
  const answers = [];
  for (const path of paths) answers.push(await (await person.raw("GET", path)).text());
  return answers.join("\n");
}

test("a user sees only their own time, without rates, and a manager sees no cost rate", async () => {
  const { admin, manager, user, freelancer, mine, secret, log } = await timedAgency();
  const lines = { user: await user.listen(), manager: await manager.listen() };
  const own = await log(manager, 30, { name: "Work of mine", member_id: user.id });
  const [theirs, binned] = [
    await log(manager, 40, { name: "Work apart" }),
    await log(freelancer, 50, { name: "Work apart too" }),
  ];
  await freelancer.delete(`/time-entries/${binned.id}`);
  const cost = await admin.post("/cost-rates", { member_id: user.id, amount: 432_109, from_date: "2026-01-01" });
  await admin.post("/cost-rates/apply", { date_from: "2026-01-01" });
  await manager.post("/billing-rates", { amount: 765_401, from_date: "2026-01-01" });
  await manager.post("/billing-rates/apply", { date_from: "2026-01-01", replace: true });

  const paths = [
    ...["", "?format=csv", "?q=work", "?deleted=true", "/totals", "/groups?by=member_id"].map(
      (end) => `/time-entries${end}`,
    ),
    ...[own, theirs, binned].flatMap(({ id }) => [`/time-entries/${id}`, `/time-entries/${id}/history`]),
    ...["/timesheet", "/search?q=work", "/trash", "/billing-rates", "/cost-rates", "/workspace/history"],
    `/projects/${mine.project.id}/activity`,
  ];
  const seenBy = async (name, person) => (await textOf(person, paths)) + JSON.stringify(await lines[name].changes());
  const [asUser, asManager] = [await seenBy("user", user), await seenBy("manager", manager)];
  expect(asUser).not.toMatch(/apart|billing_rate|cost_|amounts|765401|7654\.01|432109|4321\.09/);
  expect(asManager).not.toMatch(/cost_|"costs"|432109|4321\.09/);
  expect(asManager).toContain("7654.01");
  expect(await textOf(admin, paths)).toContain("4321.09");
  expect(await user.get("/time-entries/totals")).toEqual({
    count: 1,
    minutes: 30,
    billable_minutes: 30,
    is_capped: false,
  });
  expect((await user.get("/search?q=work")).items).toMatchObject([{ id: own.id }]);
  expect((await lines.user.changes()).map(({ id }) => id)).toEqual([own.id, own.id, own.id]);

  for (const [person, status, method, path, body] of [
    [user, 404, "PATCH", `/time-entries/${theirs.id}`, { minutes: 1 }],
    [user, 404, "DELETE", `/time-entries/${theirs.id}`],
    [user, 409, "POST", "/time-entries", { id: theirs.id, minutes: 1 }],
    [user, 403, "POST", "/time-entries", { member_id: manager.id, minutes: 1 }],
    [user, 403, "PATCH", `/time-entries/${own.id}`, { member_id: manager.id }],
    [user, 403, "PUT", "/timesheet/cell", { member_id: manager.id, date: "2027-01-15", minutes: 1 }],
    [user, 403, "GET", `/timesheet?member_id=${manager.id}`],
    [user, 403, "GET", "/time-entries?has_rate=true"],
    [user, 403, "GET", "/time-entries/totals?currency=USD"],
    [user, 403, "GET", "/time-entries/groups?by=invoice_id"],
    [manager, 403, "GET", "/time-entries?has_cost_rate=true"],
    [manager, 422, "GET", "/time-entries?sort=cost_rate"],
    [manager, 404, "DELETE", `/billing-rates/${cost.id}`],
    [user, 200, "DELETE", `/time-entries/${own.id}`],
  ])
    expect((await person.raw(method, path, JSON.stringify(body))).status, `${method} ${path}`).toBe(status);

  await expect(log(freelancer, 5, { task_id: secret.task.id })).rejects.toMatchObject(faultIn("task_id"));
  await expect(freelancer.post("/timer/start")).rejects.toMatchObject(faultIn("client_id"));
});

test("a member who was turned away is for admins alone", async () => {
  const { admin, manager } = await timedAgency();
  const { id } = await admin.post("/members", { email: "wanda@example.com", role: "user", send_mail: false });
  const line = await manager.listen();
  await admin.post(`/members/${id}/deactivate`);
  await admin.patch(`/members/${id}`, { name: "Wanda Unwanted" });

  const paths = ["/members", "/members?format=csv", `/members/${id}`, `/members/${id}/history`, "/search?q=wanda"];
  expect(await textOf(manager, paths)).not.toContain("wanda");
  expect(await line.changes()).toMatchObject([{ id, action: "deleted", name: "wanda" }]);
  for (const path of paths) expect(await textOf(admin, [path])).toContain("Wanda Unwanted");
});
