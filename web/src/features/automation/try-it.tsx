import { ChevronDown, CircleCheck, CircleX, FlaskConical } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import type { RuleDefinition } from "../../../../db/model/automation/rules";
import type { Trial } from "../../../../db/model/automation/runs";
import { ruleSubjects, triggers } from "../../../../db/model/automation/triggers";
import { entities } from "../../../../db/model/entities";
import { can } from "../../../../db/model/permissions";
import { isSame } from "../../../../db/model/values";
import { ApiError, messageOf, request } from "../../data/http";
import { useMe } from "../../data/me";
import { PickerButton } from "../../kit/fields/picker-button";
import { RecordOptions } from "../../kit/fields/relation";
import { Section } from "../../kit/record/section";
import { Button } from "../../ui/button";
import type { Option } from "../../ui/option-list";
import { conditionWords } from "./rule-words";
import { Sentence } from "./sentence";

function Outcome({ isGood, said, children }: { isGood: boolean; said: string; children: ReactNode }): ReactElement {
  const Icon = isGood ? CircleCheck : CircleX;
  return (
    <li className="flex gap-2">
      <Icon
        role="img"
        aria-label={said}
        aria-hidden={false}
        className={`mt-0.5 ${isGood ? "text-success" : "text-danger"}`}
      />
      <div className="min-w-0 whitespace-pre-line wrap-anywhere">{children}</div>
    </li>
  );
}

function Result({ rule, trial }: { rule: RuleDefinition; trial: Trial }): ReactElement {
  const fails = trial.steps.some((step) => step.fails);
  const verdict = `The rule would ${fails ? "fail" : "act"}${triggers[rule.trigger].needs ? " when its time comes" : ""}.`;
  return (
    <>
      <p className="font-semibold">{trial.matches ? verdict : "The rule would not act: a condition does not hold."}</p>
      <ul aria-label="Conditions" className="flex flex-col gap-1.5 empty:hidden">
        {rule.conditions.map((condition, index) => {
          const { holds = false, actual = "" } = trial.conditions[index] ?? {};
          return (
            <Outcome key={index} isGood={holds} said={holds ? "Holds" : "Does not hold"}>
              <Sentence pieces={conditionWords(rule.trigger, condition)} />
              <p className="text-muted text-xs">
                {condition.operator === "changed" ? "Taken to be so for this trial" : `Its value: ${actual}`}
              </p>
            </Outcome>
          );
        })}
      </ul>
      {!trial.matches && <p className="text-muted">If they all held:</p>}
      <ol aria-label="Steps" className="flex flex-col gap-1.5">
        {trial.steps.map((step, index) => (
          <Outcome key={index} isGood={!step.fails} said={step.fails ? "Would fail" : "Would be done"}>
            {step.summary}
          </Outcome>
        ))}
      </ol>
    </>
  );
}

interface TryItProps {
  rule: RuleDefinition;
  /** Shows in the builder why the rule cannot be tried. */
  onFaults?: (error: ApiError) => void;
}

function Trying({ rule, onFaults }: TryItProps): ReactElement {
  const { subject } = triggers[rule.trigger];
  const { entity, label = "" } = subject ? ruleSubjects[subject] : {};
  const [record, setRecord] = useState<Option>();
  const [last, setLast] = useState<{ rule: RuleDefinition; trial?: Trial; problem?: string }>();
  const [isPending, setPending] = useState(false);
  const { name, ...parts } = rule;

  const tryOn = async (chosen: Option | undefined): Promise<void> => {
    setRecord(chosen);
    setLast(undefined);
    setPending(true);
    try {
      const body = { rule: { ...parts, name: name || undefined }, record_id: chosen?.id };
      setLast({ rule, trial: await request<Trial>("POST", `${entities.automation_rule.path}/try`, body) });
    } catch (error) {
      const isOfRule = error instanceof ApiError && error.problem.fields && !error.problem.fields.record_id;
      if (isOfRule) onFaults?.(error);
      setLast({ rule, problem: `${isOfRule ? "Finish the rule first. " : ""}${messageOf(error)}` });
    }
    setPending(false);
  };

  const isCurrent = last && isSame({ ...last.rule, name }, rule);
  return (
    <div className="flex flex-col gap-2.5 px-2 pb-1">
      <p className="text-muted">See what the rule would do, as it stands here. Nothing is changed or sent.</p>
      <div className="flex gap-1.5">
        {entity && (
          <PickerButton
            label={`${label} to try it on`}
            className="input flex items-center justify-between gap-1 text-left"
            disabled={isPending}
            picker={(close) => (
              <RecordOptions
                entity={entity}
                params={{ sort: "-created_at", ...(subject === "subtask" && { subtasks: "only" }) }}
                hintField={entity === "task" ? "project_name" : entity === "client" ? undefined : "client_name"}
                selected={record ? [record.id] : []}
                onPick={(option) => {
                  close();
                  void tryOn(option);
                }}
              />
            )}
          >
            <span className="truncate">
              {record?.label ?? `Choose ${/^[AEIOU]/.test(label) ? "an" : "a"} ${label.toLowerCase()}`}
            </span>
            <ChevronDown className="text-muted" />
          </PickerButton>
        )}
        {(record || !entity) && (
          <Button icon={FlaskConical} isPending={isPending} onPress={() => tryOn(record)}>
            {last ? "Try again" : "Try it"}
          </Button>
        )}
      </div>
      <div aria-live="polite" className="flex flex-col gap-2 rounded-lg bg-subtle p-3 empty:hidden">
        {last && !isCurrent && <p className="text-muted">The rule has changed since. Try it again.</p>}
        {isCurrent && last.problem && <p className="text-danger">{last.problem}</p>}
        {isCurrent && last.trial && <Result rule={last.rule} trial={last.trial} />}
      </div>
    </div>
  );
}

export function TryIt(props: TryItProps): ReactNode {
  return (
    can(useMe(), "update", "automation_rule") && (
      <Section title="Try it">
        <Trying key={triggers[props.rule.trigger].subject} {...props} />
      </Section>
    )
  );
}
