// How much of a figure each of its records makes up: often less than an invoice's total or a retainer's price.
import { type SQL, sql } from "drizzle-orm";
import { Hono } from "hono";
import { z } from "zod";
import { Shares } from "../../db/model/figures";
import { sign } from "../figures/revenue";
import { invoices } from "../invoices/invoices";
import type { Area } from "../lib/area";
import { type AppEnv, type Ctx, today } from "../lib/context";
import { linesMeant, movementsMeant, taxesMeant } from "../lib/figure-filters";
import { earningOn, recurringMovements } from "../lib/figure-terms";
import { none, type Query } from "../lib/filters";
import { filterParams } from "../lib/list";
import { matchingRowids } from "../lib/matching";
import { selectRows } from "../lib/report";
import type { Resource } from "../lib/resource";
import { route } from "../lib/route";
import { subscriptions } from "../retainers/subscriptions";

async function readShares(ctx: Ctx, resource: Resource, query: Query, share: SQL, joined = sql``): Promise<Shares> {
  const { table } = resource;
  const rows = sql`select ${table.id} as id, currency, coalesce((${share}), 0) as amount from ${table} ${joined}
    where ${table}.rowid in (${matchingRowids(ctx, resource, query, {})})`;
  return { items: await selectRows(ctx, ["id", "currency", "amount"], rows) };
}

function invoiceShare(query: Query, part: "net" | "tax"): SQL {
  const taxes = taxesMeant(query);
  const ofTaxes = (field: string): SQL =>
    sql`select ${sign} * sum(tax.value ->> ${field}) from json_each(invoices.tax_totals) as tax
      where ${taxes ?? sql`true`}`;
  if (part === "tax") return query.tax_rate === none ? sql`0` : ofTaxes("amount");
  if (taxes) return ofTaxes("base");
  return sql`select ${sign} * sum(line.value ->> 'net') from json_each(invoices.lines) as line
    where ${linesMeant(query) ?? sql`true`}`;
}

function retainerShares(ctx: Ctx, query: Query): Promise<Shares> {
  if (query.earning_on) return readShares(ctx, subscriptions, query, earningOn(query.earning_on));
  const moved = sql`left join (
    select subscription_id, sum(amount) as moved from (${recurringMovements})
    where ${movementsMeant(query) ?? sql`day <= ${today(ctx)}`} group by 1) on subscription_id = subscriptions.id`;
  return readShares(ctx, subscriptions, query, sql`moved`, moved);
}

const part = z.enum(["net", "tax"]).describe("net by default: of the lines that the filters mean, or a tax's base.");

const routes = new Hono<AppEnv>()
  .get(
    "/invoice-shares",
    route(
      {
        summary: "Get what each invoice that matches a filter adds to revenue or tax",
        needs: "invoice.read",
        query: z.strictObject({ ...filterParams(invoices), part }).partial(),
        answers: Shares,
      },
      (ctx, { query: { part = "net", ...query } }) => readShares(ctx, invoices, query, invoiceShare(query, part)),
    ),
  )
  .get(
    "/subscription-shares",
    route(
      {
        summary: "Get what each retainer that matches a filter adds to recurring revenue or its movement",
        needs: "subscription.read",
        query: z.strictObject(filterParams(subscriptions)).partial(),
        answers: Shares,
      },
      (ctx, { query }) => retainerShares(ctx, query),
    ),
  );

export const figureShareFlow: Area = { routes: { "/figures": routes } };
