import { Compass, Lock } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { buttonClass } from "../ui/button";
import { EmptyState } from "../ui/states";

const wayBack = (
  <Link to="/dashboard" className={`${buttonClass("primary")} px-2.5`}>
    Go to the dashboard
  </Link>
);

export function NotFoundPage(): ReactElement {
  return (
    <main className="flex min-h-dvh">
      <title>Page not found · Revel</title>
      <EmptyState isPage icon={Compass} title="Page not found" text="There is no page at this address.">
        {wayBack}
      </EmptyState>
    </main>
  );
}

export function NoAccessPage(): ReactElement {
  return (
    <EmptyState
      isPage
      icon={Lock}
      title="No access"
      text="Your role does not include this page. An admin can change that."
    >
      {wayBack}
    </EmptyState>
  );
}
