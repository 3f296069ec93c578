import { sql } from "drizzle-orm";
import { index, sqliteTable, text } from "drizzle-orm/sqlite-core";
import { listIndexes, recordColumns } from "./columns";
import { users } from "./people";

/** What companies and contacts both have. */
const partyColumns = {
  ...recordColumns,
  owner_id: text().references(() => users.id),
  /** In lower case. */
  email: text(),
  phone: text(),
  website: text(),
  street: text(),
  city: text(),
  postcode: text(),
  region: text(),
  country: text(),
  tags: text({ mode: "json" }).$type<string[]>().notNull().default([]),
  notes: text().notNull().default(""),
  merged_into_id: text(),
};

export const companies = sqliteTable(
  "companies",
  {
    ...partyColumns,
    /** The website's host without "www.", by which duplicates are found. */
    domain: text(),
    /** The folded name without its legal form, likewise. */
    name_key: text().notNull().default(""),
    industry: text(),
    description: text().notNull().default(""),
    logo_id: text(),
    social_links: text({ mode: "json" }).$type<string[]>().notNull().default([]),
  },
  (table) => listIndexes("companies", table, [[table.domain], [table.name_key], [table.owner_id, table.search_text]]),
);

export const contacts = sqliteTable(
  "contacts",
  {
    ...partyColumns,
    company_id: text().references(() => companies.id),
    job_title: text(),
    other_emails: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    other_phones: text({ mode: "json" }).$type<string[]>().notNull().default([]),
    /** YYYY-MM-DD, or --MM-DD where the year is not known. */
    birthday: text(),
    /** The folded name, by which duplicates are found. */
    name_key: text().notNull().default(""),
  },
  (table) => [
    index("contacts_with_other_emails").on(table.other_emails, table.id).where(sql`other_emails != '[]'`),
    ...listIndexes("contacts", table, [
      [table.email],
      [table.name_key],
      [table.company_id, table.search_text],
      [table.owner_id, table.search_text],
    ]),
  ],
);
