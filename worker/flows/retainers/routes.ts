import { Hono } from "hono";
import { z } from "zod";
import { Invoice } from "../../../db/model/invoices";
import {
  BilledPeriod,
  GeneratedInvoices,
  InvoiceGeneration,
  NewDelivery,
  WorkPeriod,
  WorkPeriodQuery,
} from "../../../db/model/retainer-periods";
import {
  Concerned,
  Ending,
  FutureMonths,
  NewSubscription,
  Pause,
  Resumption,
  Subscription,
  SubscriptionPatch,
  TermDay,
  TermsChange,
} from "../../../db/model/subscriptions";
import type { Area } from "../../lib/area";
import type { Changes } from "../../lib/changes";
import { commit } from "../../lib/commit";
import type { AppEnv, Ctx } from "../../lib/context";
import { createRoutes, readRoutes, trashRoutes, updateRoutes } from "../../lib/crud";
import { load } from "../../lib/load";
import { route } from "../../lib/route";
import { listBilledPeriods, unskipPeriod } from "../../retainers/billed-periods";
import { cancelChange, changeTerms, endRetainer, pauseRetainer, resumeRetainer } from "../../retainers/change-terms";
import { listConcerns } from "../../retainers/concerns";
import { createSubscriptions } from "../../retainers/create-subscriptions";
import { deliver, loadPeriod } from "../../retainers/deliver";
import { subscriptions } from "../../retainers/subscriptions";
import { listWorkPeriods, presentPeriod } from "../../retainers/work-periods";
import { billExtras, generateInvoices } from "./bill";
import { applyToFutureMonths } from "./future-months";
import { renewDueRetainers, renewRetainer } from "./renew";
import { updateWithOwners } from "./standing-owners";

async function renewNow(ctx: Ctx, { id }: Subscription): Promise<Subscription> {
  await renewRetainer(ctx, id);
  return load(ctx, subscriptions, id);
}

/** What follows from a change is there when it answers. */
async function changeAndRenew(ctx: Ctx, verb: () => Promise<Changes<Subscription>>): Promise<Subscription> {
  return renewNow(ctx, await commit(ctx, verb));
}

const action = { needs: "subscription.update", answers: Subscription } as const;

export const retainerActionRoutes = new Hono<AppEnv>()
  .get(
    "/:id/billing-periods",
    route(
      {
        summary: "List what a retainer has billed or skipped",
        needs: "subscription.read",
        answers: z.object({ items: z.array(BilledPeriod) }),
      },
      async (ctx, { id }) => ({ items: await listBilledPeriods(ctx, id) }),
    ),
  )
  .post(
    "/:id/change",
    route(
      { ...action, summary: "Change a retainer's package or price from a day", json: TermsChange },
      (ctx, { id, json }) => changeAndRenew(ctx, () => changeTerms(ctx, id, json)),
    ),
  )
  .post(
    "/:id/pause",
    route({ ...action, summary: "Pause a retainer from a day", json: Pause }, (ctx, { id, json }) =>
      changeAndRenew(ctx, () => pauseRetainer(ctx, id, json)),
    ),
  )
  .post(
    "/:id/resume",
    route({ ...action, summary: "Resume a retainer from a day", json: Resumption }, (ctx, { id, json }) =>
      changeAndRenew(ctx, () => resumeRetainer(ctx, id, json.from_date)),
    ),
  )
  .post(
    "/:id/cancel-change",
    route({ ...action, summary: "Take back what changes in a retainer on a day", json: TermDay }, (ctx, { id, json }) =>
      changeAndRenew(ctx, () => cancelChange(ctx, id, json.from_date)),
    ),
  )
  .post(
    "/:id/end",
    route({ ...action, summary: "Set a retainer's last day", json: Ending }, (ctx, { id, json }) =>
      changeAndRenew(ctx, () => endRetainer(ctx, id, json.end_date)),
    ),
  )
  .post(
    "/:id/unskip",
    route({ ...action, summary: "Bill the skipped period that holds a day", json: TermDay }, (ctx, { id, json }) =>
      changeAndRenew(ctx, () => unskipPeriod(ctx, id, json.from_date)),
    ),
  )
  .post(
    "/:id/renew",
    route({ ...action, summary: "Make the work and the drafts that a retainer is due today" }, async (ctx, { id }) =>
      renewNow(ctx, await load(ctx, subscriptions, id)),
    ),
  );

const subscriptionRoutes = new Hono<AppEnv>()
  .get(
    "/concerns",
    route(
      {
        summary: "List the retainers that are behind or need a decision",
        needs: "subscription.read",
        answers: z.object({ items: z.array(Concerned) }),
      },
      async (ctx) => ({ items: await listConcerns(ctx) }),
    ),
  )
  .route("/", readRoutes(subscriptions))
  .route(
    "/",
    createRoutes(subscriptions, NewSubscription, (ctx, inputs) =>
      createSubscriptions(ctx, inputs as NewSubscription[]),
    ),
  )
  .route("/", updateRoutes(subscriptions, SubscriptionPatch, updateWithOwners))
  .route("/", trashRoutes(subscriptions))
  .route("/", retainerActionRoutes);

export const workPeriodRoutes = new Hono<AppEnv>()
  .get(
    "/",
    route(
      {
        summary: "List retainers' months with their deliverables",
        needs: "project.read",
        query: WorkPeriodQuery,
        answers: z.object({ items: z.array(WorkPeriod) }),
      },
      async (ctx, { query }) => ({ items: await listWorkPeriods(ctx, query) }),
    ),
  )
  .post(
    "/:id/deliveries",
    route(
      { summary: "Tick off a month's deliverables", needs: "project.update", json: NewDelivery, answers: WorkPeriod },
      async (ctx, { id, json }) => {
        await commit(ctx, () => deliver(ctx, id, json));
        return presentPeriod(ctx, await loadPeriod(ctx, id));
      },
    ),
  )
  .post(
    "/:id/bill-extras",
    route(
      { summary: "Draft an invoice for a month's extras", needs: "invoice.create", answers: Invoice },
      (ctx, { id }) => commit(ctx, () => billExtras(ctx, id)),
    ),
  );

const generationRoutes = new Hono<AppEnv>().post(
  "/generate",
  route(
    {
      summary: "Draft the retainers' invoices that are due by a day",
      needs: "invoice.create",
      json: InvoiceGeneration,
      answers: GeneratedInvoices,
    },
    (ctx, { json }) => generateInvoices(ctx, json),
  ),
);

export const futureMonthRoutes = new Hono<AppEnv>().post(
  "/:id/future-months",
  route(
    { ...action, summary: "Make a retainer's later months follow one task", json: FutureMonths },
    (ctx, { id, json }) => commit(ctx, () => applyToFutureMonths(ctx, id, json)),
  ),
);

export const retainerFlow: Area = {
  routes: {
    "/subscriptions": subscriptionRoutes,
    "/work-periods": workPeriodRoutes,
    "/invoices": generationRoutes,
    "/tasks": futureMonthRoutes,
  },
  chores: [renewDueRetainers],
};
