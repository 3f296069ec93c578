import type { ReactElement } from "react";
import { entities, entityNames } from "../../../db/model/entities";
import { can, permissionFor } from "../../../db/model/permissions";
import { capitalized } from "../../../db/model/words";
import { useMe } from "../data/me";
import { TrashList } from "../features/trash/trash-list";
import { Page } from "../kit/page";
import { useViewTabs } from "../kit/view-tabs";

export function TrashPage(): ReactElement {
  const me = useMe();
  const kinds = entityNames.filter((entity) => permissionFor("delete", entity) && can(me, "read", entity));
  const views = Object.fromEntries(kinds.map((entity) => [entity, { label: capitalized(entities[entity].plural) }]));
  const { view, tabs } = useViewTabs<string>({ all: { label: "All" }, ...views }, "all");
  return (
    <Page title="Trash">
      <div className="border-b px-3 py-1.5">{tabs}</div>
      <TrashList key={view} entity={kinds.find((entity) => entity === view)} />
    </Page>
  );
}
