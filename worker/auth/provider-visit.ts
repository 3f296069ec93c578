// The browser's way to a provider and back.
import { parse, serialize } from "hono/utils/cookie";
import { z } from "zod";
import { contextOfSession } from "../lib/authenticate";
import { commit } from "../lib/commit";
import { type Problem, toProblem } from "../lib/problems";
import { randomToken } from "../lib/secrets";
import { paceRequests } from "./attempts";
import { defineFlow } from "./flows";
import type { Gate } from "./gate";
import { linkIdentity, signInWithProfile } from "./identities";
import { challengeOf, land } from "./landing";
import { type LinkOptions, refused } from "./protocol";
import { authorizationUrl, fetchProfile, providerOf } from "./providers";
import { ownPage, redirect, withError } from "./redirects";
import { callbackPath } from "./sign-in-setting";

const visitSeconds = 600;

function badState(): Problem {
  return refused("bad_oauth_state", "This sign-in has expired, or was started in another browser. Start again.");
}

const visitFlow = defineFlow({
  kind: "provider_visit",
  data: z.object({
    provider: z.string(),
    nonce: z.string(),
    code_verifier: z.string(),
    browser_secret: z.string(),
    redirect_to: z.string(),
    code_challenge: z.string().nullable(),
    /** The session to whose account the identity is to be linked. */
    linking_session_id: z.string().optional(),
  }),
  seconds: visitSeconds,
  unknown: badState,
});

/** One for each visit, so that two tabs do not disturb each other. */
function cookieName(state: string): string {
  return `revel_visit_${state.slice(0, 8)}`;
}

interface VisitOptions extends LinkOptions {
  /** Answers `{url}` for the app to go to, rather than with a redirect. */
  asJson: boolean;
  linking_session_id?: string;
}

export async function startVisit(gate: Gate, providerKey: string, options: VisitOptions): Promise<Response> {
  const provider = providerOf(gate, providerKey);
  await paceRequests(gate);
  const visit = {
    provider: provider.key,
    nonce: randomToken(),
    code_verifier: randomToken(),
    browser_secret: randomToken(),
    redirect_to: ownPage(gate, options.redirect_to).href,
    code_challenge: await challengeOf(options),
    linking_session_id: options.linking_session_id,
  };
  const state = await commit(gate, () => visitFlow.start(gate, visit));
  const url = await authorizationUrl(gate.env, provider, state, visit);
  const response = options.asJson
    ? Response.json({ url }, { headers: { "Cache-Control": "no-store" } })
    : redirect(url, 302);
  // Without it, someone could start a link to their own account and have a colleague finish it.
  const cookie = serialize(cookieName(state), visit.browser_secret, {
    path: callbackPath,
    maxAge: visitSeconds,
    httpOnly: true,
    sameSite: "Lax",
    secure: gate.env.SITE_URL.startsWith("https:"),
  });
  response.headers.append("Set-Cookie", cookie);
  return response;
}

export async function finishVisit(gate: Gate, request: Request): Promise<Response> {
  const answer = new URL(request.url).searchParams;
  const state = answer.get("state") ?? "";
  let page = ownPage(gate, null);
  try {
    const { data: visit, finish } = await visitFlow.resume(gate, state);
    page = ownPage(gate, visit.redirect_to);
    if (parse(request.headers.get("Cookie") ?? "")[cookieName(state)] !== visit.browser_secret) throw badState();
    await commit(gate, () => finish);
    const profile = await fetchProfile(gate.env, providerOf(gate, visit.provider), answer, visit);
    if (!visit.linking_session_id)
      return redirect(await land(gate, page, await signInWithProfile(gate, profile), visit.code_challenge), 302);
    const ctx = await contextOfSession(gate, visit.linking_session_id);
    await commit(ctx, () => linkIdentity(ctx, profile));
    return redirect(page, 302);
  } catch (error) {
    return redirect(withError(page, toProblem(error)), 302);
  }
}
