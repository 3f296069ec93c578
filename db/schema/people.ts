import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Member, Workspace } from "../model/people";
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
    invited_at: text(),
    email_confirmed_at: text(),
    last_sign_in_at: text(),
    user_metadata: text({ mode: "json" }).$type<Record<string, unknown>>().notNull().default({}),
  },
  (table) => listIndexes("users", table, []),
);

export const userRoles = sqliteTable(
  "user_roles",
  {
    user_id: text()
      .notNull()
      .references(() => users.id),
    role: text().$type<Role>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.user_id, table.role] })],
);

export const passwords = sqliteTable("passwords", {
  user_id: text()
    .primaryKey()
    .references(() => users.id),
  hash: text().notNull(),
});

export interface SignInMethod {
  method: string;
  timestamp: number;
}

export const sessions = sqliteTable(
  "sessions",
  {
    id: text().primaryKey(),
    user_id: text()
      .notNull()
      .references(() => users.id),
    /** How often the refresh token has been replaced. The token itself is never stored. */
    rotation: integer().notNull().default(0),
    amr: text({ mode: "json" }).$type<SignInMethod[]>().notNull(),
    created_at: text().notNull(),
    refreshed_at: text().notNull(),
  },
  (table) => [index("sessions_by_user").on(table.user_id)],
);

export const oneTimeTokens = sqliteTable(
  "one_time_tokens",
  {
    user_id: text()
      .notNull()
      .references(() => users.id),
    type: text().$type<"invite">().notNull(),
    hash: text().notNull().unique(),
    expires_at: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.user_id, table.type] })],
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
  week_start: integer().notNull().default(1),
  skip_days_off: integer({ mode: "boolean" }).notNull().default(false),
  holidays: text({ mode: "json" }).$type<Workspace["holidays"]>().notNull().default([]),
  set_up_at: text(),
});
