// The blanks of the action that sets a field.
import type { ReactElement } from "react";
import type { ActionOf } from "../../../../db/model/automation/actions";
import { fieldAt, type RuleField, settableFieldsFor } from "../../../../db/model/automation/rule-fields";
import { DaysLater, type PartsProps } from "./action-parts";
import { fieldOptions } from "./condition-editor";
import { fieldNameAt } from "./rule-words";
import { ChoiceSlot, NumberSlot, optionsOf, RecordSlot, Word, WordingSlot } from "./slots";

type Setting = ActionOf<"set_field">["value"];

function firstSetting({ kind, options = {} }: RuleField): Setting {
  if (kind === "choice") return Object.keys(options)[0] ?? null;
  return kind === "day" || kind === "number" ? 0 : kind === "link" ? null : "";
}

function NewValue({
  path,
  field,
  value,
  onChange,
}: {
  path: string;
  field: RuleField;
  value: Setting;
  onChange: (value: Setting) => void;
}): ReactElement {
  const slot = { path, label: "New value" };
  const [text, number] = [typeof value === "string" ? value : null, typeof value === "number" ? value : null];
  // An emptied number empties the field.
  const setNumber = (typed: number): void => onChange(Number.isNaN(typed) ? null : typed);
  if (field.to) return <RecordSlot {...slot} entity={field.to} noneLabel="nobody" value={text} onPick={onChange} />;
  if (field.options) return <ChoiceSlot {...slot} options={optionsOf(field.options)} value={text} onPick={onChange} />;
  if (field.kind === "day") return <DaysLater path={path} value={number} onChange={setNumber} />;
  if (field.kind === "number") return <NumberSlot {...slot} value={number} onChange={setNumber} />;
  return <WordingSlot {...slot} className="grow basis-52" value={text ?? ""} onChange={onChange} />;
}

export function SetField({ path, trigger, action, set }: PartsProps<"set_field">): ReactElement {
  const field = fieldAt(trigger, action.field);
  const pick = (picked: string): void => {
    const chosen = fieldAt(trigger, picked);
    set({ field: picked, value: chosen ? firstSetting(chosen) : null });
  };
  return (
    <>
      <ChoiceSlot
        path={`${path}.field`}
        label="Field"
        options={fieldOptions(settableFieldsFor(trigger))}
        value={action.field}
        shown={fieldNameAt(trigger, action.field)}
        onPick={pick}
      />
      {field && <Word>{field.kind === "labels" ? "to include" : "to"}</Word>}
      {field && (
        <NewValue path={`${path}.value`} field={field} value={action.value} onChange={(value) => set({ value })} />
      )}
    </>
  );
}
