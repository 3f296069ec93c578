import { ExternalLink, Mail, Merge, Phone } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Navigate, useParams } from "react-router-dom";
import type { Company } from "../../../../db/model/companies";
import { entities } from "../../../../db/model/entities";
import type { Page } from "../../../../db/model/fields";
import type { Party } from "../../../../db/model/parties";
import type { Records } from "../../../../db/model/records";
import { useRecord } from "../../data/records";
import type { RecordKind } from "../../kit/fields";
import { Conversation } from "../../kit/record/conversation";
import { Properties, TextSection } from "../../kit/record/properties";
import { RecordPage } from "../../kit/record/record-page";
import { buttonClass, IconButton } from "../../ui/button";
import { DuplicateWarning, openMerge } from "./duplicates";
import { type PartyEntity, partyKinds } from "./party-fields";
import { hostOf, mailto, tel } from "./reach";
import { useAnswer } from "./sales-api";

interface PartyProps {
  entity: PartyEntity;
  record: Party;
}

function WaysToReach({ record }: { record: Party & Partial<Company> }): ReactElement {
  const { email, phone, website, social_links = [] } = record;
  const button = `${buttonClass()} max-w-full px-2.5`;
  return (
    <div className="flex flex-wrap gap-1.5 px-5 pb-3 empty:hidden">
      {email && (
        <a href={mailto(email)} className={button}>
          <Mail />
          Write
        </a>
      )}
      {phone && (
        <a href={tel(phone)} className={button}>
          <Phone />
          Call
        </a>
      )}
      {[...new Set([website ?? "", ...social_links])].filter(hostOf).map((address) => (
        <a key={address} href={address} target="_blank" rel="noreferrer" className={button}>
          <ExternalLink />
          <span className="truncate">{hostOf(address)}</span>
        </a>
      ))}
    </div>
  );
}

const address = ["street", "postcode", "city", "region", "country"];
const shown = {
  company: ["owner_id", "website", "industry", "email", "phone", ...address, "social_links", "tags"],
  contact: [
    "company_id",
    "job_title",
    "owner_id",
    "email",
    "phone",
    "other_emails",
    "other_phones",
    "website",
    ...address,
    "birthday",
    "tags",
  ],
};

export function PartyDetails({ entity, record }: PartyProps): ReactElement {
  const kind = partyKinds[entity];
  return (
    <>
      <DuplicateWarning key={record.id} entity={entity} of={record} className="mx-5 mb-3" />
      <WaysToReach record={record} />
      <Properties kind={kind} record={record} names={shown[entity]} />
      <TextSection kind={kind} record={record} name="description" />
      <TextSection kind={kind} record={record} name="notes" />
    </>
  );
}

export function MergeButton({ entity, record }: PartyProps): ReactElement {
  return <IconButton label="Merge with a duplicate" icon={Merge} onPress={() => openMerge(entity, record)} />;
}

interface PartyPageProps<Entity extends PartyEntity> {
  entity: Entity;
  actions?: (record: Records[Entity]) => ReactNode;
  /** What is related to it. */
  children: (record: Records[Entity]) => ReactNode;
}

export function PartyPage<Entity extends PartyEntity>({
  entity,
  actions,
  children,
}: PartyPageProps<Entity>): ReactElement {
  const { id = "" } = useParams();
  const { path, href } = entities[entity];
  const { data, error } = useRecord(entity, id);
  // An old link to a merged record leads on to the one that was kept.
  const trashed = useAnswer<Page<Party>>([entity], path, { id, deleted: "true" }, Boolean(error) && !data).data
    ?.items[0];
  if (!data && trashed?.id === id && trashed.merged_into_id)
    return <Navigate replace to={href(trashed.merged_into_id)} />;

  const kind = partyKinds[entity] as RecordKind<Entity>;
  return (
    <RecordPage
      kind={kind}
      actions={(record) => (
        <>
          {actions?.(record)}
          <MergeButton entity={entity} record={record} />
        </>
      )}
    >
      {(record) => (
        <div className="relative flex min-h-0 grow basis-0 max-lg:flex-col max-lg:overflow-y-auto">
          <section aria-label="Details" className="relative shrink-0 pt-3 lg:w-[26rem] lg:overflow-y-auto lg:border-r">
            <h2 className="sr-only">Details</h2>
            <PartyDetails entity={entity} record={record} />
          </section>
          <div className="relative min-w-0 pb-8 lg:grow lg:overflow-y-auto lg:*:first:border-t-0">
            {children(record)}
            <Conversation kind={kind} record={record} />
          </div>
        </div>
      )}
    </RecordPage>
  );
}
