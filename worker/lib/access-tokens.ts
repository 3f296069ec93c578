import { sql } from "drizzle-orm";
import { decodeJwt, decodeProtectedHeader, importJWK, jwtVerify } from "jose";
import { signingKeys } from "../../db/schema/people";
import { compile } from "./compiled";
import type { BaseCtx } from "./context";
import { Problem } from "./problems";

export const audience = "authenticated";

interface Claims {
  keyId: string;
  sessionId: string;
  aal: unknown;
  expiresAtMs: number;
}

const selectKey = compile(
  { jwk: signingKeys.public_jwk },
  signingKeys,
  sql`where ${signingKeys.id} = ${sql.placeholder("id")}`,
);

/** Tokens whose signature has held, since a browser sends the same one for an hour. */
const verified = new Map<string, Claims>();
const maxVerified = 2000;

function badToken(): Problem {
  return new Problem(401, "bad_jwt", "The access token is not valid, or has expired. Sign in again.");
}

/** What the token says of itself. None of it counts until `verify` has passed. */
export function peek(token: string): Claims {
  const known = verified.get(token);
  if (known) return known;
  try {
    const { session_id, aal, exp = 0 } = decodeJwt(token);
    const keyId = String(decodeProtectedHeader(token).kid);
    return { keyId, sessionId: String(session_id), aal, expiresAtMs: exp * 1000 };
  } catch {
    throw badToken();
  }
}

/** The key is looked up every time, so a token ends with its key. */
export async function verify(ctx: BaseCtx, token: string, claims: Claims): Promise<void> {
  const [stored] = await ctx.read(selectKey(ctx, { values: { id: claims.keyId } }));
  if (!stored) throw badToken();
  if (verified.has(token) && Date.parse(ctx.now) < claims.expiresAtMs) return;
  const key = await importJWK(stored.jwk, "ES256");
  await jwtVerify(token, key, { algorithms: ["ES256"], audience, currentDate: new Date(ctx.now) }).catch(() => {
    throw badToken();
  });
  if (verified.size >= maxVerified) verified.clear();
  verified.set(token, claims);
}
