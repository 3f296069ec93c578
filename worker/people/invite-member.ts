import { eq } from "drizzle-orm";
import type { Invitation, InvitedMember } from "../../db/model/people";
import { users } from "../../db/schema/people";
import { type Changes, join, mapAnswer } from "../lib/changes";
import { ownOrigin, type SignedInCtx } from "../lib/context";
import { draftEdit, draftNew, newId } from "../lib/drafts";
import { isMailSetUp, type Mail, queueMail } from "../lib/mail";
import { discardCredentials, findMemberByEmail, members, nameFromEmail, voidLinks } from "../lib/members";
import { issueToken } from "../lib/one-time-tokens";
import { conflict } from "../lib/problems";
import { changing, single } from "../lib/records";
import { authorize } from "../lib/resource";

function invitationLink(origin: string, token: string): string {
  return `${origin}/auth/invite?token_hash=${token}`;
}

function invitationMail({ actor, workspace, env }: SignedInCtx, to: string, token: string): Mail {
  return {
    to,
    subject: `Join ${workspace.name} on Revel`,
    text: `${actor.name} has invited you to ${workspace.name}. To join, open this link within a week:\n\n${invitationLink(env.SITE_URL, token)}`,
  };
}

/** Inviting an address again gives the same member a new link, and voids the old one. */
export async function inviteMember(
  ctx: SignedInCtx,
  { send_mail = true, ...invitation }: Invitation,
): Promise<Changes<InvitedMember>> {
  authorize(ctx, "create", "member");
  const { email } = invitation;
  const [existing, [standing], hasMail] = await Promise.all([
    findMemberByEmail(ctx, email),
    ctx.read(ctx.db.select({ confirmed_at: users.email_confirmed_at }).from(users).where(eq(users.email, email))),
    isMailSetUp(ctx),
  ]);
  // A new link for someone who has joined signs in as them, which a script must not be able to do.
  const isIn = existing?.status === "active" && (existing.has_password || ctx.actor.token_access);
  if (existing && (isIn || (existing.status === "deactivated" && existing.joined_at))) {
    const message =
      existing.status === "active"
        ? "This person is a member already."
        : "This person is deactivated. Reactivate them instead.";
    throw conflict("already_member", message, { fields: { email: message } });
  }

  // Someone who has joined but set no password only gets a new link; their role is changed by editing them.
  const values = { ...(existing?.joined_at ? {} : { ...invitation, status: "pending" as const }), invited_at: ctx.now };
  const id = existing?.id ?? newId();
  const records = existing
    ? draftEdit(ctx, members, existing, values, { action: "invited" })
    : [{ ...draftNew(ctx, members, { id, name: nameFromEmail(email), ...values }), action: "invited" }];
  const { token, effects: link } = await issueToken(ctx, { user_id: id, type: "invite", sent_to: email });
  const mailed = send_mail && hasMail;

  const invited = mapAnswer(single(changing(ctx, members, [id], records)), (member) => ({
    ...member,
    invite_url: invitationLink(ownOrigin(ctx), token),
    mailed,
  }));
  return join(
    invited,
    existing && !existing.joined_at && !standing?.confirmed_at ? discardCredentials(ctx, id) : {},
    voidLinks(ctx, id),
    link,
    { jobs: mailed ? [await queueMail(ctx, newId(), invitationMail(ctx, email, token))] : [] },
  );
}
