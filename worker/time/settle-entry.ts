// The rules of one time entry.
import { may } from "../../db/model/permissions";
import { type TimeEntry, TimeEntryPatch } from "../../db/model/time-entries";
import { placeFields } from "../../db/model/time-tracking";
import type { Ctx } from "../lib/context";
import { conflict, forbidden, invalid, type Problem } from "../lib/problems";
import type { Draft } from "../lib/resource";
import { settleSpan } from "./settle-span";

export function billedAlready({ name }: TimeEntry): Problem {
  return conflict(
    "billed",
    `"${name}" is billed, so it cannot change. If its invoice is a draft, remove its line there.`,
  );
}

/** The member whose time is meant: the one named, if the actor may reach their time, or else the actor. */
export function memberMeant({ actor }: Ctx, named: string | undefined): string {
  const id = named ?? actor.id;
  if (!id) throw invalid({ member_id: "Say whose time this is." });
  if (id !== actor.id && !may(actor, "others_time.manage"))
    throw forbidden("Only a manager can see or change the time of others.");
  return id;
}

/** A task's project is filled in as the entry is written, by `followWork`. */
function settlePlace({ before, after, linked }: Draft<TimeEntry>): Partial<TimeEntry> {
  const leader = after.task_id ? "task" : after.project_id && "project";
  if (!leader) return {};
  const chosen = linked[`${leader}_id`];
  const followers = leader === "task" ? ["project_id", "client_id"] : ["client_id"];
  const contested = !chosen && followers.find((field) => linked[field]);
  if (contested) throw invalid({ [contested]: `This follows the ${leader}. Change or remove the ${leader} first.` });
  const { project_id = null, project_name = null, client_id = null, client_name = null } = before ?? {};
  return {
    ...(leader === "task" && { project_id, project_name }),
    client_id: chosen ? chosen.client_id : client_id,
    client_name,
  };
}

function defaultName(entry: TimeEntry): string {
  return entry.task_name ?? entry.project_name ?? entry.client_name ?? "General work";
}

function settleBillable({ before, after, values }: Draft<TimeEntry>, clientId: string | null): boolean {
  if (clientId) return values.is_billable ?? (before?.client_id ? after.is_billable : true);
  if (values.is_billable && before && !before.client_id)
    throw invalid({ is_billable: "Only time for a client can be billable. Choose a client first." });
  return false;
}

export function settleEntry(ctx: Ctx, draft: Draft<TimeEntry>): Partial<TimeEntry> {
  const { before, after, values } = draft;
  if (before?.invoice_id && Object.keys(values).some((field) => field in TimeEntryPatch.shape))
    throw billedAlready(before);
  const place = settlePlace(draft);
  const isMoved = placeFields.some((field) => draft.linked[field]);
  const keepsDefaultName = isMoved && !("name" in values) && before && before.name === defaultName(before);
  return {
    ...place,
    ...settleSpan(ctx, draft),
    member_id: memberMeant(ctx, after.member_id ?? undefined),
    name: after.name && !keepsDefaultName ? after.name : defaultName(after),
    is_billable: settleBillable(draft, { ...after, ...place }.client_id),
  };
}
