// How the records that a row names are found: by Revel's id, by an earlier import, or by what they are called.
import { eq } from "drizzle-orm";
import type { Client } from "../../../../db/model/clients";
import type { Company } from "../../../../db/model/companies";
import type { Contact } from "../../../../db/model/contacts";
import { companyNameKey, contactNameKey } from "../../../../db/model/duplicate-keys";
import { fieldOf } from "../../../../db/model/entities";
import type { BaseRecord } from "../../../../db/model/fields";
import type { Row, Values } from "../../../../db/model/import/fields";
import { keyOf, type owner } from "../../../../db/model/import/targets/common";
import { contactKeys, nameKey } from "../../../../db/model/import/targets/parties";
import { searchTextOf } from "../../../../db/model/search-text";
import { clients as clientTable } from "../../../../db/schema/clients";
import { companies as companyTable, contacts as contactTable } from "../../../../db/schema/parties";
import { users } from "../../../../db/schema/people";
import { clients } from "../../../clients/clients";
import { isAmong } from "../../../lib/database";
import { companies } from "../../../sales/companies";
import { contacts } from "../../../sales/contacts";
import type { Book } from "../book";
import type { Matcher, Wanted } from "../register";

export function namesOf(values: { name?: string }[], toKey: (name: string) => string): string[] {
  return [...new Set(values.flatMap(({ name }) => (name ? [toKey(name)] : [])))];
}

export const companyMatcher: Matcher<Company> = {
  resource: companies,
  natural: {
    among: (values) => [isAmong(companyTable.name_key, namesOf(values, companyNameKey))],
    keysOf: ({ name }) => [nameKey(name)],
  },
};

export const contactMatcher: Matcher<Contact> = {
  resource: contacts,
  natural: {
    among: (values) => [
      isAmong(
        contactTable.email,
        values.flatMap(({ email }) => email ?? []),
      ),
      isAmong(
        contactTable.name_key,
        namesOf(
          values.filter(({ email }) => !email),
          contactNameKey,
        ),
      ),
    ],
    keysOf: ({ name, email, company_name }) => contactKeys({ name, email, company_name }),
  },
};

export const clientMatcher: Matcher<Client> = {
  resource: clients,
  natural: {
    among: (values) => [isAmong(clientTable.search_text, namesOf(values, searchTextOf))],
    keysOf: ({ name }) => [nameKey(name)],
  },
};

type Text = string | null | undefined;

/** A record by its name, and by its id where the file is Revel's own. */
export function named(name: Text, id?: Text, key = nameKey(name)): Wanted<{ name: string }> | undefined {
  return name ? { keys: [...(id ? [`id:${id}`] : []), key], values: { name } } : undefined;
}

export function person({ name, email, company_name }: Record<string, Text>, id?: Text): Wanted<Contact> | undefined {
  const wanted = named(name ?? email?.slice(0, 200), id, contactKeys({ name, email, company_name })[0]);
  return wanted && { ...wanted, values: { ...wanted.values, email } };
}

/** Revel's own export still says of this link what the record says, even if its other end is in the trash by now. */
export function isUnchanged({ values }: Row, before: BaseRecord | undefined, link: string): boolean {
  const [id, name] = [`${link}_id`, `${link}_name`];
  return (
    before !== undefined &&
    values[id] === fieldOf(before, id) &&
    keyOf([values[name] ?? ""].flat().join(" ")) === keyOf(fieldOf(before, name) as Text)
  );
}

/** The id for the field `<link>_id`. The record is made if need be. Null empties the link, and undefined leaves it. */
export function linkFor<Item extends BaseRecord>(
  book: Book,
  matcher: Matcher<Item>,
  wanted: Wanted<Item> | undefined,
  [row, before, link]: [Row, BaseRecord | undefined, string],
): Text {
  if (isUnchanged(row, before, link)) return undefined;
  if (!wanted) return row.values[`${link}_name`] === null ? null : undefined;
  // Someone who types another name in an export leaves the old id beside it.
  const isRenamed = before && row.values[`${link}_id`] && row.values[`${link}_id`] === fieldOf(before, `${link}_id`);
  return book.link(matcher, isRenamed ? { ...wanted, keys: wanted.keys.slice(-1) } : wanted).id;
}

export type OwnerFinder = (row: Row & { values: Values<typeof owner> }, before: BaseRecord | undefined) => Text;

/** Matches people to active members by address or by name. Whoever does not become the owner is kept in the notes. */
export async function readOwners(book: Book, label = "Owner"): Promise<OwnerFinder> {
  const { db, read } = book.ctx;
  const members = await read(
    db.select({ id: users.id, name: users.name, email: users.email }).from(users).where(eq(users.status, "active")),
  );
  for (const { id, name } of members) book.targets.set(id, { entity: "member", id, name, client_id: null });
  const byKey = Map.groupBy(
    members.flatMap(({ id, name, email }) => [...new Set([keyOf(name), keyOf(email)])].map((key) => ({ key, id }))),
    ({ key }) => key,
  );
  const memberOf = (text: Text): string | undefined => {
    const [only, other] = (text && byKey.get(keyOf(text))) || [];
    return other ? undefined : only?.id;
  };
  return (row, before) => {
    if (isUnchanged(row, before, "owner")) return undefined;
    const [names, emails] = [row.values.owner_name ?? [], row.values.owner_email ?? []];
    const byId = members.find(({ id, name }) => id === row.values.owner_id && name === names[0]);
    const found = byId?.id ?? [...emails, ...names].map(memberOf).find(Boolean);
    if (found ? Math.max(names.length, emails.length) > 1 : names.length + emails.length > 0)
      row.kept.unshift(`${label}: ${[...names, ...emails.map((email) => email.toLowerCase())].join(", ")}`);
    return found ?? (row.values.owner_name === null ? null : undefined);
  };
}
