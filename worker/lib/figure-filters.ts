// The filters that lead from a figure to its records.
import { and, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { choice, day, id, text } from "../../db/model/fields";
import { movements } from "../../db/model/figure-words";
import { limits } from "../../db/model/limits";
import { may } from "../../db/model/permissions";
import { type DealPhase, dealPhases } from "../../db/model/vocabulary";
import { earningOn, furthestPhase, invoiceLine, packageOfTime, phases, recurringMovements } from "./figure-terms";
import { type Filter, flagFilter, none, type Query } from "./filters";
import { forbidden } from "./problems";

function filterBy(name: string, value: z.ZodType<string>, where: (value: string) => SQL): Record<string, Filter> {
  return {
    [name]: {
      params: { [name]: value },
      condition: ({ [name]: given }) => (given ? { where: where(given) } : undefined),
    },
  };
}

const idOrNone = z
  .string()
  .toLowerCase()
  .refine((value) => value === none || id.safeParse(value).success, `Give an id, or ${none}.`);

const isOrLacks = (expression: SQL, value: string): SQL => sql`${expression} is ${value === none ? null : value}`;

export const dealFigureFilters: Record<string, Filter> = {
  ...filterBy(
    "reached_phase",
    choice(dealPhases).describe("It has been in this phase or a later one, or is won."),
    (phase) => sql`${furthestPhase} >= ${phases.indexOf(phase as DealPhase)}`,
  ),
  ...filterBy(
    "left_phase",
    choice(dealPhases).describe("It has been in this phase, and moved on or closed."),
    (phase) =>
      sql`exists (select 1 from deal_stays where deal_id = deals.id and phase = ${phase} and left_at is not null)`,
  ),
};

/** What the query asks of an entry of `json_each(invoices.lines) as line`. */
export function linesMeant({ line_client_id, line_package_id, line_service, tax_rate }: Query): SQL | undefined {
  return and(
    line_client_id ? sql`${invoiceLine.client} = ${line_client_id}` : undefined,
    line_package_id ? isOrLacks(invoiceLine.package, line_package_id) : undefined,
    line_service ? sql`${invoiceLine.service} = ${line_service}` : undefined,
    tax_rate === none ? invoiceLine.isUntaxed : undefined,
  );
}

/** What it asks of an entry of `json_each(invoices.tax_totals) as tax`. */
export function taxesMeant({ tax_name, tax_rate }: Query): SQL | undefined {
  if (tax_rate === none) return undefined;
  return and(
    tax_name ? sql`tax.value ->> 'name' = ${tax_name}` : undefined,
    tax_rate ? sql`cast(tax.value ->> 'rate' as real) = cast(${tax_rate} as real)` : undefined,
  );
}

/** What it asks of a row of `recurringMovements`. */
export function movementsMeant({ movement, movement_from, movement_to }: Query): SQL | undefined {
  return and(
    movement ? sql`movement = ${movement}` : undefined,
    movement_from ? sql`day >= ${movement_from}` : undefined,
    movement_to ? sql`day <= ${movement_to}` : undefined,
  );
}

export const invoiceFigureFilters: Record<string, Filter> = {
  lines: {
    params: {
      line_client_id: id.describe("A line is for this client, whoever pays."),
      line_package_id: idOrNone.describe(`A line is for this package, or for ${none}.`),
      line_service: text(limits.nameLength).describe("A line is for a package of this category."),
      tax_name: text(limits.nameLength).describe("It has a tax of this name."),
      tax_rate: z
        .string()
        .regex(/^(none|-?\d{1,9}(\.\d{1,9})?)$/, `Give a rate in percent, or ${none}.`)
        .describe(`It has a tax at this rate; ${none} is a line without tax.`),
    },
    condition: (query) => {
      const [lines, taxes] = [linesMeant(query), taxesMeant(query)];
      const where = and(
        lines && sql`exists (select 1 from json_each(invoices.lines) as line where ${lines})`,
        taxes && sql`exists (select 1 from json_each(invoices.tax_totals) as tax where ${taxes})`,
      );
      return where && { where };
    },
  },
  is_imported: flagFilter("is_imported", "It was issued by another program.", (isSet) => ({
    where: sql`invoices.is_imported = ${Number(isSet)}`,
  })),
};

export const subscriptionFigureFilters: Record<string, Filter> = {
  ...filterBy(
    "earning_on",
    day.describe("It adds to the recurring revenue of this day."),
    (given) => sql`${earningOn(given)} > 0`,
  ),
  movement: {
    params: {
      movement: choice(movements).describe("It has moved recurring revenue in this way."),
      movement_from: day,
      movement_to: day,
    },
    condition: (query) => {
      const where = movementsMeant(query);
      return (
        where && {
          where: sql`subscriptions.id in (select subscription_id from (${recurringMovements}) where ${where})`,
        }
      );
    },
  },
};

export const timeFigureFilters: Record<string, Filter> = {
  ...filterBy("package_id", idOrNone.describe(`Its project is on this package, or on ${none}.`), (given) =>
    isOrLacks(packageOfTime, given),
  ),
  has_cost_rate: flagFilter("has_cost_rate", "For the admin alone.", (isSet, { actor }) => {
    if (!may(actor, "cost.manage")) throw forbidden("Your role has no access to cost rates.");
    return { where: sql`(time_entries.cost_rate is not null) = ${Number(isSet)}` };
  }),
};
