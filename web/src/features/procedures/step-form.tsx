import { ArrowLeft } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Client } from "../../../../db/model/clients";
import { isReopenable, isSkippable, mayTake, procedureLimits, stepActions } from "../../../../db/model/procedure-kinds";
import type { RunStep } from "../../../../db/model/procedure-steps";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import { ActionButton } from "../../kit/action";
import type { Field } from "../../kit/fields";
import { Form, FormProblem, SubmitButton } from "../../kit/form/form";
import { Labelled } from "../../ui/labelled";
import { enter, moveOn, type ShownStep } from "./run-steps";
import { useStepForm } from "./use-step-form";

/** What the screen of a step is given. */
export interface StepProps {
  client: Client;
  steps: readonly RunStep[];
  step: ShownStep;
}

export function StepNotes({ step }: { step: ShownStep }): ReactElement {
  return (
    <Labelled label="Notes on this step">
      {(control) => (
        <textarea
          {...control}
          className="input field-sizing-content !min-h-14 max-h-60 py-[3px]"
          maxLength={procedureLimits.notesLength}
          value={step.notes}
          onChange={({ target }) => enter(step, { notes: target.value })}
        />
      )}
    </Labelled>
  );
}

export function BackButton({ steps, step }: Pick<StepProps, "steps" | "step">): ReactNode {
  const me = useMe();
  const previous = steps[step.number - 2];
  return (
    previous &&
    isReopenable(previous) &&
    mayTake(me, previous) && (
      <ActionButton icon={ArrowLeft} action={() => moveOn({ runId: step.runId, number: previous.number }, "reopen")}>
        Back
      </ActionButton>
    )
  );
}

/** A picker also keeps the name of what it picked, for show. */
function withoutNames(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([name]) => !/_names?$/.test(name)));
}

interface StepFormProps {
  of: StepProps;
  fields?: readonly Field[];
  initial?: Values;
  inputOf?: (values: Values) => Values;
  onFinished?: () => void;
  children?: ReactNode;
}

/** The form of the step that is due. It saves as it goes, and sending it does the step's work. */
export function StepForm({
  of: { client, steps, step },
  fields = [],
  initial = {},
  inputOf = (values) => values,
  onFinished,
  children,
}: StepFormProps): ReactElement {
  const form = useStepForm(step, fields, initial);
  const finish = (values: Values): Promise<unknown> =>
    moveOn(step, "finish", inputOf(withoutNames(values))).then(onFinished);
  return (
    <Form form={form} onSubmit={finish} className="flex flex-col gap-3">
      {children}
      <StepNotes step={step} />
      <footer className="flex flex-wrap items-center gap-2 pt-1">
        <FormProblem />
        <BackButton steps={steps} step={step} />
        <span className="grow" />
        {isSkippable(step, client.status) && (
          <ActionButton variant="quiet" action={() => moveOn(step, "skip")}>
            Skip step
          </ActionButton>
        )}
        <SubmitButton>{step.action ? stepActions[step.action].verb : "Finish step"}</SubmitButton>
      </footer>
    </Form>
  );
}
