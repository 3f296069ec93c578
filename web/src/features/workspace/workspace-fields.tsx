import { type ReactElement, useMemo } from "react";
import { currencyNames } from "../../kit/fields/currency";
import { FormInput } from "../../kit/form/controls";

export function ownTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export function timeZoneNames(including: string): Record<string, string> {
  const zones = new Set(["UTC", including, ...Intl.supportedValuesOf("timeZone")]);
  return Object.fromEntries([...zones].sort().map((zone) => [zone, zone.replaceAll("_", " ")]));
}

/** For a form with `time_zone` and `currency`. */
export function RegionInputs({ timeZone }: { timeZone: string }): ReactElement {
  const [zones, currencies] = useMemo(() => [timeZoneNames(timeZone), currencyNames()], [timeZone]);
  return (
    <>
      <FormInput name="time_zone" label="Time zone" options={zones} hint="Decides when “today” begins for everyone." />
      <FormInput
        name="currency"
        label="Currency"
        options={currencies}
        hint="For new budgets and prices, and the example prices."
      />
    </>
  );
}
