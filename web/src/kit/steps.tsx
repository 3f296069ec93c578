import { CircleCheck, CircleDashed } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { may, type Permission } from "../../../db/model/permissions";
import { useMe } from "../data/me";

export interface Step {
  title: string;
  text: string;
  to: string;
  needs: Permission;
  isDone: boolean | undefined;
  /** Not everyone takes it, so it does not keep the list on the page. */
  isOptional?: boolean;
}

/** The steps that the person may take, until all of them are done. */
export function Steps({ steps: all, children }: { steps: Step[]; children?: ReactNode }): ReactNode {
  const me = useMe();
  const steps = all.filter(({ needs }) => may(me, needs));
  if (steps.some(({ isDone }) => isDone === undefined) || steps.every(({ isDone, isOptional }) => isDone || isOptional))
    return null;
  return (
    <section aria-label="First steps" className="flex shrink-0 flex-col gap-3 border-b p-4">
      <h2 className="font-semibold text-section">First steps</h2>
      <ol className="grid gap-2 sm:grid-cols-2 xl:auto-cols-fr xl:grid-flow-col xl:grid-cols-none">
        {steps.map(({ title, text, to, isDone }) => (
          <li key={title}>
            <Link to={to} className="flex h-full gap-2 rounded-lg border p-3 hover:border-edge">
              {isDone ? (
                <CircleCheck role="img" aria-label="Done" className="mt-0.5 text-success" />
              ) : (
                <CircleDashed className="mt-0.5 text-accent" />
              )}
              <span>
                <span className={isDone ? "block text-muted line-through" : "block font-medium"}>{title}</span>
                <span className="mt-0.5 block text-muted text-xs">{text}</span>
              </span>
            </Link>
          </li>
        ))}
      </ol>
      {children}
    </section>
  );
}
