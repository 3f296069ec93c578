import { z } from "zod";
import {
  amount,
  BaseRecord,
  choice,
  currency,
  day,
  id,
  line,
  longText,
  name,
  storedDay,
  storedId,
  text,
} from "./fields";
import { limits } from "./limits";
import { TaskTemplate, taskTemplatesInput } from "./services";
import {
  billingIntervals,
  clientStatuses,
  deliverableKinds,
  priorities,
  retainerConcerns,
  subscriptionStatuses,
  teams,
} from "./vocabulary";
import { estimateMinutes } from "./work";

export const retainerLimits = {
  leadDays: 45,
  terms: 200,
  taskEdits: 300,
  /** How far back billing can start, and how far ahead a change can be dated. */
  years: 10,
  /** That one call drafts. */
  invoicesAtOnce: 2000,
} as const;

// Leaves room for a year of it on one invoice.
export const monthlyPrice = amount.max(999_999_999_999);

const Term = z.object({
  from_date: storedDay,
  package_id: storedId,
  package_name: z.string(),
  price: z.int(),
  is_paused: z.boolean(),
});

const OwnDeliverable = z.strictObject({
  kind: choice(deliverableKinds),
  quantity: z.int().min(0).max(10_000).nullable().default(null).describe("Null for the package's."),
  extra_price: monthlyPrice.nullable().default(null).describe("Of each one, or each hour, beyond the promise."),
});
export type OwnDeliverable = z.infer<typeof OwnDeliverable>;

const TaskQuantity = z.strictObject({
  key: line(64).describe("Of one of the package's templates."),
  quantity: z.int().min(0).max(limits.templateQuantity).describe("0 drops its tasks."),
});

export const TaskEdit = z.strictObject({
  key: line(70).describe("The template's key, a # and the task's place among the template's, from 0."),
  is_dropped: z.boolean().optional(),
  name: name.optional(),
  description: text(limits.templateTextLength).optional(),
  team: choice(teams).optional(),
  priority: choice(priorities).optional(),
  estimate_minutes: estimateMinutes.optional(),
  owner_id: id.nullable().optional(),
  days_from_start: z.int().min(-retainerLimits.leadDays).max(limits.templateDays).optional(),
});
export type TaskEdit = z.infer<typeof TaskEdit>;

export const Subscription = BaseRecord.extend({
  client_id: storedId,
  client_name: z.string(),
  client_status: choice(clientStatuses),
  status: choice(subscriptionStatuses),
  package_id: storedId,
  package_name: z.string(),
  price: z.int().describe("Today's, for one month, whatever the interval."),
  currency: z.string(),
  interval: choice(billingIntervals),
  prorate_first_period: z.boolean().describe("Bills the rest of the first calendar month, and then from each 1st."),
  start_date: storedDay,
  end_date: storedDay.nullable().describe("Its last day."),
  bill_from: storedDay.describe("No period that starts earlier is billed."),
  work_from: storedDay.describe("No month that starts earlier gets a project."),
  lead_days: z.int().describe("How many days ahead a month's project is made."),
  carry_over: z.boolean().describe("What a month leaves undelivered is added to the next."),
  notes: z.string(),
  next_invoice_date: storedDay.nullable(),
  next_work_date: storedDay.nullable().describe("The day on which the next project is made."),
  problem: z.string().nullable().describe("Why the last renewal failed."),
  terms: z.array(Term).describe("Package, price and pauses, each from its day until the next."),
  own_deliverables: z.array(OwnDeliverable),
  team_owners: z.partialRecord(choice(teams), storedId),
  task_quantities: z.array(TaskQuantity),
  added_tasks: z.array(TaskTemplate),
  task_edits: z.array(TaskEdit),
}).meta({ id: "Subscription" });
export type Subscription = z.infer<typeof Subscription>;

export const Concerned = z.object({ subscription_id: storedId, concerns: z.array(choice(retainerConcerns)) });
export type Concerned = z.infer<typeof Concerned>;

function listedOnce<Item>(item: z.ZodType<Item>, field: keyof Item & string, max: number): z.ZodType<Item[]> {
  return z
    .array(item)
    .max(max)
    .refine((list) => new Set(list.map((entry) => entry[field])).size === list.length, `List each ${field} once.`);
}

export const SubscriptionPatch = z
  .strictObject({
    name,
    currency,
    interval: choice(billingIntervals),
    prorate_first_period: z.boolean(),
    end_date: day.nullable(),
    bill_from: day,
    work_from: day,
    lead_days: z.int().min(0).max(retainerLimits.leadDays),
    carry_over: z.boolean(),
    notes: longText,
    own_deliverables: listedOnce(OwnDeliverable, "kind", Object.keys(deliverableKinds).length),
    team_owners: z.partialRecord(choice(teams), id),
    task_quantities: listedOnce(TaskQuantity, "key", limits.templates * 2),
    added_tasks: taskTemplatesInput,
    task_edits: listedOnce(TaskEdit, "key", retainerLimits.taskEdits),
  })
  .partial();

export const NewSubscription = SubscriptionPatch.extend({
  client_id: id,
  package_id: id,
  start_date: day,
  price: monthlyPrice.optional().describe("For one month. The package's by default."),
});
export type NewSubscription = z.infer<typeof NewSubscription> & { id?: string };

const from_date = day.optional().describe("Today by default.");

export const TermsChange = z
  .strictObject({ from_date, package_id: id.optional(), price: monthlyPrice.optional() })
  .refine(({ package_id, price }) => package_id !== undefined || price !== undefined, {
    path: ["price"],
    error: "Give a package, a price or both.",
  });
export type TermsChange = z.infer<typeof TermsChange>;

export const Pause = z.strictObject({
  from_date,
  resume_date: day.optional().describe("The first day that runs again."),
});
export type Pause = z.infer<typeof Pause>;

export const Resumption = z.strictObject({ from_date });
export const TermDay = z.strictObject({ from_date: day });
export const Ending = z.strictObject({
  end_date: day.optional().describe("Its last day. By default that of the running billing period."),
});

export const futureTaskFields = [
  "name",
  "description",
  "team",
  "priority",
  "estimate_minutes",
  "owner_id",
  "due_date",
] as const;

export const FutureMonths = z.strictObject({
  fields: z
    .array(z.enum(futureTaskFields))
    .max(futureTaskFields.length)
    .default([])
    .describe("The fields whose values later months take. A task in the trash is dropped from them instead."),
});
export type FutureMonths = z.infer<typeof FutureMonths>;
