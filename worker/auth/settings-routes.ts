import { not } from "drizzle-orm";
import { Hono } from "hono";
import { z } from "zod";
import { SignInSettings, SignInSettingsPatch } from "../../db/model/settings";
import { users, workspace } from "../../db/schema/people";
import { settingsEvent, shownChanges } from "../lib/audit";
import { userHasFactor } from "../lib/authenticate";
import { type Changes, join, mapAnswer } from "../lib/changes";
import { commit } from "../lib/commit";
import type { AppEnv, Ctx } from "../lib/context";
import { newId } from "../lib/drafts";
import { isOutboundAllowed } from "../lib/outbound";
import { invalid } from "../lib/problems";
import { route } from "../lib/route";
import { callbackUrl, type Policy, signInSetting } from "./sign-in-setting";
import { rotateSigningKey } from "./signing-keys";

/** Parsing drops the secrets. */
function shown(ctx: Ctx, policy: Policy, require_mfa = ctx.workspace.require_mfa): SignInSettings {
  return SignInSettings.parse({ ...policy, require_mfa, callback_url: callbackUrl(ctx.env) });
}

function secretFor(field: string, secret: string | undefined): string {
  if (!secret) throw invalid({ [field]: "This is required." });
  return secret;
}

function ssoProviders(ctx: Ctx, given: NonNullable<SignInSettingsPatch["sso"]>, stored: Policy["sso"]): Policy["sso"] {
  return given.map((entry, index) => {
    const field = `sso.${index}`;
    const earlier = given.slice(0, index);
    if (!isOutboundAllowed(entry.issuer, ctx.env.OUTBOUND_ALLOW))
      throw invalid({ [`${field}.issuer`]: "Give a public https address." });
    if (earlier.some(({ id }) => id && id === entry.id)) throw invalid({ [`${field}.id`]: "Name each provider once." });
    if (earlier.some(({ domains }) => domains.some((domain) => entry.domains.includes(domain))))
      throw invalid({ [`${field}.domains`]: "A domain can have only one provider." });
    // A stored secret never follows to another issuer, where it could be read.
    const kept = stored.find(({ id, issuer }) => id === entry.id && issuer === entry.issuer)?.client_secret;
    return {
      ...entry,
      id: entry.id ?? newId(),
      client_secret: secretFor(`${field}.client_secret`, entry.client_secret ?? kept),
    };
  });
}

function patched(ctx: Ctx, stored: Policy, patch: SignInSettingsPatch): Policy {
  const { joining, allowed_domains, google, microsoft, sso, twilio, turnstile } = { ...stored, ...patch };
  return {
    joining,
    allowed_domains: [...new Set(allowed_domains)],
    google: google && {
      ...google,
      client_secret: secretFor("google.client_secret", google.client_secret ?? stored.google?.client_secret),
    },
    microsoft: microsoft && {
      ...microsoft,
      client_secret: secretFor("microsoft.client_secret", microsoft.client_secret ?? stored.microsoft?.client_secret),
    },
    sso: patch.sso ? ssoProviders(ctx, sso, stored.sso) : stored.sso,
    twilio: twilio && {
      ...twilio,
      auth_token: secretFor("twilio.auth_token", twilio.auth_token ?? stored.twilio?.auth_token),
    },
    turnstile: turnstile && {
      ...turnstile,
      secret_key: secretFor("turnstile.secret_key", turnstile.secret_key ?? stored.turnstile?.secret_key),
    },
  };
}

async function updateSignInSettings(ctx: Ctx, patch: SignInSettingsPatch): Promise<Changes<SignInSettings>> {
  const { require_mfa = ctx.workspace.require_mfa } = patch;
  const [before, updated, withoutFactor] = await Promise.all([
    signInSetting.read(ctx),
    signInSetting.update(ctx, (stored) => patched(ctx, stored, patch)),
    patch.require_mfa ? ctx.read(ctx.db.select({ id: users.id }).from(users).where(not(userHasFactor))) : [],
  ]);
  const changes = mapAnswer(updated, (policy) => shown(ctx, policy, require_mfa));
  const event = settingsEvent(
    ctx,
    "Sign-in",
    "updated",
    shownChanges(patch, shown(ctx, before), changes.answer.decode(undefined)),
  );
  const statements = patch.require_mfa === undefined ? [] : [ctx.db.update(workspace).set({ require_mfa })];
  return join(changes, event, { statements, disconnect: withoutFactor.map(({ id }) => id) });
}

const managing = { needs: "settings.manage", inPerson: true } as const;

export const signInSettingsRoutes = new Hono<AppEnv>()
  .get(
    "/",
    route({ ...managing, summary: "Get who may join, and how people sign in", answers: SignInSettings }, async (ctx) =>
      shown(ctx, await signInSetting.read(ctx)),
    ),
  )
  .patch(
    "/",
    route(
      {
        ...managing,
        summary: "Edit who may join, and how people sign in",
        json: SignInSettingsPatch,
        answers: SignInSettings,
      },
      (ctx, { json }) => commit(ctx, () => updateSignInSettings(ctx, json)),
    ),
  )
  .post(
    "/rotate-key",
    route({ ...managing, summary: "Sign access tokens with a new key", answers: z.object({ id: z.string() }) }, (ctx) =>
      commit(ctx, () => rotateSigningKey(ctx)),
    ),
  );
