import { isNull } from "drizzle-orm";
import type { Contact } from "../../../../db/model/contacts";
import type { Deal } from "../../../../db/model/deals";
import { fieldOf } from "../../../../db/model/entities";
import type { Row } from "../../../../db/model/import/fields";
import { keyOf } from "../../../../db/model/import/targets/common";
import { type DealFields, dealForm, leadForm, peopleOf } from "../../../../db/model/import/targets/deals";
import { limits } from "../../../../db/model/limits";
import { salesLimits } from "../../../../db/model/pipeline";
import { isSame } from "../../../../db/model/values";
import type { DealPhase } from "../../../../db/model/vocabulary";
import { servicePackages } from "../../../../db/schema/services";
import { clients } from "../../../clients/clients";
import { companies } from "../../../sales/companies";
import { contacts } from "../../../sales/contacts";
import { deals } from "../../../sales/deals";
import type { Book } from "../book";
import type { Matcher, Wanted } from "../register";
import type { Target } from "../target";
import { type Given, pick } from "../values";
import { clientMatcher, companyMatcher, contactMatcher, linkFor, named, person, readOwners } from "./links";
import { addressFields } from "./parties";

type DealRow = Row<DealFields>;

const dealMatcher: Matcher<Deal> = { resource: deals };
const plainFields = [
  "value",
  "currency",
  "probability",
  "expected_close_date",
  "opened_date",
  "closed_date",
  "lost_reason",
  "source",
  "next_step",
  "next_step_date",
  "tags",
  "notes",
] as const;
const detailFields = ["email", "phone", "job_title", "website", "industry", ...addressFields] as const;

const companyOf = ({ values }: DealRow): ReturnType<typeof named> => named(values.company_name, values.company_id);
const clientOf = ({ values }: DealRow): ReturnType<typeof named> => named(values.client_name, values.client_id);

function contactsOf(book: Book, row: DealRow): (Wanted<Contact> | undefined)[] {
  const { company_name, contact_id, other_contact_ids } = row.values;
  const ids = [contact_id, ...(other_contact_ids ?? [])];
  return peopleOf(row, book.settings.is_own_export)
    .slice(0, salesLimits.listEntries + 1)
    .map((who, index) => person({ ...who, company_name }, ids[index]));
}

/** The row's details go to its contact, or else its company. What neither takes is kept in the notes. */
function linkParties(book: Book, row: DealRow, before: Deal | undefined): Given<Deal> {
  const { values } = row;
  const [company, [main, ...others]] = [companyOf(row), contactsOf(book, row)];
  const reach = pick(values, ["phone", ...addressFields]);
  if (company) Object.assign(company.values, pick(values, ["website", "industry"]), !main && reach);
  const company_id = linkFor(book, companyMatcher, company, [row, before, "company"]);
  if (main) Object.assign(main.values, reach, pick(values, company ? ["job_title"] : ["job_title", "website"]));
  for (const wanted of book.settings.is_own_export ? [] : [main, ...others])
    if (wanted) wanted.values.company_id = company_id;
  const contact_id = linkFor(book, contactMatcher, main, [row, before, "contact"]);

  const parties = [book.find(contactMatcher, main?.keys ?? []), book.find(companyMatcher, company?.keys ?? [])];
  for (const field of detailFields) {
    const isTaken = parties.some((party) => party && fieldOf(party, field) === values[field]);
    if (values[field] && !isTaken) row.kept.push(`${dealForm.fields[field].label}: ${values[field]}`);
  }
  const isAsBefore =
    before && isSame(values.other_contact_names ?? [], before.other_contact_names) && book.settings.is_own_export;
  const otherIds = isAsBefore ? [] : others.flatMap((wanted) => (wanted ? [book.link(contactMatcher, wanted).id] : []));
  const isEmptied = !isAsBefore && values.other_contact_names === null;
  return {
    company_id,
    contact_id,
    other_contact_ids: otherIds.length || isEmptied ? [...new Set(otherIds)] : undefined,
  };
}

async function readPackages({ ctx }: Book): Promise<(row: DealRow, before: Deal | undefined) => string[] | undefined> {
  const { id, name, category } = servicePackages;
  const all = await ctx.read(
    ctx.db.select({ id, name, category }).from(servicePackages).where(isNull(servicePackages.deleted_at)),
  );
  const byKey = Map.groupBy(
    all.flatMap((it) => [`${it.category} ${it.name}`, it.name].map((text) => ({ key: keyOf(text), id: it.id }))),
    ({ key }) => key,
  );
  return ({ values: { package_names }, kept }, before) => {
    if (package_names === undefined || isSame(package_names ?? [], before?.package_names)) return undefined;
    const ids = (package_names ?? []).flatMap((text, index) => {
      const [only, other] = byKey.get(keyOf(text)) ?? [];
      if (only && !other && index < salesLimits.packages) return [only.id];
      kept.push(`Package: ${text}`);
      return [];
    });
    return [...new Set(ids)];
  };
}

/** Some tools have "won" and "lost" as stages. Winning here makes no client: that was done long ago. */
function standingOf({ values: { phase, status } }: DealRow, usual: DealPhase | undefined): Given<Deal> {
  const isOutcome = phase === "won" || phase === "lost";
  return isOutcome ? { phase: usual, status: phase } : { phase: phase ?? usual, status };
}

function targetFor(form: typeof dealForm, usualPhase: DealPhase): Target<DealFields> {
  return {
    form,
    needs: "deal.create",
    resources: [companies, contacts, clients, deals],
    rowsPerStep: Math.floor(limits.bulk / 3),
    prepare: async (book, rows) => {
      const [ownerOf, packagesOf] = await Promise.all([
        readOwners(book),
        readPackages(book),
        book.read(
          dealMatcher,
          rows.map(({ keys }) => ({ keys, values: {} })),
        ),
        book.read(companyMatcher, rows.map(companyOf)),
        book.read(
          contactMatcher,
          rows.flatMap((row) => contactsOf(book, row)),
        ),
        book.read(clientMatcher, rows.map(clientOf)),
      ]);
      return (row) => {
        const { values } = row;
        book.save(dealMatcher, row, "notes", (before) => {
          const personName = contactsOf(book, row)[0]?.values.name;
          const names = usualPhase === "lead" ? [personName, values.company_name] : [values.company_name, personName];
          const standing = standingOf(row, before ? undefined : usualPhase);
          if (values.lost_reason && (standing.status ?? before?.status) !== "lost")
            row.kept.push(`Lost reason: ${values.lost_reason}`);
          const client = clientOf(row);
          const isNewClient = client && !book.settings.is_own_export && !book.find(clientMatcher, client.keys);
          if (isNewClient) row.kept.push(`Client: ${values.client_name}`);
          return {
            ...pick(values, plainFields),
            ...standing,
            ...linkParties(book, row, before),
            name: values.name ?? before?.name ?? names.find(Boolean),
            client_id: isNewClient ? undefined : linkFor(book, clientMatcher, client, [row, before, "client"]),
            package_ids: packagesOf(row, before),
            owner_id: ownerOf(row, before),
            last_touched_at: before ? undefined : book.ctx.now,
          };
        });
      };
    },
  };
}

export const leadTarget = targetFor(leadForm, "lead");
export const dealTarget = targetFor(dealForm, "deal");
