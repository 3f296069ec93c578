import type { ReactElement, ReactNode } from "react";
import { type Operator, operators, operatorsFor, valueKindOf } from "../../../../db/model/automation/operators";
import { fieldAt, fieldsFor, type RuleField } from "../../../../db/model/automation/rule-fields";
import type { RuleCondition } from "../../../../db/model/automation/rules";
import type { TriggerName } from "../../../../db/model/automation/triggers";
import { ruleLimits } from "../../../../db/model/automation/vocabulary";
import { toggledIn } from "../../../../db/model/values";
import { useAllRecords } from "../../data/records";
import { RecordOptions } from "../../kit/fields/relation";
import { Button } from "../../ui/button";
import { ChoiceList, type Option } from "../../ui/option-list";
import { fieldName, fieldNameAt } from "./rule-words";
import { Names } from "./sentence";
import { ChoiceSlot, NumberSlot, optionsOf, PickSlot, TextSlot, Word } from "./slots";

export function fieldOptions(fields: readonly RuleField[]): Option[] {
  return fields.map((field) => ({ id: field.path, label: fieldName(field), hint: field.group }));
}

const blankValues = { none: null, text: "", number: null, days: 7, list: [] };

export function conditionOn(trigger: TriggerName, path: string): RuleCondition {
  const field = fieldAt(trigger, path);
  const [operator = "is"] = field ? operatorsFor(trigger, field) : [];
  return { field: path, operator, value: field ? blankValues[valueKindOf(field, operator)] : null };
}

interface ValueProps {
  path: string;
  field: RuleField;
  condition: RuleCondition;
  onChange: (value: RuleCondition["value"]) => void;
}

function AnyOf({ path, field: { to, options = {}, label }, condition: { value }, onChange }: ValueProps): ReactElement {
  const selected = Array.isArray(value) ? value : [];
  const list = { selected, isMultiple: true, onPick: ({ id }: Option) => onChange(toggledIn(selected, id)) };
  const chosen = to ? <Names entity={to} ids={selected} /> : selected.map((id) => options[id] ?? id).join(" or ");
  return (
    <PickSlot
      path={path}
      label="Value"
      prompt="Choose one or more"
      picker={() =>
        to ? (
          <>
            <RecordOptions entity={to} hintField={to === "service_package" ? "category" : undefined} {...list} />
            {selected.length > 0 && (
              <Button variant="quiet" className="m-1" onPress={() => onChange([])}>
                Clear
              </Button>
            )}
          </>
        ) : (
          <ChoiceList label={label} options={optionsOf(options)} {...list} />
        )
      }
    >
      {selected.length > 0 && chosen}
    </PickSlot>
  );
}

function ServiceName(props: Parameters<typeof TextSlot>[0]): ReactElement {
  const services = new Set(useAllRecords("service_package").data?.map(({ category }) => category));
  return <TextSlot {...props} suggestions={[...services]} />;
}

function Value(props: ValueProps): ReactNode {
  const { path, field, condition, onChange } = props;
  const slot = { path, label: "Value", onChange };
  const number = {
    value: typeof condition.value === "number" ? condition.value : null,
    onChange: (typed: number): void => onChange(Number.isNaN(typed) ? null : typed),
  };
  const Text = field.path === "service.category" ? ServiceName : TextSlot;
  switch (valueKindOf(field, condition.operator)) {
    case "none":
      return null;
    case "list":
      return <AnyOf {...props} />;
    case "text":
      return <Text {...slot} className="grow basis-56" value={String(condition.value ?? "")} />;
    case "number":
      return (
        <>
          <NumberSlot {...slot} {...number} />
          {field.kind === "money" && <Word>in its own currency</Word>}
        </>
      );
    case "days":
      return (
        <>
          <NumberSlot {...slot} min={0} max={ruleLimits.days} {...number} />
          <Word>{operators[condition.operator].split("… ")[1]}</Word>
        </>
      );
  }
}

interface ConditionProps {
  path: string;
  trigger: TriggerName;
  condition: RuleCondition;
  onChange: (condition: RuleCondition) => void;
}

export function ConditionEditor({ path, trigger, condition, onChange }: ConditionProps): ReactElement {
  const field = fieldAt(trigger, condition.field);
  const compare = (by: RuleField, operator: Operator): void => {
    const kind = valueKindOf(by, operator);
    const value = kind === valueKindOf(by, condition.operator) ? condition.value : blankValues[kind];
    onChange({ ...condition, operator, value });
  };
  return (
    <>
      <ChoiceSlot
        path={`${path}.field`}
        label="Field"
        options={fieldOptions(fieldsFor(trigger))}
        value={condition.field}
        shown={fieldNameAt(trigger, condition.field)}
        onPick={(picked) => onChange(conditionOn(trigger, picked))}
      />
      {field && (
        <>
          <ChoiceSlot
            path={`${path}.operator`}
            label="Comparison"
            options={operatorsFor(trigger, field).map((id) => ({ id, label: operators[id] }))}
            value={condition.operator}
            shown={operators[condition.operator].split(" …")[0]}
            onPick={(operator) => compare(field, operator)}
          />
          <Value
            path={`${path}.value`}
            {...{ field, condition }}
            onChange={(value) => onChange({ ...condition, value })}
          />
        </>
      )}
    </>
  );
}
