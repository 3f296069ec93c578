import { Hono } from "hono";
import type { z } from "zod";
import { type FigureName, type FigureRow, figureRows } from "../../db/model/figures";
import type { Area } from "../lib/area";
import type { AppEnv } from "../lib/context";
import { reportRoute } from "../lib/report";
import { cashReports } from "./cash";
import { exchangeRateRoutes } from "./exchange-rates";
import { marginReports } from "./margin";
import type { Reports } from "./parts";
import { recurringReports } from "./recurring";
import { revenueReports } from "./revenue";
import { salesReports } from "./sales";
import { stageReports } from "./stages";

// The billing run has the report of what is ready to bill.
type OwnName = Exclude<FigureName, "ready-to-bill">;

const reports: Reports<OwnName> = {
  ...stageReports,
  ...salesReports,
  ...cashReports,
  ...revenueReports,
  ...recurringReports,
  ...marginReports,
};

const figureRoutes = new Hono<AppEnv>();

function mount<Name extends OwnName>(name: Name): void {
  const row = figureRows[name] as z.ZodObject as z.ZodObject & z.ZodType<FigureRow<Name>>;
  figureRoutes.get(`/${name}`, reportRoute(name, row, reports[name]));
}

for (const name of Object.keys(reports) as OwnName[]) mount(name);

export const figureArea: Area = { routes: { "/figures": figureRoutes, "/exchange-rates": exchangeRateRoutes } };
