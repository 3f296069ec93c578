import { desc, eq } from "drizzle-orm";
import type { Me, Member } from "../../db/model/people";
import type { Device } from "../../db/model/profile";
import { sessions } from "../../db/schema/people";
import { accountEvent } from "../lib/audit";
import { answering, type Changes, join } from "../lib/changes";
import { type SignedInCtx, today } from "../lib/context";
import { differing, draftEdit } from "../lib/drafts";
import { load } from "../lib/load";
import { endSessionsWhere, members } from "../lib/members";
import { notFound } from "../lib/problems";

const maxDevicesShown = 200;

export function meOf(ctx: SignedInCtx): Me {
  const { actor, workspace } = ctx;
  return actor.status === "active" && !actor.mfa_step
    ? {
        ...actor,
        client_ids: actor.client_ids && [...actor.client_ids],
        workspace: { ...workspace, today: today(ctx) },
      }
    : { ...actor, role: "user", client_ids: null, time_off: [], workspace: null };
}

type OwnFields = Pick<Member, "name" | "time_zone" | "time_off" | "picture_id">;

export async function updateMe(ctx: SignedInCtx, values: Partial<OwnFields>): Promise<Changes<Me>> {
  const member = await load(ctx, members, ctx.actor.id);
  const changed = differing<OwnFields>(member, values);
  return answering(meOf({ ...ctx, actor: { ...ctx.actor, ...changed } }), {
    records: draftEdit(ctx, members, member, values),
    // A socket carries the name from the moment it opens.
    disconnect: changed.name ? [member.id] : [],
  });
}

export async function listDevices(ctx: SignedInCtx): Promise<Device[]> {
  const rows = await ctx.read(
    ctx.db
      .select()
      .from(sessions)
      .where(eq(sessions.user_id, ctx.actor.id))
      .orderBy(desc(sessions.refreshed_at), desc(sessions.id))
      .limit(maxDevicesShown),
  );
  return rows.map((session) => ({ ...session, is_current: session.id === ctx.actor.session_id }));
}

export async function signOutDevice(ctx: SignedInCtx, id: string): Promise<Changes<undefined>> {
  const ended = await endSessionsWhere(ctx, eq(sessions.id, id));
  if (!ended.disconnect?.length) throw notFound("device");
  return join(answering(undefined, ended), accountEvent(ctx, ctx.actor, "signed_out", { scope: "device" }));
}
