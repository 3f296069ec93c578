import type { Workspace } from "../../db/model/people";
import type { SignInOffer } from "../../db/model/settings";
import { workspace } from "../../db/schema/people";
import type { BaseCtx, Ctx } from "../lib/context";
import { newId } from "../lib/drafts";
import { isMailSetUp } from "../lib/mail";
import { defaultsOf } from "../lib/rows";
import { refused } from "./protocol";
import { type Policy, signInSetting } from "./sign-in-setting";

/** What a request that has no session yet runs in. */
export interface Gate extends Ctx {
  policy: Policy;
  hasMail: boolean;
  /** Before the first sign-up, `workspace` is the one that it will make. */
  isFounded: boolean;
}

function newWorkspace({ now }: BaseCtx): Workspace {
  return { ...defaultsOf(workspace), id: newId(), name: "Our agency", created_at: now, updated_at: now } as Workspace;
}

export async function readGate(ctx: BaseCtx): Promise<Gate> {
  const [[settings], policy, hasMail] = await Promise.all([
    ctx.read(ctx.db.select().from(workspace)),
    signInSetting.read(ctx),
    isMailSetUp(ctx),
  ]);
  return {
    ...ctx,
    actor: { id: null, role: "user", client_ids: null },
    workspace: settings ?? newWorkspace(ctx),
    isFounded: Boolean(settings),
    policy,
    hasMail,
  };
}

/** For changes that someone makes to their own account. */
export function actingAs(gate: Gate, id: string): Gate {
  return { ...gate, actor: { ...gate.actor, id } };
}

export function requireMail({ hasMail }: Gate): void {
  if (!hasMail) throw refused("email_provider_disabled", "Mail is not set up here. Ask an admin for a link.");
}

export function requireSms({ policy }: Gate): void {
  if (!policy.twilio) throw refused("phone_provider_disabled", "Signing in by phone is not set up here.");
}

export function offerOf({ env, policy, hasMail, isFounded, workspace }: Gate): SignInOffer {
  return {
    has_workspace: isFounded,
    needs_claim_token: !isFounded && Boolean(env.CLAIM_TOKEN),
    name: isFounded ? workspace.name : null,
    logo_id: workspace.logo_id,
    disable_signup: policy.joining === "invitation" && policy.allowed_domains.length === 0,
    mail: hasMail,
    sso: policy.sso.length > 0,
    external: {
      email: true,
      phone: Boolean(policy.twilio),
      google: Boolean(policy.google),
      azure: Boolean(policy.microsoft),
    },
    turnstile_site_key: policy.turnstile?.site_key ?? null,
  };
}
