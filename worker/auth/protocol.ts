// The shapes that @supabase/auth-js sends and reads. Requests may carry keys and nulls that we ignore.
import { z } from "zod";
import { email } from "../../db/model/fields";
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

export const SignUp = z.object({ email, password: z.string(), data: Metadata.nullish() });
export type SignUp = z.infer<typeof SignUp>;

export const TokenQuery = z.object({ grant_type: z.enum(["password", "refresh_token"]) });
export const TokenRequest = z.object({
  email: z.string().nullish(),
  password: z.string().nullish(),
  refresh_token: z.string().nullish(),
});

export const Verification = z.object({ type: z.literal("invite"), token_hash: z.string().max(200) });

export const UserUpdate = z.object({
  password: z.string().nullish(),
  data: Metadata.nullish(),
  email: z.null("The address cannot be changed.").optional(),
  phone: z.null("Signing in by phone is not set up.").optional(),
});
export type UserUpdate = z.infer<typeof UserUpdate>;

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

/** The protocol has statuses and codes of its own for what the API calls 401 and 422. */
export function authErrorResponse(problem: Problem): Response {
  const isInvalid = problem.code === "invalid" || problem.code === "malformed";
  const code = isInvalid ? "validation_failed" : problem.code;
  const isRefusedToken = problem.status === 401 && code !== "no_authorization";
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
