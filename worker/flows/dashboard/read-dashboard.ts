// Every part is asked for in one tick, so all share one trip. Each goes by an index, and stops early.

import type { Dashboard, Excerpt, Tally } from "../../../db/model/dashboard";
import { addDays, dayAt } from "../../../db/model/days";
import type { BaseRecord } from "../../../db/model/fields";
import { limits } from "../../../db/model/limits";
import { may, type Permission } from "../../../db/model/permissions";
import { unpublishedStatuses } from "../../../db/model/publishing";
import { openTaskStatuses } from "../../../db/model/vocabulary";
import { activities } from "../../activities/activities";
import { clients } from "../../clients/clients";
import { fileUrl } from "../../collaboration/file-links";
import { readBillingSettings } from "../../invoices/billing-settings";
import { type Ctx, type SignedInCtx, today } from "../../lib/context";
import { countMatches, list } from "../../lib/list";
import { members } from "../../lib/members";
import type { Resource } from "../../lib/resource";
import { posts } from "../../posts/posts";
import { totalsByPhase } from "../../sales/overview";
import { projects } from "../../work/projects";
import { tasks } from "../../work/tasks";
import { reports } from "../reports/reports";
import { recentChanges } from "./changes";
import { laggingMonths } from "./lagging-months";
import { readMoney } from "./money";
import { pinnedReports } from "./pinned";

const shownTasks = 8;
const shownOthers = 5;
const daysAhead = 6;

const unpublished = unpublishedStatuses.join(",");

async function tally(ctx: Ctx, resource: Resource, filters: Tally["filters"]): Promise<Tally> {
  const count = await countMatches(ctx, resource, filters, limits.count + 1);
  return { count: Math.min(count, limits.count), count_is_capped: count > limits.count, filters };
}

async function excerpt<Item extends BaseRecord>(
  ctx: Ctx,
  resource: Resource<Item>,
  filters: Tally["filters"],
  sort: string,
  shown = shownOthers,
): Promise<Excerpt<Item>> {
  const [{ items }, counted] = await Promise.all([
    list(ctx, resource, { ...filters, sort, limit: String(shown) }),
    tally(ctx, resource, filters),
  ]);
  return { ...counted, items };
}

async function firstSteps(ctx: Ctx): Promise<Dashboard["first_steps"]> {
  const hasAtLeast = async (resource: Resource, count: number): Promise<boolean> =>
    (await countMatches(ctx, resource, {}, count)) === count;
  return settled({
    has_client: hasAtLeast(clients, 1),
    has_project: hasAtLeast(projects, 1),
    has_colleague: hasAtLeast(members, 2),
    has_billing_address: readBillingSettings(ctx).then(({ address }) => address !== ""),
  });
}

async function settled<Whole extends object>(
  parts: { [Name in keyof Whole]: Whole[Name] | Promise<Whole[Name]> },
): Promise<Whole> {
  const values = await Promise.all(Object.values(parts));
  return Object.fromEntries(Object.keys(parts).map((name, index) => [name, values[index]])) as Whole;
}

type Parts = Omit<Dashboard, "picture_urls">;

function readParts(ctx: SignedInCtx): Promise<Parts> {
  const { actor, workspace } = ctx;
  const day = today(ctx);
  // Meetings are in the person's own zone, as their calendar is.
  const ownDay = dayAt(new Date(ctx.now), actor.time_zone ?? workspace.time_zone);
  const mine = { owner_id: actor.id, status: openTaskStatuses.join(","), project_closed: "false", subtasks: "true" };
  const meetings = {
    participant_id: actor.id,
    status: "planned",
    overlaps_from: ownDay,
    overlaps_to: addDays(ownDay, daysAhead),
  };
  const goingOut = { status: unpublished, publish_date_from: day, publish_date_to: addDays(day, daysAhead) };
  const given = <Part>(permission: Permission, read: () => Promise<Part>): Promise<Part> | undefined =>
    may(actor, permission) ? read() : undefined;

  return settled<Parts>({
    today: day,
    first_steps: firstSteps(ctx),
    my_tasks: excerpt(ctx, tasks, mine, "due_date", shownTasks),
    overdue_tasks: tally(ctx, tasks, { ...mine, due_date_to: addDays(day, -1) }),
    tasks_due_today: tally(ctx, tasks, { ...mine, due_date: day }),
    my_meetings: given("activity.read", () => excerpt(ctx, activities, meetings, "starts_at")),
    approvals: excerpt(ctx, posts, { status: "awaiting_approval,changes_requested" }, "publish_at"),
    reports_in_review: tally(ctx, reports, { status: "review" }),
    pending_members: given("member.update", () => tally(ctx, members, { status: "pending" })),
    projects_at_risk: excerpt(ctx, projects, { at_risk: "true" }, "end_date"),
    retainers_behind: laggingMonths(ctx, shownOthers),
    posts_going_out: excerpt(ctx, posts, goingOut, "publish_at"),
    posts_due: tally(ctx, posts, { status: unpublished, is_due: "true" }),
    pipeline: given("deal.read", () => totalsByPhase(ctx, { status: "open" })),
    money: given("invoice.read", () => readMoney(ctx)),
    changes: recentChanges(ctx),
    pinned_reports: pinnedReports(ctx),
  });
}

export async function readDashboard(ctx: SignedInCtx): Promise<Dashboard> {
  const parts = await readParts(ctx);
  const fileIds = [...parts.approvals.items, ...parts.posts_going_out.items].flatMap(
    ({ media }) => media[0]?.file_id ?? [],
  );
  const urls = await Promise.all(fileIds.map(async (id) => [id, await fileUrl(ctx, id)]));
  return { ...parts, picture_urls: Object.fromEntries(urls) };
}
