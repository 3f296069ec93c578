import { Hono } from "hono";
import { RunChoice, RunOrder, RunOutcome, RunPreview } from "../../../db/model/billing-run";
import { figureRows } from "../../../db/model/figures";
import type { Area } from "../../lib/area";
import type { AppEnv } from "../../lib/context";
import { reportRoute } from "../../lib/report";
import { route } from "../../lib/route";
import { planRun } from "./plan";
import { readyToBill } from "./ready-to-bill";
import { runBilling } from "./run";

const billingRunRoutes = new Hono<AppEnv>()
  .post(
    "/preview",
    route(
      {
        summary: "Preview the invoices that a billing run would make",
        needs: "invoice.create",
        readsOnly: true,
        json: RunChoice,
        answers: RunPreview,
      },
      async (ctx, { json }) => (await planRun(ctx, json)).preview,
    ),
  )
  .post(
    "/",
    route(
      {
        summary: "Draft, issue or send what was previewed",
        needs: "invoice.create",
        json: RunOrder,
        answers: RunOutcome,
      },
      async (ctx, { json }) => ({ items: await runBilling(ctx, json) }),
    ),
  );

const figureRoutes = new Hono<AppEnv>().get(
  "/ready-to-bill",
  reportRoute("ready-to-bill", figureRows["ready-to-bill"], readyToBill),
);

export const billingRunFlow: Area = { routes: { "/billing-run": billingRunRoutes, "/figures": figureRoutes } };
