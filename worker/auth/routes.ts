import { Hono } from "hono";
import { z } from "zod";
import { workspace } from "../../db/schema/people";
import { commit } from "../lib/commit";
import type { AppEnv } from "../lib/context";
import { route } from "../lib/route";
import { authUserOf, readAccount } from "./account";
import {
  AuthSession,
  AuthUser,
  LogoutQuery,
  SignUp,
  TokenQuery,
  TokenRequest,
  UserUpdate,
  Verification,
  versionHeader,
} from "./protocol";
import { issueTokens, refreshSession, signOut } from "./sessions";
import { acceptInvitation, signInWithPassword } from "./sign-in";
import { type Furnish, signUp } from "./sign-up";
import { publicKeys } from "./signing-keys";
import { updateUser } from "./update-user";

const signingIn = { needs: "nothing", answers: AuthSession } as const;
const Keys = z.object({ keys: z.array(z.record(z.string(), z.string())) });
const Settings = z.object({ has_workspace: z.boolean() });

function originOf(request: Request): string {
  return new URL(request.url).origin;
}

export function authRoutes(furnish: Furnish): Hono<AppEnv> {
  return new Hono<AppEnv>()
    .use(async (c, next) => {
      await next();
      c.res.headers.set(versionHeader.name, versionHeader.value);
    })
    .post(
      "/signup",
      route({ ...signingIn, summary: "Make an account", json: SignUp }, async (ctx, { json, request }) =>
        issueTokens(ctx, await signUp(ctx, json, furnish), originOf(request)),
      ),
    )
    .post(
      "/token",
      route(
        { ...signingIn, summary: "Sign in, or refresh a session", query: TokenQuery, json: TokenRequest },
        async (ctx, { query, json, request }) => {
          const session =
            query.grant_type === "password"
              ? await signInWithPassword(ctx, json.email ?? "", json.password ?? "")
              : await refreshSession(ctx, json.refresh_token ?? "");
          return issueTokens(ctx, session, originOf(request));
        },
      ),
    )
    .post(
      "/verify",
      route({ ...signingIn, summary: "Accept an invitation", json: Verification }, async (ctx, { json, request }) =>
        issueTokens(ctx, await acceptInvitation(ctx, json.token_hash), originOf(request)),
      ),
    )
    .get(
      "/user",
      route({ summary: "Get one's account", needs: "session", answers: AuthUser }, async (ctx) =>
        authUserOf(await readAccount(ctx, ctx.actor.id)),
      ),
    )
    .put(
      "/user",
      route(
        { summary: "Change one's password or data", needs: "session", json: UserUpdate, answers: AuthUser },
        (ctx, { json }) => updateUser(ctx, json),
      ),
    )
    .post(
      "/logout",
      route({ summary: "Sign out", needs: "session", query: LogoutQuery, status: 204 }, (ctx, { query }) =>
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
        { summary: "Learn what the sign-in page should offer", needs: "nothing", answers: Settings },
        async (ctx) => ({
          has_workspace: (await ctx.read(ctx.db.select({ id: workspace.id }).from(workspace))).length > 0,
        }),
      ),
    );
}
