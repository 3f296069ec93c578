import type { Company } from "../../../db/model/companies";
import type { Contact } from "../../../db/model/contacts";
import { contactNameKey } from "../../../db/model/duplicate-keys";
import type { StepInputs } from "../../../db/model/procedure-steps";
import { clients } from "../../clients/clients";
import type { RecordChange } from "../../lib/changes";
import type { Ctx } from "../../lib/context";
import { draftEdit, draftNew } from "../../lib/drafts";
import { linkGuards } from "../../lib/links";
import { load, lookUp, only } from "../../lib/load";
import { invalid } from "../../lib/problems";
import { companies } from "../../sales/companies";
import { contacts } from "../../sales/contacts";
import { findCompaniesLike, findContactsLike } from "../../sales/find-parties";
import { withRecords } from "../../sales/parties";
import { outcomeOf, type Work } from "./step-work";

type People = StepInputs["contacts"]["contacts"];

function refuseRepeats(people: People): void {
  const emails = people.map(({ email }) => email);
  const place = emails.findIndex((email, index) => email && emails.indexOf(email) < index);
  if (place >= 0) throw invalid({ [`contacts.${place}.email`]: "Another contact here has this address." });
}

/** Where both have an address, it decides. */
function isSamePerson(known: Contact, { name, email }: People[number]): boolean {
  if (known.deleted_at) return false;
  if (email && known.email) return [known.email, ...known.other_emails].includes(email);
  return contactNameKey(known.name) === contactNameKey(name);
}

/** Contacts belong to a client through its company. A company or person that is known already is not made again. */
export async function addClientContacts(ctx: Ctx, clientId: string, people: People): Promise<Work> {
  refuseRepeats(people);
  const client = await load(ctx, clients, clientId);
  const { name, website } = client;
  const [own, main, alike] = await Promise.all([
    lookUp(ctx, companies, client.company_id ? [client.company_id] : []),
    lookUp(ctx, contacts, client.contact_id ? [client.contact_id] : []),
    findCompaniesLike(ctx, { name, website: website ?? undefined }),
  ]);
  const known = [...own.values(), ...alike].find(({ deleted_at }) => !deleted_at);
  const newCompany = known ? [] : [draftNew<Company>(ctx, companies, { name, website })];
  const company = known ?? only(newCompany).after;
  const targets = withRecords(new Map(), { company });
  const company_id = company.id;

  const saved = await Promise.all(
    people.map(async (person): Promise<{ contact: Contact; records: RecordChange[] }> => {
      const similar = await findContactsLike(ctx, { name: person.name, email: person.email ?? undefined, company_id });
      const found = [...main.values(), ...similar].find((known) => isSamePerson(known, person));
      if (!found) {
        const made = draftNew(ctx, contacts, { ...person, company_id }, targets);
        return { contact: made.after, records: [made] };
      }
      const blanks = Object.entries({ ...person, company_id }).filter(([field]) => !found[field as keyof Contact]);
      return { contact: found, records: draftEdit(ctx, contacts, found, Object.fromEntries(blanks), { targets }) };
    }),
  );
  const { contact } = only(saved);
  const distinct = [...new Map(saved.map((one) => [one.contact.id, one])).values()];
  const linked = draftEdit(
    ctx,
    clients,
    client,
    { company_id, contact_id: contact.id },
    { targets: withRecords(targets, { contact }) },
  );
  return {
    effects: {
      records: [...newCompany, ...distinct.flatMap(({ records }) => records), ...linked],
      guards: linkGuards(known ? targets.values() : []),
    },
    outcomes: [...distinct.map((one) => outcomeOf("contact", one.contact)), outcomeOf("company", company)],
  };
}
