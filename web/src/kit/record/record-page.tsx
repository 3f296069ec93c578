import type { ReactElement, ReactNode } from "react";
import { useNavigate, useParams } from "react-router-dom";
import { type EntityName, entities, listHrefOf } from "../../../../db/model/entities";
import type { Records } from "../../../../db/model/records";
import { capitalized } from "../../../../db/model/words";
import { useRecord } from "../../data/records";
import type { RecordKind } from "../fields/field";
import { Page } from "../page";
import { RecordTitle } from "./properties";
import { RecordMenu, RecordPlaceholder } from "./record-menu";

interface RecordPageProps<Entity extends EntityName> {
  kind: RecordKind<Entity>;
  actions?: (record: Records[Entity]) => ReactNode;
  /** Further items for the record's menu. */
  menu?: (record: Records[Entity]) => ReactNode;
  children: (record: Records[Entity]) => ReactNode;
}

/** The page of the record that the path's `:id` names. */
export function RecordPage<Entity extends EntityName>({
  kind,
  actions,
  menu,
  children,
}: RecordPageProps<Entity>): ReactElement {
  const loaded = useRecord(kind.entity, useParams().id ?? "");
  const navigate = useNavigate();
  const record = loaded.data;
  if (!record) return <RecordPlaceholder isPage entity={kind.entity} loaded={loaded} />;
  const { plural } = entities[kind.entity];
  const path = listHrefOf(kind.entity);
  return (
    <Page
      title={record.name}
      recordId={record.id}
      heading={<RecordTitle kind={kind} record={record} />}
      parent={{ label: capitalized(plural), to: path }}
      actions={
        <>
          {actions?.(record)}
          <RecordMenu
            entity={kind.entity}
            record={record}
            isPermanent={kind.isPermanent?.(record)}
            onDelete={() => navigate(path)}
          >
            {menu?.(record)}
          </RecordMenu>
        </>
      }
    >
      {children(record)}
    </Page>
  );
}
