import { z } from "zod";
import { BaseRecord, day, id, line, positiveAmount, storedDay, storedId } from "./fields";

export const Payment = BaseRecord.extend({
  date: storedDay,
  amount: z.int().describe("Negative for a refund."),
  currency: z.string(),
  reference: z.string().nullable(),
  invoice_id: storedId,
  invoice_name: z.string().nullable(),
  client_id: storedId,
  client_name: z.string().nullable(),
}).meta({ id: "Payment" });
export type Payment = z.infer<typeof Payment>;

export const NewPayment = z.strictObject({
  id: id.optional().describe("Sending the same id again gives the same payment."),
  amount: positiveAmount,
  date: day.optional().describe("Today by default."),
  reference: line(200).nullable().optional(),
});
export type NewPayment = z.infer<typeof NewPayment>;

export const PaymentTotals = z.object({ currency: z.string(), count: z.int(), amount: z.int() });
export type PaymentTotals = z.infer<typeof PaymentTotals>;
