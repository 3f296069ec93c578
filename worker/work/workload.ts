import { and, eq, isNotNull, isNull, sql } from "drizzle-orm";
import { type DaySpan, startOfWeek } from "../../db/model/calendar";
import { addDays } from "../../db/model/days";
import type { Member } from "../../db/model/people";
import type { PlannedTask } from "../../db/model/planning";
import { openTaskStatuses } from "../../db/model/vocabulary";
import type { Workload, WorkloadQuery } from "../../db/model/work-actions";
import { assumedMinutes, capacityMinutes, shareByLoad, workdaysIn } from "../../db/model/workload";
import { users } from "../../db/schema/people";
import { tasks as table } from "../../db/schema/work";
import { type Ctx, today } from "../lib/context";
import { computed } from "../lib/database";
import { matchingRows } from "../lib/matching";
import { tasks } from "./tasks";

type Load = Workload["items"][number]["weeks"][number];
type Person = Pick<Member, "id" | "name" | "team" | "client_ids" | "weekly_hours" | "time_off">;

/** Each active member's open work and capacity in each span. An estimate is spread evenly over its task's days. */
async function readLoads(ctx: Ctx, spans: DaySpan[]): Promise<(Person & { loads: Load[] })[]> {
  const [from, to] = [sql`(span.value ->> 'from')`, sql`(span.value ->> 'to')`];
  const firstDay = sql`coalesce(${table.start_date}, ${table.due_date})`;
  const daysInSpan = sql`julianday(min(${table.last_day}, ${to})) - julianday(max(${firstDay}, ${from})) + 1`;
  const current = { status: openTaskStatuses.join(), project_closed: "false", subtasks: "true" };
  const during = { overlaps_from: spans[0]?.from, overlaps_to: spans.at(-1)?.to };
  const owned = matchingRows(ctx, tasks, { ...current, ...during }, { also: { where: isNotNull(table.owner_id) } });
  const { id, name, team, client_ids, weekly_hours, time_off } = users;
  const [people, sums] = await Promise.all([
    ctx.read(
      ctx.db
        .select({ id, name, team, client_ids, weekly_hours, time_off })
        .from(users)
        .where(and(eq(users.status, "active"), isNull(users.deleted_at)))
        .orderBy(users.search_text),
    ),
    ctx.read(
      ctx.db
        .select({
          place: computed<string>("place", sql`${table.owner_id} || ${from}`),
          minutes: computed<number>(
            "minutes",
            sql`round(total(${table.estimate_minutes} * (${daysInSpan}) / (${table.span_days} + 1)))`,
          ),
          count: computed<number>("count", sql`count(*)`),
          unestimated: computed<number>("unestimated", sql`count(*) - count(${table.estimate_minutes})`),
        })
        .from(sql`${owned} cross join json_each(${JSON.stringify(spans)}) as span`)
        .where(sql`${daysInSpan} > 0`)
        .groupBy(sql`place`),
    ),
  ]);
  const byPlace = new Map(sums.map((sum) => [sum.place, sum]));
  const periods = spans.map((span) => ({ start_date: span.from, workdays: workdaysIn(span, ctx.workspace) }));
  return people.map((person) => ({
    ...person,
    loads: periods.map(({ start_date, workdays }) => {
      const sum = byPlace.get(person.id + start_date);
      return {
        start_date,
        estimate_minutes: sum?.minutes ?? 0,
        capacity_minutes: capacityMinutes(person, workdays),
        task_count: sum?.count ?? 0,
        unestimated_count: sum?.unestimated ?? 0,
      };
    }),
  }));
}

export async function workload(ctx: Ctx, { from = today(ctx), weeks = "4" }: WorkloadQuery): Promise<Workload> {
  const first = startOfWeek(from, ctx.workspace.week_start);
  const spans = Array.from({ length: Number(weeks) }, (_, week) => ({
    from: addDays(first, week * 7),
    to: addDays(first, week * 7 + 6),
  }));
  const people = await readLoads(ctx, spans);
  return {
    items: people.map(({ id, name, team, loads }) => ({ member_id: id, member_name: name, team, weeks: loads })),
  };
}

/** An owner for each planned task, among those who may see the client, by their load over the weeks of the plan. */
export async function ownersByLoad(
  ctx: Ctx,
  planned: readonly Pick<PlannedTask, "team" | "due_date" | "estimate_minutes">[],
  clientId: string | null,
): Promise<(string | null)[]> {
  const [first, last] = [planned[0]?.due_date, planned.at(-1)?.due_date];
  if (!first || !last) return [];
  const { week_start } = ctx.workspace;
  const people = await readLoads(ctx, [
    { from: startOfWeek(first, week_start), to: addDays(startOfWeek(last, week_start), 6) },
  ]);
  const candidates = people
    .filter(({ client_ids }) => !client_ids || client_ids.some((id) => id === clientId))
    .flatMap(({ loads, ...person }) =>
      loads.map((load) => ({
        ...person,
        minutes: load.estimate_minutes + load.unestimated_count * assumedMinutes,
        capacity_minutes: load.capacity_minutes,
      })),
    );
  return shareByLoad(planned, candidates);
}
