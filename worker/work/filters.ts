import { and, gte, inArray, isNotNull, isNull, lt, lte, not, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { day, id } from "../../db/model/fields";
import { progressSlack } from "../../db/model/risk";
import { openProjectStatuses } from "../../db/model/vocabulary";
import { inAnyProject, noDay } from "../../db/schema/columns";
import { projects, taskDependencies, tasks } from "../../db/schema/work";
import { today } from "../lib/context";
import { type Filter, flag, flagFilter } from "../lib/filters";

const spanParams = {
  overlaps_from: day.describe("Ends on or after this day."),
  overlaps_to: day.describe("Begins on or before this day."),
};

const longestSpan = sql`select coalesce(max(span_days), 0) from tasks as longest indexed by tasks_spans
  where longest.deleted_at is null and longest.span_days > 0`;

/** A task with one date takes that one day. */
const taskOverlapFilter: Filter = {
  params: spanParams,
  condition: ({ overlaps_from: from, overlaps_to: to }) => {
    if (!from && !to) return undefined;
    const where = and(
      from ? gte(tasks.last_day, from) : undefined,
      // No task that begins in time can end later than the longest would, which closes the index's range.
      to ? sql`${tasks.last_day} <= date(${to}, (${longestSpan}) || ' days')` : lt(tasks.last_day, noDay),
      to ? sql`coalesce(${tasks.start_date}, ${tasks.due_date}) <= ${to}` : undefined,
    );
    return from && to ? { where, column: tasks.last_day, isNarrow: true } : { where };
  },
};

export const projectOverlapFilter: Filter = {
  params: spanParams,
  condition: ({ overlaps_from: from, overlaps_to: to }) => ({
    where: and(
      from ? gte(sql`coalesce(${projects.end_date}, ${projects.start_date})`, from) : undefined,
      to ? lte(sql`coalesce(${projects.start_date}, ${projects.end_date})`, to) : undefined,
    ),
  }),
};

/** `risksOf`, in SQL. */
function hasRisk(onDay: string): SQL {
  const days = sql`(julianday(${projects.end_date}) - julianday(${projects.start_date}) + 1)`;
  const passed = sql`min(julianday(${onDay}) - julianday(${projects.start_date}), ${days})`;
  return sql`(${inArray(projects.status, [...openProjectStatuses])} and coalesce(
    ${projects.next_due_date} < ${onDay} or ${projects.end_date} < ${onDay} or ${projects.blocked_start_date} <= ${onDay}
    or (${projects.task_count} > 0 and 100 * ${passed} > (${projects.progress} + ${progressSlack}) * ${days}), 0))`;
}

export const riskFilter = flagFilter("at_risk", "Whether the project has risks today.", (isSet, ctx) =>
  isSet ? { where: hasRisk(today(ctx)), column: projects.status, isNarrow: true } : { where: not(hasRisk(today(ctx))) },
);

function linkedFilter(param: string, description: string, given: "task_id" | "depends_on_id"): Filter {
  const found = given === "task_id" ? taskDependencies.depends_on_id : taskDependencies.task_id;
  return {
    params: { [param]: id.describe(description) },
    condition: ({ [param]: taskId }) =>
      taskId
        ? {
            where: sql`${tasks.id} in (select ${found} from ${taskDependencies} where ${taskDependencies[given]} = ${taskId})`,
            column: tasks.id,
            isNarrow: true,
          }
        : undefined,
  };
}

/** Queries that ask for particular tasks, whatever their level. */
const namingParams = ["parent_id", "id", "dependency_of", "dependent_of"];

export const taskFilters: Record<string, Filter> = {
  overlaps: taskOverlapFilter,
  dependency_of: linkedFilter("dependency_of", "The tasks that this task depends on.", "task_id"),
  dependent_of: linkedFilter("dependent_of", "The tasks that depend on this task.", "depends_on_id"),
  is_blocked: flagFilter("is_blocked", "Whether the task waits for an open one.", (isSet) =>
    isSet
      ? { where: sql`${tasks.is_blocked} = 1`, column: tasks.is_blocked, isNarrow: true }
      : { where: not(tasks.is_blocked) },
  ),
  // SQLite takes a partial index only if the query has its condition word for word.
  project_closed: {
    params: { project_closed: flag.describe("false leaves out the tasks of closed projects.") },
    condition: ({ project_closed }) => {
      const column = tasks.project_closed;
      if (project_closed === "false") return { where: sql`${column} = 0`, column };
      return { where: project_closed ? sql`${column} = 1` : inAnyProject(tasks), column, isWide: true };
    },
  },
  subtasks: {
    params: { subtasks: z.enum([...flag.options, "only"]).describe("true lists subtasks as well.") },
    condition: (query) => {
      const isAsked = query.deleted === "true" || namingParams.some((param) => query[param]);
      if (query.subtasks === "only") return { where: isNotNull(tasks.parent_id) };
      return (query.subtasks ? query.subtasks === "true" : isAsked) ? undefined : { where: isNull(tasks.parent_id) };
    },
  },
};
