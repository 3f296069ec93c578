import { sql } from "drizzle-orm";
import { Subscription } from "../../db/model/subscriptions";
import { billingIntervals, clientStatuses, subscriptionStatuses } from "../../db/model/vocabulary";
import { subscriptions as table } from "../../db/schema/retainers";
import { subscriptionFigureFilters } from "../lib/figure-filters";
import { choiceFilter, dayFilter, textFilter } from "../lib/filters";
import { defineResource } from "../lib/resource";
import { clientStatus, concernFilter } from "./concerns";

const terms = sql`select json_group_array(json_object(
    'from_date', term.from_date, 'package_id', term.package_id, 'package_name', package.name, 'price', term.price,
    'is_paused', json(iif(term.is_paused, 'true', 'false'))) order by term.from_date)
  from subscription_terms as term cross join service_packages as package on package.id = term.package_id
  where term.subscription_id = ${table.id}`;

export const subscriptions = defineResource<Subscription>({
  entity: "subscription",
  shape: Subscription,
  derived: { terms: sql`(${terms})`.mapWith(JSON.parse), client_status: sql`(${clientStatus})` },
  filters: {
    status: choiceFilter("status", table.status, subscriptionStatuses),
    client_status: choiceFilter("client_status", clientStatus, clientStatuses),
    interval: choiceFilter("interval", table.interval, billingIntervals),
    currency: textFilter("currency", table.currency),
    start_date: dayFilter("start_date", table.start_date),
    next_invoice_date: dayFilter("next_invoice_date", table.next_invoice_key),
    next_work_date: dayFilter("next_work_date", table.next_work_key),
    concern: concernFilter,
    ...subscriptionFigureFilters,
  },
  sorts: {
    price: table.price,
    start_date: table.start_date,
    next_invoice_date: table.next_invoice_key,
    next_work_date: table.next_work_key,
  },
  defaultSort: "name",
  moneyFields: ["price"],
});
