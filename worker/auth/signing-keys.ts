import { desc } from "drizzle-orm";
import { exportJWK, generateKeyPair, importJWK } from "jose";
import { signingKeys } from "../../db/schema/people";
import { settingsEvent } from "../lib/audit";
import { answering, type Changes, join } from "../lib/changes";
import type { BaseCtx, Ctx } from "../lib/context";
import { runBatch, type Statement } from "../lib/database";
import { newId } from "../lib/drafts";
import { decrypt, encrypt } from "../lib/secrets";

export interface SigningKey {
  id: string;
  key: CryptoKey | Uint8Array;
}

async function newSigningKey(ctx: BaseCtx): Promise<{ signer: SigningKey; insert: Statement }> {
  const { publicKey, privateKey } = await generateKeyPair("ES256", { extractable: true });
  const id = newId();
  const { kty = "", crv = "", x = "", y = "" } = await exportJWK(publicKey);
  const insert = ctx.db.insert(signingKeys).values({
    id,
    public_jwk: { kty, crv, x, y, kid: id, alg: "ES256", use: "sig" },
    private_jwk: await encrypt(ctx.env, JSON.stringify(await exportJWK(privateKey))),
    created_at: ctx.now,
  });
  return { signer: { id, key: privateKey }, insert };
}

async function addSigningKey(ctx: BaseCtx): Promise<SigningKey> {
  const { signer, insert } = await newSigningKey(ctx);
  await runBatch(ctx.db, [insert]);
  return signer;
}

/** Nobody is signed out: the keys before it verify until the tokens that they signed have expired. */
export async function rotateSigningKey(ctx: Ctx): Promise<Changes<{ id: string }>> {
  const { signer, insert } = await newSigningKey(ctx);
  return join(answering({ id: signer.id }, { statements: [insert] }), settingsEvent(ctx, "Signing keys", "rotated"));
}

/** The newest key signs; every stored key verifies. */
export async function currentSigningKey(ctx: BaseCtx): Promise<SigningKey> {
  const [stored] = await ctx.read(ctx.db.select().from(signingKeys).orderBy(desc(signingKeys.id)).limit(1));
  // A key that was sealed under another SECRET_KEY cannot sign any more, and must not lock everyone out.
  const jwk = stored && (await decrypt(ctx.env, stored.private_jwk).catch(() => undefined));
  return stored && jwk ? { id: stored.id, key: await importJWK(JSON.parse(jwk), "ES256") } : addSigningKey(ctx);
}

export async function publicKeys(ctx: BaseCtx): Promise<Record<string, string>[]> {
  const rows = await ctx.read(ctx.db.select({ jwk: signingKeys.public_jwk }).from(signingKeys));
  return rows.map(({ jwk }) => jwk);
}
