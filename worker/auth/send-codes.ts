// Anyone can ask for these, so each answers the same whether or not there is such an account.
import { and, eq, gt, inArray, type SQL, sql } from "drizzle-orm";
import { oneTimeTokens, users } from "../../db/schema/people";
import { answering, type Effects, join } from "../lib/changes";
import { commit } from "../lib/commit";
import { newId } from "../lib/drafts";
import { invalid } from "../lib/problems";
import { type Account, accountUnchanged, draftAccount, findAccount } from "./account";
import { paceMessages } from "./attempts";
import { actingAs, type Gate, requireMail, requireSms } from "./gate";
import { mailEmailChange, mailToken, textToken } from "./messages";
import type { LinkOptions, OtpRequest, Resend } from "./protocol";
import { maySignUp } from "./sign-in-setting";

type Nothing = Record<string, never>;

async function sendTo(
  gate: Gate,
  who: SQL,
  message: (account: Account) => Promise<Effects[]>,
  toStranger: () => Promise<Effects[]> = async () => [],
): Promise<Nothing> {
  return commit(gate, async () => {
    const account = await findAccount(gate, who);
    if (!account) return join(answering({}), ...(await toStranger()));
    if (account.status === "deactivated") return answering({});
    return join(answering({}), accountUnchanged(account), ...(await message(account)));
  });
}

async function prepareMail(gate: Gate, kind: string, email: string | null | undefined): Promise<string> {
  if (!email) throw invalid({ email: "This is required." });
  requireMail(gate);
  await paceMessages(gate, kind, email);
  return email;
}

async function prepareSms(gate: Gate, kind: string, phone: string | null | undefined): Promise<string> {
  if (!phone) throw invalid({ phone: "This is required." });
  requireSms(gate);
  await paceMessages(gate, kind, phone);
  return phone;
}

/** Only to a number that a member has confirmed, so that strangers cannot run up the bill. */
async function textSignInCode(gate: Gate, phone: string | null | undefined): Promise<Nothing> {
  const sent_to = await prepareSms(gate, "sms", phone);
  return sendTo(gate, eq(users.phone, sent_to), async ({ id }) => [
    await textToken(gate, { user_id: id, type: "sms", sent_to }),
  ]);
}

export async function sendSignInCode(gate: Gate, request: OtpRequest & LinkOptions): Promise<Nothing> {
  if (request.phone) return textSignInCode(gate, request.phone);
  const email = await prepareMail(gate, "magiclink", request.email);
  const mail = (user_id: string): Promise<Effects> =>
    mailToken(gate, { user_id, type: "magiclink", sent_to: email }, request);
  const signUp = async (): Promise<Effects[]> => {
    if (request.create_user === false || !gate.isFounded || !maySignUp(gate.policy, email)) return [];
    const id = newId();
    return [draftAccount(actingAs(gate, id), { id, email, user_metadata: request.data ?? {} }).effects, await mail(id)];
  };
  return sendTo(gate, eq(users.email, email), async ({ id }) => [await mail(id)], signUp);
}

export async function sendRecovery(gate: Gate, request: { email: string } & LinkOptions): Promise<Nothing> {
  const sent_to = await prepareMail(gate, "recovery", request.email);
  return sendTo(gate, eq(users.email, sent_to), async ({ id }) => [
    await mailToken(gate, { user_id: id, type: "recovery", sent_to }, request),
  ]);
}

async function resendEmailChange(gate: Gate, request: Resend & LinkOptions): Promise<Nothing> {
  const email = await prepareMail(gate, "email_change", request.email);
  return sendTo(gate, eq(users.email, email), async (account) => {
    const isOpen = and(
      eq(oneTimeTokens.user_id, account.id),
      inArray(oneTimeTokens.type, ["email_change_current", "email_change_new"]),
      gt(oneTimeTokens.expires_at, gate.now),
    );
    const [open] = await gate.read(gate.db.select().from(oneTimeTokens).where(isOpen));
    return open?.change_to ? mailEmailChange(gate, account, open.change_to, request) : [];
  });
}

async function resendPhoneChange(gate: Gate, request: Resend): Promise<Nothing> {
  const sent_to = await prepareSms(gate, "phone_change", request.phone);
  const asker = sql`${users.id} = (select ${oneTimeTokens.user_id} from ${oneTimeTokens}
    where ${oneTimeTokens.type} = 'phone_change' and ${oneTimeTokens.sent_to} = ${sent_to} order by ${oneTimeTokens.expires_at} desc)`;
  return sendTo(gate, asker, async ({ id }) => [
    await textToken(gate, { user_id: id, type: "phone_change", sent_to, change_to: sent_to }),
  ]);
}

export async function resend(gate: Gate, request: Resend & LinkOptions): Promise<Nothing> {
  if (request.type === "sms") return textSignInCode(gate, request.phone);
  if (request.type === "phone_change") return resendPhoneChange(gate, request);
  if (request.type === "email_change") return resendEmailChange(gate, request);
  const sent_to = await prepareMail(gate, "signup", request.email);
  return sendTo(gate, eq(users.email, sent_to), async ({ id, email_confirmed_at }) =>
    email_confirmed_at ? [] : [await mailToken(gate, { user_id: id, type: "signup", sent_to }, request)],
  );
}
