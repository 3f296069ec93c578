import { eq, sql } from "drizzle-orm";
import { passwords, signUpPasswords, users } from "../../db/schema/people";
import { accountEvent } from "../lib/audit";
import { answering, join } from "../lib/changes";
import { commit } from "../lib/commit";
import { findAccount } from "./account";
import { guessing } from "./attempts";
import { actingAs, type Gate, requireSms } from "./gate";
import { isPassword } from "./passwords";
import { refused, type TokenRequest } from "./protocol";
import { openSession, type Session } from "./sessions";

export async function signInWithPassword(
  visitor: Gate,
  { email, phone, password: given }: TokenRequest,
): Promise<Session> {
  if (phone) requireSms(visitor);
  const password = given ?? "";
  const typed = phone ?? email?.trim().toLowerCase() ?? "";
  const who = eq(phone ? users.phone : users.email, typed);
  const wrong = refused("invalid_credentials", "Invalid login credentials");
  const hashIn = async (table: typeof passwords | typeof signUpPasswords): Promise<string | undefined> => {
    const query = visitor.db.select({ hash: table.hash }).from(table).innerJoin(users, eq(users.id, table.user_id));
    return (await visitor.read(query.where(who)))[0]?.hash;
  };
  const { account, hash } = await guessing(visitor, "password", typed, async () => {
    const [account, hash, signUpHash] = await Promise.all([
      findAccount(visitor, who),
      hashIn(passwords),
      hashIn(signUpPasswords),
    ]);
    const isRight = await isPassword(password, hash);
    const isUnconfirmed = visitor.hasMail && account?.status === "pending" && !account.email_confirmed_at;
    if (isRight && account && hash && !isUnconfirmed) return { account, hash };
    // Whether the address was free or a member's, its sign-up's password gets one answer, and counts as a failure.
    const isOfSignUp = !phone && (await isPassword(password, signUpHash));
    if (isRight || isOfSignUp) throw refused("email_not_confirmed", "Email not confirmed");
    // After the answer, which must take no longer for an account that exists.
    if (account)
      visitor.waitUntil(commit(visitor, () => answering(null, accountEvent(visitor, account, "sign_in_failed"))));
    throw wrong;
  });

  // Hashing takes a while, in which the password may have been changed or discarded.
  const holds = sql`exists (select 1 from ${passwords} where ${passwords.user_id} = ${account.id} and ${passwords.hash} = ${hash})`;
  const gate = actingAs(visitor, account.id);
  return commit(gate, () =>
    join(openSession(gate, account, "password"), { guards: [{ name: "same_password", holds, problem: wrong }] }),
  );
}
