import { z } from "zod";
import { entityNames } from "./entities";
import { moment, storedId } from "./fields";
import { count } from "./figures";
import { HistoryEvent } from "./history";

const named = { key: z.string(), name: z.string() };

export const ActivityRow = z
  .object({
    ...named,
    people_count: count.describe("Members who signed in or changed something."),
    change_count: count,
    automated_count: count.describe("The changes that Automation made."),
  })
  .meta({ id: "ActivityRow" });
export type ActivityRow = z.infer<typeof ActivityRow>;

export const ChangesRow = z
  .object({ ...named, change_count: count, day_count: count, last_day: z.string() })
  .meta({ id: "ChangesRow" });
export type ChangesRow = z.infer<typeof ChangesRow>;

export const StorageRow = z.object({ ...named, file_count: count, bytes: count }).meta({ id: "StorageRow" });
export type StorageRow = z.infer<typeof StorageRow>;

export const JobsRow = z
  .object({
    ...named,
    waiting_count: count.describe("Due, and not yet taken."),
    later_count: count.describe("Running, or due later."),
    retrying_count: count.describe("Failed, and to be tried again."),
    failed_count: count.describe("Given up."),
  })
  .meta({ id: "JobsRow" });
export type JobsRow = z.infer<typeof JobsRow>;

export const RunsRow = z
  .object({ ...named, run_count: count, done_count: count, failed_count: count, stopped_count: count })
  .meta({ id: "RunsRow" });
export type RunsRow = z.infer<typeof RunsRow>;

export const SystemStatus = z
  .object({
    cron_ran_at: moment.nullable(),
    cron_is_late: z.boolean().describe("It has not run for five minutes."),
    uncounted_events: count.describe("Not yet in the figures of usage."),
    database_bytes: count,
  })
  .meta({ id: "SystemStatus" });
export type SystemStatus = z.infer<typeof SystemStatus>;

export const CountedChange = HistoryEvent.omit({ changes: true, cause: true }).meta({ id: "CountedChange" });
export type CountedChange = z.infer<typeof CountedChange>;

export const LargeFile = z
  .object({
    id: storedId,
    name: z.string(),
    bytes: count,
    entity: z.enum(entityNames),
    record_id: storedId,
    created_at: moment,
  })
  .meta({ id: "LargeFile" });
export type LargeFile = z.infer<typeof LargeFile>;

export const JobState = z.enum(["waiting", "later", "retrying", "failed"]);
export type JobState = z.infer<typeof JobState>;

export const OpenJob = z
  .object({
    id: z.int().describe("Negative for the run of a rule."),
    name: z.string(),
    state: JobState,
    reason: z.string().nullable().describe("Why its last attempt failed."),
    attempts: count,
    created_at: moment,
    due_at: moment.nullable().describe("Null once it is given up."),
    kind: z.string(),
  })
  .meta({ id: "OpenJob" });
export type OpenJob = z.infer<typeof OpenJob>;
