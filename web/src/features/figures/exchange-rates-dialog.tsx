import type { ReactElement } from "react";
import type { ExchangeRates } from "../../../../db/model/figures";
import { refresh } from "../../data/cache";
import { request } from "../../data/http";
import { FormInput } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { notify } from "../../ui/toast";

export const exchangeRatesPath = "/exchange-rates";

interface Props {
  stored: ExchangeRates;
  /** The currencies of the report that have no rate yet. */
  missing: string[];
}

export default function ExchangeRatesDialog({ stored, missing }: Props): ReactElement {
  const codes = [...new Set([...missing, ...Object.keys(stored.rates).sort()])];
  const form = useFieldForm([], { rates: Object.fromEntries(codes.map((code) => [code, stored.rates[code] ?? ""])) });
  const save = async (values: { rates?: Record<string, string> }): Promise<void> => {
    const typed = Object.entries(values.rates ?? {}).map(
      ([code, rate]) => [code, rate.trim().replace(",", ".")] as const,
    );
    const changed = typed.filter(([code, rate]) => rate !== (stored.rates[code] ?? ""));
    await request("PATCH", exchangeRatesPath, {
      rates: Object.fromEntries(changed.map(([code, rate]) => [code, rate || null])),
    });
    refresh("workspace");
    notify.success("Exchange rates saved");
  };
  return (
    <FormDialog title="Exchange rates" submitLabel="Save rates" form={form} onSubmit={save}>
      <p className="text-muted">
        Margin is converted into {stored.currency} at these rates, for every period. No other figure uses them.
      </p>
      {codes.map((code, index) => (
        <FormInput
          key={code}
          name={`rates.${code}`}
          label={`${stored.currency} for 1 ${code}`}
          inputMode="decimal"
          autoFocus={index === 0}
        />
      ))}
    </FormDialog>
  );
}
