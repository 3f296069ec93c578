import { Hono } from "hono";
import { ProspectiveClient, SoldPackages, Win, WonDeal } from "../../db/model/deal-actions";
import type { Area } from "../lib/area";
import { commit } from "../lib/commit";
import type { AppEnv } from "../lib/context";
import { load, loadAll } from "../lib/load";
import { present } from "../lib/resource";
import { route } from "../lib/route";
import { deals } from "../sales/deals";
import { projects } from "../work/projects";
import { finishOnboarding } from "./onboard";
import { prospectiveClient, soldPackages } from "./sales-client";
import { winDeal } from "./sales-win";

export const winRoutes = new Hono<AppEnv>()
  .post(
    "/:id/win",
    route(
      { summary: "Win a deal, make its client and onboard it", needs: "deal.update", json: Win, answers: WonDeal },
      async (ctx, { id, json }) => {
        const projectIds = await commit(ctx, () => winDeal(ctx, id, json));
        await finishOnboarding(ctx, projectIds);
        const [deal, made] = await Promise.all([load(ctx, deals, id), loadAll(ctx, projects, projectIds)]);
        return { ...present(ctx, deals, deal), projects: made.map((project) => present(ctx, projects, project)) };
      },
    ),
  )
  .get(
    "/:id/prospective-client",
    route(
      { summary: "Tell which client winning a deal would give", needs: "deal.read", answers: ProspectiveClient },
      (ctx, { id }) => prospectiveClient(ctx, id),
    ),
  );

const soldRoutes = new Hono<AppEnv>().get(
  "/:id/sold-packages",
  route(
    {
      summary: "List the packages that a client has bought and not been onboarded on",
      needs: "deal.read",
      answers: SoldPackages,
    },
    (ctx, { id }) => soldPackages(ctx, id),
  ),
);

export const salesFlow: Area = { routes: { "/deals": winRoutes, "/clients": soldRoutes } };
