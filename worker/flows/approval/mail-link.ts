import { reviewLimits } from "../../../db/model/review-limits";
import type { LinkMail, LiveLink } from "../../../db/model/reviews";
import { clients } from "../../clients/clients";
import { type Changes, join, mapAnswer } from "../../lib/changes";
import type { SignedInCtx } from "../../lib/context";
import { load, only } from "../../lib/load";
import { isMailSetUp, queueMail } from "../../lib/mail";
import { conflict } from "../../lib/problems";
import { hashToken } from "../../lib/secrets";
import { befellClient, countWaiting, ensureLinks, readStoredLinks } from "./links";

function waitingWords(count: number): string {
  if (!count) return "Your posts to review";
  return count === 1 ? "1 post waits for your approval" : `${count} posts wait for your approval`;
}

export async function mailLink(
  ctx: SignedInCtx,
  clientId: string,
  { to, message }: LinkMail,
): Promise<Changes<LiveLink>> {
  const [client, stored, waiting, canMail] = await Promise.all([
    load(ctx, clients, clientId),
    readStoredLinks(ctx, clientId),
    countWaiting(ctx, clientId),
    isMailSetUp(ctx),
  ]);
  if (!canMail)
    throw conflict(
      "mail_not_set_up",
      "Mail is not set up. An admin can do that in Settings. Until then, copy the link.",
    );
  const linking = mapAnswer(await ensureLinks(ctx, [client], stored), only);
  const { review_url } = linking.answer.decode(undefined);
  const subject = `${waitingWords(waiting)}: ${client.name}`;
  const text = [
    message || "Hello,",
    `${waitingWords(waiting)}:\n${review_url}`,
    `You need no account, and the link works for ${reviewLimits.linkDays} days. Whoever has it can approve posts, so pass it on with care.`,
    `${ctx.actor.name}\n${ctx.workspace.name}`,
  ].join("\n\n");
  // The same mail is sent once in a minute, however often it is asked for.
  const key = `review_link:${ctx.now.slice(0, 16)}:${await hashToken(text)}`;
  const recipients = [...new Set(to)];
  const jobs = await Promise.all(
    recipients.map((address) =>
      queueMail(ctx, `${key}:${address}`, { to: address, replyTo: ctx.actor.email, subject, text }),
    ),
  );
  return join(linking, { jobs, occurrences: [befellClient(client, "review_link_sent", recipients.join(", "))] });
}
