import { scrypt, timingSafeEqual } from "node:crypto";
import { eq } from "drizzle-orm";
import { base64url } from "jose";
import { passwords, signUpPasswords } from "../../db/schema/people";
import type { BaseCtx } from "../lib/context";
import type { Statement } from "../lib/database";
import { Problem } from "../lib/problems";
import { refused } from "./protocol";

const minLength = 6;
const maxBytes = 72;

// Workers cap PBKDF2 at 100,000 rounds. These are OWASP's scrypt settings for 16 MB of memory.
const cost = { N: 16_384, r: 8, p: 5 };

function derive(password: string, salt: Uint8Array, options: typeof cost): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    scrypt(password.normalize("NFKC"), salt, 32, options, (error, key) => (error ? reject(error) : resolve(key)));
  });
}

function isTooLong(password: string): boolean {
  return new TextEncoder().encode(password).length > maxBytes;
}

/** The hash names its own cost, so that the cost can be raised later. */
export async function hashNewPassword(password: string): Promise<string> {
  if (password.length < minLength)
    throw new Problem(422, "weak_password", `Password should be at least ${minLength} characters.`);
  if (isTooLong(password)) throw refused("validation_failed", `Password cannot be longer than ${maxBytes} bytes.`);
  const salt = crypto.getRandomValues(new Uint8Array(16));
  return [
    "scrypt",
    cost.N,
    cost.r,
    cost.p,
    base64url.encode(salt),
    base64url.encode(await derive(password, salt, cost)),
  ].join("$");
}

/** Takes as long without a hash, so that timing does not tell who has an account. */
export async function isPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  if (isTooLong(password)) return false;
  const [, N = cost.N, r = cost.r, p = cost.p, salt = "", expected] = hash?.split("$") ?? [];
  const key = await derive(password, base64url.decode(salt), { N: Number(N), r: Number(r), p: Number(p) });
  return expected !== undefined && timingSafeEqual(key, base64url.decode(expected));
}

export function storePassword(
  ctx: BaseCtx,
  user_id: string,
  hash: string,
  table: typeof passwords | typeof signUpPasswords = passwords,
): Statement {
  return ctx.db.insert(table).values({ user_id, hash }).onConflictDoUpdate({ target: table.user_id, set: { hash } });
}

export function forgetSignUpPassword(ctx: BaseCtx, userId: string): Statement {
  return ctx.db.delete(signUpPasswords).where(eq(signUpPasswords.user_id, userId));
}

export async function readPasswordHash(ctx: BaseCtx, userId: string): Promise<string | undefined> {
  const [stored] = await ctx.read(ctx.db.select().from(passwords).where(eq(passwords.user_id, userId)));
  return stored?.hash;
}
