import { z } from "zod";
import { email, id, line, name, storedId } from "./fields";
import { HistoryEvent } from "./history";

const domain = line(253)
  .toLowerCase()
  .regex(/^([a-z\d-]+\.)+[a-z][a-z\d-]+$/, "Give a domain like example.com.");
const key = line(500).regex(/^[!-~]+$/, "Paste the value as it was given to you, without spaces.");
const secret = key.optional().describe("Never sent back. Leave it out to keep the stored one.");
const joining = z.enum(["approval", "invitation"]);

/** A part that is sent replaces the stored one, and null turns it off. */
export const SignInSettingsPatch = z
  .strictObject({
    joining,
    allowed_domains: z.array(domain).max(50),
    require_mfa: z.boolean(),
    google: z.strictObject({ client_id: key, client_secret: secret }).nullable(),
    microsoft: z.strictObject({ tenant_id: id, client_id: key, client_secret: secret }).nullable(),
    sso: z
      .array(
        z.strictObject({
          id: id.optional(),
          name,
          issuer: key,
          domains: z.array(domain).min(1).max(50),
          client_id: key,
          client_secret: secret,
        }),
      )
      .max(20),
    twilio: z
      .strictObject({
        account_sid: z.string().regex(/^AC[\da-f]{32}$/i, "Give the account SID, which starts with AC."),
        from: z
          .string()
          .regex(
            /^(\+[1-9]\d{4,14}|MG[\da-fA-F]{32})$/,
            "Give a number like +15005550006, or a messaging service's SID.",
          ),
        auth_token: secret,
      })
      .nullable(),
    turnstile: z.strictObject({ site_key: key, secret_key: secret }).nullable(),
  })
  .partial();
export type SignInSettingsPatch = z.infer<typeof SignInSettingsPatch>;

const text = z.string();

export const SignInSettings = z.object({
  joining: joining.describe("Whether someone who is neither invited nor at an allowed domain may ask to be approved."),
  allowed_domains: z.array(text).describe("Whoever confirms an address there joins as a user, without approval."),
  require_mfa: z.boolean(),
  google: z.object({ client_id: text }).nullable(),
  microsoft: z.object({ tenant_id: text, client_id: text }).nullable(),
  sso: z.array(z.object({ id: storedId, name: text, issuer: text, domains: z.array(text), client_id: text })),
  twilio: z.object({ account_sid: text, from: text }).nullable(),
  turnstile: z.object({ site_key: text }).nullable(),
  callback_url: text.describe("The redirect address to register with each provider."),
});
export type SignInSettings = z.infer<typeof SignInSettings>;

/** What the sign-in page should offer. */
export const SignInOffer = z.object({
  has_workspace: z.boolean(),
  needs_claim_token: z.boolean(),
  name: text.nullable(),
  logo_id: storedId.nullable(),
  disable_signup: z.boolean(),
  mail: z.boolean(),
  sso: z.boolean(),
  external: z.object({ email: z.boolean(), phone: z.boolean(), google: z.boolean(), azure: z.boolean() }),
  turnstile_site_key: text.nullable(),
});
export type SignInOffer = z.infer<typeof SignInOffer>;

const mailProvider = z.enum(["cloudflare", "resend"]);

export const MailSettingsPatch = z
  .strictObject({ provider: mailProvider, from: email.nullable(), resend_api_key: key.nullable() })
  .partial();
export type MailSettingsPatch = z.infer<typeof MailSettingsPatch>;

export const MailSettings = z.object({
  provider: mailProvider,
  from: text.nullable(),
  has_resend_api_key: z.boolean(),
  sender: text.nullable().describe("The address that mail is sent from; null while none can be sent."),
});
export type MailSettings = z.infer<typeof MailSettings>;

/** Beside the entities: the kinds of event that only the audit log shows. */
const auditOnlyEntities = ["account", "settings"] as const;

export const AuditEvent = HistoryEvent.extend({
  entity: z.enum([...HistoryEvent.shape.entity.options, ...auditOnlyEntities]),
}).meta({ id: "AuditEvent" });
export type AuditEvent = z.infer<typeof AuditEvent>;
