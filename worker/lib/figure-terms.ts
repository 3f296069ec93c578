// What a figure counts, in SQL. A report and the list of its records share these, so the two cannot differ.
import { type SQL, sql } from "drizzle-orm";
import type { Day } from "../../db/model/days";
import { dealPhases, valuesOf } from "../../db/model/vocabulary";

export const phases = valuesOf(dealPhases);

const phaseRanks = phases.map((phase, rank) => `when '${phase}' then ${rank}`).join(" ");

/** The place among `phases` of the latest that a row of `deals` has been in. Winning passes them all. */
export const furthestPhase = sql.raw(`iif(deals.status = 'won', ${phases.length - 1}, max(deals.phase_rank,
  coalesce((select max(case phase ${phaseRanks} end) from deal_stays where deal_id = deals.id), 0)))`);

/** Of an entry of `json_each(invoices.lines) as line`. */
export const invoiceLine = {
  client: sql`coalesce(line.value ->> 'client_id', invoices.client_id)`,
  package: sql`(line.value ->> 'package_id')`,
  service: sql`(select category from service_packages where service_packages.id = line.value ->> 'package_id')`,
  isUntaxed: sql`json_array_length(line.value, '$.taxes') = 0`,
};

/** Of a row of `time_entries`. */
export const packageOfTime = sql`(select package_id from projects where projects.id = time_entries.project_id)`;

/** What a row of `subscriptions` brings in a month, by the terms of that day. */
export function earningOn(day: Day | SQL): SQL {
  return sql`coalesce((
    select iif(is_paused, 0, price) from subscription_terms
    where subscription_id = subscriptions.id and from_date <= ${day} and ${day} <= coalesce(subscriptions.end_date, ${day})
    order by from_date desc limit 1), 0)`;
}

/** Every change of recurring revenue: subscription_id, currency, day, movement and a signed amount. */
export const recurringMovements = sql`
  select * from (
    select subscription_id, currency, day, earns - earned as amount,
      case
        when was_paused is null then 'new'
        when is_paused then 'paused'
        when was_paused then 'resumed'
        when earns > earned then 'expansion'
        else 'contraction'
      end as movement
    from (
      select subscription_id, currency, from_date as day, is_paused, iif(is_paused, 0, terms.price) as earns,
        lag(is_paused) over earlier as was_paused, lag(iif(is_paused, 0, terms.price), 1, 0) over earlier as earned
      from subscriptions join subscription_terms as terms on terms.subscription_id = subscriptions.id
      where deleted_at is null and from_date <= coalesce(end_date, from_date)
      window earlier as (partition by subscription_id order by from_date))
    union all
    select id, currency, date(end_date, '+1 day'), -${earningOn(sql`subscriptions.end_date`)}, 'churned'
    from subscriptions where deleted_at is null and end_date is not null)
  where amount != 0`;
