// What a page of reports is about: a period and a currency. Both live in the address.
import { CalendarRange, Check } from "lucide-react";
import { type ReactElement, type ReactNode, useState } from "react";
import { type Day, isDay } from "../../../../db/model/days";
import { figureLimits } from "../../../../db/model/figure-words";
import { currencies } from "../../../../db/model/money";
import { monthCount, namedPeriods, type Period, type PeriodName } from "../../../../db/model/periods";
import { useMe, useToday } from "../../data/me";
import { Button, buttonClass } from "../../ui/button";
import { formatDay } from "../../ui/format";
import { Labelled } from "../../ui/labelled";
import { Tabs } from "../../ui/tabs";
import { PickerButton } from "../fields/picker-button";
import { searchWith, useUrlParams } from "../url-state";

const periodNames = Object.keys(namedPeriods) as PeriodName[];

function problemOf(period: Period): string | undefined {
  if (!isDay(period.from) || !isDay(period.to)) return "Enter both days.";
  if (period.from > period.to) return "Pick an end after the start.";
  return monthCount(period) > figureLimits.months ? `Pick at most ${figureLimits.months} months.` : undefined;
}

function OwnPeriod({ initial, onPick }: { initial: Period; onPick: (period: Period) => void }): ReactElement {
  const [period, setPeriod] = useState(initial);
  const [problem, setProblem] = useState<string>();
  const input = (end: keyof Period, label: string, error?: string): ReactElement => (
    <Labelled label={label} error={error}>
      {(control) => (
        <input
          {...control}
          type="date"
          className="input"
          value={period[end]}
          onChange={({ target }) => setPeriod({ ...period, [end]: target.value })}
        />
      )}
    </Labelled>
  );
  return (
    <form
      className="mt-1 flex flex-col gap-2 border-t p-2"
      onSubmit={(event) => {
        event.preventDefault();
        setProblem(problemOf(period));
        if (!problemOf(period)) onPick(period);
      }}
    >
      {input("from", "From")}
      {input("to", "To", problem)}
      <Button type="submit">Show period</Button>
    </form>
  );
}

export interface ChosenPeriod {
  period: Period;
  /** "This month", or its days. */
  name: string;
  picker: ReactElement;
}

const daysOf = ({ from, to }: Record<keyof Period, Day>): string => `${formatDay(from)} – ${formatDay(to)}`;

/** A named period, two days, or neither for all time. */
export interface PeriodChoice extends Partial<Period> {
  period?: PeriodName;
}

/** Undefined for all time, and for what an address holds that is no period. */
function ownPeriodOf({ from = "", to = "" }: PeriodChoice): Period | undefined {
  return problemOf({ from, to }) ? undefined : { from, to };
}

export function periodName(chosen: PeriodChoice): string {
  const [named, own] = [periodNames.find((name) => name === chosen.period), ownPeriodOf(chosen)];
  return named ? namedPeriods[named].label : own ? daysOf(own) : "All time";
}

interface PeriodPickerProps {
  chosen: PeriodChoice;
  offersAllTime?: boolean;
  /** Has all three keys, so that it replaces the earlier choice. */
  onPick: (choice: PeriodChoice) => void;
}

export function PeriodPicker({ chosen, offersAllTime, onPick }: PeriodPickerProps): ReactElement {
  const today = useToday();
  const named = periodNames.find((name) => name === chosen.period);
  const period = ownPeriodOf(chosen) ?? namedPeriods[named ?? "this-month"].on(today);
  const choices = (close: () => void): ReactElement => {
    const pick = (choice: PeriodChoice): void => {
      onPick({ period: undefined, from: undefined, to: undefined, ...choice });
      close();
    };
    return (
      <div className="flex w-52 flex-col overflow-y-auto p-1">
        {[...(offersAllTime ? [undefined] : []), ...periodNames].map((choice) => {
          const isCurrent = choice === named && !chosen.from;
          return (
            <Button
              key={choice ?? ""}
              variant="quiet"
              aria-current={isCurrent}
              className="!justify-between font-normal !text-ink"
              onPress={() => pick({ period: choice })}
            >
              {periodName({ period: choice })}
              {isCurrent && <Check className="text-accent" />}
            </Button>
          );
        })}
        <OwnPeriod initial={period} onPick={pick} />
      </div>
    );
  };
  return (
    <PickerButton label="Period" className={`${buttonClass()} px-2.5`} picker={choices}>
      <CalendarRange className="text-muted" />
      <span className="sr-only">Period: </span>
      {periodName(chosen)}
      {named && <span className="font-normal text-muted max-md:hidden">{daysOf(period)}</span>}
    </PickerButton>
  );
}

/** `?period=last-month`, which moves with the calendar, or `?from=&to=`. */
export function usePeriod(first: PeriodName): ChosenPeriod {
  const [url, setUrl] = useUrlParams();
  const today = useToday();
  const own = ownPeriodOf({ from: url.get("from") ?? "", to: url.get("to") ?? "" });
  const named = periodNames.find((name) => name === url.get("period")) ?? first;
  const chosen = own ?? { period: named };
  return {
    period: own ?? namedPeriods[named].on(today),
    name: periodName(chosen),
    picker: <PeriodPicker chosen={chosen} onPick={(choice) => setUrl({ ...choice })} />,
  };
}

/** The workspace's currency, unless the address names one or only others have figures. No switch for a single one. */
export function useCurrency(...totals: (readonly { currency: string }[] | undefined)[]): {
  currency: string;
  tabs: ReactNode;
} {
  const [url] = useUrlParams();
  const own = useMe().workspace.currency;
  const used = totals.flatMap((rows) => rows?.map(({ currency }) => currency) ?? []).sort();
  const currency =
    currencies.find((code) => code === url.get("currency")) ?? (used.includes(own) ? own : used[0]) ?? own;
  const offered = [...new Set([...used, currency])].sort(
    (a, b) => Number(b === own) - Number(a === own) || a.localeCompare(b),
  );
  const tabs = offered.map((code) => ({
    label: code,
    isCurrent: code === currency,
    to: { search: searchWith({ currency: code }, url.toString()) },
  }));
  return { currency, tabs: (tabs.length > 1 || currency !== own) && <Tabs label="Currency" tabs={tabs} /> };
}

export function ChoiceBar({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5 border-b px-3 py-1.5 empty:hidden">{children}</div>
  );
}
