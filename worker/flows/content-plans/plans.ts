import { and, gte, lte, type SQL, sql } from "drizzle-orm";
import { ContentPlan } from "../../../db/model/content-plans";
import { monthOn } from "../../../db/model/retainer-months";
import { type PostStatus, planStatuses, priorities } from "../../../db/model/vocabulary";
import { contentPlans as table } from "../../../db/schema/content-plans";
import type { RecordChange } from "../../lib/changes";
import { type Ctx, today } from "../../lib/context";
import { isAmong, type Statement } from "../../lib/database";
import { followTrash, recountPosts } from "../../lib/deliveries";
import { choiceFilter, dayFilter, type Filter, labelFilter, textFilter } from "../../lib/filters";
import { invalid } from "../../lib/problems";
import { type Draft, defineResource } from "../../lib/resource";
import { editsOf, idsOf } from "../../lib/roll-up";
import { checkSpan } from "../../work/dates";
import { projectOverlapFilter } from "../../work/filters";

const progressAt: Record<PostStatus, number> = {
  planned: 0,
  draft: 25,
  awaiting_approval: 50,
  changes_requested: 50,
  approved: 75,
  published: 100,
};
const progressCases = Object.entries(progressAt).map(([status, percent]) => `when '${status}' then ${percent}`);

function ofItsPosts(figure: string): SQL {
  return sql`(${sql`select ${sql.raw(figure)} from posts as post where post.plan_id = ${table.id} and post.deleted_at is null`})`;
}

const overlapFilter: Filter = {
  params: projectOverlapFilter.params,
  condition: ({ overlaps_from: from, overlaps_to: to }) => ({
    where: and(from ? gte(table.end_date, from) : undefined, to ? lte(table.start_date, to) : undefined),
  }),
};

function settlePlan(ctx: Ctx, { after, values, linked }: Draft<ContentPlan>): Partial<ContentPlan> {
  if (linked.project_id && linked.project_id.client_id !== after.client_id)
    throw invalid({ project_id: "Choose a project of this plan's client." });
  const start_date = after.start_date ?? today(ctx);
  const span = { start_date, end_date: after.end_date ?? monthOn(start_date, start_date).to };
  checkSpan("end_date", span, values);
  return { ...span, currency: after.currency ?? ctx.workspace.currency };
}

function postIdsOf(plans: RecordChange[]): SQL {
  const among = (field: string): SQL => isAmong(sql.raw(`held.${field}`), idsOf(plans));
  return sql`select id from posts as held where ${among("plan_id")} and held.deleted_at is null
    union select id from posts as held where ${among("deleted_with")}`;
}

function keepDeliveries(ctx: Ctx, changes: RecordChange[]): Statement[] {
  const [moved, trashed] = [editsOf(changes, ["project_id"]), editsOf(changes, ["deleted_at"])];
  return [
    ...(moved.length ? recountPosts(ctx, postIdsOf(moved)) : []),
    ...(trashed.length ? [followTrash(ctx, postIdsOf(trashed))] : []),
  ];
}

export const contentPlans = defineResource<ContentPlan>({
  entity: "content_plan",
  shape: ContentPlan,
  derived: {
    post_count: ofItsPosts("count(*)"),
    published_count: ofItsPosts("count(*) filter (where post.status = 'published')"),
    progress: ofItsPosts(`cast(coalesce(avg(case post.status ${progressCases.join(" ")} end), 0) as integer)`),
  },
  filters: {
    status: choiceFilter("status", table.status, planStatuses),
    priority: choiceFilter("priority", table.priority, priorities),
    start_date: dayFilter("start_date", table.start_date),
    end_date: dayFilter("end_date", table.end_date),
    currency: textFilter("currency", table.currency),
    content_types: labelFilter("content_types", table.content_types),
    overlaps: overlapFilter,
  },
  sorts: { start_date: table.start_date, end_date: table.end_date },
  defaultSort: "-start_date",
  moneyFields: ["budget"],
  interdependent: ["start_date", "end_date", "budget", "currency"],
  settle: settlePlan,
  afterWrite: keepDeliveries,
});
