// What the API tells of a retainer's periods, and takes for them.
import { z } from "zod";
import { choice, day, id, storedDay, storedId } from "./fields";
import { Invoice } from "./invoices";
import { deliverableKinds, invoiceStatuses, projectStatuses } from "./vocabulary";

const Tally = z.object({
  kind: choice(deliverableKinds).describe("Hours are counted in minutes."),
  promised: z.int(),
  carried_over: z.int().describe("From the month before."),
  delivered: z.int(),
  extra: z.int(),
  extra_billed: z.int().optional(),
  extra_to_bill: z
    .int()
    .nullable()
    .optional()
    .describe("The price of the extras not billed yet; null without a price."),
});

export const WorkPeriod = z
  .object({
    id: storedId,
    subscription_id: storedId.optional(),
    currency: z.string().optional(),
    start_date: storedDay,
    end_date: storedDay,
    project_id: storedId.nullable().describe("Null while the project is in the trash."),
    project_name: z.string().nullable(),
    project_status: choice(projectStatuses).nullable(),
    task_count: z.int(),
    done_count: z.int(),
    is_withdrawn: z.boolean().describe("It was made ahead, and then paused or ended."),
    needs_closing: z.boolean().describe("The month is over, and its project still has open tasks."),
    next_project_id: storedId.nullable().describe("The next open project, which can take those tasks."),
    next_project_name: z.string().nullable(),
    deliverables: z.array(Tally),
  })
  .meta({ id: "WorkPeriod" });
export type WorkPeriod = z.infer<typeof WorkPeriod>;

export const WorkPeriodQuery = z
  .strictObject({
    project_id: id,
    subscription_id: id,
    client_id: id,
    current: z.enum(["true"]).describe("Only the running months, and earlier ones that need closing."),
  })
  .partial()
  .refine((query) => Object.keys(query).length > 0, {
    path: ["project_id"],
    error: "Give a project_id, a subscription_id, a client_id or current=true.",
  });
export type WorkPeriodQuery = z.infer<typeof WorkPeriodQuery>;

export const NewDelivery = z.strictObject({
  id: id.optional().describe("Sending the same id again counts once."),
  kind: choice(deliverableKinds).refine(
    (kind) => kind !== "hour",
    "Hours count by themselves. Log time on the project.",
  ),
  quantity: z
    .int()
    .min(-1000)
    .max(1000)
    .refine((quantity) => quantity !== 0, "Give a number other than 0.")
    .default(1)
    .describe("A negative one takes ticks back."),
});
export type NewDelivery = z.infer<typeof NewDelivery>;

export const BilledPeriod = z
  .object({
    id: storedId,
    kind: z.enum(["period", "upgrade", "extra"]),
    start_date: storedDay,
    end_date: storedDay,
    amount: z.int().describe("Before tax, as it was drafted."),
    is_skipped: z.boolean().describe("Its draft, or its lines on the draft, were deleted."),
    overbilled: z.int().describe("What a later pause, downgrade or end took off the period, less credit notes."),
    invoice_id: storedId.nullable(),
    invoice_number: z.string().nullable(),
    invoice_status: choice(invoiceStatuses).nullable(),
  })
  .meta({ id: "BilledPeriod" });
export type BilledPeriod = z.infer<typeof BilledPeriod>;

export const InvoiceGeneration = z.strictObject({
  until: day,
  subscription_id: id.optional().describe("Only this retainer's."),
});
export type InvoiceGeneration = z.infer<typeof InvoiceGeneration>;

export const GeneratedInvoices = z.object({
  items: z.array(Invoice),
  problems: z
    .array(z.object({ subscription_id: storedId, name: z.string(), message: z.string() }))
    .describe("Retainers that could not be billed."),
});
export type GeneratedInvoices = z.infer<typeof GeneratedInvoices>;
