import { and, isNotNull, isNull, sql } from "drizzle-orm";
import { risksOf } from "../../db/model/risk";
import { priorities, projectStatuses } from "../../db/model/vocabulary";
import { Project } from "../../db/model/work";
import { timeEntries } from "../../db/schema/time";
import { projects as table, tasks } from "../../db/schema/work";
import type { RecordChange } from "../lib/changes";
import { type Ctx, today } from "../lib/context";
import { isAmong, type Statement } from "../lib/database";
import { choiceFilter, dayFilter, labelFilter, textFilter } from "../lib/filters";
import { defineResource } from "../lib/resource";
import { editsOf, idsOf, liveTaskIds, markClosed, rollUpTrashed } from "../lib/roll-up";
import { followWork } from "../lib/time-upkeep";
import { checkSpan } from "./dates";
import { projectOverlapFilter, riskFilter } from "./filters";

function takeWorkToNewClient(ctx: Ctx, changes: RecordChange<Project>[]): Statement[] {
  const ids = idsOf(editsOf(changes, ["client_id"]));
  if (!ids.length) return [];
  // Live and trashed tasks are reached through different indexes.
  const moves = [isNull(tasks.deleted_at), isNotNull(tasks.deleted_at)].map((part) =>
    ctx.db
      .update(tasks)
      .set({ client_id: sql`(select ${table.client_id} from ${table} where ${table.id} = ${tasks.project_id})` })
      .where(and(isAmong(tasks.project_id, ids), part)),
  );
  return [...moves, followWork(ctx, isAmong(timeEntries.project_id, ids))];
}

function markTasksOfClosed(ctx: Ctx, changes: RecordChange<Project>[]): Statement[] {
  const ids = idsOf(editsOf(changes, ["status"]));
  return ids.length ? [markClosed(ctx, liveTaskIds("project_id", ids))] : [];
}

export const projects = defineResource<Project>({
  entity: "project",
  shape: Project,
  atRead: { fields: ["risks"], values: (ctx, project) => ({ risks: risksOf(project, today(ctx)) }) },
  filters: {
    status: choiceFilter("status", table.status, projectStatuses),
    priority: choiceFilter("priority", table.priority, priorities),
    start_date: dayFilter("start_date", table.start_key),
    end_date: dayFilter("end_date", table.end_key),
    currency: textFilter("currency", table.currency),
    tags: labelFilter("tags", table.tags),
    at_risk: riskFilter,
    overlaps: projectOverlapFilter,
  },
  sorts: {
    start_date: table.start_key,
    end_date: table.end_key,
    status: table.status_rank,
    priority: table.priority_rank,
    progress: table.progress,
  },
  moneyFields: ["budget"],
  interdependent: ["start_date", "end_date", "budget", "currency"],
  settle: (ctx, { after, values }) => {
    checkSpan("end_date", after, values);
    return { currency: after.currency ?? ctx.workspace.currency };
  },
  afterWrite: (ctx, changes) => [
    ...takeWorkToNewClient(ctx, changes),
    ...markTasksOfClosed(ctx, changes),
    ...rollUpTrashed(ctx, "project_id", changes),
  ],
});
