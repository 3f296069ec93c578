// The mails and texts that carry a link or a code.
import type { TokenType } from "../../db/schema/people";
import type { Effects } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { newId } from "../lib/drafts";
import { queueMail } from "../lib/mail";
import { confirmationLink, issueToken, type TokenPurpose } from "../lib/one-time-tokens";
import { challengeOf } from "./landing";
import type { LinkOptions } from "./protocol";
import { ownPage } from "./redirects";
import { queueSms } from "./sms";

type TextedType = "sms" | "phone_change";
type MailedType = Exclude<TokenType, TextedType | "invite">;
type Purpose<Type> = TokenPurpose & { type: Type; sent_to: string };

const wordings: Record<MailedType, { subject: string; action: string; linkType?: string }> = {
  signup: { subject: "Confirm your address", action: "confirm the account that you made", linkType: "signup" },
  magiclink: { subject: "Your sign-in link", action: "sign in", linkType: "magiclink" },
  recovery: { subject: "Reset your password", action: "choose a new password", linkType: "recovery" },
  email_change_current: {
    subject: "Confirm your change of address",
    action: "change your address",
    linkType: "email_change",
  },
  email_change_new: { subject: "Confirm your new address", action: "change your address", linkType: "email_change" },
  reauthentication: { subject: "Confirm that it is you", action: "confirm that it is you" },
};

export async function mailToken(ctx: Ctx, purpose: Purpose<MailedType>, options: LinkOptions = {}): Promise<Effects> {
  const { subject, action, linkType } = wordings[purpose.type];
  const { token, code, effects } = await issueToken(ctx, { ...purpose, code_challenge: await challengeOf(options) });
  const redirectTo = options.redirect_to ? ownPage(ctx, options.redirect_to).href : undefined;
  const aim = purpose.change_to ? `${action} to ${purpose.change_to}` : action;
  const ways = linkType
    ? [
        `To ${aim}, open this link:`,
        confirmationLink(ctx.env.SITE_URL, token, linkType, redirectTo),
        `Or enter this code: ${code}`,
      ]
    : [`To ${aim}, enter this code: ${code}`];
  const text = [...ways, "If you did not ask for this, do not use it, and tell nobody the code."].join("\n\n");
  const mail = { to: purpose.sent_to, subject: `${ctx.workspace.name}: ${subject}`, text };
  return { ...effects, jobs: [await queueMail(ctx, newId(), mail)] };
}

export async function textToken(ctx: Ctx, purpose: Purpose<TextedType>): Promise<Effects> {
  const { code, expires_at, effects } = await issueToken(ctx, purpose);
  const text = `${code} is your code for ${ctx.workspace.name}.`;
  return { ...effects, jobs: [await queueSms(ctx, { to: purpose.sent_to, text, expires_at })] };
}

/** Both the present address and the new one must agree. */
export function mailEmailChange(
  ctx: Ctx,
  { id, email }: { id: string; email: string },
  change_to: string,
  options: LinkOptions,
): Promise<Effects[]> {
  return Promise.all([
    mailToken(ctx, { user_id: id, type: "email_change_current", sent_to: email, change_to }, options),
    mailToken(ctx, { user_id: id, type: "email_change_new", sent_to: change_to, change_to }, options),
  ]);
}
