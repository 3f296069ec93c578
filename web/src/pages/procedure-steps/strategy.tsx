import type { ReactElement, ReactNode } from "react";
import { useWatch } from "react-hook-form";
import type { ContentPlan } from "../../../../db/model/content-plans";
import { monthAt, nameOfMonth } from "../../../../db/model/retainer-months";
import { useMe, useToday } from "../../data/me";
import type { Values } from "../../data/pending";
import { useAllRecords } from "../../data/records";
import { valuesOf } from "../../data/writes";
import { GoalsEditor, goalRowsOf, typedGoals } from "../../features/clients/goals-editor";
import { useFillPreview } from "../../features/content-plans/fill-dialog";
import { FillPreview } from "../../features/content-plans/fill-preview";
import { planKind } from "../../features/content-plans/plan-fields";
import { daysText } from "../../features/content-plans/related-plans";
import { StepForm, type StepProps } from "../../features/procedures/step-form";
import { optionsOf, WithList } from "../../features/procedures/step-parts";
import { WithOutcome } from "../../features/procedures/with-outcome";
import { WhenLoaded } from "../../kit/action";
import { fieldsOf } from "../../kit/fields";
import { FormFields, FormInput } from "../../kit/form/controls";

function GoalsStep(of: StepProps): ReactElement {
  return (
    <StepForm of={of} initial={goalRowsOf(of.client)} inputOf={typedGoals}>
      <GoalsEditor />
    </StepForm>
  );
}

const planNames = ["name", "start_date", "end_date", "owner_id", "description"];

function PlanForm({ of, plans }: { of: StepProps; plans: ContentPlan[] }): ReactElement {
  const [me, { client, steps, step }] = [useMe(), of];
  const fields = fieldsOf(planKind, me, planNames);
  const { from, to } = monthAt(`${useToday().slice(0, 8)}01`, 1);
  const chosen = plans.find(({ id }) => id === step.entries.plan_id);
  const plan = chosen ?? {
    name: `${client.name} - ${nameOfMonth(from)}`,
    start_date: from,
    end_date: to,
    description: steps[step.number - 2]?.notes,
    owner_id: client.owner_id,
    owner_name: client.owner_name,
  };
  const inputOf = (values: Values): Values => ({ ...valuesOf(values, planNames), plan_id: chosen?.id });
  const options = Object.fromEntries(plans.map((one) => [one.id, `${daysText(one)}: ${one.name}`]));
  return (
    <StepForm
      of={of}
      fields={fields}
      initial={{ plan_id: "", ...valuesOf(plan, [...planNames, "owner_name"]) }}
      inputOf={inputOf}
    >
      {plans.length > 0 && (
        <FormInput
          name="plan_id"
          label="Plan"
          hint="A retainer makes each month's plan by itself. Choose that one, so that its posts count."
          options={{ "": "A new plan", ...options }}
        />
      )}
      <FormFields fields={fields} focusesFirst={false} />
    </StepForm>
  );
}

function PlanStep(of: StepProps): ReactElement {
  const plans = useAllRecords("content_plan", {
    client_id: of.client.id,
    overlaps_from: useToday(),
    sort: "start_date",
  });
  return (
    <WithList entity="content_plan" of={plans}>
      {(items) => <PlanForm of={of} plans={items} />}
    </WithList>
  );
}

function Slots({ plan }: { plan: ContentPlan }): ReactNode {
  const id: string = useWatch({ name: "template_id" }) ?? "";
  const preview = useFillPreview(id, { plan_id: plan.id }, Boolean(id));
  if (!id) return <p className="text-muted">There is no template. A manager can make one under Content Plans.</p>;
  return (
    <WhenLoaded query={preview} what="the slots">
      {(filled) => <FillPreview filled={filled} />}
    </WhenLoaded>
  );
}

function RhythmStep(of: StepProps): ReactElement {
  const templates = useAllRecords("plan_template");
  return (
    <WithOutcome of={of} action="content_plan" entity="content_plan">
      {(plan) => (
        <WithList entity="plan_template" of={templates}>
          {(items) => (
            <StepForm of={of} initial={{ template_id: items[0]?.id }}>
              <FormInput name="template_id" label="Template" options={optionsOf(items)} />
              <Slots plan={plan} />
            </StepForm>
          )}
        </WithList>
      )}
    </WithOutcome>
  );
}

export const strategyScreens = { goals: GoalsStep, content_plan: PlanStep, rhythm: RhythmStep };
