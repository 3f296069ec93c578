import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Member, Workspace } from "../model/people";
import type { TokenAccess } from "../model/profile";
import type { MemberStatus, Role, Team } from "../model/vocabulary";
import { listIndexes, recordColumns } from "./columns";

export const users = sqliteTable(
  "users",
  {
    ...recordColumns,
    email: text().notNull().unique(),
    status: text().$type<MemberStatus>().notNull().default("pending"),
    team: text().$type<Team>(),
    client_ids: text({ mode: "json" }).$type<string[]>(),
    time_zone: text(),
    weekly_hours: integer().notNull().default(40),
    time_off: text({ mode: "json" }).$type<Member["time_off"]>().notNull().default([]),
    picture_id: text(),
    joined_at: text(),
    invited_at: text(),
    /** Stored once it is confirmed, as E.164 without the plus. */
    phone: text().unique(),
    phone_confirmed_at: text(),
    email_confirmed_at: text(),
    last_sign_in_at: text(),
    user_metadata: text({ mode: "json" }).$type<Record<string, unknown>>().notNull().default({}),
  },
  (table) => listIndexes("users", table, []),
);

/** For a row that belongs to one person. */
export const ofUser = {
  user_id: text()
    .notNull()
    .references(() => users.id),
};

export const userRoles = sqliteTable(
  "user_roles",
  {
    ...ofUser,
    role: text().$type<Role>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.user_id, table.role] })],
);

const passwordColumns = {
  user_id: text()
    .primaryKey()
    .references(() => users.id),
  hash: text().notNull(),
};

export const passwords = sqliteTable("passwords", passwordColumns);

/** The password of the latest sign-up with a person's address, whoever made it. It opens nothing. */
export const signUpPasswords = sqliteTable("sign_up_passwords", passwordColumns);

export interface SignInMethod {
  method: string;
  timestamp: number;
}

export const sessions = sqliteTable(
  "sessions",
  {
    id: text().primaryKey(),
    ...ofUser,
    /** How often the refresh token has been replaced. The token itself is never stored. */
    rotation: integer().notNull().default(0),
    aal: text().$type<"aal1" | "aal2">().notNull().default("aal1"),
    user_agent: text(),
    ip_address: text(),
    amr: text({ mode: "json" }).$type<SignInMethod[]>().notNull(),
    created_at: text().notNull(),
    refreshed_at: text().notNull(),
  },
  (table) => [index("sessions_by_user").on(table.user_id)],
);

export type TokenType =
  | "invite"
  | "signup"
  | "magiclink"
  | "recovery"
  | "email_change_current"
  | "email_change_new"
  | "reauthentication"
  | "sms"
  | "phone_change";

/** A link and a code that stand for the same proof. Using either ends both. */
export const oneTimeTokens = sqliteTable(
  "one_time_tokens",
  {
    ...ofUser,
    type: text().$type<TokenType>().notNull(),
    hash: text().notNull().unique(),
    code_hash: text(),
    /** The address or number that it proves. Null for a link that an admin passes on. */
    sent_to: text(),
    /** The address or number that the account is to get. */
    change_to: text(),
    /** PKCE, always in its S256 form. */
    code_challenge: text(),
    expires_at: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.user_id, table.type] }),
    index("one_time_tokens_by_code").on(table.code_hash),
  ],
);

/** A sign-in that is under way: a visit to a provider, a PKCE code or a second factor's challenge. */
export const authFlows = sqliteTable("auth_flows", {
  hash: text().primaryKey(),
  kind: text().notNull(),
  /** Encrypted. */
  data: text().notNull(),
  /** A session that nobody holds until the flow is finished. */
  unclaimed_session_id: text(),
  expires_at: text().notNull(),
});

export const identities = sqliteTable(
  "identities",
  {
    id: text().primaryKey(),
    ...ofUser,
    provider: text().notNull(),
    issuer: text().notNull(),
    subject: text().notNull(),
    email: text(),
    created_at: text().notNull(),
    last_sign_in_at: text().notNull(),
  },
  (table) => [
    uniqueIndex("identities_by_subject").on(table.provider, table.issuer, table.subject),
    index("identities_by_user").on(table.user_id),
  ],
);

export const factors = sqliteTable(
  "factors",
  {
    id: text().primaryKey(),
    ...ofUser,
    friendly_name: text().notNull(),
    status: text().$type<"verified" | "unverified">().notNull(),
    /** Encrypted. */
    secret: text().notNull(),
    /** The time step of the last code accepted, so that none counts twice. */
    last_step: integer().notNull().default(0),
    created_at: text().notNull(),
    updated_at: text().notNull(),
  },
  (table) => [index("factors_by_user").on(table.user_id)],
);

export const recoveryCodes = sqliteTable(
  "recovery_codes",
  { ...ofUser, hash: text().notNull(), used_at: text() },
  (table) => [primaryKey({ columns: [table.user_id, table.hash] })],
);

export const apiTokens = sqliteTable(
  "api_tokens",
  {
    id: text().primaryKey(),
    ...ofUser,
    name: text().notNull(),
    access: text().$type<TokenAccess>().notNull(),
    hash: text().notNull().unique(),
    last_four: text().notNull(),
    created_at: text().notNull(),
    last_used_at: text(),
  },
  (table) => [index("api_tokens_by_user").on(table.user_id)],
);

/** How often something has been tried in the current window. */
export const attempts = sqliteTable(
  "attempts",
  { key: text().primaryKey(), count: integer().notNull(), resets_at: text().notNull() },
  (table) => [index("attempts_by_reset").on(table.resets_at)],
);

export const signingKeys = sqliteTable("signing_keys", {
  id: text().primaryKey(),
  public_jwk: text({ mode: "json" }).$type<Record<string, string>>().notNull(),
  /** Encrypted with the deployment's secret. */
  private_jwk: text().notNull(),
  created_at: text().notNull(),
});

/** One row, made by the first sign-up. */
export const workspace = sqliteTable("workspace", {
  ...recordColumns,
  time_zone: text().notNull().default("UTC"),
  currency: text().notNull().default("USD"),
  locale: text().notNull().default("en-US"),
  logo_id: text(),
  require_mfa: integer({ mode: "boolean" }).notNull().default(false),
  week_start: integer().notNull().default(1),
  skip_days_off: integer({ mode: "boolean" }).notNull().default(false),
  holidays: text({ mode: "json" }).$type<Workspace["holidays"]>().notNull().default([]),
  set_up_at: text(),
});
