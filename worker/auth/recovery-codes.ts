import { and, eq, isNull, sql } from "drizzle-orm";
import { Secret } from "otpauth";
import { z } from "zod";
import { recoveryCodes } from "../../db/schema/people";
import { accountEvent } from "../lib/audit";
import { answering, type Changes, join } from "../lib/changes";
import { commit } from "../lib/commit";
import type { SignedInCtx } from "../lib/context";
import { whileSignedIn } from "../lib/members";
import { Problem } from "../lib/problems";
import { hashToken } from "../lib/secrets";
import { requireFullSignIn } from "./account";
import { guessing } from "./attempts";
import { readFactors, wrongCode } from "./factors";
import { raiseSession, type Session } from "./sessions";

const total = 10;

const CodeSet = z.object({ id: z.string(), type: z.literal("recovery_code"), total: z.int() });
export const RecoveryCodeStatus = CodeSet.extend({ remaining: z.int() });
export const NewRecoveryCodes = CodeSet.extend({ codes: z.array(z.string()) });

// 80 random bits need no key, so the codes still work when SECRET_KEY, and with it every authenticator, is lost.
function hashOf(ctx: SignedInCtx, code: string): Promise<string> {
  return hashToken(`${ctx.actor.id} ${code.toLowerCase().replace(/[\s-]/g, "")}`);
}

export async function recoveryCodeStatus(ctx: SignedInCtx): Promise<z.infer<typeof RecoveryCodeStatus>> {
  const { id } = ctx.actor;
  const codes = await ctx.read(ctx.db.select().from(recoveryCodes).where(eq(recoveryCodes.user_id, id)));
  if (!codes.length) throw new Problem(404, "mfa_factor_not_found", "You have no recovery codes.");
  return { id, type: "recovery_code", total: codes.length, remaining: codes.filter(({ used_at }) => !used_at).length };
}

export function deleteRecoveryCodes(ctx: SignedInCtx, action = "recovery_codes_removed"): Changes<{ id: string }> {
  requireFullSignIn(ctx);
  const { id } = ctx.actor;
  const statements = [ctx.db.delete(recoveryCodes).where(eq(recoveryCodes.user_id, id))];
  return join(answering({ id }, { statements }), whileSignedIn(ctx), accountEvent(ctx, ctx.actor, action));
}

/** Replaces any earlier ones. */
export async function makeRecoveryCodes(ctx: SignedInCtx): Promise<Changes<z.infer<typeof NewRecoveryCodes>>> {
  const { id } = ctx.actor;
  const replaced = deleteRecoveryCodes(ctx, "recovery_codes_made");
  if (!(await readFactors(ctx)).some(({ status }) => status === "verified"))
    throw new Problem(422, "mfa_factor_not_found", "Set up an authenticator app first.");
  const codes = Array.from({ length: total }, () => new Secret({ size: 10 }).base32.toLowerCase());
  const rows = await Promise.all(codes.map(async (code) => ({ user_id: id, hash: await hashOf(ctx, code) })));
  return join(answering({ id, type: "recovery_code" as const, total, codes }), replaced, {
    statements: [ctx.db.insert(recoveryCodes).values(rows)],
  });
}

export async function useRecoveryCode(ctx: SignedInCtx, code: string): Promise<Session> {
  const isOpen = and(
    eq(recoveryCodes.user_id, ctx.actor.id),
    eq(recoveryCodes.hash, await hashOf(ctx, code)),
    isNull(recoveryCodes.used_at),
  );
  return guessing(ctx, "factor", ctx.actor.id, () =>
    commit(ctx, async () =>
      join(await raiseSession(ctx, "mfa/recovery_code"), accountEvent(ctx, ctx.actor, "recovery_code_used"), {
        guards: [
          {
            name: "code_unused",
            holds: sql`exists (select 1 from ${recoveryCodes} where ${isOpen})`,
            problem: wrongCode(),
          },
        ],
        statements: [ctx.db.update(recoveryCodes).set({ used_at: ctx.now }).where(isOpen)],
      }),
    ),
  );
}
