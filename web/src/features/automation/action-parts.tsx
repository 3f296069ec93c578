// What the editors of all actions share.
import type { ReactElement } from "react";
import type { ActionOf, ActionType } from "../../../../db/model/automation/actions";
import type { RuleDefinition } from "../../../../db/model/automation/rules";
import type { TriggerName } from "../../../../db/model/automation/triggers";
import { ruleLimits } from "../../../../db/model/automation/vocabulary";
import { NumberSlot, Word } from "./slots";

export interface EditorProps<Action> {
  path: string;
  rule: RuleDefinition;
  trigger: TriggerName;
  action: Action;
  set: (changes: Partial<Omit<Action, "type">>) => void;
}

export type PartsProps<Type extends ActionType> = EditorProps<ActionOf<Type>>;

export function DaysLater({
  path,
  value,
  onChange,
}: {
  path: string;
  value: number | null;
  onChange: (days: number) => void;
}): ReactElement {
  return (
    <>
      <NumberSlot {...{ path, value, onChange }} label="Days from the trigger" min={0} max={ruleLimits.days} />
      <Word>{value === 1 ? "day" : "days"} after the trigger</Word>
    </>
  );
}
