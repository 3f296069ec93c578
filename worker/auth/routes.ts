import { Hono } from "hono";
import { z } from "zod";
import { SignInOffer } from "../../db/model/settings";
import { commit } from "../lib/commit";
import type { AppEnv, BaseCtx } from "../lib/context";
import { toProblem } from "../lib/problems";
import { route } from "../lib/route";
import { readAuthUser } from "./account";
import { passGate } from "./captcha";
import { factorRoutes } from "./factor-routes";
import { offerOf, readGate } from "./gate";
import { exchangeCode, land } from "./landing";
import {
  AuthSession,
  AuthUser,
  LogoutQuery,
  OtpRequest,
  ownAccount,
  Recovery,
  RedirectQuery,
  Resend,
  SignUp,
  TokenQuery,
  TokenRequest,
  UserUpdate,
  Verification,
  VerifyQuery,
  versionHeader,
} from "./protocol";
import { providerRoutes } from "./provider-routes";
import { ownPage, redirect, withError, withFragment } from "./redirects";
import { resend, sendRecovery, sendSignInCode } from "./send-codes";
import { issueTokens, refreshSession, type Session, signOut } from "./sessions";
import { signInWithPassword } from "./sign-in";
import { type Furnish, signUp } from "./sign-up";
import { publicKeys } from "./signing-keys";
import { sendNonce, updateUser } from "./update-user";
import { halfConfirmed, verify } from "./verify";

const Empty = z.object({});
const Keys = z.object({ keys: z.array(z.record(z.string(), z.string())) });
const Notice = z.object({ msg: z.string(), code: z.string() });
const sending = { needs: "nothing", query: RedirectQuery, answers: Empty } as const;

async function grant(
  ctx: BaseCtx,
  { grant_type }: z.infer<typeof TokenQuery>,
  request: TokenRequest,
): Promise<Session> {
  if (grant_type === "refresh_token") return refreshSession(ctx, request.refresh_token ?? "");
  if (grant_type === "pkce")
    return exchangeCode(await readGate(ctx), request.auth_code ?? "", request.code_verifier ?? "");
  return signInWithPassword(await passGate(ctx, request), request);
}

async function followLink(ctx: BaseCtx, { type, token, redirect_to }: z.infer<typeof VerifyQuery>): Promise<URL> {
  const page = ownPage(ctx, redirect_to);
  try {
    const gate = await readGate(ctx);
    const { session, code_challenge } = await verify(gate, { type, token_hash: token });
    return session
      ? await land(gate, page, session, code_challenge, type)
      : withFragment(page, { message: halfConfirmed });
  } catch (error) {
    return withError(page, toProblem(error));
  }
}

export function authRoutes(furnish: Furnish): Hono<AppEnv> {
  return (
    new Hono<AppEnv>()
      .use(async (c, next) => {
        await next();
        c.res.headers.set(versionHeader.name, versionHeader.value);
      })
      .post(
        "/signup",
        route(
          { ...sending, summary: "Make an account", json: SignUp, answers: z.union([AuthSession, AuthUser]) },
          async (ctx, { json, query }) => signUp(await passGate(ctx, json), { ...json, ...query }, furnish),
        ),
      )
      .post(
        "/token",
        route(
          {
            summary: "Sign in, or refresh a session",
            needs: "nothing",
            query: TokenQuery,
            json: TokenRequest,
            answers: AuthSession,
          },
          async (ctx, { query, json }) => issueTokens(ctx, await grant(ctx, query, json)),
        ),
      )
      .post(
        "/otp",
        route(
          { ...sending, summary: "Ask for a link or code to sign in with", json: OtpRequest },
          async (ctx, { json, query }) => sendSignInCode(await passGate(ctx, json), { ...json, ...query }),
        ),
      )
      .post(
        "/recover",
        route(
          { ...sending, summary: "Ask for a link to reset a password", json: Recovery },
          async (ctx, { json, query }) => sendRecovery(await passGate(ctx, json), { ...json, ...query }),
        ),
      )
      .post(
        "/resend",
        route({ ...sending, summary: "Ask for a confirmation again", json: Resend }, async (ctx, { json, query }) =>
          resend(await passGate(ctx, json), { ...json, ...query }),
        ),
      )
      .post(
        "/verify",
        route(
          {
            summary: "Use a link or code",
            needs: "nothing",
            json: Verification,
            answers: z.union([AuthSession, Notice]),
          },
          async (ctx, { json }) => {
            const { session } = await verify(await readGate(ctx), json);
            return session ? issueTokens(ctx, session) : { msg: halfConfirmed, code: "200" };
          },
        ),
      )
      // No mail links here, since a scanner that followed the link would use it up.
      .get(
        "/verify",
        route(
          { summary: "Use a link, and go on to the app", needs: "nothing", query: VerifyQuery, status: 303 },
          async (ctx, { query }) => redirect(await followLink(ctx, query)),
        ),
      )
      .get(
        "/reauthenticate",
        route({ ...ownAccount, summary: "Ask for a code that confirms a change", answers: Empty }, sendNonce),
      )
      .get(
        "/user",
        route({ ...ownAccount, summary: "Get one's account", answers: AuthUser }, (ctx) =>
          readAuthUser(ctx, ctx.actor.id),
        ),
      )
      .put(
        "/user",
        route(
          {
            ...ownAccount,
            summary: "Change one's password, address, number or data",
            query: RedirectQuery,
            json: UserUpdate,
            answers: AuthUser,
          },
          (ctx, { json, query }) => updateUser(ctx, { ...json, ...query }),
        ),
      )
      .post(
        "/logout",
        route({ ...ownAccount, summary: "Sign out", query: LogoutQuery, status: 204 }, (ctx, { query }) =>
          commit(ctx, () => signOut(ctx, query.scope)),
        ),
      )
      .get(
        "/.well-known/jwks.json",
        route({ summary: "Get the keys that verify access tokens", needs: "nothing", answers: Keys }, async (ctx) => ({
          keys: await publicKeys(ctx),
        })),
      )
      .get(
        "/settings",
        route(
          { summary: "Learn what the sign-in page should offer", needs: "nothing", answers: SignInOffer },
          async (ctx) => offerOf(await readGate(ctx)),
        ),
      )
      .route("/factors", factorRoutes)
      .route("/", providerRoutes)
  );
}
