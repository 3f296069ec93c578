import { z } from "zod";
import { Activity } from "./activities";
import { CustomFigures, CustomReport } from "./custom-reports";
import { PhaseTotal } from "./deal-actions";
import { entityNames } from "./entities";
import { choice, moment, storedDay, storedId } from "./fields";
import { figureRows } from "./figures";
import { Post } from "./posts";
import { deliverableKinds } from "./vocabulary";
import { Project, Task } from "./work";

export const Tally = z
  .object({
    count: z.int(),
    count_is_capped: z.boolean(),
    filters: z.record(z.string(), z.string()).describe("With these, the list of that kind has the same records."),
  })
  .meta({ id: "DashboardCount" });
export type Tally = z.infer<typeof Tally>;

export interface Excerpt<Item> extends Tally {
  items: Item[];
}

function excerptOf<Item>(item: z.ZodType<Item>): z.ZodType<Excerpt<Item>> {
  return Tally.extend({ items: z.array(item) });
}

export const LaggingMonth = z.object({
  project_id: storedId,
  project_name: z.string(),
  end_date: storedDay,
  deliverables: z
    .array(z.object({ kind: choice(deliverableKinds), owed: z.int(), delivered: z.int() }))
    .describe("Those that are behind. Hours are counted in minutes."),
});
export type LaggingMonth = z.infer<typeof LaggingMonth>;

export const RecentChange = z.object({
  sequence: z.int(),
  entity: z.enum(entityNames),
  record_id: storedId,
  name: z.string(),
  action: z.string(),
  status: z.string().nullable().describe("The status that it gave the record."),
  count: z.int().describe("How many records one step changed in this way. The last of them is named."),
  actor_name: z.string().nullable(),
  created_at: moment,
});
export type RecentChange = z.infer<typeof RecentChange>;

export const Standing = z.object({
  currency: z.string(),
  recurring: z.int().describe("What the retainers bring in a month, as of today."),
  outstanding: z.int(),
  outstanding_count: z.int(),
  overdue: z.int(),
  overdue_count: z.int(),
});
export type Standing = z.infer<typeof Standing>;

export const PinnedReport = z.object({
  report: CustomReport,
  figures: CustomFigures.nullable().describe("Null with a problem, and for a kind with very many records."),
  problem: z.string().nullable(),
});
export type PinnedReport = z.infer<typeof PinnedReport>;

/** A part that the caller's role may not see is absent. */
export const Dashboard = z.object({
  today: storedDay,
  first_steps: z.object({
    has_client: z.boolean(),
    has_project: z.boolean(),
    has_colleague: z.boolean(),
    has_billing_address: z.boolean(),
  }),
  my_tasks: excerptOf(Task),
  overdue_tasks: Tally,
  tasks_due_today: Tally,
  my_meetings: excerptOf(Activity).optional(),
  approvals: excerptOf(Post),
  reports_in_review: Tally,
  pending_members: Tally.optional(),
  projects_at_risk: excerptOf(Project),
  retainers_behind: excerptOf(LaggingMonth).describe("`filters` are those of the months' projects."),
  posts_going_out: excerptOf(Post),
  posts_due: Tally,
  pipeline: z.array(PhaseTotal).optional(),
  money: z.object({ standing: z.array(Standing), months: z.array(figureRows.billing) }).optional(),
  changes: z.array(RecentChange),
  pinned_reports: z.array(PinnedReport),
  picture_urls: z
    .record(z.string(), z.string())
    .describe("Of each listed post's first image or video, by its file_id."),
});
export type Dashboard = z.infer<typeof Dashboard>;
