import { z } from "zod";
import type { NewJob } from "./changes";
import type { BaseCtx } from "./context";
import { defineJob } from "./jobs";
import { Problem } from "./problems";
import { decrypt, encrypt } from "./secrets";
import { defineSetting } from "./settings";

/** Plain text, so that nothing a person wrote can become markup. */
const Mail = z.object({ to: z.string(), subject: z.string(), text: z.string() });
export type Mail = z.infer<typeof Mail>;

export const mailSetting = defineSetting(
  "mail",
  z.object({
    provider: z.enum(["cloudflare", "resend"]).default("cloudflare"),
    from: z.string().nullable().default(null),
    resend_api_key: z.string().nullable().default(null),
  }),
);

function mailFailed(detail: string): Problem {
  return new Problem(503, "mail_failed", detail, { retryAfterSeconds: 60 });
}

/** Sends at once. Anything but a test message goes through `queueMail`, which retries. */
export async function sendMail(ctx: BaseCtx, mail: Mail): Promise<void> {
  const setting = await mailSetting.read(ctx);
  const from = setting.from ?? ctx.env.MAIL_FROM;
  if (!from) throw mailFailed("Mail is not set up. An admin can do that in Settings.");
  const message = { ...mail, from, subject: mail.subject.replace(/\s+/g, " ") };
  if (setting.provider === "cloudflare") {
    if (!ctx.env.EMAIL) throw mailFailed("This deployment has no send_email binding.");
    await ctx.env.EMAIL.send(message);
    return;
  }
  const response = await fetch(`${ctx.env.RESEND_API_URL ?? "https://api.resend.com"}/emails`, {
    method: "POST",
    headers: { Authorization: `Bearer ${setting.resend_api_key}`, "Content-Type": "application/json" },
    body: JSON.stringify(message),
    signal: AbortSignal.timeout(10_000),
  });
  if (!response.ok) throw mailFailed(`Resend refused the mail with status ${response.status}.`);
}

export const mailJob = defineJob("mail", z.string(), async (ctx, sealed) => {
  await sendMail(ctx, Mail.parse(JSON.parse(await decrypt(ctx.env, sealed))));
  return {};
});

/** A job that sends the mail at least once. It is stored encrypted, since a mail may hold a sign-in link. */
export async function queueMail(ctx: BaseCtx, key: string, mail: Mail): Promise<NewJob> {
  return mailJob.create({ key, payload: await encrypt(ctx.env, JSON.stringify(mail)) });
}
