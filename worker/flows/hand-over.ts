import { and, eq, inArray, isNull, type SQL, sql } from "drizzle-orm";
import { Hono } from "hono";
import type { BaseRecord } from "../../db/model/fields";
import { limits } from "../../db/model/limits";
import { Deactivation, Member, OpenWork } from "../../db/model/people";
import { openProjectStatuses, openTaskStatuses } from "../../db/model/vocabulary";
import { inAnyProject } from "../../db/schema/columns";
import { columnOf } from "../../db/schema/entity-tables";
import { activities } from "../activities/activities";
import { clients } from "../clients/clients";
import { answering, type Changes, join } from "../lib/changes";
import { commit } from "../lib/commit";
import type { AppEnv, Ctx } from "../lib/context";
import { computed, oneRow } from "../lib/database";
import { load, lookUp, only } from "../lib/load";
import { members } from "../lib/members";
import { invalid } from "../lib/problems";
import { updateRecords } from "../lib/records";
import type { Resource } from "../lib/resource";
import { route } from "../lib/route";
import { deactivateMember } from "../people/manage-members";
import { posts } from "../posts/posts";
import { procedureRuns } from "../procedures/runs";
import { handOverRetainers } from "../retainers/hand-over";
import { deals } from "../sales/deals";
import { projects } from "../work/projects";
import { tasks } from "../work/tasks";
import { reports } from "./reports/reports";

type Owned = BaseRecord & { owner_id: string | null };

interface Holding {
  resource: Resource<Owned>;
  open: readonly string[];
}

const holdings: Record<keyof OpenWork, Holding> = {
  tasks: { resource: tasks, open: openTaskStatuses },
  projects: { resource: projects, open: openProjectStatuses },
  clients: { resource: clients, open: ["onboarding", "active"] },
  deals: { resource: deals, open: ["open"] },
  activities: { resource: activities, open: ["planned"] },
  posts: { resource: posts, open: ["planned", "draft", "awaiting_approval", "changes_requested", "approved"] },
  procedure_runs: { resource: procedureRuns, open: ["in_progress"] },
  reports: { resource: reports, open: ["draft", "review", "approved"] },
};

function isOpenWork({ resource: { table }, open }: Holding, ownerId: string): SQL | undefined {
  return and(
    eq(columnOf(table, "owner_id"), ownerId),
    inArray(columnOf(table, "status"), [...open]),
    isNull(table.deleted_at),
    inAnyProject(table),
  );
}

async function countOpenWork(ctx: Ctx, id: string): Promise<OpenWork> {
  const count = (name: keyof OpenWork): SQL.Aliased<number> => {
    const holding = holdings[name];
    return computed(
      name,
      sql`select count(*) from (select 1 from ${holding.resource.table} where ${isOpenWork(holding, id)} limit ${limits.count})`,
    );
  };
  const [, rows] = await Promise.all([
    load(ctx, members, id),
    ctx.read(
      ctx.db
        .select({
          tasks: count("tasks"),
          projects: count("projects"),
          clients: count("clients"),
          deals: count("deals"),
          activities: count("activities"),
          posts: count("posts"),
          procedure_runs: count("procedure_runs"),
          reports: count("reports"),
        })
        .from(oneRow),
    ),
  ]);
  return only(rows);
}

/** One portion of each kind of work. Answers whether there may be more. */
async function handOver(ctx: Ctx, fromId: string, owner_id: string): Promise<Changes<boolean>> {
  const portions = await Promise.all(
    Object.values(holdings).map(async (holding) => {
      const { table } = holding.resource;
      const rows = await ctx.read(
        ctx.db.select({ id: table.id }).from(table).where(isOpenWork(holding, fromId)).limit(limits.bulk),
      );
      const edits = rows.map(({ id }) => ({ id: String(id), owner_id }));
      return edits.length ? updateRecords(ctx, holding.resource, edits) : {};
    }),
  );
  const joined = join(answering(null), ...portions);
  return join(answering((joined.records?.length ?? 0) >= limits.bulk), joined);
}

/** Access ends first. Should the hand-over be cut short, the same call again finishes it. */
async function deactivateAndHandOver(ctx: Ctx, id: string, successorId: string): Promise<Member> {
  const successor = (await lookUp(ctx, members, [successorId])).get(successorId);
  if (successor?.status !== "active" || successor.id === id || successor.client_ids)
    throw invalid({ hand_over_to_id: "Choose another active member, who is not limited to chosen clients." });
  const member = await commit(ctx, () => deactivateMember(ctx, id));
  await commit(ctx, () => handOverRetainers(ctx, id, successorId));
  while (await commit(ctx, () => handOver(ctx, id, successorId)));
  return member;
}

export const handOverRoutes = new Hono<AppEnv>()
  .get(
    "/:id/open-work",
    route(
      { summary: "Count what a person would leave behind", needs: "member.update", answers: OpenWork },
      (ctx, { id }) => countOpenWork(ctx, id),
    ),
  )
  .post(
    "/:id/deactivate",
    route(
      {
        summary: "End a person's access, and hand over their open work",
        needs: "member.update",
        json: Deactivation,
        answers: Member,
      },
      (ctx, { id, json }) =>
        json.hand_over_to_id
          ? deactivateAndHandOver(ctx, id, json.hand_over_to_id)
          : commit(ctx, () => deactivateMember(ctx, id)),
    ),
  );
