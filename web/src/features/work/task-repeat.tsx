import { type FormEvent, type ReactElement, useState } from "react";
import type { Repeat } from "../../../../db/model/repeating";
import { type RepeatUnit, repeatUnits, valuesOf } from "../../../../db/model/vocabulary";
import type { Task, workLimits } from "../../../../db/model/work";
import { useToday } from "../../data/me";
import { shown } from "../../kit/fields";
import type { PickerProps } from "../../kit/fields/field";
import { Button } from "../../ui/button";
import { counted, formatDay } from "../../ui/format";
import { Labelled } from "../../ui/labelled";
import { Select } from "../../ui/select";

const longestGap: typeof workLimits.repeatEvery = 365;

export function describeRepeat({ every, unit, until }: Repeat): string {
  return `Every ${every === 1 ? unit : counted(every, unit)}${until ? ` until ${formatDay(until)}` : ""}`;
}

function RepeatPicker({ record, onPick }: PickerProps): ReactElement {
  const { repeat, due_date } = record as Task;
  const today = useToday();
  const [every, setEvery] = useState(String(repeat?.every ?? 1));
  const [unit, setUnit] = useState(repeat?.unit ?? "week");
  const [until, setUntil] = useState(repeat?.until ?? "");
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    onPick({ repeat: { every: Number(every), unit, until: until || null }, ...(!due_date && { due_date: today }) });
  };
  return (
    <form onSubmit={submit} className="grid w-72 grid-cols-2 items-end gap-2 p-3">
      <Labelled label="Every">
        {(control) => (
          <input
            {...control}
            required
            type="number"
            min={1}
            max={longestGap}
            value={every}
            onChange={({ target }) => setEvery(target.value)}
            className="input"
          />
        )}
      </Labelled>
      <Select<RepeatUnit>
        label="Unit"
        hidesLabel
        value={unit}
        onChange={setUnit}
        options={Object.fromEntries(valuesOf(repeatUnits).map((value) => [value, every === "1" ? value : `${value}s`]))}
      />
      <Labelled label="Until (optional)" className="col-span-2">
        {(control) => (
          <input
            {...control}
            type="date"
            min={due_date ?? today}
            max="2999-12-31"
            value={until}
            onChange={({ target }) => setUntil(target.value)}
            className="input"
          />
        )}
      </Labelled>
      <p className="col-span-2 text-muted text-xs">
        Finishing this task makes the next one.{!due_date && " It has no due date yet, so it will be due today."}
      </p>
      {repeat && <Button onPress={() => onPick({ repeat: null })}>Stop repeating</Button>}
      <Button type="submit" variant="primary" className="col-start-2">
        Save repeat
      </Button>
    </form>
  );
}

export const repeatField = shown<Task>("Repeat", ({ repeat }) => (repeat ? describeRepeat(repeat) : ""), {
  noneLabel: "Never",
  Picker: RepeatPicker,
});
