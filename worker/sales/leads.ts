// One form makes a deal, and finds or makes its contact and company.
import { type SQL, sql } from "drizzle-orm";
import type { Company } from "../../db/model/companies";
import type { Contact } from "../../db/model/contacts";
import type { LeadMatches, LeadParties, NewLead } from "../../db/model/deal-actions";
import type { Deal } from "../../db/model/deals";
import { companyNameKey, contactNameKey, domainOf } from "../../db/model/duplicate-keys";
import { fieldOf } from "../../db/model/entities";
import type { BaseRecord } from "../../db/model/fields";
import { limits } from "../../db/model/limits";
import { companies as companyTable, contacts as contactTable } from "../../db/schema/parties";
import { type Changes, type Effects, join } from "../lib/changes";
import type { Ctx } from "../lib/context";
import { draftEdit, draftNew } from "../lib/drafts";
import { type LinkTargets, linkGuards, readLinkTargets, resolveLinks } from "../lib/links";
import { lookUp } from "../lib/load";
import { invalid } from "../lib/problems";
import { changing, idTaken, single } from "../lib/records";
import type { Resource } from "../lib/resource";
import { companies } from "./companies";
import { contacts } from "./contacts";
import { deals } from "./deals";
import { readAmong } from "./find-parties";
import { contactsNamed, contactsWithEmail } from "./likeness";
import { listPrice, readListed, withListedNames } from "./listed-links";
import { withRecords } from "./parties";
import { refuseFuture } from "./save-deals";

/** A company of that name counts unless its website is another; failing that, one with that website. */
function companyIdOf({ company_id, company_name, website }: LeadParties): SQL {
  if (company_id) return sql`select ${company_id}`;
  const domain = domainOf(website);
  const name = company_name ?? domain;
  const first = (where: SQL): SQL =>
    sql`(select id from ${companyTable} where deleted_at is null and ${where} order by id limit 1)`;
  const named = sql`name_key = ${name && companyNameKey(name)}`;
  return sql`select coalesce(
    ${first(sql`${named} and domain = ${domain}`)},
    ${first(sql`${named} and (domain is null or ${domain} is null)`)},
    ${first(sql`domain = ${domain}`)})`;
}

/** The address decides. A name alone counts only within the company, and only if no other address speaks against it. */
function contactIdOf(lead: LeadParties): SQL {
  if (lead.contact_id) return sql`select ${lead.contact_id}`;
  const { contact_name: name, email = null } = lead;
  const companyId = sql`(${companyIdOf(lead)})`;
  const first = (ids: SQL, where: SQL): SQL =>
    sql`(select id from ${contactTable} where id in (${ids}) and +deleted_at is null and ${where} order by id limit 1)`;
  const isAtCompany = sql`+company_id = ${companyId} and (email is null or ${email} is null)`;
  return sql`select coalesce(
    ${first(contactsWithEmail(email), sql`true`)},
    ${first(contactsNamed(name ? contactNameKey(name) : null, companyId), isAtCompany)})`;
}

export async function findLeadParties(ctx: Ctx, lead: LeadParties): Promise<LeadMatches> {
  const namesCompany = lead.company_id || lead.company_name || domainOf(lead.website);
  const employer = sql`select company_id from ${contactTable} where id = (${contactIdOf(lead)})`;
  const [[company = null], [contact = null]] = await Promise.all([
    readAmong(ctx, companies, namesCompany ? companyIdOf(lead) : employer),
    readAmong(ctx, contacts, contactIdOf(lead)),
  ]);
  return { company, contact };
}

interface Settled<Item> extends Effects {
  record?: Item;
}

/** The record that was found, with its blanks filled in; or a new one, as long as `search` still finds none. */
function findOrMake<Item extends BaseRecord>(
  ctx: Ctx,
  resource: Resource<Item>,
  { found, search }: { found: Item | null; search: SQL },
  { name, owner_id, ...details }: Partial<Item> & { owner_id?: string | null },
  targets: LinkTargets,
): Settled<Item> {
  if (found) {
    const blanks = Object.entries(details).filter(([field]) => !fieldOf(found, field));
    return {
      record: found,
      records: draftEdit(ctx, resource, found, Object.fromEntries(blanks) as Partial<Item>, { targets }),
      guards: linkGuards([{ entity: resource.entity, id: found.id, name: found.name, client_id: null }]),
    };
  }
  if (!name) return {};
  const values = { ...details, name: name.slice(0, limits.nameLength), owner_id } as unknown as Partial<Item>;
  const made = draftNew(ctx, resource, values, targets);
  return { record: made.after, records: [made], guards: [{ name: "party_new", holds: sql`(${search}) is null` }] };
}

export async function createLead(ctx: Ctx, input: NewLead): Promise<Changes<Deal>> {
  const { contact_name, email, phone, job_title, company_name, website, ...values } = input;
  refuseFuture(ctx, "opened_date", values.opened_date);
  const [found, existing, stored, listed] = await Promise.all([
    findLeadParties(ctx, input),
    lookUp(ctx, deals, values.id ? [values.id] : []),
    readLinkTargets(ctx, "deal", [values]),
    readListed(ctx, [values]),
  ]);
  const [earlier] = existing.values();
  if (earlier?.deleted_at) throw idTaken();
  if (earlier) return single(changing(ctx, deals, [earlier.id], []));
  resolveLinks("deal", values, stored);

  const { owner_id } = values;
  const hasPerson = Boolean(found.contact ?? contact_name ?? email);
  const company = findOrMake<Company>(
    ctx,
    companies,
    { found: found.company, search: companyIdOf(input) },
    { name: company_name ?? domainOf(website) ?? undefined, owner_id, website, phone: hasPerson ? undefined : phone },
    stored,
  );
  const company_id = company.record?.id;
  const withCompany = withRecords(stored, { company: company.record });
  const contact = findOrMake<Contact>(
    ctx,
    contacts,
    { found: found.contact, search: contactIdOf(input) },
    {
      name: contact_name ?? email,
      owner_id,
      email,
      phone,
      job_title,
      company_id,
      website: company_id ? undefined : website,
    },
    withCompany,
  );
  const party = company.record ?? contact.record;
  if (!party) throw invalid({ contact_name: "Enter a contact or a company." });

  const deal = draftNew(
    ctx,
    deals,
    {
      ...withListedNames(values, null, listed),
      ...(values.value == null && listPrice(values.package_ids ?? [], listed)),
      name: values.name ?? party.name,
      company_id,
      contact_id: contact.record?.id,
    },
    withRecords(withCompany, { contact: contact.record }),
  );
  const saved = single(changing(ctx, deals, [deal.after.id], [], stored));
  return join(saved, company, contact, { records: [deal] });
}
