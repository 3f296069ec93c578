import type { ServicePackage, TaskTemplate } from "../model/services";
import type { Priority, Team } from "../model/vocabulary";

export type DefaultPackage = Pick<
  ServicePackage,
  "category" | "name" | "description" | "billing" | "price" | "features" | "deliverables" | "task_templates"
>;

/** On one day, or so many times from one day to another. */
type When = number | { times: number; from: number; to: number };

export function task(name: string, team: Team, priority: Priority, when: When, description: string): TaskTemplate {
  const { times, from, to } = typeof when === "number" ? { times: 1, from: when, to: when } : when;
  return {
    key: name.toLowerCase().replace(/[^a-z]+/g, "-"),
    name,
    team,
    priority,
    days_from_start: from,
    quantity: times,
    spacing_days: times > 1 ? Math.floor((100 * (to - from)) / (times - 1)) / 100 : 0,
    description,
    estimate_minutes: null,
    depends_on: [],
    subtasks: [],
  };
}

/** A step for each of so many pieces that go out between days 7 and 27, due this many days before its piece does. */
export function aheadOfPublishing(times: number, days: number): When {
  return { times, from: 7 - days, to: 27 - days };
}

export const monthlyReport = task(
  "Monthly report",
  "Analytics",
  "high",
  28,
  "Compare reach, engagement and follower growth with last month. Name the three best pieces and what to change next month.",
);
