import { ArrowDown, ArrowUp, Plus, Trash } from "lucide-react";
import type { ReactElement } from "react";
import { useFieldArray } from "react-hook-form";
import { procedureLimits, stepActions } from "../../../../db/model/procedure-kinds";
import type { Procedure, ProcedureStep } from "../../../../db/model/procedures";
import type { Values } from "../../data/pending";
import { changedValues, saveEdits } from "../../kit/editing/save";
import { FormInput } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { Button, IconButton } from "../../ui/button";
import { Tag } from "../../ui/marks";
import { procedureKind } from "./procedure-fields";
import { StepMark } from "./step-rail";

type TypedStep = Omit<ProcedureStep, "checklist"> & { checklist: string };

const blank: TypedStep = { title: "", guidance: "", checklist: "", action: null };

function StepsEditor(): ReactElement {
  const { fields: steps, append, insert, remove, swap } = useFieldArray<{ steps: TypedStep[] }>({ name: "steps" });
  // Steps that do work keep their order among themselves.
  const maySwap = (upper: number): boolean => {
    const [first, second] = [steps[upper], steps[upper + 1]];
    return Boolean(first && second && !(first.action && second.action));
  };
  const isFull = steps.length >= procedureLimits.steps;
  return (
    <>
      <ol>
        {steps.map(({ id, action }, index) => {
          const step = `step ${index + 1}`;
          return (
            <li key={id} className="grid gap-2 border-t py-3 md:grid-cols-2">
              <div className="flex flex-wrap items-center gap-x-2 gap-y-1 md:col-span-2">
                <StepMark>{index + 1}</StepMark>
                <FormInput
                  name={`steps.${index}.title`}
                  label={`Title of ${step}`}
                  hidesLabel
                  placeholder="What to do"
                  className="grow basis-56 font-medium"
                />
                {action && <Tag>Does: {stepActions[action].verb.toLowerCase()}</Tag>}
                <span className="ml-auto flex">
                  <IconButton
                    label={`Move ${step} up`}
                    icon={ArrowUp}
                    isDisabled={!maySwap(index - 1)}
                    onPress={() => swap(index - 1, index)}
                  />
                  <IconButton
                    label={`Move ${step} down`}
                    icon={ArrowDown}
                    isDisabled={!maySwap(index)}
                    onPress={() => swap(index, index + 1)}
                  />
                  <IconButton
                    label={`Add a step before ${step}`}
                    icon={Plus}
                    isDisabled={isFull}
                    onPress={() => insert(index, blank)}
                  />
                  <IconButton
                    label={`Remove ${step}`}
                    icon={Trash}
                    isDisabled={Boolean(action)}
                    onPress={() => remove(index)}
                  />
                </span>
              </div>
              <FormInput
                name={`steps.${index}.guidance`}
                label={`Guidance for ${step}`}
                isMultiline
                placeholder="How to do it well"
              />
              <FormInput
                name={`steps.${index}.checklist`}
                label={`Checklist of ${step}`}
                isMultiline
                placeholder="Things to tick off, one a line"
              />
            </li>
          );
        })}
      </ol>
      <Button icon={Plus} className="self-start" isDisabled={isFull} onPress={() => append(blank)}>
        Add step
      </Button>
    </>
  );
}

export default function ProcedureDialog({ procedure }: { procedure: Procedure }): ReactElement {
  const form = useFieldForm([], {
    description: procedure.description,
    steps: procedure.steps.map((step) => ({ ...step, checklist: step.checklist.join("\n") })),
  });
  const save = async ({ description, steps: typed }: Values): Promise<void> => {
    const steps = (typed as TypedStep[]).map((step) => ({
      ...step,
      checklist: step.checklist.split("\n").filter((check) => check.trim()),
    }));
    const values = changedValues(procedure, { description, steps });
    if (Object.keys(values).length) await saveEdits(procedureKind, [{ record: procedure, values }]);
  };
  return (
    <FormDialog title={`Edit ${procedure.name}`} width="wide" submitLabel="Save steps" form={form} onSubmit={save}>
      <FormInput name="description" label="Description" isMultiline rows={1} />
      <p className="text-muted">
        Steps that do work can be reworded, but stay in their order. The others are yours to add, move and remove. Runs
        that have started keep their steps.
      </p>
      <StepsEditor />
    </FormDialog>
  );
}
