import type { Activity } from "../../db/model/activities";
import { fieldOf } from "../../db/model/entities";
import { activityKinds } from "../../db/model/vocabulary";
import type { Notice, RecordChange } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { lookUp } from "../lib/load";
import { members } from "../lib/members";
import { invalid } from "../lib/problems";

type Attendees = Pick<Activity, "attendee_ids" | "attendee_names">;

function newcomersOf(before: Activity | null, { attendee_ids }: Pick<Activity, "attendee_ids">): string[] {
  return attendee_ids.filter((id) => !before?.attendee_ids.includes(id));
}

/** Reads the members that the inputs name. Gives a list's names, and refuses a newcomer who is not active. */
export async function readAttendees(
  ctx: Ctx,
  inputs: readonly Partial<Activity>[],
): Promise<(before: Activity | null, ids: string[]) => Attendees> {
  const found = await lookUp(ctx, members, [...new Set(inputs.flatMap(({ attendee_ids = [] }) => attendee_ids))]);
  return (before, attendee_ids) => {
    if (newcomersOf(before, { attendee_ids }).some((id) => found.get(id)?.status !== "active"))
      throw invalid({ attendee_ids: "Choose active members." });
    return { attendee_ids, attendee_names: attendee_ids.flatMap((id) => found.get(id)?.name ?? []) };
  };
}

export function invitationNotices(ctx: Ctx, { before, after }: RecordChange<Activity>): Notice[] {
  const inviter = fieldOf(ctx.actor, "name") ?? "Automation";
  return newcomersOf(before, after)
    .filter((id) => id !== ctx.actor.id)
    .map((user_id) => ({
      user_id,
      key: `attending:${after.id}`,
      category: "meetings",
      title: `You were added to "${after.name}"`,
      message: `${inviter} made you an attendee of this ${activityKinds[after.kind].toLowerCase()}.`,
      about: { entity: "activity", id: after.id },
    }));
}
