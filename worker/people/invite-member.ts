import type { Invitation, InvitedMember } from "../../db/model/people";
import { oneTimeTokens } from "../../db/schema/people";
import { type Changes, join, mapAnswer } from "../lib/changes";
import { type Ctx, secondsFromNow } from "../lib/context";
import { draftEdit, draftNew } from "../lib/drafts";
import { discardCredentials, findMemberByEmail, members, nameFromEmail, voidLinks } from "../lib/members";
import { conflict } from "../lib/problems";
import { changing, single } from "../lib/records";
import { authorize } from "../lib/resource";
import { hashToken, randomToken } from "../lib/secrets";

const invitationSeconds = 7 * 86_400;

/** Inviting an address again gives the same member a new link, and voids the old one. */
export async function inviteMember(ctx: Ctx, invitation: Invitation, origin: string): Promise<Changes<InvitedMember>> {
  authorize(ctx, "create", "member");
  const existing = await findMemberByEmail(ctx, invitation.email);
  if (existing && (existing.status === "deactivated" || (existing.status === "active" && existing.has_password))) {
    const message =
      existing.status === "active"
        ? "This person is a member already."
        : "This person is deactivated. Reactivate them instead.";
    throw conflict("already_member", message, { fields: { email: message } });
  }

  // Someone who has joined but set no password only gets a new link; their role is changed by editing them.
  const values = { ...(existing?.status === "active" ? {} : invitation), invited_at: ctx.now };
  const records = existing
    ? draftEdit(ctx, members, existing, values, { action: "invited" })
    : [{ ...draftNew(ctx, members, { name: nameFromEmail(invitation.email), ...values }), action: "invited" }];
  const user_id = existing?.id ?? records[0]?.after.id ?? "";
  const token = randomToken();
  const link = {
    user_id,
    type: "invite" as const,
    hash: await hashToken(token),
    expires_at: secondsFromNow(ctx, invitationSeconds),
  };

  const invited = mapAnswer(single(changing(ctx, members, [user_id], records)), (member) => ({
    ...member,
    invite_url: `${origin}/auth/invite?token_hash=${token}`,
  }));
  return join(
    invited,
    existing?.status === "pending" ? discardCredentials(ctx, user_id) : {},
    voidLinks(ctx, user_id),
    {
      statements: [ctx.db.insert(oneTimeTokens).values(link)],
    },
  );
}
