import { Copy } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Company } from "../../../../db/model/companies";
import type { Contact } from "../../../../db/model/contacts";
import type { Party } from "../../../../db/model/parties";
import { pictureUrl } from "../../data/pictures";
import { defineRecord, flag, lines, longText, moment, relation, tags, text } from "../../kit/fields";
import type { FieldKind } from "../../kit/fields/field";
import { colorOf } from "../../ui/marks";

export type PartyEntity = "company" | "contact";

export function CompanyLogo({ company: { name = "", logo_id } }: { company: Partial<Company> }): ReactElement {
  const box = "size-[18px] shrink-0 rounded-sm in-[h1,h2]:size-6";
  if (logo_id) return <img src={pictureUrl(logo_id)} alt="" className={`${box} bg-white object-contain`} />;
  return (
    <span
      aria-hidden
      data-initial={[...name][0]?.toUpperCase()}
      style={{ background: colorOf(name) }}
      className={`${box} grid place-items-center font-semibold text-[10px] text-white leading-none before:content-[attr(data-initial)] in-[h1,h2]:text-xs`}
    />
  );
}

export function DuplicateMark({ record }: { record: Party }): ReactNode {
  return (
    record.has_duplicate && (
      <span role="img" aria-label="Likely duplicate" title="Likely duplicate" className="text-warning">
        <Copy />
      </span>
    )
  );
}

const name = text("Name", { isRequired: true, isSortable: true });
const optional = (label: string, width = 140): FieldKind => text(label, { isNullable: true, width });

const partyFields = {
  owner_id: relation("Owner", "member", { noneLabel: "Unassigned" }),
  email: text("Email", { isNullable: true, inputMode: "email", width: 230 }),
  phone: text("Phone", { isNullable: true, inputMode: "tel", width: 150 }),
  website: text("Website", { isNullable: true, inputMode: "url", width: 220 }),
  street: optional("Street"),
  postcode: optional("Postcode"),
  city: optional("City", 120),
  region: optional("Region"),
  country: optional("Country"),
  tags: tags("Tags", { isFilterable: true, width: 160 }),
  has_duplicate: flag("Duplicates", { true: "Likely duplicate" }),
  notes: longText("Notes"),
  created_at: moment("Added", { isSortable: true, width: 110 }),
};

export const companyKind = defineRecord("company", {
  name: (field) => ({
    ...name(field),
    Display: ({ record }: { record: Partial<Company> }) => (
      <span className="flex min-w-0 items-center gap-2">
        <CompanyLogo company={record} />
        <span className="truncate">{record.name}</span>
      </span>
    ),
  }),
  industry: optional("Industry"),
  description: longText("Description"),
  social_links: lines("Social links"),
  ...partyFields,
});

export const contactKind = defineRecord("contact", {
  name,
  company_id: relation("Company", "company", { width: 180 }),
  job_title: optional("Job title", 160),
  other_emails: tags("Other emails"),
  other_phones: tags("Other phones"),
  birthday: text("Birthday", { isNullable: true, placeholder: "YYYY-MM-DD or --MM-DD" }),
  ...partyFields,
});

export const partyKinds = { company: companyKind, contact: contactKind };

/** What tells a company or a person from a namesake. */
export function contextOf({ domain, company_name, email, city }: Partial<Company & Contact>): string {
  return [domain ?? company_name, email ?? city].filter(Boolean).join(" · ");
}
