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

export function describeSchedule({ days_from_start, quantity, spacing_days }: TaskTemplate): string {
  if (quantity === 1) return `day ${days_from_start}`;
  return `${quantity} × from day ${days_from_start}${spacing_days ? `, every ${counted(spacing_days, "day")}` : ""}`;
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
      task_templates.map((template) => `${template.name}: ${template.team}, ${describeSchedule(template)}`).join("\n"),
    { isLong: true },
  ),
  task_count: count("Tasks", { isReadOnly: true }),
});
