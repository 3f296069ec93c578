// How a session reaches the app at the end of a redirect: in the fragment, or by a PKCE code.
import { z } from "zod";
import { commit } from "../lib/commit";
import { Problem } from "../lib/problems";
import { hashToken } from "../lib/secrets";
import { defineFlow } from "./flows";
import type { Gate } from "./gate";
import { type Pkce, refused } from "./protocol";
import { withFragment, withQuery } from "./redirects";
import { issueTokens, readSession, type Session } from "./sessions";

const codeFlow = defineFlow({
  kind: "pkce",
  data: z.object({ session_id: z.string(), code_challenge: z.string() }),
  seconds: 300,
  unknown: () => new Problem(404, "flow_state_not_found", "This sign-in has been finished already. Start again."),
  expired: () => new Problem(422, "flow_state_expired", "This sign-in took too long. Start again."),
});

/** The request's challenge in its S256 form. */
export async function challengeOf({ code_challenge, code_challenge_method }: Pkce): Promise<string | null> {
  if (!code_challenge) return null;
  return code_challenge_method === "s256" ? code_challenge : hashToken(code_challenge);
}

export async function land(
  gate: Gate,
  page: URL,
  session: Session,
  code_challenge: string | null,
  type?: string,
): Promise<URL> {
  if (code_challenge) {
    const code = await commit(gate, () => codeFlow.start(gate, { session_id: session.id, code_challenge }, session.id));
    return withQuery(page, { code });
  }
  const { access_token, refresh_token, token_type, expires_in, expires_at } = await issueTokens(gate, session);
  const times = { expires_in: String(expires_in), expires_at: String(expires_at) };
  return withFragment(page, { access_token, refresh_token, token_type, ...times, ...(type && { type }) });
}

export async function exchangeCode(gate: Gate, code: string, verifier: string): Promise<Session> {
  const { data, finish } = await codeFlow.resume(gate, code);
  if ((await hashToken(verifier)) !== data.code_challenge)
    throw refused("bad_code_verifier", "Finish signing in with the browser in which you started.");
  await commit(gate, () => finish);
  return readSession(gate, data.session_id);
}
