// The forms of contacts, companies and clients.
import { Client, ClientPatch } from "../../clients";
import { Company, CompanyPatch } from "../../companies";
import { Contact, ContactPatch } from "../../contacts";
import { limits } from "../../limits";
import type { Form, Identity, Values } from "../fields";
import { birthday, count } from "../figure-kinds";
import { choice, list, longText, name, structured, text } from "../text-kinds";
import * as common from "./common";
import { addressFields, industry, personFields, personWords, reachFields } from "./details";

const partyFields = { ...addressFields, ...common.owner, tags: common.tags, notes: common.notes, id: common.id };

const contactFields = {
  name: name("Name", `${personWords}, ${common.nameWords}`),
  ...personFields,
  ...reachFields({ email: "other_emails", phone: "other_phones" }),
  other_emails: list("Other emails", "", ContactPatch.shape.other_emails),
  other_phones: list("Other phones", "", ContactPatch.shape.other_phones),
  company_name: common.companyName(),
  company_id: common.linkId("Company"),
  birthday: birthday(
    "Birthday",
    "birthday, date of birth, birth date, dob, geburtstag, geburtsdatum, anniversaire, date de naissance, cumpleaños, fecha de nacimiento, compleanno, data di nascita, aniversário, data de nascimento, verjaardag, geboortedatum, urodziny, data urodzenia, födelsedag, fødselsdag, fødselsdato",
  ),
  ...partyFields,
};

/** The name from its parts, unless the whole is given. */
export function personName(whole: string | null | undefined, parts: Values<typeof personFields>): string | undefined {
  const joined = [parts.first_name, parts.middle_name, parts.last_name, parts.second_last_name]
    .filter(Boolean)
    .join(" ");
  // In many languages the word for "name" beside a last name means the first name, and beside a first name the last.
  const isPart = whole && joined && !parts.first_name !== !parts.last_name && !whole.includes(joined);
  const full = isPart ? (parts.first_name ? `${joined} ${whole}` : `${whole} ${joined}`) : whole || joined;
  return full.slice(0, limits.nameLength).toWellFormed() || undefined;
}

/** The lines of an address from its parts. */
export function addressOf({ street, postcode, city, region, country }: Values<typeof addressFields>): string {
  return [street, [postcode, city].filter(Boolean).join(" "), region, country].filter(Boolean).join("\n");
}

export function contactKeys({ name, email, company_name }: Partial<Record<string, string | null>>): string[] {
  return [...(email ? [`email:${email}`] : []), `name:${common.keyOf(name, company_name)}`];
}

export const contactForm: Form<typeof contactFields> = {
  subjects: ["person"],
  shape: Contact,
  fields: contactFields,
  namedBy: ["name", "first_name", "last_name", "email"],
  identify: ({ values }) => {
    values.name = personName(values.name, values);
    const { name, email, company_name } = values;
    if (!name && !email && !company_name) return "There is no name, email or company.";
    return { key: contactKeys({ name, email, company_name })[0] as string, strength: email ? "unique" : "likely" };
  },
};

export function nameKey(name: string | null | undefined): string {
  return `name:${common.keyOf(name)}`;
}

function byName({ values }: { values: { name?: string | null } }): Identity | string {
  return values.name ? { key: nameKey(values.name), strength: "unique" } : "The name is empty.";
}

const companyFields = {
  name: name("Name", `${common.companyWords}, ${common.nameWords} | account, ${common.clientWords}`),
  ...reachFields(),
  industry,
  description: longText("Description", `${common.descriptionWords}, about`),
  social_links: list(
    "Social links",
    "linkedin, linkedin url, linkedin company page, facebook, facebook company page, instagram, twitter, tiktok, youtube",
    CompanyPatch.shape.social_links,
  ),
  ...partyFields,
};

export const companyForm: Form<typeof companyFields> = {
  subjects: ["company", "client"],
  shape: Company,
  fields: companyFields,
  namedBy: ["name"],
  identify: byName,
};

const clientInput = ClientPatch.shape;

const clientFields = {
  name: name(
    "Name",
    `${common.clientWords}, ${common.nameWords} | ${common.companyWords}, account, brand, contact name`,
  ),
  status: choice("Status", common.statusWords, {
    onboarding: "new, neu, nouveau, nuevo, nuovo, novo, nieuw, nowy, ny",
    active: "current, aktiv, actif, activo, attivo, ativo, actief, aktywny",
    churned:
      "inactive, former, ex cliente, ex client, archived, lost, cancelled, canceled, inaktiv, gekündigt, ehemalig, inactif, ancien, inactivo, baja, inattivo, inativo, inactief, nieaktywny",
  }),
  ...reachFields(),
  company_name: name("Company", `| company name, ${common.companyWords}`),
  company_id: common.linkId("Company"),
  contact_name: name("Contact", personWords),
  contact_id: common.linkId("Contact"),
  payer_name: name("Billed to", "billed to, payer"),
  payer_id: common.linkId("Billed to"),
  legal_name: text("Legal name", "legal name", clientInput.legal_name),
  billing_address: text(
    "Billing address",
    "billing address, rechnungsadresse, adresse de facturation",
    clientInput.billing_address,
  ),
  ...addressFields,
  billing_emails: list("Billing emails", "billing email, invoice email", clientInput.billing_emails),
  tax_id: text(
    "Tax ID",
    "vat, vat number, vat id, tax number, ust-id, ust-idnr, numéro de tva, nif, cif, partita iva, p. iva, btw-nummer, nip, momsnummer",
    clientInput.tax_id,
  ),
  order_number: text("Order number", "po number, purchase order, bestellnummer", clientInput.order_number),
  payment_terms_days: count("Payment terms in days", "payment terms, zahlungsziel", clientInput.payment_terms_days),
  taxes: structured("Taxes", "", clientInput.taxes),
  currency: common.currency,
  ...common.owner,
  notes: common.notes,
  id: common.id,
};

export const clientForm: Form<typeof clientFields> = {
  subjects: ["client", "company"],
  shape: Client,
  fields: clientFields,
  namedBy: ["name"],
  identify: byName,
};
