// A retainer's months with what they have delivered. Staff read these too, without the money.
import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { isInScope, may } from "../../db/model/permissions";
import { type Counts, priceOfExtras, type Tally, tallyMonths } from "../../db/model/retainer-deliverables";
import type { WorkPeriod, WorkPeriodQuery } from "../../db/model/retainer-periods";
import type { OwnDeliverable } from "../../db/model/subscriptions";
import { openProjectStatuses, type ProjectStatus } from "../../db/model/vocabulary";
import { deliveries, retainerCharges, subscriptions, workPeriods } from "../../db/schema/retainers";
import { timeEntries } from "../../db/schema/time";
import { projects } from "../../db/schema/work";
import { type Ctx, today } from "../lib/context";
import { computed } from "../lib/database";
import { forbidden } from "../lib/problems";
import { isOnInvoice } from "./billed-rows";
import { retainerIds } from "./read-retainers";

export interface CountedPeriod extends WorkPeriod {
  subscription_id: string;
  package_id: string;
  /** Its project's. */
  client_id: string | null;
  deliverables: (Tally & { extra_billed: number; extra_price: number | null; extra_to_bill: number | null })[];
}

const ticked = sql`select json_group_object(kind, total) from (
  select kind, sum(quantity) as total from ${deliveries} where ${deliveries.work_period_id} = ${workPeriods.id} group by kind)`;

// Time that was billed by the hour has been paid for apart from the retainer.
const minutes = sql`iif(${workPeriods.promised} ->> 'hour' is null, 0, (
  select coalesce(sum(${timeEntries.minutes}), 0) from ${timeEntries}
  where ${timeEntries.project_id} = ${workPeriods.project_id} and ${timeEntries.deleted_at} is null
    and +${timeEntries.invoice_id} is null))`;

const billedExtras = sql`select json_group_object(deliverable, total) from (
  select deliverable, sum(quantity) as total from ${retainerCharges}
  where ${retainerCharges.subscription_id} = ${workPeriods.subscription_id}
    and ${retainerCharges.period_start} = ${workPeriods.start_date}
    and ${retainerCharges.kind} = 'extra' and ${isOnInvoice(retainerCharges)}
  group by deliverable)`;

function withMoney(tally: Tally, billed: Counts, own: OwnDeliverable[]): CountedPeriod["deliverables"][number] {
  const extra_billed = billed[tally.kind] ?? 0;
  const extra_price = own.find(({ kind }) => kind === tally.kind)?.extra_price ?? null;
  const left = Math.max(0, tally.extra - extra_billed);
  return {
    ...tally,
    extra_billed,
    extra_price,
    extra_to_bill: extra_price && priceOfExtras(tally.kind, left, extra_price),
  };
}

function isOpen(status: ProjectStatus | null): boolean {
  return status !== null && openProjectStatuses.includes(status);
}

/**
 * Every month of the retainers that meet a condition on their table, since each month rests on those before it.
 * `only` may leave out months that those wanted do not rest on.
 */
export async function countPeriods(ctx: Ctx, where: SQL | undefined, only?: SQL): Promise<CountedPeriod[]> {
  const { id, subscription_id, package_id, start_date, end_date, promised, carries_over, state } = workPeriods;
  const rows = await ctx.read(
    ctx.db
      .select({
        ...{ id, subscription_id, package_id, start_date, end_date, promised, carries_over, state },
        currency: subscriptions.currency,
        own: subscriptions.own_deliverables,
        // D1 answers a batch by column name, so no two columns may share one.
        project_id: computed<string | null>("project_id", sql`${projects.id}`),
        project_name: projects.name,
        project_status: projects.status,
        client_id: projects.client_id,
        task_count: projects.task_count,
        done_count: projects.done_count,
        ticked: computed<string>("ticked", ticked),
        minutes: computed<number>("minutes", minutes),
        billed: computed<string>("billed", billedExtras),
      })
      .from(workPeriods)
      .innerJoin(subscriptions, eq(subscriptions.id, subscription_id))
      .leftJoin(projects, and(eq(projects.id, workPeriods.project_id), isNull(projects.deleted_at)))
      .where(and(sql`${subscription_id} in ${retainerIds(where)}`, only))
      .orderBy(subscription_id, start_date),
  );
  return [...Map.groupBy(rows, (row) => row.subscription_id).values()].flatMap((months) => {
    const counted = months.map((month) => ({
      ...month,
      delivered: { ...JSON.parse(month.ticked), hour: month.minutes },
    }));
    const tallies = tallyMonths(counted, today(ctx));
    return months.map((month, index): CountedPeriod => {
      const next = months.slice(index + 1).filter(({ project_status }) => isOpen(project_status));
      const heir = next.find((later) => later.end_date >= today(ctx)) ?? next.at(-1);
      const [task_count, done_count] = [month.task_count ?? 0, month.done_count ?? 0];
      return {
        ...month,
        task_count,
        done_count,
        is_withdrawn: month.state === "withdrawn",
        needs_closing: month.state === "asked" && isOpen(month.project_status) && done_count < task_count,
        next_project_id: heir?.project_id ?? null,
        next_project_name: heir?.project_name ?? null,
        deliverables: (tallies[index] ?? []).map((tally) => withMoney(tally, JSON.parse(month.billed), month.own)),
      };
    });
  });
}

/** A condition on retainers: one of their months meets this condition. */
export function hasPeriod(where: SQL): SQL {
  return sql`${subscriptions.id} in (select ${workPeriods.subscription_id} from ${workPeriods} where ${where})`;
}

export function maySee(ctx: Ctx, { project_id, client_id }: CountedPeriod): boolean {
  return may(ctx.actor, "subscription.read") || (project_id !== null && isInScope(ctx.actor, "project", client_id));
}

export function presentPeriod(ctx: Ctx, period: CountedPeriod): WorkPeriod {
  if (may(ctx.actor, "subscription.read")) return period;
  const deliverables = period.deliverables.map((tally) => ({
    ...tally,
    extra_billed: undefined,
    extra_to_bill: undefined,
  }));
  return { ...period, subscription_id: undefined, currency: undefined, deliverables };
}

export async function listWorkPeriods(ctx: Ctx, query: WorkPeriodQuery): Promise<WorkPeriod[]> {
  const { project_id, subscription_id, client_id, current } = query;
  if (!project_id && !may(ctx.actor, "subscription.read")) throw forbidden();
  const where = and(
    project_id ? hasPeriod(eq(workPeriods.project_id, project_id)) : undefined,
    subscription_id ? eq(subscriptions.id, subscription_id) : undefined,
    client_id ? eq(subscriptions.client_id, client_id) : undefined,
    current && hasPeriod(sql`${workPeriods.state} in ('open', 'asked')`),
  );
  const isRunning = ({ start_date, end_date }: WorkPeriod): boolean =>
    start_date <= today(ctx) && end_date >= today(ctx);
  return (await countPeriods(ctx, where))
    .filter((period) => maySee(ctx, period) && (!project_id || period.project_id === project_id))
    .filter((period) => !current || period.needs_closing || (isRunning(period) && !period.is_withdrawn))
    .map((period) => presentPeriod(ctx, period));
}
