import type { Activity } from "../../db/model/activities";
import { type Changes, join, type RecordChange } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { differing, newId } from "../lib/drafts";
import { createRecords, type Edit, updateRecords } from "../lib/records";
import { activities } from "./activities";
import { invitationNotices, readAttendees } from "./attendees";
import { readInheritedLinks } from "./inherited-links";
import { scheduleFields, settleSchedule } from "./settle-schedule";

/** Adds to the plain changes what follows from the fields that were sent. Its reads share their trip. */
async function completed(
  ctx: Ctx,
  inputs: readonly Edit<Activity>[],
  saving: Promise<Changes<Activity[]>>,
): Promise<Changes<Activity[]>> {
  const [saved, inheritedBy, attendeesOf] = await Promise.all([
    saving,
    readInheritedLinks(ctx, inputs),
    readAttendees(ctx, inputs),
  ]);
  const inputsById = new Map(inputs.map((input) => [input.id, input]));
  const records = ((saved.records ?? []) as RecordChange<Activity>[]).flatMap((change) => {
    const { before } = change;
    const input = inputsById.get(change.after.id) ?? change.after;
    const after = {
      ...change.after,
      ...settleSchedule(ctx, before, input),
      ...inheritedBy(input),
      ...(input.attendee_ids && attendeesOf(before, input.attendee_ids)),
    };
    const changed = Object.keys(differing(before, { ...after, updated_at: before?.updated_at }));
    // History can word a schedule only if it has all its parts.
    const isMoved = scheduleFields.some((field) => changed.includes(field));
    const fields = [...new Set([...changed, ...(isMoved ? scheduleFields : [])])];
    return fields.length ? [{ ...change, after, fields }] : [];
  });
  return join({ ...saved, records }, { notices: records.flatMap((change) => invitationNotices(ctx, change)) });
}

export function createActivities(ctx: Ctx, inputs: readonly Partial<Activity>[]): Promise<Changes<Activity[]>> {
  const owned = inputs.map((input) => ({ owner_id: ctx.actor.id, ...input, id: input.id ?? newId() }));
  return completed(ctx, owned, createRecords(ctx, activities, owned));
}

export function updateActivities(ctx: Ctx, edits: readonly Edit<Activity>[]): Promise<Changes<Activity[]>> {
  return completed(ctx, edits, updateRecords(ctx, activities, edits));
}
