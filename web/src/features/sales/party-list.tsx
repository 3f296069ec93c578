import { Building2, Contact } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { entities } from "../../../../db/model/entities";
import type { Records } from "../../../../db/model/records";
import { capitalized } from "../../../../db/model/words";
import { useCollection } from "../../kit/collection/use-collection";
import { DisplayMenu, ViewBar } from "../../kit/collection/view-bar";
import type { RecordKind } from "../../kit/fields";
import { CreateButton } from "../../kit/form/open-create";
import { Page } from "../../kit/page";
import { Peek } from "../../kit/record/peek";
import { Table } from "../../kit/table/table";
import { EmptyList } from "./empty-list";
import { openNewParty } from "./new-records";
import { DuplicateMark, type PartyEntity, partyKinds } from "./party-fields";
import { MergeButton, PartyDetails } from "./party-views";

const lists = {
  company: {
    columns: ["name", "website", "industry", "city", "owner_id", "tags"],
    bulk: ["owner_id"],
    empty: {
      icon: Building2,
      importing: "companies",
      text: "A new lead makes its company by itself. You can also add one here.",
    },
  },
  contact: {
    columns: ["name", "company_id", "job_title", "email", "phone", "owner_id"],
    bulk: ["company_id", "owner_id"],
    empty: {
      icon: Contact,
      importing: "contacts",
      text: "A new lead makes its contact by itself. You can also add one here.",
    },
  },
} as const;

interface PartyListProps<Entity extends PartyEntity> {
  entity: Entity;
  /** What the panel shows of one, below its details. */
  children: (record: Records[Entity]) => ReactNode;
}

export function PartyList<Entity extends PartyEntity>({ entity, children }: PartyListProps<Entity>): ReactElement {
  const kind = partyKinds[entity] as RecordKind<Entity>;
  const parties = useCollection(kind, { defaults: { sort: "name" } });
  const { columns, bulk, empty } = lists[entity];
  const { plural } = entities[entity];
  const add = (): void => openNewParty(entity);
  return (
    <Page title={capitalized(plural)} actions={<CreateButton entity={entity} onPress={add} />}>
      <ViewBar of={parties}>
        <DisplayMenu of={parties} />
      </ViewBar>
      <Table
        of={parties}
        columns={columns}
        bulk={bulk}
        Trailing={DuplicateMark}
        empty={
          <EmptyList title={`No ${plural} yet`} {...empty}>
            <CreateButton entity={entity} label={`Add a ${entity}`} isMain={false} onPress={add} />
          </EmptyList>
        }
      />
      <Peek kind={kind} actions={(record) => <MergeButton entity={entity} record={record} />}>
        {(record) => (
          <>
            <PartyDetails entity={entity} record={record} />
            {children(record)}
          </>
        )}
      </Peek>
    </Page>
  );
}
