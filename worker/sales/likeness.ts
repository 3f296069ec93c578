// When two companies, or two contacts, are likely to be one. Each test selects ids through an index of its own.
import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import { companies, contacts } from "../../db/schema/parties";
import { type Filter, flagFilter } from "../lib/filters";

/** A value, or the column of an outer query that holds it. */
type Key = SQLWrapper | string | null;

export function companiesLike(nameKey: Key, domain: Key): SQL {
  return sql`
    select other.id from ${companies} as other where other.deleted_at is null and other.domain = ${domain}
    union all
    select other.id from ${companies} as other where other.deleted_at is null and other.name_key = ${nameKey}`;
}

function contactsWithMainEmail(email: Key): SQL {
  return sql`select other.id from ${contacts} as other where other.deleted_at is null and other.email = ${email}`;
}

export function contactsWithEmail(email: string | null): SQL {
  return sql`${contactsWithMainEmail(email)}
    union all
    select other.id from ${contacts} as other indexed by contacts_with_other_emails
    where other.other_emails != '[]' and instr(other.other_emails, ${email && JSON.stringify(email)}) > 0`;
}

/** Namesakes at two different companies are two people. */
export function contactsNamed(nameKey: Key, companyId: Key): SQL {
  return sql`select other.id from ${contacts} as other indexed by contacts_by_name_key
    where other.deleted_at is null and other.name_key = ${nameKey} and coalesce(other.company_id = ${companyId}, true)`;
}

function isAnother(alike: SQL, id: SQLWrapper): SQL {
  return sql`exists (select 1 from (${alike}) as alike where alike.id != ${id})`;
}

export const companyHasDuplicate = isAnother(companiesLike(companies.name_key, companies.domain), companies.id);

export const contactHasDuplicate = isAnother(
  sql`${contactsWithMainEmail(contacts.email)} union all ${contactsNamed(contacts.name_key, contacts.company_id)}`,
  contacts.id,
);

export function duplicateFilter(hasDuplicate: SQL): Filter {
  return flagFilter("has_duplicate", "Another record is likely to be the same one.", (isSet) => ({
    where: isSet ? hasDuplicate : sql`not ${hasDuplicate}`,
  }));
}
