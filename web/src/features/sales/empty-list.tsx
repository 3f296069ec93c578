import type { LucideIcon } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { ImportLink } from "../../kit/import-link";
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
      <ImportLink target={importing} />
    </EmptyState>
  );
}
