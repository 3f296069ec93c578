// A refresh token is a signed session id and counter. It can be made again, so it need not be stored.
import { base64url } from "jose";
import type { Env } from "../lib/context";
import { derivedKey } from "../lib/secrets";

async function hmacKey(env: Env): Promise<CryptoKey> {
  return crypto.subtle.importKey("raw", await derivedKey(env, "refresh"), { name: "HMAC", hash: "SHA-256" }, false, [
    "sign",
    "verify",
  ]);
}

export async function refreshTokenOf(env: Env, sessionId: string, rotation: number): Promise<string> {
  const claim = `${sessionId}.${rotation}`;
  const signature = await crypto.subtle.sign("HMAC", await hmacKey(env), new TextEncoder().encode(claim));
  return `${claim}.${base64url.encode(new Uint8Array(signature))}`;
}

export async function readRefreshToken(
  env: Env,
  token: string,
): Promise<{ sessionId: string; rotation: number } | undefined> {
  const [, sessionId, rotation, signature] = /^([\da-f-]{36})\.(\d{1,9})\.([\w-]{43})$/.exec(token) ?? [];
  if (!sessionId || !signature) return undefined;
  const claim = new TextEncoder().encode(`${sessionId}.${rotation}`);
  const isSigned = await crypto.subtle.verify("HMAC", await hmacKey(env), base64url.decode(signature), claim);
  return isSigned ? { sessionId, rotation: Number(rotation) } : undefined;
}
