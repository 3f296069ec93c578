import { type ReactElement, useState } from "react";
import { type Day, isDay } from "../../../../db/model/days";
import { ChoiceBar } from "../../kit/charts/choices";
import { useUrlParams } from "../../kit/url-state";
import type { Choice } from "./use-run";

function DayChoice({ label, value, onPick }: { label: string; value: Day; onPick: (day: Day) => void }): ReactElement {
  // A day that is being typed is no day yet.
  const [typed, setTyped] = useState<string>();
  return (
    <label className="flex items-center gap-2 max-md:grow max-md:basis-36 max-md:flex-col max-md:items-stretch max-md:gap-0.5">
      <span className="whitespace-nowrap text-muted">{label}</span>
      <input
        type="date"
        className="input md:w-36"
        value={typed ?? value}
        onBlur={() => setTyped(undefined)}
        onChange={({ target }) => {
          setTyped(target.value);
          if (isDay(target.value)) onPick(target.value);
        }}
      />
    </label>
  );
}

export function RunChoices({ choice }: { choice: Choice }): ReactElement {
  const [, setUrl] = useUrlParams();
  const set = (name: keyof Choice, value: string | undefined): void => setUrl({ [name]: value }, { replace: true });
  return (
    <ChoiceBar>
      <DayChoice label="Retainers due by" value={choice.until} onPick={(day) => set("until", day)} />
      <DayChoice label="Time up to" value={choice.time_until} onPick={(day) => set("time_until", day)} />
      <label className="flex min-h-control items-center gap-2">
        <input
          type="checkbox"
          className="size-3.5 shrink-0"
          checked={choice.combine}
          onChange={({ target }) => set("combine", target.checked ? "true" : undefined)}
        />
        One invoice per payer and currency
      </label>
    </ChoiceBar>
  );
}
