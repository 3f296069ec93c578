import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { AiInput } from "../model/ai-requests";
import type { AiResult } from "../model/ai-results";
import type { AiErrorCode, AiRequestStatus, AiTool, ReplySource } from "../model/ai-vocabulary";
import { clients } from "./clients";
import { ofUser } from "./people";

// The long texts come last, so that lists and sums need not read past them.
export const aiRequests = sqliteTable(
  "ai_requests",
  {
    sequence: integer().primaryKey({ autoIncrement: true }),
    id: text().notNull().unique(),
    ...ofUser,
    created_at: text().notNull(),
    day: text().notNull(),
    client_id: text()
      .notNull()
      .references(() => clients.id),
    tool: text().$type<AiTool>().notNull(),
    source: text().$type<ReplySource>().notNull(),
    model: text(),
    status: text().$type<AiRequestStatus>().notNull(),
    /** Whether it takes from the monthly cap. */
    is_counted: integer({ mode: "boolean" }).notNull(),
    error_code: text().$type<AiErrorCode>(),
    input_tokens: integer(),
    output_tokens: integer(),
    duration_ms: integer(),
    error_detail: text(),
    input: text({ mode: "json" }).$type<AiInput>().notNull(),
    search_text: text().notNull(),
    slot_ids: text({ mode: "json" }).$type<(string | null)[]>().notNull().default([]),
    warnings: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    result: text({ mode: "json" }).$type<AiResult>(),
    reply: text().notNull().default(""),
    prompt: text().notNull(),
  },
  (table) => [
    index("ai_requests_by_day").on(table.day, table.is_counted),
    index("ai_requests_by_client").on(table.client_id),
    index("ai_requests_by_user").on(table.user_id),
    index("ai_requests_by_tool").on(table.tool),
    index("ai_requests_by_status").on(table.status),
  ],
);
