import { Buffer } from "node:buffer";
import { z } from "zod";
import type { NewJob } from "./changes";
import type { BaseCtx, Env } from "./context";
import { reasonOf } from "./database";
import { defineJob } from "./jobs";
import { Problem } from "./problems";
import { decrypt, encrypt } from "./secrets";
import { defineSetting } from "./settings";

/** Plain text, so that nothing a person wrote can become markup. */
const Mail = z.object({ to: z.string(), subject: z.string(), text: z.string(), replyTo: z.string().optional() });
export type Mail = z.infer<typeof Mail>;

interface Attachment {
  filename: string;
  type: string;
  content: Uint8Array;
}

/** More than a job can hold, so the job that sends one makes it. */
interface Letter extends Omit<Mail, "to"> {
  to: string | string[];
  attachments?: Attachment[];
}

const MailSetting = z.object({
  provider: z.enum(["cloudflare", "resend"]).default("cloudflare"),
  from: z.string().nullable().default(null),
  resend_api_key: z.string().nullable().default(null),
});
export type MailSetting = z.infer<typeof MailSetting>;

export const mailSetting = defineSetting("mail", MailSetting);

/** Who mail comes from, if it can be sent at all. */
export function senderOf(env: Env, { provider, from, resend_api_key }: MailSetting): string | undefined {
  const hasCarrier = provider === "resend" ? resend_api_key : (env.LOCAL_MAIL_URL ?? env.EMAIL);
  return (hasCarrier && (from ?? env.MAIL_FROM)) || undefined;
}

export async function isMailSetUp(ctx: BaseCtx): Promise<boolean> {
  return senderOf(ctx.env, await mailSetting.read(ctx)) !== undefined;
}

function mailFailed(detail: string): Problem {
  return new Problem(503, "mail_failed", detail, { retryAfterSeconds: 60 });
}

/** As Resend takes it, and the local mailbox too. */
function jsonOf({ replyTo, attachments, ...message }: Letter): string {
  return JSON.stringify({
    ...message,
    reply_to: replyTo,
    attachments: attachments?.map(({ filename, type, content }) => ({
      filename,
      content_type: type,
      content: Buffer.from(content).toString("base64"),
    })),
  });
}

async function post(
  carrier: string,
  url: string,
  message: Letter,
  headers: Record<string, string> = {},
): Promise<void> {
  const response = await fetch(url, {
    method: "POST",
    headers: { ...headers, "Content-Type": "application/json" },
    body: jsonOf(message),
    signal: AbortSignal.timeout(10_000),
  }).catch(() => {
    throw mailFailed(`${carrier} could not be reached.`);
  });
  if (response.ok) return response.body?.cancel();
  const reason = z.object({ message: z.string() }).safeParse(await response.json().catch(() => null)).data?.message;
  throw mailFailed(`${carrier} refused the mail with status ${response.status}. ${reason?.slice(0, 300) ?? ""}`.trim());
}

/** Sends at once. Anything but a test message is sent by a job, such as that of `queueMail`, which retries. */
export async function sendMail(ctx: BaseCtx, mail: Letter): Promise<void> {
  const { env } = ctx;
  const setting = await mailSetting.read(ctx);
  const from = senderOf(env, setting);
  if (!from) throw mailFailed("Mail is not set up. An admin can do that in Settings.");
  const message = { ...mail, from, subject: mail.subject.replace(/\s+/g, " ") };
  if (setting.provider === "resend") {
    const url = `${env.RESEND_API_URL ?? "https://api.resend.com"}/emails`;
    return post("Resend", url, message, { Authorization: `Bearer ${setting.resend_api_key}` });
  }
  if (env.LOCAL_MAIL_URL) return post("The local mailbox", env.LOCAL_MAIL_URL, message);
  const attachments = mail.attachments?.map((file) => ({ ...file, disposition: "attachment" as const }));
  await env.EMAIL?.send({ ...message, attachments }).catch((error) => {
    throw mailFailed(`Cloudflare refused the mail. ${reasonOf(error).slice(0, 300)}`);
  });
}

export const mailJob = defineJob("mail", z.string(), async (ctx, sealed) => {
  await sendMail(ctx, Mail.parse(JSON.parse(await decrypt(ctx.env, sealed))));
  return {};
});

/** A job that sends the mail at least once. It is stored encrypted, since a mail may hold a sign-in link. */
export async function queueMail(ctx: BaseCtx, key: string, mail: Mail): Promise<NewJob> {
  return mailJob.create({ key, payload: await encrypt(ctx.env, JSON.stringify(mail)) });
}
