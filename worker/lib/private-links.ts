// A link that opens a page without an account. It is found by its hash, and shown again from its sealed token.
import type { BaseCtx } from "./context";
import { decrypt, encrypt, hashToken, randomToken } from "./secrets";

export type LinkedPage = "invoice" | "review" | "report";

export interface NewPrivateLink {
  token_hash: string;
  sealed_token: string;
  created_at: string;
  url: string;
}

function urlOf({ env }: BaseCtx, page: LinkedPage, token: string): string {
  return `${env.SITE_URL}/${page}/${token}`;
}

export async function newPrivateLink(ctx: BaseCtx, page: LinkedPage): Promise<NewPrivateLink> {
  // A route reads its id in lower case. That leaves more than 200 random bits.
  const token = randomToken().toLowerCase().replace(/[-_]/g, "0");
  const [token_hash, sealed_token] = await Promise.all([hashToken(token), encrypt(ctx.env, token)]);
  return { token_hash, sealed_token, created_at: ctx.now, url: urlOf(ctx, page, token) };
}

/** One that was sealed under another SECRET_KEY still opens, but cannot be shown again. */
export async function unsealLink(
  ctx: BaseCtx,
  page: LinkedPage,
  link?: { sealed_token: string },
): Promise<string | null> {
  const token = link && (await decrypt(ctx.env, link.sealed_token).catch(() => undefined));
  return token ? urlOf(ctx, page, token) : null;
}
