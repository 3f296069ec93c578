import { Hono } from "hono";
import { z } from "zod";
import { id } from "../../db/model/fields";
import {
  BulkIssuing,
  Invoice,
  InvoicePatch,
  InvoiceTotals,
  Issuing,
  NewCreditNote,
  NewInvoice,
} from "../../db/model/invoices";
import { NewPayment, Payment, PaymentTotals } from "../../db/model/payments";
import type { Area } from "../lib/area";
import { commit } from "../lib/commit";
import type { AppEnv } from "../lib/context";
import { readRoutes, trashRoutes, updateRoutes } from "../lib/crud";
import { filterParams } from "../lib/list";
import { single } from "../lib/records";
import { route } from "../lib/route";
import { draftCreditNote } from "./credit-notes";
import { draftInvoices } from "./draft-invoices";
import { editInvoices } from "./edit-invoices";
import { invoices } from "./invoices";
import { issueInvoices } from "./issue-invoices";
import { payments, recordPayments } from "./payments";
import { billingSettingsRoutes } from "./settings-routes";
import { totalInvoices, totalPayments } from "./totals";

const paying = { needs: "payment.create", json: NewPayment, answers: Payment, status: 201 } as const;

const invoiceActions = new Hono<AppEnv>()
  .get(
    "/totals",
    route(
      {
        summary: "Total the invoices that match a filter, for each currency",
        needs: "invoice.read",
        query: z.strictObject(filterParams(invoices)).partial(),
        answers: z.object({ items: z.array(InvoiceTotals) }),
      },
      async (ctx, { query }) => ({ items: await totalInvoices(ctx, query) }),
    ),
  )
  .post(
    "/",
    route(
      {
        summary: "Draft one invoice",
        needs: "invoice.create",
        json: NewInvoice.extend({ id: id.optional().describe("Sending the same id again gives the same record.") }),
        answers: Invoice,
        status: 201,
      },
      (ctx, { json }) => commit(ctx, async () => single(await draftInvoices(ctx, [json]))),
    ),
  )
  .post(
    "/:id/issue",
    route(
      { summary: "Give a draft its number and freeze it", needs: "invoice.update", json: Issuing, answers: Invoice },
      (ctx, { id, json }) => commit(ctx, async () => single(await issueInvoices(ctx, [{ ...json, id }]))),
    ),
  )
  .post(
    "/bulk-issue",
    route(
      {
        summary: "Issue many drafts, all or none",
        needs: "invoice.update",
        json: BulkIssuing,
        answers: z.object({ items: z.array(Invoice) }),
      },
      async (ctx, { json }) => ({ items: await commit(ctx, () => issueInvoices(ctx, json.items)) }),
    ),
  )
  .post(
    "/:id/credit-notes",
    route(
      {
        summary: "Draft a credit note for an issued invoice",
        needs: "invoice.create",
        json: NewCreditNote,
        answers: Invoice,
        status: 201,
      },
      (ctx, { id, json }) => commit(ctx, () => draftCreditNote(ctx, id, json)),
    ),
  )
  .post(
    "/:id/payments",
    route({ ...paying, summary: "Record a payment of an invoice" }, (ctx, { id, json }) =>
      commit(ctx, async () => single(await recordPayments(ctx, [{ ...json, invoice_id: id }]))),
    ),
  )
  .post(
    "/:id/refunds",
    route({ ...paying, summary: "Record that money was paid back, as a negative payment" }, (ctx, { id, json }) =>
      commit(ctx, async () => single(await recordPayments(ctx, [{ ...json, amount: -json.amount, invoice_id: id }]))),
    ),
  );

const paymentTotalsRoute = new Hono<AppEnv>().get(
  "/totals",
  route(
    {
      summary: "Total the payments that match a filter, for each currency",
      needs: "payment.read",
      query: z.strictObject(filterParams(payments)).partial(),
      answers: z.object({ items: z.array(PaymentTotals) }),
    },
    async (ctx, { query }) => ({ items: await totalPayments(ctx, query) }),
  ),
);

export const invoiceArea: Area = {
  routes: {
    "/invoices": new Hono<AppEnv>()
      .route("/", invoiceActions)
      .route("/", readRoutes(invoices))
      .route("/", updateRoutes(invoices, InvoicePatch as never, editInvoices))
      .route("/", trashRoutes(invoices)),
    "/payments": paymentTotalsRoute.route("/", readRoutes(payments)).route("/", trashRoutes(payments)),
    "/billing-settings": billingSettingsRoutes,
  },
};
