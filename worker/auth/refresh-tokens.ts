// A refresh token is a signed session id and counter. It can be made again, so it need not be stored.
import { base64url } from "jose";
import type { Env } from "../lib/context";
import { hmacKey, keyedHash } from "../lib/secrets";

export async function refreshTokenOf(env: Env, sessionId: string, rotation: number): Promise<string> {
  const claim = `${sessionId}.${rotation}`;
  return `${claim}.${await keyedHash(env, "refresh", claim)}`;
}

export async function readRefreshToken(
  env: Env,
  token: string,
): Promise<{ sessionId: string; rotation: number } | undefined> {
  const [, sessionId, rotation, signature] = /^([\da-f-]{36})\.(\d{1,9})\.([\w-]{43})$/.exec(token) ?? [];
  if (!sessionId || !signature) return undefined;
  const claim = new TextEncoder().encode(`${sessionId}.${rotation}`);
  const isSigned = await crypto.subtle.verify(
    "HMAC",
    await hmacKey(env, "refresh"),
    base64url.decode(signature),
    claim,
  );
  return isSigned ? { sessionId, rotation: Number(rotation) } : undefined;
}
