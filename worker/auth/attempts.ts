// Limits count what was typed, whether or not it is anyone's account, so that a refusal tells nothing.
import { eq, sql } from "drizzle-orm";
import ipaddr from "ipaddr.js";
import { attempts } from "../../db/schema/people";
import { type BaseCtx, secondsFromNow } from "../lib/context";
import { runBatch } from "../lib/database";
import { Problem } from "../lib/problems";

const quarterHour = 900;
const hour = 3600;

export const attemptLimits = {
  password: { max: 10, seconds: quarterHour },
  code: { max: 10, seconds: hour },
  factor: { max: 10, seconds: hour },
  /** A whole office can be one network address. */
  network_failures: { max: 100, seconds: quarterHour },
  network_requests: { max: 300, seconds: hour },
  pause: { max: 1, seconds: 60 },
  messages: { max: 10, seconds: hour },
} as const;
type Limit = keyof typeof attemptLimits;

/** One household or office holds a whole /64 of IPv6. */
function networkOf(ctx: BaseCtx): string {
  const address = ctx.visitor?.ip_address ?? "";
  return ipaddr.IPv6.isValid(address) ? ipaddr.process(address).toByteArray().slice(0, 8).join(".") : address;
}

function keyOf(limit: Limit, subject: string): string {
  return `${limit} ${subject}`;
}

/** Counts one attempt, and gives the seconds to wait if it is one too many. */
async function count(ctx: BaseCtx, limit: Limit, subject: string): Promise<number> {
  const { max, seconds } = attemptLimits[limit];
  const resets_at = secondsFromNow(ctx, seconds);
  const isOver = sql`${attempts.resets_at} <= ${ctx.now}`;
  const [[row]] = await ctx.db.batch([
    ctx.db
      .insert(attempts)
      .values({ key: keyOf(limit, subject), count: 1, resets_at })
      .onConflictDoUpdate({
        target: attempts.key,
        set: {
          count: sql`iif(${isOver}, 1, ${attempts.count} + 1)`,
          resets_at: sql`iif(${isOver}, ${resets_at}, ${attempts.resets_at})`,
        },
      })
      .returning(),
  ]);
  return row && row.count > max ? Math.ceil((Date.parse(row.resets_at) - Date.parse(ctx.now)) / 1000) : 0;
}

async function spend(ctx: BaseCtx, limit: Limit, subject: string, code = "over_request_rate_limit"): Promise<void> {
  const wait = await count(ctx, limit, subject);
  if (!wait) return;
  const time = wait > 90 ? `${Math.ceil(wait / 60)} minutes` : `${wait} seconds`;
  throw new Problem(429, code, `Too many attempts. Try again in ${time}.`, { retryAfterSeconds: wait });
}

/** Runs a check of something that could be guessed. It counts first, so that guesses sent at once count too. */
export async function guessing<Result>(
  ctx: BaseCtx,
  limit: "password" | "code" | "factor",
  subject: string,
  check: () => Promise<Result>,
): Promise<Result> {
  await spend(ctx, "network_failures", networkOf(ctx));
  await spend(ctx, limit, subject);
  const result = await check();
  await runBatch(ctx.db, [
    ctx.db.delete(attempts).where(eq(attempts.key, keyOf(limit, subject))),
    ctx.db
      .update(attempts)
      .set({ count: sql`max(${attempts.count} - 1, 0)` })
      .where(eq(attempts.key, keyOf("network_failures", networkOf(ctx)))),
  ]);
  return result;
}

/** For a request by which anyone can make us store or send something. */
export function paceRequests(ctx: BaseCtx): Promise<void> {
  return spend(ctx, "network_requests", networkOf(ctx));
}

/** A minute between two messages of one kind to one address or number, and ten of any kind in an hour. */
export async function paceMessages(ctx: BaseCtx, kind: string, to: string, { waits = true } = {}): Promise<void> {
  const code = to.includes("@") ? "over_email_send_rate_limit" : "over_sms_send_rate_limit";
  await paceRequests(ctx);
  await (waits ? spend(ctx, "pause", `${kind} ${to}`, code) : count(ctx, "pause", `${kind} ${to}`));
  await spend(ctx, "messages", to, code);
}
