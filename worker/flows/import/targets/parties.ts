import type { Row } from "../../../../db/model/import/fields";
import { addressOf, clientForm, companyForm, contactForm } from "../../../../db/model/import/targets/parties";
import { limits } from "../../../../db/model/limits";
import { salesLimits } from "../../../../db/model/pipeline";
import { clients } from "../../../clients/clients";
import { invalid } from "../../../lib/problems";
import { companies } from "../../../sales/companies";
import { contacts } from "../../../sales/contacts";
import type { Wanted } from "../register";
import type { Target } from "../target";
import { pick } from "../values";
import {
  clientMatcher,
  companyMatcher,
  contactMatcher,
  isUnchanged,
  linkFor,
  named,
  person,
  readOwners,
} from "./links";

export const addressFields = ["street", "city", "postcode", "region", "country"] as const;
const partyFields = ["name", "email", "phone", "website", ...addressFields, "tags", "notes"] as const;

function itself({ keys, values }: Row): Wanted<{ name: string; email: string }> {
  return { keys, values: { name: values.name as string, email: values.email as string } };
}

function companyOf({
  values,
}: {
  values: Partial<Record<"company_name" | "company_id", string | null>>;
}): ReturnType<typeof named> {
  return named(values.company_name, values.company_id);
}

/** As many as the record takes. The rest is kept in the notes. */
function capped(row: Row, label: string, entries: string[] | null | undefined): string[] | null | undefined {
  if (!entries || entries.length <= salesLimits.listEntries) return entries;
  row.kept.push(`${label}: ${entries.slice(salesLimits.listEntries).join(", ")}`);
  return entries.slice(0, salesLimits.listEntries);
}

export const contactTarget: Target<typeof contactForm.fields> = {
  form: contactForm,
  needs: "contact.create",
  resources: [companies, contacts],
  rowsPerStep: limits.bulk / 2,
  prepare: async (book, rows) => {
    const [ownerOf] = await Promise.all([
      readOwners(book),
      book.read(contactMatcher, rows.map(itself)),
      book.read(companyMatcher, rows.map(companyOf)),
    ]);
    return (row) => {
      const { values } = row;
      book.save(contactMatcher, row, "notes", (before) => ({
        ...pick(values, [...partyFields, "job_title", "birthday"]),
        name: values.name ?? before?.name ?? values.company_name ?? values.email?.slice(0, limits.nameLength),
        other_emails: capped(row, "Email", values.other_emails),
        other_phones: capped(row, "Phone", values.other_phones),
        company_id: linkFor(book, companyMatcher, companyOf(row), [row, before, "company"]),
        owner_id: ownerOf(row, before),
      }));
    };
  },
};

export const companyTarget: Target<typeof companyForm.fields> = {
  form: companyForm,
  needs: "company.create",
  resources: [companies],
  rowsPerStep: limits.bulk,
  prepare: async (book, rows) => {
    const [ownerOf] = await Promise.all([readOwners(book), book.read(companyMatcher, rows.map(itself))]);
    return (row) => {
      book.save(companyMatcher, row, "notes", (before) => ({
        ...pick(row.values, [...partyFields, "industry"]),
        description: row.values.description?.slice(0, limits.textLength).toWellFormed() ?? row.values.description,
        social_links: capped(row, "Links", row.values.social_links),
        owner_id: ownerOf(row, before),
      }));
    };
  },
};

type ClientRow = Row<typeof clientForm.fields>;

const billingFields = [
  "legal_name",
  "billing_address",
  "billing_emails",
  "tax_id",
  "order_number",
  "payment_terms_days",
  "taxes",
  "currency",
] as const;
const contactOf = ({ values }: ClientRow): ReturnType<typeof person> =>
  person({ name: values.contact_name, company_name: values.company_name }, values.contact_id);
const payerOf = ({ values }: ClientRow): ReturnType<typeof named> => named(values.payer_name, values.payer_id);

export const clientTarget: Target<typeof clientForm.fields> = {
  form: clientForm,
  needs: "client.create",
  resources: [companies, contacts, clients],
  rowsPerStep: Math.floor(limits.bulk / 3),
  /** Those who pay for others come first. */
  *arrange(rows) {
    let hasPayers = false;
    for (const row of rows()) {
      if (row.values.payer_name) hasPayers = true;
      else yield row;
    }
    for (const row of hasPayers ? rows() : []) if (row.values.payer_name) yield row;
  },
  prepare: async (book, rows) => {
    const [ownerOf] = await Promise.all([
      readOwners(book),
      book.read(clientMatcher, [...rows.map(itself), ...rows.map(payerOf)]),
      book.read(companyMatcher, rows.map(companyOf)),
      book.read(contactMatcher, rows.map(contactOf)),
    ]);
    return (row) => {
      book.save(clientMatcher, row, "notes", (before) => {
        const company_id = linkFor(book, companyMatcher, companyOf(row), [row, before, "company"]);
        const contact = contactOf(row);
        if (contact && !book.settings.is_own_export) contact.values.company_id = company_id;
        const payer = book.find(clientMatcher, payerOf(row)?.keys ?? []);
        if (payer?.payer_id && !isUnchanged(row, before, "payer"))
          throw invalid({ payer_name: `"${payer.name}" is itself billed to another client.` });
        const address = addressOf(row.values);
        if (address && row.values.billing_address) row.kept.push(`Address: ${address}`);
        else if (address) row.values.billing_address = address;
        return {
          ...pick(row.values, ["name", "email", "phone", "website", "notes", ...billingFields]),
          // Those who move in are clients already, and must not fill the onboarding queue.
          status: row.values.status ?? before?.status ?? "active",
          company_id,
          contact_id: linkFor(book, contactMatcher, contact, [row, before, "contact"]),
          payer_id: linkFor(book, clientMatcher, payerOf(row), [row, before, "payer"]),
          owner_id: ownerOf(row, before),
        };
      });
    };
  },
};
