import type { ReactElement, ReactNode } from "react";

/** A titled part of a record's panel or page. */
export function Section({
  title,
  action,
  children,
}: {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <section aria-label={title} className="flex flex-col gap-1.5 border-t p-3">
      <header className="flex min-h-6 items-center justify-between pl-2">
        <h3 className="font-semibold">{title}</h3>
        {action}
      </header>
      {children}
    </section>
  );
}
