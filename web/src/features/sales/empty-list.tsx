import { type LucideIcon, Upload } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import { may } from "../../../../db/model/permissions";
import { useMe } from "../../data/me";
import { buttonClass } from "../../ui/button";
import { EmptyState } from "../../ui/states";

interface EmptyListProps {
  icon: LucideIcon;
  title: string;
  text: string;
  importing: "leads" | "contacts" | "companies" | "deals";
  /** The button that adds one. */
  children: ReactNode;
}

export function EmptyList({ importing, children, ...words }: EmptyListProps): ReactElement {
  return (
    <EmptyState {...words}>
      {children}
      {may(useMe(), "import.run") && (
        <Link to={`/import?target=${importing}`} className={`${buttonClass()} px-2.5`}>
          <Upload />
          Import {importing}
        </Link>
      )}
    </EmptyState>
  );
}
