// The short lists that tie companies, contacts, deals and clients to each other.
import { Building, Mail, Phone } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import type { Client } from "../../../../db/model/clients";
import type { Company } from "../../../../db/model/companies";
import type { Contact } from "../../../../db/model/contacts";
import type { Deal } from "../../../../db/model/deals";
import { type EntityName, entities } from "../../../../db/model/entities";
import { can } from "../../../../db/model/permissions";
import type { Records } from "../../../../db/model/records";
import { clientStatuses, dealPhases, dealStatuses } from "../../../../db/model/vocabulary";
import { none, useGroups } from "../../data/groups";
import type { Params } from "../../data/http";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { ShortList } from "../../kit/collection/short-list";
import { ChoiceMark } from "../../kit/fields/marks";
import { CreateButton } from "../../kit/form/open-create";
import { Section } from "../../kit/record/section";
import { Button, buttonClass } from "../../ui/button";
import { formatAmount } from "../../ui/format";
import { Avatar } from "../../ui/marks";
import { openNewLead, openNewParty } from "./new-records";
import { CompanyLogo } from "./party-fields";
import { mailto, tel } from "./reach";

interface LineProps {
  to: string;
  mark: ReactNode;
  name: string;
  detail?: string | null;
  children?: ReactNode;
}

function Line({ to, mark, name, detail, children }: LineProps): ReactElement {
  return (
    <li className="flex items-center gap-1 rounded-md hover:bg-hover">
      <Link to={to} className="flex h-control min-w-0 grow items-center gap-2 rounded-md px-2">
        {mark}
        <span className="truncate">{name}</span>
        <span className="min-w-0 grow basis-0 truncate text-muted text-xs">{detail}</span>
      </Link>
      {children}
    </li>
  );
}

function contactLine({ id, name, job_title, email, phone }: Contact): ReactElement {
  const button = `${buttonClass("quiet")} w-control`;
  return (
    <Line key={id} to={entities.contact.href(id)} mark={<Avatar name={name} />} name={name} detail={job_title ?? email}>
      {email && (
        <a href={mailto(email)} aria-label={`Write to ${name}`} title={email} className={button}>
          <Mail />
        </a>
      )}
      {phone && (
        <a href={tel(phone)} aria-label={`Call ${name}`} title={phone} className={button}>
          <Phone />
        </a>
      )}
    </Line>
  );
}

function companyLine(company: Company): ReactElement {
  const { id, name, domain } = company;
  return (
    <Line
      key={id}
      to={entities.company.href(id)}
      mark={<CompanyLogo company={company} />}
      name={name}
      detail={domain}
    />
  );
}

function clientLine({ id, name, status }: Client): ReactElement {
  return (
    <Line
      key={id}
      to={entities.client.href(id)}
      mark={<Building className="text-muted" />}
      name={name}
      detail={`Client · ${clientStatuses[status]}`}
    />
  );
}

function dealLine({ id, name, status, phase, value, currency }: Deal): ReactElement {
  const detail = status === "open" ? dealPhases[phase] : dealStatuses[status];
  return (
    <Line key={id} to={entities.deal.href(id)} mark={<ChoiceMark value={status} />} name={name} detail={detail}>
      {value !== null && <span className="pr-2 tabular-nums">{formatAmount(value, currency)}</span>}
    </Line>
  );
}

const lineOf = { company: companyLine, contact: contactLine, client: clientLine, deal: dealLine };

function Related<Entity extends EntityName & keyof typeof lineOf>({
  entity,
  params,
  empty,
}: {
  entity: Entity;
  params: Params;
  empty?: string;
}): ReactElement {
  const grouped = useGroups<Records[Entity]>(entity, params);
  const [group] = grouped.data ?? [];
  const line = lineOf[entity] as (record: Records[Entity]) => ReactElement;
  return (
    <>
      <ShortList of={{ ...grouped, data: group?.items }}>{(items) => items.map(line)}</ShortList>
      {empty && group?.count === 0 && <p className="pl-2 text-muted">{empty}</p>}
      {group?.hasMore && (
        <Button variant="quiet" className="self-start" onPress={() => grouped.loadMore(none)}>
          Show more
        </Button>
      )}
    </>
  );
}

function RelatedDeals({ params, inherited }: { params: Params; inherited: Values }): ReactElement {
  const add = <CreateButton entity="deal" label="Add lead" isMain={false} onPress={() => openNewLead(inherited)} />;
  return (
    <Section title="Deals" action={add}>
      <Related entity="deal" params={params} empty="No deals yet." />
    </Section>
  );
}

function AddContact({ company_id, company_name }: Values): ReactElement {
  return (
    <CreateButton
      entity="contact"
      label="Add contact"
      isMain={false}
      onPress={() => openNewParty("contact", { company_id, company_name })}
    />
  );
}

export function RelatedToCompany({ company: { id, name } }: { company: Company }): ReactElement {
  const inherited = { company_id: id, company_name: name };
  return (
    <>
      <Section title="Contacts" action={<AddContact {...inherited} />}>
        <Related entity="contact" params={{ company_id: id, sort: "name" }} empty="Nobody is known here yet." />
      </Section>
      <RelatedDeals params={{ company_id: id }} inherited={inherited} />
      <Section title="Clients">
        <Related
          entity="client"
          params={{ company_id: id, sort: "name" }}
          empty="It becomes a client when a deal is won."
        />
      </Section>
    </>
  );
}

export function RelatedToContact({ contact }: { contact: Contact }): ReactElement {
  const { id, name, email, phone, company_id, company_name } = contact;
  return (
    <>
      <Section title="Company and clients">
        <div>
          {company_id && <Related entity="company" params={{ id: company_id }} />}
          <Related
            entity="client"
            params={company_id ? { company_id } : { contact_id: id }}
            empty={company_id ? undefined : "None yet."}
          />
        </div>
      </Section>
      <RelatedDeals
        params={{ any_contact_id: id }}
        inherited={{ contact_id: id, contact_name: name, email, phone, company_id, company_name }}
      />
    </>
  );
}

export function PartiesOfDeal({ deal }: { deal: Deal }): ReactNode {
  const { company_id, client_id } = deal;
  const contactIds = [deal.contact_id ?? [], deal.other_contact_ids].flat().join(",");
  return (
    (contactIds || company_id || client_id) && (
      <Section title="Who it is with">
        <div>
          {contactIds && <Related entity="contact" params={{ id: contactIds, sort: "name" }} />}
          {company_id && <Related entity="company" params={{ id: company_id }} />}
          {client_id && <Related entity="client" params={{ id: client_id }} />}
        </div>
      </Section>
    )
  );
}

export function PartiesOfClient({ client: { company_id, company_name, contact_id } }: { client: Client }): ReactNode {
  const contacts = company_id ? { company_id, sort: "name" } : contact_id && { id: contact_id };
  return (
    contacts && (
      <Section title="Company and contacts" action={company_id && <AddContact {...{ company_id, company_name }} />}>
        <div>
          {company_id && <Related entity="company" params={{ id: company_id }} />}
          <Related entity="contact" params={contacts} />
        </div>
      </Section>
    )
  );
}

export function DealsOfClient({ client }: { client: Client }): ReactNode {
  const { id, name, company_id, company_name, contact_id, contact_name } = client;
  if (!can(useMe(), "read", "deal")) return null;
  const party =
    company_id || contact_id ? { company_id, company_name, contact_id, contact_name } : { company_name: name };
  return <RelatedDeals params={{ client_id: id }} inherited={{ ...party, client_id: id, source: "Existing client" }} />;
}
