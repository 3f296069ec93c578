import { formatDuration } from "../../../../db/model/duration";
import type { HistoryEvent } from "../../../../db/model/history";
import { nameOfMonth } from "../../../../db/model/retainer-months";
import type { WorkPeriod } from "../../../../db/model/retainer-periods";
import type { Subscription } from "../../../../db/model/subscriptions";
import { type DeliverableKind, deliverableKinds } from "../../../../db/model/vocabulary";
import { counted, formatAmount, formatCount, formatDay, formatDays } from "../../ui/format";

export function spanText({ start_date, end_date }: { start_date: string; end_date: string }): string {
  return formatDays(start_date, end_date);
}

export function countText(kind: DeliverableKind, count: number): string {
  return kind === "hour" && count ? formatDuration(count) : formatCount(count);
}

export function monthlyText(price: number, currency: string): string {
  return `${formatAmount(price, currency)} a month`;
}

export function deliveredText({ deliverables }: WorkPeriod): string {
  return deliverables
    .filter(({ delivered, promised, carried_over }) => delivered + promised + carried_over > 0)
    .map(({ kind, delivered, promised, carried_over }) => {
      const unit = kind === "hour" ? "" : ` ${deliverableKinds[kind].toLowerCase()}`;
      return `${countText(kind, delivered)}/${countText(kind, promised + carried_over)}${unit}`;
    })
    .join(" · ");
}

export function leftOpenText({ start_date, task_count, done_count }: WorkPeriod): string {
  return `${nameOfMonth(start_date)} is over, with ${counted(task_count - done_count, "task")} still open.`;
}

const changedLists: Partial<Record<string, string>> = {
  own_deliverables: "the deliverables",
  team_owners: "the standing owners",
  task_quantities: "how many tasks a month has",
  added_tasks: "the retainer's own tasks",
  task_edits: "a task for future months",
};

export function describeRetainerEvent({ action, changes }: HistoryEvent, record: object): string | undefined {
  const value = (field: string): string => String(changes[field]?.to ?? "");
  const day = (field = "from_date"): string => formatDay(value(field));
  const lines: Partial<Record<string, () => string>> = {
    terms_changed: () =>
      `agreed ${value("package_name")} at ${monthlyText(Number(value("price")), (record as Subscription).currency)} from ${day()}`,
    paused: () => `paused it from ${day()}${changes.resume_date ? `, to resume on ${day("resume_date")}` : ""}`,
    resumed: () => `resumed it from ${day()}`,
    change_cancelled: () => `took back the change of ${day()}`,
    renewed: () => `made the project ${value("project_name")}`,
    left_open: () => `asked what to carry over from ${value("project_name")}`,
    period_billed: () => `drafted the invoice for the period from ${day()}`,
    upgrade_billed: () => `drafted the invoice for the upgrade of ${day()}`,
    extra_billed: () => `drafted the invoice for extras in the month from ${day()}`,
    unskipped: () => `billed the skipped period from ${day()} after all`,
    renewal_failed: () => `could not renew it. ${value("problem")}`,
    recovered: () => "renewed it after the failure",
  };
  const lists = Object.keys(changes).flatMap((field) => changedLists[field] ?? []);
  return lines[action]?.() ?? (lists.length ? `changed ${lists.join(" and ")}` : undefined);
}
