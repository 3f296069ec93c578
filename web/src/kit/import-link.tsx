import { Upload } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import type { EntityName } from "../../../db/model/entities";
import { type ImportTarget, importTargets } from "../../../db/model/import/vocabulary";
import { may } from "../../../db/model/permissions";
import { withParams } from "../data/http";
import { useMe } from "../data/me";
import { buttonClass } from "../ui/button";
import type { Collection } from "./collection/use-collection";

interface ImportLinkProps {
  target: ImportTarget;
  /** Where tasks go. */
  projectId?: string;
  /** For a view bar, rather than an empty list. */
  isQuiet?: boolean;
}

/** Shows only to those who may import. */
export function ImportLink({ target, projectId, isQuiet }: ImportLinkProps): ReactNode {
  return (
    may(useMe(), "import.run") && (
      <Link
        to={withParams("/import", { target, project_id: projectId })}
        className={isQuiet ? `${buttonClass("quiet")} px-2.5 max-md:hidden` : `${buttonClass()} px-2.5`}
      >
        <Upload />
        {isQuiet ? "Import" : `Import ${importTargets[target].toLowerCase()}`}
      </Link>
    )
  );
}

const targets: Partial<Record<EntityName, ImportTarget>> = {
  contact: "contacts",
  company: "companies",
  deal: "deals",
  client: "clients",
  task: "tasks",
  post: "posts",
  invoice: "invoices",
  payment: "payments",
  subscription: "subscriptions",
};

export function ImportInto({ of: { kind, params } }: { of: Collection }): ReactNode {
  const target = params.phase === "lead" ? "leads" : targets[kind.entity];
  // A filter can also name several projects, or none.
  const projectId = target === "tasks" ? params.project_id?.match(/^[\da-f-]{36}$/)?.[0] : undefined;
  return target && <ImportLink target={target} projectId={projectId} isQuiet />;
}
