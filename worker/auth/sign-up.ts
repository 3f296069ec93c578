import { eq, sql } from "drizzle-orm";
import type { Member, Workspace } from "../../db/model/people";
import { users, workspace } from "../../db/schema/people";
import { type Effects, join } from "../lib/changes";
import { commit } from "../lib/commit";
import type { BaseCtx, Ctx } from "../lib/context";
import { draftEdit, draftNew, newId } from "../lib/drafts";
import { discardCredentials, findMemberByEmail, members, nameFromEmail } from "../lib/members";
import { Problem } from "../lib/problems";
import { defaultsOf } from "../lib/rows";
import { actingAs, nameIn } from "./account";
import { hashNewPassword, storePassword } from "./passwords";
import type { SignUp } from "./protocol";
import { openSession, type Session } from "./sessions";

/** Gives a new workspace its contents. */
export type Furnish = (ctx: Ctx) => Effects;

function newWorkspace({ now }: BaseCtx): Workspace {
  return { ...defaultsOf(workspace), id: newId(), name: "Our agency", created_at: now, updated_at: now } as Workspace;
}

/** The first account founds the workspace as its admin. Any other sees nothing until an admin approves it. */
export async function signUp(base: BaseCtx, { email, password, data }: SignUp, furnish: Furnish): Promise<Session> {
  const hash = await hashNewPassword(password);
  const ctx = actingAs(base, newId(), newWorkspace(base));
  return commit(ctx, async () => {
    const [[settings], existing] = await Promise.all([
      ctx.read(ctx.db.select().from(workspace)),
      findMemberByEmail(ctx, email),
    ]);
    if (existing && existing.status !== "pending")
      throw new Problem(422, "user_already_exists", "User already registered");

    const id = existing?.id ?? newId();
    ctx.actor.id = id;
    const name = nameIn(data) ?? existing?.name ?? nameFromEmail(email);
    const standing: Partial<Member> = settings
      ? { status: "pending", role: "user" }
      : { status: "active", role: "admin" };
    const account: Effects = existing
      ? {
          records: draftEdit(ctx, members, existing, { name, has_password: true }, { action: "signed_up" }),
          guards: [
            {
              name: "still_pending",
              holds: sql`exists (select 1 from ${users} where ${users.id} = ${id} and ${users.status} = 'pending')`,
            },
          ],
        }
      : { records: [draftNew(ctx, members, { id, email, name, ...standing })] };
    const founding: Effects[] = settings
      ? []
      : [furnish(ctx), { guards: [{ name: "unclaimed", holds: sql`not exists (select 1 from ${workspace})` }] }];
    const credentials: Effects = {
      statements: [
        storePassword(ctx, id, hash),
        ctx.db
          .update(users)
          .set({ user_metadata: data ?? {}, email_confirmed_at: settings ? null : ctx.now })
          .where(eq(users.id, id)),
      ],
    };
    const session = openSession(ctx, id, "password");
    return join({ answer: session.answer }, account, ...founding, discardCredentials(ctx, id), credentials, session);
  });
}
