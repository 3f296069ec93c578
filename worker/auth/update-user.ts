import { eq } from "drizzle-orm";
import { passwords, users } from "../../db/schema/people";
import { answering, type Effects, join } from "../lib/changes";
import { commit } from "../lib/commit";
import type { SignedInCtx } from "../lib/context";
import { draftEdit } from "../lib/drafts";
import { load } from "../lib/load";
import { members, voidLinks } from "../lib/members";
import { Problem } from "../lib/problems";
import { validate } from "../lib/validation";
import { authUserOf, nameIn, readAccount } from "./account";
import { hashNewPassword, isPassword, storePassword } from "./passwords";
import { type AuthUser, Metadata, type UserUpdate } from "./protocol";
import { signOut } from "./sessions";

async function changePassword(ctx: SignedInCtx, password: string): Promise<Effects[]> {
  const { id, status } = ctx.actor;
  const hash = await hashNewPassword(password);
  const [stored] = await ctx.read(ctx.db.select().from(passwords).where(eq(passwords.user_id, id)));
  if (stored && (await isPassword(password, stored.hash))) {
    throw new Problem(422, "same_password", "New password should be different from the old password.");
  }
  // Someone who has only signed up with an address must not be able to void its owner's invitation.
  return [
    { statements: [storePassword(ctx, id, hash)] },
    await signOut(ctx, "others"),
    status === "active" ? voidLinks(ctx, id) : {},
  ];
}

export async function updateUser(ctx: SignedInCtx, { password, data }: UserUpdate): Promise<AuthUser> {
  const { id } = ctx.actor;
  const passwordChange = password == null ? [] : await changePassword(ctx, password);
  await commit(ctx, async () => {
    const [member, account] = await Promise.all([load(ctx, members, id), readAccount(ctx, id)]);
    const merged = Object.entries({ ...account.user_metadata, ...data }).filter(([, value]) => value !== null);
    const user_metadata = validate(Metadata, Object.fromEntries(merged));
    const records = draftEdit(ctx, members, member, {
      name: nameIn(data),
      has_password: password == null ? undefined : true,
    });
    return join(
      answering(null, { records, statements: [ctx.db.update(users).set({ user_metadata }).where(eq(users.id, id))] }),
      ...passwordChange,
    );
  });
  return authUserOf(await readAccount(ctx, id));
}
