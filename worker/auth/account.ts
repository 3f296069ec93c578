import { eq } from "drizzle-orm";
import { name as validName } from "../../db/model/fields";
import type { Workspace } from "../../db/model/people";
import { users } from "../../db/schema/people";
import { audience } from "../lib/authenticate";
import type { BaseCtx, Ctx } from "../lib/context";
import { only } from "../lib/load";
import type { AuthUser } from "./protocol";

export type Account = typeof users.$inferSelect;

export async function readAccount(ctx: BaseCtx, id: string): Promise<Account> {
  return only(await ctx.read(ctx.db.select().from(users).where(eq(users.id, id))));
}

/** For changes that someone makes to their own account before they have a session. */
export function actingAs(ctx: BaseCtx, id: string, workspace: Workspace): Ctx {
  return { ...ctx, workspace, actor: { id, role: "user", client_ids: null } };
}

export function nameIn(data: Record<string, unknown> | null | undefined): string | undefined {
  return validName.safeParse(data?.name ?? data?.full_name).data;
}

export function authUserOf(account: Account): AuthUser {
  const { id, email, created_at, updated_at } = account;
  const confirmed_at = account.email_confirmed_at ?? undefined;
  const last_sign_in_at = account.last_sign_in_at ?? undefined;
  const identity_data = { sub: id, email, email_verified: Boolean(confirmed_at) };
  return {
    id,
    aud: audience,
    role: audience,
    email,
    phone: "",
    app_metadata: { provider: "email", providers: ["email"] },
    user_metadata: account.user_metadata,
    identities: [
      {
        identity_id: id,
        id,
        user_id: id,
        provider: "email",
        identity_data,
        email,
        last_sign_in_at,
        created_at,
        updated_at,
      },
    ],
    is_anonymous: false,
    email_confirmed_at: confirmed_at,
    confirmed_at,
    last_sign_in_at,
    created_at,
    updated_at,
  };
}
