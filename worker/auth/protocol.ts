// The shapes that @supabase/auth-js sends and reads. Requests may carry keys and nulls that we ignore.
import { z } from "zod";
import { email, line } from "../../db/model/fields";
import { Problem } from "../lib/problems";

const maxMetadataLength = 4000;

function isSmall(data: unknown): boolean {
  try {
    return JSON.stringify(data).length <= maxMetadataLength;
  } catch {
    return false;
  }
}

// It travels in every access token.
export const Metadata = z
  .record(z.string(), z.unknown())
  .refine(isSmall, `Keep the data within ${maxMetadataLength} characters.`);

const phone = z
  .string()
  .max(40)
  .overwrite((number) => number.replace(/[\s().-]/g, "").replace(/^\+/, ""))
  .regex(/^[1-9]\d{6,14}$/, "Give the number with its country code, such as +44 20 7946 0000.");

const word = z.string().max(200);

const Captcha = z.object({
  gotrue_meta_security: z.object({ captcha_token: z.string().max(2048).nullish() }).nullish(),
});
export type Captcha = z.infer<typeof Captcha>;

const Pkce = z.object({
  code_challenge: z
    .string()
    .regex(/^[\w.~-]{43,128}$/, "Give 43 to 128 URL-safe characters.")
    .nullish(),
  code_challenge_method: z
    .string()
    .toLowerCase()
    .pipe(z.enum(["s256", "plain"]))
    .nullish(),
});
export type Pkce = z.infer<typeof Pkce>;

export const RedirectQuery = z.object({ redirect_to: z.string().nullish() });
/** How a link in a mail is to end. */
export type LinkOptions = Pkce & z.infer<typeof RedirectQuery>;

const Addressed = z.object({ email: email.nullish(), phone: phone.nullish() });
const Sending = Addressed.extend({ ...Captcha.shape, ...Pkce.shape });

export const SignUp = Sending.extend({ password: z.string(), data: Metadata.nullish(), claim_token: word.nullish() });
export type SignUp = z.infer<typeof SignUp>;

export const OtpRequest = Sending.extend({
  create_user: z.boolean().nullish(),
  data: Metadata.nullish(),
  channel: z.literal("sms").nullish(),
});
export type OtpRequest = z.infer<typeof OtpRequest>;

export const Recovery = Sending.extend({ email });

export const Resend = Sending.extend({ type: z.enum(["signup", "email_change", "sms", "phone_change"]) });
export type Resend = z.infer<typeof Resend>;

export const TokenQuery = z.object({ grant_type: z.enum(["password", "refresh_token", "pkce"]) });
export const TokenRequest = Captcha.extend({
  email: z.string().max(300).nullish(),
  phone: phone.nullish(),
  password: z.string().nullish(),
  refresh_token: z.string().nullish(),
  auth_code: word.nullish(),
  code_verifier: word.nullish(),
});
export type TokenRequest = z.infer<typeof TokenRequest>;

const linkTypes = ["signup", "invite", "magiclink", "recovery", "email_change", "email"] as const;
export const Verification = Addressed.extend({
  type: z.enum([...linkTypes, "sms", "phone_change"]),
  token: word.nullish(),
  token_hash: word.nullish(),
});
export type Verification = z.infer<typeof Verification>;

export const VerifyQuery = RedirectQuery.extend({ type: z.enum(linkTypes), token: word });

export const UserUpdate = Addressed.extend({
  ...Pkce.shape,
  password: z.string().nullish(),
  current_password: z.string().nullish(),
  nonce: word.nullish(),
  data: Metadata.nullish(),
});
export type UserUpdate = z.infer<typeof UserUpdate>;

export const AuthorizeQuery = RedirectQuery.extend({
  ...Pkce.shape,
  provider: word,
  skip_http_redirect: z.string().optional(),
});

export const SsoRequest = RedirectQuery.extend({
  ...Captcha.shape,
  ...Pkce.shape,
  domain: line(253).toLowerCase().nullish(),
  provider_id: word.nullish(),
  skip_http_redirect: z.boolean().nullish(),
});

export const Enrollment = z.object({
  factor_type: z.literal("totp"),
  friendly_name: line(100).nullish(),
  issuer: line(100).nullish(),
});
export type Enrollment = z.infer<typeof Enrollment>;

export const CodeEntry = z.object({ code: word });
export const FactorVerification = CodeEntry.extend({ challenge_id: word });
export type FactorVerification = z.infer<typeof FactorVerification>;

export const LogoutQuery = z.object({ scope: z.enum(["global", "local", "others"]).default("global") });

const Identity = z.object({
  identity_id: z.string(),
  id: z.string(),
  user_id: z.string(),
  provider: z.string(),
  identity_data: z.record(z.string(), z.unknown()),
  email: z.string(),
  last_sign_in_at: z.string().optional(),
  created_at: z.string(),
  updated_at: z.string(),
});

const Factor = z.object({
  id: z.string(),
  factor_type: z.literal("totp"),
  status: z.enum(["verified", "unverified"]),
  friendly_name: z.string(),
  created_at: z.string(),
  updated_at: z.string(),
});

export const AuthUser = z.object({
  id: z.string(),
  aud: z.string(),
  role: z.string(),
  email: z.string(),
  phone: z.string(),
  app_metadata: z.object({ provider: z.string(), providers: z.array(z.string()) }),
  user_metadata: z.record(z.string(), z.unknown()),
  identities: z.array(Identity),
  is_anonymous: z.boolean(),
  email_confirmed_at: z.string().optional(),
  confirmed_at: z.string().optional(),
  phone_confirmed_at: z.string().optional(),
  confirmation_sent_at: z.string().optional(),
  new_email: z.string().optional(),
  new_phone: z.string().optional(),
  factors: z.array(Factor).optional(),
  last_sign_in_at: z.string().optional(),
  created_at: z.string(),
  updated_at: z.string(),
});
export type AuthUser = z.infer<typeof AuthUser>;

export const AuthSession = z.object({
  access_token: z.string(),
  refresh_token: z.string(),
  token_type: z.literal("bearer"),
  expires_in: z.int(),
  expires_at: z.int(),
  user: AuthUser,
});
export type AuthSession = z.infer<typeof AuthSession>;

export const versionHeader = { name: "X-Supabase-Api-Version", value: "2024-01-01" } as const;

/** For the routes by which a person, and never an API token, looks after their own account. */
export const ownAccount = { needs: "session", inPerson: true } as const;

export function authCodeOf({ code }: Problem): string {
  return code === "invalid" || code === "malformed" ? "validation_failed" : code;
}

/** The protocol has statuses and codes of its own for what the API calls 401 and 422. */
export function authErrorResponse(problem: Problem): Response {
  const code = authCodeOf(problem);
  const isInvalid = code === "validation_failed";
  const isRefusedToken = problem.status === 401 && !["no_authorization", "insufficient_aal"].includes(code);
  const status = isInvalid ? 400 : isRefusedToken ? 403 : problem.status;
  const weakness = code === "weak_password" ? { weak_password: { reasons: ["length"] } } : {};
  return Response.json(
    { code, error_code: code, message: problem.message, ...weakness },
    { status, headers: problem.headers },
  );
}

export function refused(code: string, message: string): Problem {
  return new Problem(400, code, message);
}
