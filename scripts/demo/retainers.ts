// Retainers that have run for months. Revel makes no work for a past month, so each of those is onboarded by hand.
import type { Client } from "../../db/model/clients.ts";
import { addDays, addMonths, type Day } from "../../db/model/days.ts";
import type { Invoice } from "../../db/model/invoices.ts";
import type { WorkPeriod } from "../../db/model/retainer-periods.ts";
import type { ServicePackage } from "../../db/model/services.ts";
import type { Subscription } from "../../db/model/subscriptions.ts";
import { slotKinds } from "../../db/model/vocabulary.ts";
import type { Project, Task } from "../../db/model/work.ts";
import type { DemoAgency } from "./people.ts";
import { bringUpToDate } from "./work.ts";

/** The first day of each month that has begun, or the start alone if that is ahead. */
export function monthsSince(start: Day, today: Day): Day[] {
  const starts = [start];
  while (addMonths(start, starts.length) <= today) starts.push(addMonths(start, starts.length));
  return starts;
}

function linkedInPackage(name: string, price: number, posts: number, more: object[] = []): object {
  const post = { key: "post", name: "Write and publish post", team: "Content", estimate_minutes: 60 };
  const serves = { kind: "post", done_when: "published" };
  return {
    category: "LinkedIn Management",
    name,
    price,
    currency: "EUR",
    deliverables: [
      { kind: "post", quantity: posts },
      { kind: "report", quantity: 1 },
    ],
    task_templates: [
      { key: "call", name: "Agree the month's topics", team: "Content", estimate_minutes: 45 },
      { ...post, quantity: posts, days_from_start: 3, spacing_days: 24 / posts, serves },
      { key: "report", name: "Send the monthly report", team: "Analytics", days_from_start: 27, estimate_minutes: 60 },
      ...more,
    ],
  };
}

interface Story {
  client: string;
  /** So many months and days ago. */
  since: [months: number, days: number];
  values?: Partial<Subscription>;
  isUpgraded?: boolean;
  isPaused?: boolean;
  /** Its last month has open tasks, and that month's invoice is unpaid. */
  isBehind?: boolean;
}

const stories: Story[] = [
  {
    client: "Marlow Legal",
    since: [4, 12],
    values: { own_deliverables: [{ kind: "post", quantity: null, extra_price: 12_000 }] },
    isUpgraded: true,
  },
  { client: "Tidewater Sailing School", since: [4, 5], isPaused: true },
  { client: "Quill Accounting", since: [2, 8], values: { carry_over: true }, isBehind: true },
  { client: "Brightside Dental", since: [2, 21], values: { interval: "quarterly" } },
];

async function addStory(agency: DemoAgency, story: Story, [small, large]: ServicePackage[]): Promise<void> {
  const { manager, staff, day } = agency;
  const { api } = manager;
  const start_date = addMonths(day(-story.since[1]), -story.since[0]);
  const email = `hello@${story.client.split(" ")[0]?.toLowerCase()}.example`;
  const client = await api.post<Client>("/clients", { name: story.client, email, owner_id: manager.id });
  const owners = staff.filter(({ role }) => role === "user").map(({ team, id }) => [team, id]);
  const months = monthsSince(start_date, day(0));
  const { id } = await api.post<Subscription>("/subscriptions", {
    client_id: client.id,
    package_id: small?.id,
    start_date,
    // Keeps cron from making the running month's project first.
    work_from: addMonths(start_date, months.length),
    team_owners: Object.fromEntries(owners.filter(([team]) => ["Content", "Design", "Analytics"].includes(team ?? ""))),
    ...story.values,
  });
  if (story.isPaused)
    await api.post(`/subscriptions/${id}/pause`, {
      from_date: months.pop(),
      resume_date: addMonths(start_date, months.length + 2),
    });

  for (const month of months) {
    const project = await api.post<Project>(`/clients/${client.id}/onboard`, {
      package_id: small?.id,
      start_date: month,
    });
    const monthName = new Date(month).toLocaleDateString("en", { month: "long", year: "numeric", timeZone: "UTC" });
    await api.patch(`/projects/${project.id}`, { name: `${project.name} - ${monthName}`, owner_id: manager.id });
    await bringUpToDate(agency, project);
    if (!story.isBehind || month !== months.at(-2)) continue;
    const last = (await api.all<Task>(`/tasks?project_id=${project.id}&sort=due_date`)).slice(-2);
    await api.post("/tasks/bulk-update", { items: last.map((task) => ({ id: task.id, status: "in_progress" })) });
    await api.patch(`/projects/${project.id}`, { status: "active" });
  }
  await api.patch(`/subscriptions/${id}`, { work_from: start_date });
  if (story.isUpgraded) {
    await api.post(`/subscriptions/${id}/renew`);
    await api.post(`/subscriptions/${id}/change`, { package_id: large?.id, from_date: day(-2) });
  }
}

/** As large a share of each promise as of the month's tasks is done. The month before an upgrade had extras. */
async function deliver({ manager: { api } }: DemoAgency, { id, own_deliverables }: Subscription): Promise<void> {
  const { items } = await api.get<{ items: WorkPeriod[] }>(`/work-periods?subscription_id=${id}`);
  const lastFinished = items.findLast(({ project_status }) => project_status === "completed");
  for (const month of items)
    for (const { kind, promised } of month.deliverables) {
      const extra = month === lastFinished && own_deliverables.some((own) => own.kind === kind) ? 2 : 0;
      // Posts count by themselves, once they are published.
      const share = kind in slotKinds ? 0 : month.done_count / Math.max(1, month.task_count);
      const quantity = Math.floor(promised * share) + extra;
      if (quantity && kind !== "hour") await api.post(`/work-periods/${month.id}/deliveries`, { kind, quantity });
    }
}

/** Each was issued on its first day and paid two weeks later. Those of the last days are still drafts. */
async function settleInvoices({ manager: { api }, day }: DemoAgency): Promise<void> {
  const drafts = (await api.all<Invoice>("/invoices?status=draft"))
    .flatMap(({ period_start, ...draft }) => (period_start && period_start < day(-4) ? { ...draft, period_start } : []))
    .sort((a, b) => a.period_start.localeCompare(b.period_start));
  for (const { id, client_name, period_start, total } of drafts) {
    await api.patch(`/invoices/${id}`, { issue_date: period_start });
    await api.post(`/invoices/${id}/issue`);
    const date = addDays(period_start, 14);
    const isLate =
      period_start > day(-50) && stories.some(({ client, isBehind }) => isBehind && client === client_name);
    if (date <= day(0) && !isLate) await api.post(`/invoices/${id}/payments`, { amount: total, date });
  }
}

export async function addRetainers(agency: DemoAgency): Promise<void> {
  const { api } = agency.manager;
  const carousel = { key: "carousel", name: "Design the carousel", team: "Design", days_from_start: 18 };
  const packages = [
    await api.post<ServicePackage>("/service-packages", linkedInPackage("Founder Voice", 60_000, 4)),
    await api.post<ServicePackage>("/service-packages", linkedInPackage("Company Voice", 110_000, 8, [carousel])),
  ];
  for (const story of stories) await addStory(agency, story, packages);
  for (const retainer of await api.all<Subscription>("/subscriptions")) {
    await api.post(`/subscriptions/${retainer.id}/renew`);
    await deliver(agency, retainer);
  }
  await settleInvoices(agency);
}
