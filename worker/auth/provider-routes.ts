import { Hono } from "hono";
import { z } from "zod";
import { commit } from "../lib/commit";
import type { AppEnv } from "../lib/context";
import { Problem } from "../lib/problems";
import { route } from "../lib/route";
import { readAccount, requireFullSignIn, requireVouchedFor } from "./account";
import { passGate } from "./captcha";
import { readGate } from "./gate";
import { unlinkIdentity } from "./identities";
import { AuthorizeQuery, ownAccount, SsoRequest } from "./protocol";
import { finishVisit, startVisit } from "./provider-visit";

export const providerRoutes = new Hono<AppEnv>()
  .get(
    "/authorize",
    route(
      { summary: "Go to a provider to sign in", needs: "nothing", query: AuthorizeQuery, status: 302 },
      async (ctx, { query }) => startVisit(await readGate(ctx), query.provider, { ...query, asJson: false }),
    ),
  )
  .post(
    "/sso",
    route(
      { summary: "Go to a domain's provider to sign in", needs: "nothing", json: SsoRequest },
      async (ctx, { json }) => {
        const gate = await passGate(ctx, json);
        const found = gate.policy.sso.find(
          ({ id, domains }) => id === json.provider_id || domains.includes(json.domain ?? ""),
        );
        if (!found) throw new Problem(404, "sso_provider_not_found", "Single sign-on is not set up for this domain.");
        return startVisit(gate, `sso:${found.id}`, { ...json, asJson: Boolean(json.skip_http_redirect) });
      },
    ),
  )
  .get(
    "/callback",
    route({ summary: "Come back from a provider", needs: "nothing", status: 302 }, async (ctx, { request }) =>
      finishVisit(await readGate(ctx), request),
    ),
  )
  .get(
    "/user/identities/authorize",
    route({ ...ownAccount, summary: "Go to a provider to link it", query: AuthorizeQuery }, async (ctx, { query }) => {
      requireFullSignIn(ctx);
      const [gate, account] = await Promise.all([readGate(ctx), readAccount(ctx, ctx.actor.id)]);
      requireVouchedFor(account);
      const asJson = query.skip_http_redirect === "true";
      return startVisit(gate, query.provider, { ...query, asJson, linking_session_id: ctx.actor.session_id });
    }),
  )
  .delete(
    "/user/identities/:id",
    route({ ...ownAccount, summary: "Unlink an identity", answers: z.object({}) }, (ctx, { id }) =>
      commit(ctx, () => unlinkIdentity(ctx, id)),
    ),
  );
