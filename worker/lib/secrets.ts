import { base64url, CompactEncrypt, compactDecrypt } from "jose";
import type { Env } from "./context";

const encoder = new TextEncoder();

/** A key of its own for each purpose, all from the deployment's one secret. */
export async function derivedKey(env: Pick<Env, "SECRET_KEY">, purpose: string): Promise<Uint8Array> {
  if (!env.SECRET_KEY || env.SECRET_KEY.length < 32)
    throw new Error("SECRET_KEY must be set, to 32 characters or more.");
  const secret = await crypto.subtle.importKey("raw", encoder.encode(env.SECRET_KEY), "HKDF", false, ["deriveBits"]);
  const derivation = { name: "HKDF", hash: "SHA-256", salt: new Uint8Array(), info: encoder.encode(purpose) };
  return new Uint8Array(await crypto.subtle.deriveBits(derivation, secret, 256));
}

export async function encrypt(env: Env, text: string): Promise<string> {
  return new CompactEncrypt(encoder.encode(text))
    .setProtectedHeader({ alg: "dir", enc: "A256GCM" })
    .encrypt(await derivedKey(env, "storage"));
}

export async function decrypt(env: Pick<Env, "SECRET_KEY">, sealed: string): Promise<string> {
  const { plaintext } = await compactDecrypt(sealed, await derivedKey(env, "storage"));
  return new TextDecoder().decode(plaintext);
}

export function randomToken(): string {
  return base64url.encode(crypto.getRandomValues(new Uint8Array(32)));
}

export async function hashToken(token: string): Promise<string> {
  return base64url.encode(new Uint8Array(await crypto.subtle.digest("SHA-256", encoder.encode(token))));
}

export async function hmacKey(env: Env, purpose: string): Promise<CryptoKey> {
  const algorithm = { name: "HMAC", hash: "SHA-256" };
  return crypto.subtle.importKey("raw", await derivedKey(env, purpose), algorithm, false, ["sign", "verify"]);
}

/** For a secret so short that its plain hash could be found by trying them all. */
export async function keyedHash(env: Env, purpose: string, text: string): Promise<string> {
  return base64url.encode(
    new Uint8Array(await crypto.subtle.sign("HMAC", await hmacKey(env, purpose), encoder.encode(text))),
  );
}
