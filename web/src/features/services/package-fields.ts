import { formatDuration } from "../../../../db/model/duration";
import type { Deliverable, ServicePackage, TaskTemplate } from "../../../../db/model/services";
import { billingKinds, deliverableKinds } from "../../../../db/model/vocabulary";
import { choice, count, currency, defineRecord, lines, longText, money, shown, text } from "../../kit/fields";
import { counted } from "../../ui/format";

/** "12 posts, 4 reels". */
export function describeDeliverables(deliverables: readonly Deliverable[]): string {
  return deliverables
    .map(({ kind, quantity }) => counted(quantity, kind, deliverableKinds[kind].toLowerCase()))
    .join(", ");
}

function describeSchedule({ days_from_start, quantity, spacing_days }: TaskTemplate): string {
  if (quantity === 1) return `day ${days_from_start}`;
  return `${quantity} × from day ${days_from_start}${spacing_days ? `, every ${counted(spacing_days, "day")}` : ""}`;
}

/** "4 × from day 2, every 7 days · 45m each". */
export function describeEffort(template: TaskTemplate): string {
  const { estimate_minutes, quantity } = template;
  const estimate =
    estimate_minutes === null ? "" : ` · ${formatDuration(estimate_minutes)}${quantity > 1 ? " each" : ""}`;
  return describeSchedule(template) + estimate;
}

/** A line for what a template's tasks wait for, one for their subtasks and one for what completes them, if any. */
export function describeSteps({ depends_on, subtasks, serves }: TaskTemplate, all: readonly TaskTemplate[]): string[] {
  const lists = {
    After: all.filter(({ key }) => depends_on.includes(key)),
    Subtasks: subtasks,
    "Done when": serves ? [{ name: `its ${serves.kind} is ${serves.done_when}` }] : [],
  };
  return Object.entries(lists)
    .filter(([, list]) => list.length)
    .map(([label, list]) => `${label}: ${list.map(({ name }) => name).join(", ")}`);
}

export const packageKind = defineRecord("service_package", {
  name: text("Name", { isRequired: true, placeholder: "Such as Starter" }),
  category: text("Service", { isRequired: true, placeholder: "Such as Instagram Management" }),
  billing: choice("Billing", billingKinds),
  price: money("Price", { isRequired: true }),
  currency: currency("Currency", { isReadOnly: true }),
  description: longText("Description"),
  features: lines("Features", { hint: "One on each line." }),
  deliverables: shown<ServicePackage>("Deliverables", ({ deliverables }) => describeDeliverables(deliverables)),
  task_templates: shown<ServicePackage>(
    "Task templates",
    ({ task_templates }) =>
      task_templates
        .map((template) =>
          [
            `${template.name}: ${template.team}, ${describeEffort(template)}`,
            ...describeSteps(template, task_templates),
          ].join(" · "),
        )
        .join("\n"),
    { isLong: true },
  ),
  task_count: count("Tasks", { isReadOnly: true }),
});
