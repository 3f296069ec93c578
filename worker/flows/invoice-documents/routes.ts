import { Hono } from "hono";
import { z } from "zod";
import {
  BulkPrintCheck,
  BulkPrintWarnings,
  BulkSending,
  Delivery,
  PrintWarnings,
  Sending,
  SendingResult,
  SharedInvoice,
} from "../../../db/model/invoice-documents";
import type { Area } from "../../lib/area";
import { commit } from "../../lib/commit";
import type { AppEnv } from "../../lib/context";
import { route } from "../../lib/route";
import { readDelivery } from "./delivery";
import { servePdf } from "./invoice-pdf";
import { createLink, openLink, revokeLink } from "./links";
import { invoiceMailJob } from "./mail-job";
import { readBulkPrintWarnings, readPrintWarnings } from "./print-warnings";
import { readPrintable, withWayToPay } from "./printable";
import { chaseOverdueInvoices, pauseReminders } from "./reminders";
import { sendInvoice, sendInvoices } from "./send-invoices";
import { xeroRoutes } from "./xero";

const reading = { needs: "invoice.read" } as const;
const writing = { needs: "invoice.update" } as const;

export const documentRoutes = new Hono<AppEnv>()
  .get(
    "/:id/pdf",
    route({ ...reading, summary: "Get an invoice or credit note as a PDF" }, async (ctx, { id }) =>
      servePdf(ctx, await readPrintable(ctx, id)),
    ),
  )
  .get(
    "/:id/print-warnings",
    route(
      {
        ...reading,
        summary: "List the characters that the PDF has no font for",
        answers: PrintWarnings,
      },
      (ctx, { id }) => readPrintWarnings(ctx, id),
    ),
  )
  .post(
    "/bulk-print-warnings",
    route(
      {
        ...reading,
        summary: "Find which of many invoices have characters without a font",
        readsOnly: true,
        json: BulkPrintCheck,
        answers: BulkPrintWarnings,
      },
      (ctx, { json }) => readBulkPrintWarnings(ctx, json.ids),
    ),
  )
  .get(
    "/:id/delivery",
    route({ ...reading, summary: "Get an invoice's mails, link and reminders", answers: Delivery }, (ctx, { id }) =>
      readDelivery(ctx, id),
    ),
  )
  .post(
    "/:id/send",
    route(
      {
        ...writing,
        summary: "Mail an invoice with its PDF and link",
        json: Sending,
        answers: z.object({ recipients: z.array(z.string()) }),
      },
      (ctx, { id, json }) => commit(ctx, () => sendInvoice(ctx, id, json)),
    ),
  )
  .post(
    "/bulk-send",
    route(
      { ...writing, summary: "Mail many invoices that have not been sent", json: BulkSending, answers: SendingResult },
      (ctx, { json }) => commit(ctx, () => sendInvoices(ctx, json.ids, json.message)),
    ),
  )
  .post(
    "/:id/link",
    route(
      {
        ...writing,
        summary: "Give an invoice a private link, unless it has one",
        answers: z.object({ link: z.string() }),
      },
      async (ctx, { id }) => ({ link: await commit(ctx, () => createLink(ctx, id)) }),
    ),
  )
  .delete(
    "/:id/link",
    route({ ...writing, summary: "Revoke an invoice's private link", status: 204 }, (ctx, { id }) =>
      commit(ctx, () => revokeLink(ctx, id)),
    ),
  )
  .post(
    "/:id/pause-reminders",
    route({ ...writing, summary: "Send no reminders for one invoice", status: 204 }, (ctx, { id }) =>
      commit(ctx, () => pauseReminders(ctx, id, true)),
    ),
  )
  .post(
    "/:id/resume-reminders",
    route({ ...writing, summary: "Send reminders for one invoice again", status: 204 }, (ctx, { id }) =>
      commit(ctx, () => pauseReminders(ctx, id, false)),
    ),
  );

const sharedRoutes = new Hono<AppEnv>()
  .get(
    "/:id",
    route(
      { summary: "Get an invoice by the token of its private link", needs: "nothing", answers: SharedInvoice },
      async (ctx, { id }) => withWayToPay(await openLink(ctx, id)),
    ),
  )
  .get(
    "/:id/pdf",
    route({ summary: "Get an invoice's PDF by the token of its private link", needs: "nothing" }, async (ctx, { id }) =>
      servePdf(ctx, await openLink(ctx, id)),
    ),
  );

export const invoiceDocumentFlow: Area = {
  routes: { "/invoices": documentRoutes, "/shared-invoices": sharedRoutes, "/xero": xeroRoutes },
  jobKinds: [invoiceMailJob],
  chores: [chaseOverdueInvoices],
};
