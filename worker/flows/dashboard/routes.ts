import { Hono } from "hono";
import { Dashboard } from "../../../db/model/dashboard";
import type { Area } from "../../lib/area";
import type { AppEnv } from "../../lib/context";
import { route } from "../../lib/route";
import { readDashboard } from "./read-dashboard";

const routes = new Hono<AppEnv>().get(
  "/",
  route({ summary: "Get what needs the caller today", needs: "member", answers: Dashboard }, readDashboard),
);

export const dashboardFlow: Area = { routes: { "/dashboard": routes } };
