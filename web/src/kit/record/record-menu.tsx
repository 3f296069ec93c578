import { Ellipsis, Link, SearchX, Trash } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { type EntityName, entities } from "../../../../db/model/entities";
import type { BaseRecord } from "../../../../db/model/fields";
import { can } from "../../../../db/model/permissions";
import { capitalized } from "../../../../db/model/words";
import { ApiError } from "../../data/http";
import { useMe } from "../../data/me";
import { failureText } from "../../data/messages";
import type { Loaded } from "../../data/records";
import { trashRecords } from "../../data/writes";
import { IconButton } from "../../ui/button";
import { copyText } from "../../ui/clipboard";
import { Menu, MenuItem } from "../../ui/menu";
import { EmptyState, ErrorState, Spinner } from "../../ui/states";

interface RecordMenuProps {
  entity: EntityName;
  record: BaseRecord;
  /** Leaves the place that shows the record, as it goes to the trash. */
  onDelete?: () => void;
  isPermanent?: boolean;
  /** Further items. */
  children?: ReactNode;
}

export function RecordMenu({ entity, record, onDelete, isPermanent, children }: RecordMenuProps): ReactElement {
  const { label, href } = entities[entity];
  const remove = (): void => {
    onDelete?.();
    void trashRecords(entity, [record.id]);
  };
  return (
    <Menu trigger={<IconButton label="More actions" icon={Ellipsis} />}>
      {children}
      <MenuItem icon={Link} onAction={() => copyText(location.origin + href(record.id), "Link copied")}>
        Copy link
      </MenuItem>
      {can(useMe(), "delete", entity, record) && !isPermanent && (
        <MenuItem icon={Trash} isDanger onAction={remove}>{`Delete ${label}`}</MenuItem>
      )}
    </Menu>
  );
}

/** Stands in for a record that has not come, or will not. */
export function RecordPlaceholder({
  entity,
  loaded,
  isPage,
}: {
  entity: EntityName;
  loaded: Loaded<unknown>;
  isPage?: boolean;
}): ReactElement {
  const { error, retry } = loaded;
  if (!error) return <Spinner />;
  if (!(error instanceof ApiError && error.status === 404))
    return <ErrorState isPage={isPage} title={failureText(entity, "load")} error={error} onRetry={retry} />;
  return (
    <EmptyState
      isPage={isPage}
      icon={SearchX}
      title={`${capitalized(entities[entity].label)} not found`}
      text="It may have been deleted, or you may not have access to it."
    />
  );
}
