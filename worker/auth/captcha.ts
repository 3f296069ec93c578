import { z } from "zod";
import type { BaseCtx } from "../lib/context";
import { Problem } from "../lib/problems";
import { type Gate, readGate } from "./gate";
import { type Captcha, refused } from "./protocol";

const Verdict = z.object({ success: z.boolean() });

/** The gate, for a request that has passed Turnstile if that is set up. */
export async function passGate(ctx: BaseCtx, { gotrue_meta_security }: Captcha): Promise<Gate> {
  const gate = await readGate(ctx);
  const { turnstile } = gate.policy;
  if (!turnstile) return gate;
  const failed = refused("captcha_failed", "The check for robots did not pass. Try it again.");
  const response = gotrue_meta_security?.captcha_token;
  if (!response) throw failed;
  const { success } = await fetch(
    `${ctx.env.TURNSTILE_API_URL ?? "https://challenges.cloudflare.com"}/turnstile/v0/siteverify`,
    {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify({ secret: turnstile.secret_key, response, remoteip: ctx.visitor?.ip_address ?? undefined }),
      signal: AbortSignal.timeout(10_000),
    },
  )
    .then(async (answer) => Verdict.parse(await answer.json()))
    .catch(() => {
      throw new Problem(503, "captcha_unavailable", "The check for robots cannot be reached. Try again.", {
        retryAfterSeconds: 5,
      });
    });
  if (!success) throw failed;
  return gate;
}
