import { z } from "zod";
import { amount, BaseRecord, choice, currency, labels, line, longText, name, text } from "./fields";
import { limits } from "./limits";
import { countLinks, countSubtasks, countTasks, dayOfTask, dependencyFaults } from "./planning";
import { billingKinds, deliverableKinds, postMilestones, priorities, slotKinds, teams } from "./vocabulary";
import { estimateMinutes, workLimits } from "./work";

export const templateLimits = {
  subtasks: 20,
  dependencies: 20,
  packageSubtasks: workLimits.tasksAtOnce - limits.packageTasks,
  packageLinks: 5000,
} as const;

const Serving = z
  .strictObject({ kind: choice(slotKinds), done_when: choice(postMilestones) })
  .describe("The deliverable that its tasks make, and the step of those posts that completes them.");

export const TaskTemplate = z
  .object({
    key: z.string().describe("Names the template within its package, whatever it is renamed to."),
    name: z.string(),
    team: choice(teams),
    priority: choice(priorities),
    days_from_start: z.int(),
    quantity: z.int(),
    spacing_days: z.number(),
    description: z.string(),
    estimate_minutes: z.int().nullable().describe("Of each task."),
    depends_on: z.array(z.string()).describe("The keys of the templates whose tasks come first."),
    subtasks: z.array(z.object({ name: z.string() })),
    serves: Serving.optional(),
  })
  .meta({ id: "TaskTemplate" });
export type TaskTemplate = z.infer<typeof TaskTemplate>;

export const Deliverable = z.strictObject({ kind: choice(deliverableKinds), quantity: z.int().min(1).max(10_000) });
export type Deliverable = z.infer<typeof Deliverable>;

export const ServicePackage = BaseRecord.extend({
  category: z.string().describe("The service that the package is a tier of."),
  description: z.string(),
  billing: choice(billingKinds),
  price: z.int(),
  currency: z.string(),
  price_is_example: z.boolean().describe("True until someone sets the price that a new workspace came with."),
  features: z.array(z.string()),
  deliverables: z.array(Deliverable),
  task_templates: z.array(TaskTemplate),
  task_count: z.int(),
}).meta({ id: "ServicePackage" });
export type ServicePackage = z.infer<typeof ServicePackage>;

const TaskTemplateInput = z
  .strictObject({
    key: line(64).min(1).optional(),
    // Leaves room for the number that each of several tasks gets.
    name: line(limits.nameLength - 4).min(1, "Enter a name."),
    team: choice(teams),
    priority: choice(priorities).default("medium"),
    days_from_start: z.int().min(0).max(limits.templateDays).default(0),
    quantity: z.int().min(1).max(limits.templateQuantity).default(1),
    spacing_days: z.number().min(0).max(limits.templateDays).multipleOf(0.01, "Use at most two decimals.").default(0),
    description: text(limits.templateTextLength).default(""),
    estimate_minutes: estimateMinutes.default(null),
    depends_on: z
      .array(line(64))
      .max(templateLimits.dependencies)
      .overwrite((keys) => [...new Set(keys)])
      .default([]),
    subtasks: z.array(z.strictObject({ name })).max(templateLimits.subtasks).default([]),
    serves: Serving.optional(),
  })
  .refine((template) => dayOfTask(template, template.quantity - 1) <= limits.templateDays, {
    path: ["spacing_days"],
    error: `The last task must be due within ${limits.templateDays} days of the start.`,
  })
  .transform(({ key, ...template }): TaskTemplate => ({ key: key ?? crypto.randomUUID(), ...template }));

function isUnique<Item>(items: Item[], keyOf: (item: Item) => string): boolean {
  return new Set(items.map(keyOf)).size === items.length;
}

function checkWorkflow({ value: templates, issues }: z.core.ParsePayload<TaskTemplate[]>): void {
  // A template with a fault of its own has no key yet.
  if (issues.length) return;
  const refuse = (message: string, ...path: PropertyKey[]): void => {
    issues.push({ code: "custom", input: templates, message, path });
  };
  const { packageSubtasks, packageLinks } = templateLimits;
  for (const { index, message } of dependencyFaults(templates)) refuse(message, index, "depends_on");
  if (countSubtasks(templates) > packageSubtasks) refuse(`A package can make at most ${packageSubtasks} subtasks.`);
  if (countLinks(templates) > packageLinks) refuse(`A package can make at most ${packageLinks} dependencies.`);
}

export const taskTemplatesInput = z
  .array(TaskTemplateInput)
  .max(limits.templates)
  .refine((list) => isUnique(list, ({ key }) => key), "Give each template a key of its own.")
  .refine((list) => countTasks(list) <= limits.packageTasks, `A package can make at most ${limits.packageTasks} tasks.`)
  .check(checkWorkflow);

export const ServicePackagePatch = z
  .strictObject({
    category: line(limits.nameLength).min(1, "Enter the service, such as Instagram Management."),
    name,
    description: longText,
    billing: choice(billingKinds),
    price: amount,
    currency,
    features: labels(limits.features),
    deliverables: z.array(Deliverable).refine((list) => isUnique(list, ({ kind }) => kind), "List each kind once."),
    task_templates: taskTemplatesInput,
  })
  .partial();

export const NewServicePackage = ServicePackagePatch.required({ category: true, name: true });
