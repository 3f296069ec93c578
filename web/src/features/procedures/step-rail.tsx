import clsx from "clsx";
import { Check, Minus } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import type { RunStep } from "../../../../db/model/procedure-steps";

const looks = {
  done: "border-transparent bg-accent-soft text-accent",
  due: "border-transparent bg-accent text-on-accent",
  later: "border-edge text-muted",
};

export function StepMark({
  look = "later",
  children,
}: {
  look?: keyof typeof looks;
  children: ReactNode;
}): ReactElement {
  return (
    <span
      className={clsx("grid size-5 shrink-0 place-items-center rounded-full border font-medium text-xs", looks[look])}
    >
      {children}
    </span>
  );
}

function markOf({ number, finished_at, is_skipped }: RunStep, isDue: boolean): ReactElement {
  if (!finished_at) return <StepMark look={isDue ? "due" : "later"}>{number}</StepMark>;
  const [Icon, label] = is_skipped ? [Minus, "Skipped"] : [Check, "Finished"];
  return (
    <StepMark look={is_skipped ? "later" : "done"}>
      <Icon role="img" aria-label={label} className="size-3" />
    </StepMark>
  );
}

/** The address names a step only while one looks at another than the one that is due, so the page follows the run. */
export function StepRail({ steps, shown }: { steps: readonly RunStep[]; shown: RunStep | undefined }): ReactElement {
  const due = steps.find(({ finished_at }) => !finished_at);
  const linkClass = (isShown: boolean): string =>
    clsx(
      "flex min-h-control items-center justify-center gap-2 rounded-md px-2 py-1.5 hover:bg-hover lg:justify-start",
      isShown && "bg-hover font-medium",
    );
  return (
    <nav aria-label="Steps" className="p-3 max-lg:py-1.5">
      <ol className="flex gap-0.5 max-lg:flex-wrap lg:flex-col">
        {steps.map((step) => (
          <li key={step.number}>
            <Link
              to={{ search: step === due ? "" : `step=${step.number}` }}
              aria-current={step === shown ? "step" : undefined}
              className={linkClass(step === shown)}
            >
              {markOf(step, step === due)}
              <span className="min-w-0 wrap-anywhere max-lg:sr-only">{step.title}</span>
            </Link>
          </li>
        ))}
        {!due && (
          <li>
            <Link to={{ search: "" }} aria-current={shown ? undefined : "step"} className={linkClass(!shown)}>
              <span className="lg:pl-7">Summary</span>
            </Link>
          </li>
        )}
      </ol>
    </nav>
  );
}
