import { and, isNull, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import type { Company } from "../../db/model/companies";
import type { Contact } from "../../db/model/contacts";
import { companyNameKey, contactNameKey, domainOf } from "../../db/model/duplicate-keys";
import { type BaseRecord, id, line } from "../../db/model/fields";
import type { Ctx } from "../lib/context";
import type { Resource } from "../lib/resource";
import { companies } from "./companies";
import { contacts } from "./contacts";
import { companiesLike, contactsNamed, contactsWithEmail } from "./likeness";

const shownDuplicates = 10;

// These are asked while someone types, so half an address is no error.
const typed = line(500).optional();
const except_id = id.optional().describe("The record itself, if it is stored already.");
export const CompanyLikeness = z.strictObject({ name: typed, website: typed, except_id });
export const ContactLikeness = z.strictObject({ name: typed, email: typed, company_id: id.optional(), except_id });

/** The live records among those that `ids` selects, oldest first. */
export async function readAmong<Item extends BaseRecord>(
  ctx: Ctx,
  { table, selection }: Resource<Item>,
  ids: SQL,
  exceptId = "",
): Promise<Item[]> {
  const rows = await ctx.read(
    ctx.db
      .select(selection)
      .from(table)
      // The plus keeps SQLite from walking an index of all live rows.
      .where(and(sql`${table.id} in (${ids}) and ${table.id} != ${exceptId}`, isNull(sql`+${table.deleted_at}`)))
      .orderBy(sql`+${table.created_at}, ${table.id}`)
      .limit(shownDuplicates),
  );
  return rows as Item[];
}

export function findCompaniesLike(
  ctx: Ctx,
  { name, website, except_id }: z.infer<typeof CompanyLikeness>,
): Promise<Company[]> {
  return readAmong(ctx, companies, companiesLike(name ? companyNameKey(name) : null, domainOf(website)), except_id);
}

export function findContactsLike(
  ctx: Ctx,
  { name, email, company_id, except_id }: z.infer<typeof ContactLikeness>,
): Promise<Contact[]> {
  const alike = sql`${contactsWithEmail(email?.toLowerCase() || null)}
    union all ${contactsNamed(name ? contactNameKey(name) : null, company_id ?? null)}`;
  return readAmong(ctx, contacts, alike, except_id);
}
