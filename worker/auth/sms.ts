import { z } from "zod";
import type { NewJob } from "../lib/changes";
import type { BaseCtx } from "../lib/context";
import { newId } from "../lib/drafts";
import { defineJob } from "../lib/jobs";
import { Problem } from "../lib/problems";
import { decrypt, encrypt } from "../lib/secrets";
import { signInSetting } from "./sign-in-setting";

const Sms = z.object({ to: z.string(), text: z.string(), expires_at: z.string() });

const Refusal = z.object({ code: z.int().optional() }).catch({});

export const smsJob = defineJob("sms", z.string(), async (ctx, sealed) => {
  const { to, text, expires_at } = Sms.parse(JSON.parse(await decrypt(ctx.env, sealed)));
  const { twilio } = await signInSetting.read(ctx);
  if (!twilio || expires_at <= ctx.now) return {};
  const { account_sid, auth_token, from } = twilio;
  const response = await fetch(
    `${ctx.env.TWILIO_API_URL ?? "https://api.twilio.com"}/2010-04-01/Accounts/${account_sid}/Messages.json`,
    {
      method: "POST",
      headers: { Authorization: `Basic ${btoa(`${account_sid}:${auth_token}`)}` },
      body: new URLSearchParams({
        To: `+${to}`,
        Body: text,
        [from.startsWith("MG") ? "MessagingServiceSid" : "From"]: from,
      }),
      signal: AbortSignal.timeout(10_000),
    },
  );
  const { code } = Refusal.parse(await response.json().catch(() => null));
  if (response.ok) return {};
  // Twilio's own message may quote the number, so only its code is kept.
  throw new Problem(
    503,
    "sms_failed",
    `Twilio refused the message with ${code ? `error ${code}` : `status ${response.status}`}.`,
  );
});

/** It is stored encrypted, and no longer sent once its code has expired. */
export async function queueSms(ctx: BaseCtx, sms: z.infer<typeof Sms>): Promise<NewJob> {
  return smsJob.create({ key: newId(), payload: await encrypt(ctx.env, JSON.stringify(sms)) });
}
