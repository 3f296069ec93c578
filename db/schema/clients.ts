import { sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { ClientStatus } from "../model/vocabulary";
import { listIndexes, recordColumns } from "./columns";
import { users } from "./people";

export const clients = sqliteTable(
  "clients",
  {
    ...recordColumns,
    status: text().$type<ClientStatus>().notNull().default("onboarding"),
    owner_id: text().references(() => users.id),
    email: text(),
    phone: text(),
    website: text(),
    notes: text().notNull().default(""),
  },
  (table) =>
    listIndexes("clients", table, [
      [table.status, table.search_text],
      [table.owner_id, table.search_text],
    ]),
);
