// What was issued in a period. Imported invoices are left out: the program that issued them has reported them.
import { type SQL, sql } from "drizzle-orm";
import type { Period } from "../../db/model/periods";
import { invoiceLine } from "../lib/figure-terms";
import { clientName, packageNames, type Reports, readFigures, within } from "./parts";

export function issuedIn(period: Period): SQL {
  return sql`invoices.deleted_at is null and ${within(sql`issue_key`, period)} and +status != 'draft' and not is_imported`;
}

/** A credit note's amounts are stored as positive. */
export const sign = sql`iif(kind = 'credit_note', -1, 1)`;

/** A row for each line that was issued in the period, with its net amount signed. */
export function issuedLines(period: Period): SQL {
  return sql`select substr(issue_date, 1, 7) as month, ${invoiceLine.client} as client_id,
      ${invoiceLine.package} as package_id, currency, kind, ${sign} * (line.value ->> 'net') as net
    from invoices, json_each(invoices.lines) as line where ${issuedIn(period)}`;
}

/** The first of the columns is what the rows are grouped by. */
function revenueBy(columns: SQL, period: Period): SQL {
  return sql`select ${columns}, currency, sum(iif(kind = 'invoice', net, 0)) as invoiced,
      sum(iif(kind = 'invoice', 0, net)) as credited, sum(net) as revenue
    from (${issuedLines(period)}) group by 1, currency`;
}

const largestFirst = sql`currency, revenue desc, 1`;

type Names = "revenue-by-month" | "revenue-by-client" | "revenue-by-service" | "revenue-by-package" | "tax";

export const revenueReports: Reports<Names> = {
  "revenue-by-month": {
    summary: "Get the revenue by month, net of tax",
    needs: "invoice.read",
    read: (ctx, period) => readFigures(ctx, "revenue-by-month", revenueBy(sql`month`, period), sql`currency, month`),
  },

  "revenue-by-client": {
    summary: "Get the revenue by client, net of tax",
    needs: "invoice.read",
    read: (ctx, period) =>
      readFigures(ctx, "revenue-by-client", revenueBy(sql`client_id, ${clientName}`, period), largestFirst),
  },

  "revenue-by-service": {
    summary: "Get the revenue by service, net of tax",
    needs: "invoice.read",
    read: (ctx, period) => {
      const service = sql`(select category from service_packages where id = package_id) as service`;
      return readFigures(ctx, "revenue-by-service", revenueBy(service, period), largestFirst);
    },
  },

  "revenue-by-package": {
    summary: "Get the revenue by package, net of tax",
    needs: "invoice.read",
    read: (ctx, period) =>
      readFigures(ctx, "revenue-by-package", revenueBy(sql`package_id, ${packageNames}`, period), largestFirst),
  },

  tax: {
    summary: "Get the tax by rate",
    needs: "invoice.read",
    read: (ctx, period) =>
      readFigures(
        ctx,
        "tax",
        sql`select tax_name, min(tax_rate) as tax_rate, currency, sum(base) as base, sum(tax) as tax from (
            select tax.value ->> 'name' as tax_name, tax.value ->> 'rate' as tax_rate, currency,
              ${sign} * (tax.value ->> 'base') as base, ${sign} * (tax.value ->> 'amount') as tax
            from invoices, json_each(invoices.tax_totals) as tax where ${issuedIn(period)}
            union all
            select null, null, currency, ${sign} * (line.value ->> 'net'), 0
            from invoices, json_each(invoices.lines) as line where ${issuedIn(period)} and ${invoiceLine.isUntaxed})
          group by tax_name, cast(tax_rate as real), currency`,
        sql`currency, cast(tax_rate as real) desc, tax_name`,
      ),
  },
};
