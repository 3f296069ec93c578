import { Merge, TriangleAlert } from "lucide-react";
import { lazy, type ReactElement, type ReactNode } from "react";
import { Link } from "react-router-dom";
import { entities, fieldOf } from "../../../../db/model/entities";
import type { Party } from "../../../../db/model/parties";
import type { Params } from "../../data/http";
import { Button } from "../../ui/button";
import { closeAllDialogs, openDialog } from "../../ui/dialog";
import { useDebounced } from "../../ui/hooks";
import { contextOf, type PartyEntity } from "./party-fields";
import { useAnswer } from "./sales-api";

const MergeDialog = lazy(() => import("./merge-dialog"));

export function openMerge(entity: PartyEntity, record: Party, other?: Party): void {
  void openDialog(<MergeDialog entity={entity} record={record} other={other} />);
}

const compared = { company: ["name", "website"], contact: ["name", "email", "company_id"] };

interface WarningProps {
  entity: PartyEntity;
  /** A stored record, or what has been typed for a new one. */
  of: Party | Params;
  className?: string;
}

export function DuplicateWarning({ entity, of, className = "" }: WarningProps): ReactNode {
  const { label, plural, path, href } = entities[entity];
  const stored = of.id ? (of as Party) : undefined;
  const given = compared[entity].map((field) => [field, fieldOf(of, field) || undefined]);
  const asked = useDebounced(JSON.stringify(Object.fromEntries(given)), 250);
  const params = { ...JSON.parse(asked), except_id: stored?.id };
  const found = useAnswer<{ items: Party[] }>([entity], `${path}/duplicates`, params, asked !== "{}").data?.items ?? [];

  const line = (other: Party): ReactElement => (
    <li key={other.id} className="flex min-h-control items-center gap-2">
      <Link to={href(other.id)} onClick={closeAllDialogs} className="link truncate">
        {other.name}
      </Link>
      <span className="min-w-0 grow basis-0 truncate text-muted text-xs">{contextOf(other)}</span>
      {stored && (
        <Button icon={Merge} onPress={() => openMerge(entity, stored, other)}>
          Merge…
        </Button>
      )}
    </li>
  );
  return (
    found.length > 0 && (
      <div role="status" className={`rounded-md border bg-subtle px-3 py-2 ${className}`}>
        <p className="flex items-center gap-1.5 font-medium text-warning">
          <TriangleAlert />
          {stored
            ? `This may be the same as ${found.length > 1 ? `other ${plural}` : `another ${label}`}`
            : `You may have this ${label} already`}
        </p>
        <ul>{found.map(line)}</ul>
      </div>
    )
  );
}
