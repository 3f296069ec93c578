import { type ReactElement, useState } from "react";
import { dateFieldsFor } from "../../../../db/model/automation/rule-fields";
import type { RuleDefinition, RuleOffset, RuleSchedule } from "../../../../db/model/automation/rules";
import {
  ruleSubjects,
  scheduleUnits,
  type TriggerName,
  triggerNames,
  triggers,
  usualRuleTime,
} from "../../../../db/model/automation/triggers";
import { ruleLimits } from "../../../../db/model/automation/vocabulary";
import { useMe } from "../../data/me";
import { fieldOptions } from "./condition-editor";
import { weekdays } from "./rule-words";
import { Break, ChoiceSlot, NumberSlot, optionsOf, TextSlot, Word } from "./slots";

const triggerOptions = triggerNames.map((id) => {
  const { label, subject } = triggers[id];
  return { id, label, hint: subject ? ruleSubjects[subject].label : "Clock" };
});

const likelyDates = ["due_date", "end_date", "publish_at", "expected_close_date"];

/** The trigger with what it needs, keeping what was entered where that still fits. */
function withTrigger(rule: RuleDefinition, trigger: TriggerName): Partial<RuleDefinition> {
  const { needs } = triggers[trigger];
  const dates = dateFieldsFor(trigger).map(({ path }) => path);
  const field = [rule.offset?.field, ...likelyDates].find((path) => path && dates.includes(path)) ?? "";
  const time = usualRuleTime;
  return {
    trigger,
    offset: needs === "offset" ? { days: -1, time, ...rule.offset, field } : null,
    schedule: needs === "schedule" ? (rule.schedule ?? { every: "week", weekday: 1, day: 1, time }) : null,
  };
}

function Time({
  path,
  value,
  onChange,
}: {
  path: string;
  value: string;
  onChange: (time: string) => void;
}): ReactElement {
  return (
    <>
      <Word>at</Word>
      <TextSlot {...{ path, value, onChange }} label="Time" type="time" />
      <Word>{useMe().workspace.time_zone.replaceAll("_", " ")} time</Word>
    </>
  );
}

interface OffsetProps {
  trigger: TriggerName;
  offset: RuleOffset;
  set: (changes: Partial<RuleOffset>) => void;
}

function Offset({ trigger, offset, set }: OffsetProps): ReactElement {
  // Zero and an empty input have no sign, so the last one is kept here.
  const [lastSign, setLastSign] = useState(-1);
  const sign = Math.sign(offset.days) || lastSign;
  const change = (days: number, newSign: number): void => {
    setLastSign(newSign);
    set({ days: days === 0 ? 0 : Math.abs(days) * newSign });
  };
  return (
    <>
      <NumberSlot
        path="offset.days"
        label="Days"
        min={0}
        max={ruleLimits.days}
        value={Math.abs(offset.days)}
        onChange={(days) => change(days, sign)}
      />
      <ChoiceSlot
        path="offset.sign"
        label="Before or after"
        options={optionsOf({ before: "days before", after: "days after" })}
        value={sign < 0 ? "before" : "after"}
        onPick={(side) => change(offset.days, side === "before" ? -1 : 1)}
      />
      <Word>its</Word>
      <ChoiceSlot
        path="offset.field"
        label="Date"
        options={fieldOptions(dateFieldsFor(trigger))}
        value={offset.field}
        onPick={(field) => set({ field })}
      />
      <Time path="offset.time" value={offset.time} onChange={(time) => set({ time })} />
    </>
  );
}

function Schedule({
  schedule,
  set,
}: {
  schedule: RuleSchedule;
  set: (changes: Partial<RuleSchedule>) => void;
}): ReactElement {
  const { every, weekday, day, time } = schedule;
  return (
    <>
      <ChoiceSlot
        path="schedule.every"
        label="How often"
        options={optionsOf(scheduleUnits)}
        value={every}
        onPick={(unit) => set({ every: unit, day: day >= 1 && day <= 31 ? day : 1 })}
      />
      {every === "week" && (
        <>
          <Word>on</Word>
          <ChoiceSlot
            path="schedule.weekday"
            label="Weekday"
            options={optionsOf(weekdays)}
            value={String(weekday)}
            onPick={(picked) => set({ weekday: Number(picked) })}
          />
        </>
      )}
      {every === "month" && (
        <>
          <Word>on day</Word>
          <NumberSlot
            path="schedule.day"
            label="Day of the month"
            min={1}
            max={31}
            value={day}
            onChange={(picked) => set({ day: picked })}
          />
          {day > 28 && <Word>or the last,</Word>}
        </>
      )}
      <Time path="schedule.time" value={time} onChange={(picked) => set({ time: picked })} />
    </>
  );
}

export function TriggerEditor({
  rule,
  set,
}: {
  rule: RuleDefinition;
  set: (changes: Partial<RuleDefinition>) => void;
}): ReactElement {
  const { trigger, offset, schedule } = rule;
  return (
    <>
      <ChoiceSlot
        path="trigger"
        label="Trigger"
        options={triggerOptions}
        value={trigger}
        onPick={(picked) => set(withTrigger(rule, picked))}
      />
      {(offset || schedule) && <Break />}
      {offset && <Offset {...{ trigger, offset }} set={(changes) => set({ offset: { ...offset, ...changes } })} />}
      {schedule && <Schedule schedule={schedule} set={(changes) => set({ schedule: { ...schedule, ...changes } })} />}
    </>
  );
}
