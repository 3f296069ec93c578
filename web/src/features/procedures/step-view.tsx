import { RotateCcw } from "lucide-react";
import { type ComponentType, type ReactElement, useEffect, useRef } from "react";
import type { Client } from "../../../../db/model/clients";
import { isReopenable, mayTake, type StepAction } from "../../../../db/model/procedure-kinds";
import type { RunStep } from "../../../../db/model/procedure-steps";
import { useMe } from "../../data/me";
import { ActionButton } from "../../kit/action";
import { useUrlParams } from "../../kit/url-state";
import { TimeAgo } from "../../ui/time-ago";
import { Outcomes } from "./outcomes";
import { enter, moveOn, type ShownStep, useShownStep } from "./run-steps";
import { BackButton, StepNotes, type StepProps } from "./step-form";

/** Steps work on records of many features, so the page brings their screens. `plain` is for those without an action. */
export type StepScreens = Readonly<Record<StepAction | "plain", ComponentType<StepProps>>>;

function Checks({ step }: { step: ShownStep }): ReactElement {
  return (
    <ul aria-label="To check" className="empty:hidden">
      {step.checklist.map((check, place) => (
        <li key={check}>
          <label className="flex min-h-control items-center gap-2 wrap-anywhere">
            <input
              type="checkbox"
              className="size-3.5 shrink-0"
              checked={step.checked.includes(place)}
              onChange={({ target }) => enter(step, { checks: { [place]: target.checked } })}
            />
            {check}
          </label>
        </li>
      ))}
    </ul>
  );
}

function Finished({ steps, step }: StepProps): ReactElement {
  const [me, [, setUrl]] = [useMe(), useUrlParams()];
  const isLast = !steps[step.number]?.finished_at;
  const reopen = (): Promise<void> => moveOn(step, "reopen").then(() => setUrl({ step: undefined }));
  return (
    <>
      <Outcomes outcomes={step.outcomes} />
      <StepNotes step={step} />
      <footer className="flex items-center justify-between gap-2 text-muted">
        <p>
          {step.is_skipped ? "Skipped" : "Finished"} by {step.finished_by_name},{" "}
          <TimeAgo moment={step.finished_at ?? ""} />
        </p>
        {isLast && isReopenable(step) && mayTake(me, step) && (
          <ActionButton icon={RotateCcw} className="text-ink" action={reopen}>
            Reopen step
          </ActionButton>
        )}
      </footer>
    </>
  );
}

function Work({ screens, ...props }: StepProps & { screens: StepScreens }): ReactElement {
  const { steps, step } = props;
  const me = useMe();
  const due = steps.find(({ finished_at }) => !finished_at);
  if (step.finished_at) return <Finished {...props} />;
  if (step.number === due?.number && mayTake(me, step)) {
    const Screen = screens[step.action ?? "plain"];
    return <Screen {...props} />;
  }
  const isDue = step.number === due?.number;
  return (
    <>
      <p className="rounded-lg bg-subtle p-3">
        {isDue
          ? `This step needs ${step.action === "onboard" ? "a manager" : "someone with access to all clients"}. Make them the run's owner, and they are told.`
          : `The run is not here yet. “${due?.title}” comes first.`}
      </p>
      <StepNotes step={step} />
      <footer>{isDue && <BackButton steps={steps} step={step} />}</footer>
    </>
  );
}

interface StepViewProps {
  runId: string;
  client: Client;
  steps: readonly RunStep[];
  step: RunStep;
  screens: StepScreens;
}

export function StepView({ runId, step: stored, ...props }: StepViewProps): ReactElement {
  const step = useShownStep(runId, stored);
  const heading = useRef<HTMLHeadingElement>(null);
  // The button that led here is gone, and took the focus along.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus();
  }, []);
  const { saving } = step;
  return (
    <section aria-label="Step" className="flex flex-col gap-3">
      <header className="flex flex-col gap-1">
        <p className="flex justify-between gap-3 text-muted text-xs">
          <span className="shrink-0">
            Step {step.number} of {props.steps.length}
          </span>
          {saving?.failure ? (
            <span role="alert" className="text-danger">
              Not saved. {saving.failure}
            </span>
          ) : (
            <span>{saving ? "Saving…" : "Progress is saved"}</span>
          )}
        </p>
        <h2 ref={heading} tabIndex={-1} className="scroll-mt-40 font-semibold text-title outline-none wrap-anywhere">
          {step.title}
        </h2>
        <p className="max-w-[70ch] whitespace-pre-line text-muted wrap-anywhere">{step.guidance}</p>
      </header>
      <Checks step={step} />
      <Work {...props} step={step} />
    </section>
  );
}
