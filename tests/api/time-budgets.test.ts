import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { timeLimits } from "../../db/model/time-tracking";
import { faultIn, timedAgency } from "./support/time";

/** Entries of 30 minutes at 90.00, over the 400 days up to today. */
function addEntries(count, member, { task, project, client }) {
  return env.DB.prepare(
    `with recursive n(i) as (select 1 union all select i + 1 from n where i < ?)
    insert into time_entries (id, name, search_text, created_at, updated_at, member_id, task_id, project_id, client_id, date, minutes, billing_rate, currency)
    select printf('%036d', i), 'Editing', 'editing', '', '', ?, ?, ?, ?, date('2027-01-15', -(i % 400) || ' days'), 30, 9000, 'USD' from n`,
  )
    .bind(count, member.id, task.id, project.id, client.id)
    .run();
}

test("a colleague's 10,000 entries cost a person's own time nothing, and the chore little", async () => {
  const { manager, user, mine, secret, log, measure, cron } = await timedAgency();
  await log(user, 30, { name: "Editing" });
  const draft = await manager.post("/invoices", { client_id: mine.client.id });
  const work = {
    offer: () => manager.get(`/invoices/${draft.id}/unbilled-time`),
    list: () => user.get("/time-entries"),
    totals: () => user.get("/time-entries/totals"),
    search: () => user.get("/search?q=editing&entity=time_entry"),
    timesheet: () => user.get("/timesheet"),
    timer: () => manager.get("/timer"),
    ofTask: () => manager.get(`/time-entries/totals?task_id=${mine.task.id}`),
    page: () => manager.get("/time-entries"),
    log: () => log(user, 5),
    cell: () => user.put("/timesheet/cell", { date: "2027-01-14", task_id: mine.task.id, minutes: 60 }),
    move: () => manager.patch(`/tasks/${mine.task.id}`, { project_id: secret.project.id }),
    cron,
  };
  await addEntries(10_000, manager, secret);
  for (const [name, run] of Object.entries(work)) expect.soft((await measure(run)).rowsRead, name).toBeLessThan(700);
});

test("one line bills nearly 20,000 entries, and more than that are refused", async () => {
  const { manager, mine } = await timedAgency();
  await addEntries(timeLimits.billedEntries + 1, manager, mine);
  const path = `/invoices/${(await manager.post("/invoices", { client_id: mine.client.id })).id}/add-time`;
  await expect(manager.post(path)).rejects.toMatchObject(faultIn("until"));
  expect(await manager.post(path, { until: "2027-01-14" })).toMatchObject({ total: 19_951 * 4500 });
  expect(await manager.get("/time-entries/totals?billing=unbilled")).toMatchObject({ count: 50 });
});
