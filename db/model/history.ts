import { z } from "zod";
import { entityNames } from "./entities";
import { moment, storedId } from "./fields";

export const FieldChanges = z.record(z.string(), z.object({ from: z.unknown(), to: z.unknown() }));
export type FieldChanges = z.infer<typeof FieldChanges>;

export const HistoryEvent = z
  .object({
    sequence: z.int(),
    entity: z.enum(entityNames),
    record_id: storedId,
    name: z.string(),
    action: z.string().describe("created, updated, deleted, restored, or the name of a verb such as onboarded."),
    changes: FieldChanges,
    actor_id: storedId.nullable().describe("Null for Automation, and for a client who came through a link."),
    actor_name: z.string().nullable(),
    cause: z.string().nullable().describe("The job that made the change, if one did."),
    created_at: moment,
  })
  .meta({ id: "HistoryEvent" });
export type HistoryEvent = z.infer<typeof HistoryEvent>;
