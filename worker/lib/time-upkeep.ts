// What time entries take from other rows: their place from their task, and their rates from their day.
// In lib, since a change to an entry, a task or a project can each put it out of date.
import { and, isNull, type SQL, sql } from "drizzle-orm";
import type { RateKind } from "../../db/model/rates";
import { workPeriods } from "../../db/schema/retainers";
import { timeEntries as entries, timeRates } from "../../db/schema/time";
import type { Ctx } from "./context";
import type { Statement } from "./database";

/** For a row of `time_entries`: one of `timeBillings`. */
export const billingOfEntry = sql`(case when ${entries.invoice_id} is not null then 'billed'
  when not ${entries.is_billable} then 'non_billable'
  when exists (select 1 from ${workPeriods} as period where period.project_id = ${entries.project_id}) then 'covered'
  else 'unbilled' end)`;

/** A FROM and its WHERE. Most time is covered by a retainer and never billed, so this goes by the other projects, and by none. */
export const unbilledTime = sql`(
    select id from projects where not exists (select 1 from work_periods where project_id = projects.id)
    union all select null) as project
  cross join time_entries indexed by time_entries_by_project_id_date on time_entries.project_id is project.id
  where deleted_at is null and minutes > 0 and ${billingOfEntry} = 'unbilled'`;

/** Names the rates that follow one another in time. `rateOfEntry` spells the same in SQL. */
export function rateScope(kind: RateKind, memberId: string | null, clientId: string | null): string {
  return `${kind}:${memberId ?? ""}:${clientId ?? ""}`;
}

/** For a row of `time_entries`: a part of the most specific rate that holds on its day. */
export function rateOfEntry(kind: RateKind, part: "amount" | "currency", client: SQL = sql`${entries.client_id}`): SQL {
  const [member, any] = [sql`${entries.member_id}`, sql`''`];
  const scopes = {
    billing: [
      [member, client],
      [any, client],
      [member, any],
      [any, any],
    ],
    cost: [[member, any]],
  }[kind];
  const latest = scopes.map(
    ([memberId, clientId]) => sql`(
      select iif(rate.amount is null, null, rate.${sql.identifier(part)}) from ${timeRates} as rate
      where rate.scope = ${sql.raw(`'${kind}:'`)} || ${memberId} || ':' || ${clientId} and rate.from_date <= ${entries.date}
      order by rate.from_date desc limit 1)`,
  );
  return sql`coalesce(${sql.join(latest, sql`, `)}, null)`;
}

export const rateFields = {
  billing: { amount: "billing_rate", currency: "currency" },
  cost: { amount: "cost_rate", currency: "cost_currency" },
} as const;

export function takeRates(ctx: Ctx, kind: RateKind, which: SQL): Statement {
  const { amount, currency } = rateFields[kind];
  return ctx.db
    .update(entries)
    .set({ [amount]: rateOfEntry(kind, "amount"), [currency]: rateOfEntry(kind, "currency") })
    .where(which);
}

const ofTask = (field: string): SQL =>
  sql`(select ${sql.identifier(field)} from tasks where tasks.id = ${entries.task_id})`;

const project = sql`iif(${entries.task_id} is null, ${entries.project_id}, ${ofTask("project_id")})`;

const client = sql`(case when ${entries.task_id} is not null then ${ofTask("client_id")}
  when ${entries.project_id} is not null then (select client_id from projects where projects.id = ${entries.project_id})
  else ${entries.client_id} end)`;

/** Takes unbilled entries to where their task or project is now. With another client come that client's rates. */
export function followWork(ctx: Ctx, which: SQL): Statement {
  const ifMoved = (moved: SQL, kept: SQL): SQL => sql`iif(${client} is ${entries.client_id}, ${kept}, ${moved})`;
  return ctx.db
    .update(entries)
    .set({
      project_id: project,
      client_id: client,
      is_billable: sql`${client} is not null and (${entries.is_billable} or ${entries.client_id} is null)`,
      billing_rate: ifMoved(rateOfEntry("billing", "amount", client), sql`${entries.billing_rate}`),
      currency: ifMoved(rateOfEntry("billing", "currency", client), sql`${entries.currency}`),
    })
    .where(
      and(
        which,
        isNull(entries.deleted_at),
        sql`+${entries.invoice_id} is null`,
        sql`(${entries.project_id}, ${entries.client_id}) is not (${project}, ${client})`,
      ),
    );
}
