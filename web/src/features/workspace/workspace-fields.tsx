import { type ReactElement, useMemo } from "react";
import { currencyNames } from "../../kit/fields/currency";
import { FormInput } from "../../kit/form/controls";
import { timeZoneNames } from "../../ui/format";

export function ownTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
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

const locales =
  `en-US en-GB en-AU en-CA en-IE en-IN en-NZ en-SG en-ZA cs-CZ da-DK de-AT de-CH de-DE el-GR es-AR es-ES es-MX
  fi-FI fr-BE fr-CA fr-CH fr-FR hu-HU id-ID it-IT ja-JP ko-KR nb-NO nl-BE nl-NL pl-PL pt-BR pt-PT ro-RO sv-SE tr-TR uk-UA
  vi-VN zh-CN zh-TW`.split(/\s+/);

export function ownLocale(): string | undefined {
  return locales.find((tag) => tag === navigator.language);
}

export function localeNames(including: string): Record<string, string> {
  const names = new Intl.DisplayNames("en", { type: "language", languageDisplay: "standard" });
  const named = [...new Set([including, ...locales])].map((tag) => ({ tag, name: names.of(tag) ?? tag }));
  return Object.fromEntries(named.sort((a, b) => a.name.localeCompare(b.name)).map(({ tag, name }) => [tag, name]));
}
