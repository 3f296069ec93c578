import { and, eq, sql } from "drizzle-orm";
import { Secret, TOTP } from "otpauth";
import { renderSVG } from "uqr";
import { z } from "zod";
import { factors, recoveryCodes, sessions } from "../../db/schema/people";
import { accountEvent } from "../lib/audit";
import { answering, type Changes, type Effects, join, mapAnswer } from "../lib/changes";
import { commit } from "../lib/commit";
import type { SignedInCtx } from "../lib/context";
import { newId } from "../lib/drafts";
import { whileSignedIn } from "../lib/members";
import { Problem } from "../lib/problems";
import { decrypt, encrypt } from "../lib/secrets";
import { readAccount, requireFullSignIn, requireVouchedFor } from "./account";
import { guessing } from "./attempts";
import { defineFlow } from "./flows";
import type { Enrollment, FactorVerification } from "./protocol";
import { raiseSession, type Session, unixNow } from "./sessions";

type Factor = typeof factors.$inferSelect;

const maxFactors = 10;
const challengeSeconds = 300;

export const EnrolledFactor = z.object({
  id: z.string(),
  type: z.literal("totp"),
  friendly_name: z.string(),
  totp: z.object({ qr_code: z.string(), secret: z.string(), uri: z.string() }),
});
export const Challenge = z.object({ id: z.string(), type: z.literal("totp"), expires_at: z.int() });

function staleChallenge(): Problem {
  return new Problem(422, "mfa_challenge_expired", "This attempt has expired. Enter a new code.");
}

const challengeFlow = defineFlow({
  kind: "mfa_challenge",
  data: z.object({ factor_id: z.string(), session_id: z.string() }),
  seconds: challengeSeconds,
  unknown: staleChallenge,
});

export function wrongCode(): Problem {
  return new Problem(422, "mfa_verification_failed", "This code is wrong, or has been used.");
}

export function readFactors(ctx: SignedInCtx): Promise<Factor[]> {
  return ctx.read(ctx.db.select().from(factors).where(eq(factors.user_id, ctx.actor.id)));
}

function pick(all: Factor[], id: string): Factor {
  const factor = all.find((candidate) => candidate.id === id);
  if (!factor) throw new Problem(404, "mfa_factor_not_found", "This authenticator is not set up.");
  return factor;
}

/** An enrolment that was left unfinished gives way to the new one. */
export async function enrollFactor(
  ctx: SignedInCtx,
  enrollment: Enrollment,
): Promise<Changes<z.infer<typeof EnrolledFactor>>> {
  requireFullSignIn(ctx);
  const [all, account] = await Promise.all([readFactors(ctx), readAccount(ctx, ctx.actor.id)]);
  requireVouchedFor(account);
  const friendly_name = enrollment.friendly_name ?? "";
  const verified = all.filter(({ status }) => status === "verified");
  if (friendly_name && verified.some((factor) => factor.friendly_name === friendly_name))
    throw new Problem(422, "mfa_factor_name_conflict", "You have an authenticator of this name. Choose another.");
  if (verified.length >= maxFactors)
    throw new Problem(422, "too_many_enrolled_mfa_factors", `You can have at most ${maxFactors} authenticators.`);

  const secret = new Secret({ size: 20 });
  // A colon parts issuer from label, and a long name would not fit into a QR code.
  const issuer = [...(enrollment.issuer || ctx.workspace.name).replaceAll(":", " ")].slice(0, 40).join("");
  const uri = new TOTP({ issuer, label: account.email, secret }).toString();
  const id = newId();
  const row = {
    id,
    user_id: account.id,
    friendly_name,
    status: "unverified" as const,
    created_at: ctx.now,
    updated_at: ctx.now,
  };
  // The client puts the image into a data URL as it is, where a colour with "#" would cut it short.
  const qr_code = renderSVG(uri, { border: 4, whiteColor: "white", blackColor: "black" });
  return join(
    answering({ id, type: "totp" as const, friendly_name, totp: { qr_code, secret: secret.base32, uri } }),
    whileSignedIn(ctx),
    {
      statements: [
        ctx.db.delete(factors).where(and(eq(factors.user_id, account.id), eq(factors.status, "unverified"))),
        ctx.db.insert(factors).values({ ...row, secret: await encrypt(ctx.env, secret.base32) }),
      ],
    },
  );
}

export async function challengeFactor(ctx: SignedInCtx, id: string): Promise<Changes<z.infer<typeof Challenge>>> {
  pick(await readFactors(ctx), id);
  const started = await challengeFlow.start(ctx, { factor_id: id, session_id: ctx.actor.session_id });
  return mapAnswer(started, (token) => ({ id: token, type: "totp", expires_at: unixNow(ctx) + challengeSeconds }));
}

async function useCode(ctx: SignedInCtx, factor: Factor, code: string): Promise<Effects> {
  const totp = new TOTP({ secret: await decrypt(ctx.env, factor.secret) });
  const timestamp = Date.parse(ctx.now);
  const token = code.replaceAll(" ", "");
  const drift = /^\d{6}$/.test(token) ? totp.validate({ token, timestamp, window: 1 }) : null;
  if (drift === null) throw wrongCode();
  const last_step = totp.counter({ timestamp }) + drift;
  const isFactor = eq(factors.id, factor.id);
  const holds = sql`exists (select 1 from ${factors} where ${isFactor} and ${factors.last_step} < ${last_step})`;
  return {
    guards: [{ name: "code_unused", holds, problem: wrongCode() }],
    statements: [ctx.db.update(factors).set({ status: "verified", last_step, updated_at: ctx.now }).where(isFactor)],
  };
}

export async function verifyFactor(
  ctx: SignedInCtx,
  id: string,
  { challenge_id, code }: FactorVerification,
): Promise<Session> {
  const factor = pick(await readFactors(ctx), id);
  const isNew = factor.status === "unverified";
  if (isNew) requireFullSignIn(ctx);
  const { data, finish } = await challengeFlow.resume(ctx, challenge_id);
  if (data.factor_id !== id || data.session_id !== ctx.actor.session_id) throw staleChallenge();
  return guessing(ctx, "factor", ctx.actor.id, async () => {
    const used = await useCode(ctx, factor, code);
    const event = accountEvent(ctx, ctx.actor, isNew ? "mfa_enrolled" : "mfa_passed");
    return commit(ctx, async () => join(await raiseSession(ctx, "totp"), finish, used, event));
  });
}

export async function unenrollFactor(ctx: SignedInCtx, id: string): Promise<Changes<{ id: string }>> {
  const { status } = pick(await readFactors(ctx), id);
  const removed = join(
    answering({ id }, { statements: [ctx.db.delete(factors).where(eq(factors.id, id))] }),
    whileSignedIn(ctx),
  );
  if (status === "unverified") return removed;
  requireFullSignIn(ctx, 422);
  const userId = ctx.actor.id;
  const wasLast = sql`not exists (select 1 from ${factors} where ${factors.user_id} = ${userId} and ${factors.status} = 'verified')`;
  return join(removed, accountEvent(ctx, ctx.actor, "mfa_removed"), {
    statements: [
      ctx.db.delete(recoveryCodes).where(and(eq(recoveryCodes.user_id, userId), wasLast)),
      ctx.db
        .update(sessions)
        .set({ aal: "aal1" })
        .where(and(eq(sessions.user_id, userId), wasLast)),
    ],
    disconnect: ctx.workspace.require_mfa ? [userId] : [],
  });
}
