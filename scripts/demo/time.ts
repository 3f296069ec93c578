import type { Client } from "../../db/model/clients.ts";
import { addDays, type Day, weekdayOf } from "../../db/model/days.ts";
import type { Invoice } from "../../db/model/invoices.ts";
import { limits } from "../../db/model/limits.ts";
import type { TimeEntry } from "../../db/model/time-entries.ts";
import type { Task } from "../../db/model/work.ts";
import type { DemoAgency } from "./people.ts";

type Entry = Partial<TimeEntry>;

const lengths = [90, 45, 150, 60, 120, 30, 180, 75, 105];
const clientChores = ["Weekly call", "Answering comments", "Planning next month", "Feedback round"];

function lengthAt(index: number): number {
  return lengths[index % lengths.length] ?? 60;
}

function lastWeekdayBy(day: Day): Day {
  return weekdayOf(day) % 6 ? day : lastWeekdayBy(addDays(day, -1));
}

async function addRates({ admin, manager, staff, day }: DemoAgency, regularId: string | undefined): Promise<void> {
  const from_date = day(-400);
  for (const rate of [
    { amount: 8500, from_date },
    { amount: 9000, from_date: day(-60) },
    { amount: 14_000, from_date, member_id: admin.id },
    { amount: 11_000, from_date, member_id: manager.id },
    ...(regularId ? [{ amount: 8000, from_date, client_id: regularId }] : []),
  ])
    await manager.api.post("/billing-rates", rate);
  for (const [index, { id, role }] of staff.entries())
    await admin.api.post("/cost-rates", {
      member_id: id,
      amount: role === "user" ? 3200 + 150 * index : 5500,
      from_date,
    });
}

/** Each task that was begun has its owner's time on it. */
function timeOnTasks({ day }: DemoAgency, tasks: Task[]): Entry[] {
  return tasks.flatMap(({ id, owner_id, due_date }, index) => {
    if (!owner_id || !due_date) return [];
    const date = lastWeekdayBy(due_date < day(0) ? due_date : day(-(index % 4)));
    return [{ task_id: id, member_id: owner_id, date, minutes: lengthAt(index) }];
  });
}

/** Three months of the calls and meetings that belong to no task. */
function timeBesideTasks({ staff, day }: DemoAgency, clients: Client[]): Entry[] {
  return Array.from({ length: 13 }, (_, week) =>
    staff.flatMap(({ id: member_id }, person): Entry[] => {
      const turn = week + person;
      const dateAt = (daysBack: number): Day => lastWeekdayBy(day(-7 * week - daysBack));
      const chore = { name: clientChores[turn % clientChores.length], client_id: clients[turn % clients.length]?.id };
      return [
        { member_id, date: dateAt(1), minutes: 45, name: "Team meeting" },
        { member_id, date: dateAt(person % 4), minutes: lengthAt(turn), is_billable: turn % 5 > 0, ...chore },
      ];
    }),
  ).flat();
}

async function billUntil({ manager: { api } }: DemoAgency, client_id: string, until: Day): Promise<Invoice> {
  const { id } = await api.post<Invoice>("/invoices", { client_id, currency: "EUR", lines: [] });
  await api.post(`/invoices/${id}/add-time`, { until });
  return api.post<Invoice>(`/invoices/${id}/issue`);
}

export async function addTime(agency: DemoAgency): Promise<void> {
  const { admin, manager, day } = agency;
  const clients = await manager.api.all<Client>("/clients?status=active,churned");
  const named = (start: string): Client | undefined => clients.find(({ name }) => name.startsWith(start));
  await addRates(agency, named("Café Éclair")?.id);

  const begun = await manager.api.all<Task>("/tasks?status=in_progress,review,done");
  const regulars = ["Café Éclair", "Fjord", "Harbor", "Wildflower"].flatMap((start) => named(start) ?? []);
  const entries = [...timeOnTasks(agency, begun), ...timeBesideTasks(agency, regulars)];
  for (let start = 0; start < entries.length; start += limits.bulk)
    await manager.api.post("/time-entries/bulk-create", { items: entries.slice(start, start + limits.bulk) });

  for (const client of [named("Harbor"), named("Wildflower")]) {
    const invoice = client && (await billUntil(agency, client.id, day(-21)));
    if (invoice && client === named("Harbor"))
      await manager.api.post(`/invoices/${invoice.id}/payments`, { amount: invoice.total });
  }

  const task = begun.find(({ owner_id, status }) => owner_id === admin.id && status === "in_progress");
  const timer = await admin.api.post<TimeEntry>("/timer/start", { task_id: task?.id });
  await admin.api.patch(`/time-entries/${timer.id}`, { started_at: new Date(Date.now() - 25 * 60_000).toISOString() });
}
