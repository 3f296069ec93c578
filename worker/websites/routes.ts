import { Hono } from "hono";
import { z } from "zod";
import { pageOf } from "../../db/model/fields";
import { NewWebsiteReading, ReadingTotals, WebsiteReading } from "../../db/model/website-readings";
import type { Area } from "../lib/area";
import type { AppEnv } from "../lib/context";
import { pagingParams } from "../lib/list";
import { route } from "../lib/route";
import { fetchLogo } from "./logo";
import { readWebsite } from "./read-website";
import { exportReadings, listReadings, loadReading, readingFilterParams, totalReadings } from "./readings";

const listParams: typeof readingFilterParams = {
  ...readingFilterParams,
  ...pagingParams,
  format: z.enum(["json", "csv"]),
};

const readingRoutes = new Hono<AppEnv>()
  .get(
    "/",
    route(
      {
        summary: "List the readings of websites, newest first",
        needs: "company.read",
        query: z.strictObject(listParams).partial(),
        answers: pageOf(WebsiteReading),
      },
      (ctx, { query }) => (query.format === "csv" ? exportReadings(ctx, query) : listReadings(ctx, query)),
    ),
  )
  .post(
    "/",
    route(
      {
        summary: "Read a company's website, and learn the values that it offers",
        needs: "company.update",
        json: NewWebsiteReading,
        answers: WebsiteReading,
        status: 201,
      },
      (ctx, { json }) => readWebsite(ctx, json),
    ),
  )
  .get(
    "/totals",
    route(
      {
        summary: "Total the readings of websites",
        needs: "company.read",
        query: z.strictObject(readingFilterParams).partial(),
        answers: ReadingTotals,
      },
      (ctx, { query }) => totalReadings(ctx, query),
    ),
  )
  .get(
    "/:id",
    route({ summary: "Get one reading of a website", needs: "company.read", answers: WebsiteReading }, (ctx, { id }) =>
      loadReading(ctx, id),
    ),
  )
  .get(
    "/:id/logo",
    route(
      { summary: "Fetch the logo that a reading found, to look at", needs: "company.update" },
      async (ctx, { id }) => {
        const logo = await fetchLogo(ctx, await loadReading(ctx, id));
        return new Response(logo, { headers: { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" } });
      },
    ),
  );

export const websiteArea: Area = { routes: { "/website-readings": readingRoutes } };
