import { Plus } from "lucide-react";
import { type FormEvent, type ReactElement, type ReactNode, useState } from "react";
import { invoiceLimits, type Tax, taxKey, taxLabel } from "../../../../db/model/invoice-lines";
import { messageOf } from "../../data/http";
import { Button } from "../../ui/button";
import { locale } from "../../ui/format";
import { useBillingSettings } from "./billing-settings";
import { readPercent } from "./typed-figures";

export function taxesText(taxes: readonly Tax[]): string {
  return taxes.map((tax) => taxLabel(tax, locale.get())).join(", ") || "No tax";
}

function NewTax({ onAdd }: { onAdd: (tax: Tax) => void }): ReactElement {
  const [problem, setProblem] = useState("");
  const add = (event: FormEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    const name = String(typed.get("name")).trim();
    try {
      if (!name) throw new Error("Enter the tax's name, such as VAT.");
      onAdd({ name, rate: readPercent(String(typed.get("rate")), -100, locale.get()) });
      event.currentTarget.reset();
      setProblem("");
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return (
    <form onSubmit={add} autoComplete="off" className="grid grid-cols-[minmax(0,1fr)_5rem_auto] gap-1 p-2">
      <input
        name="name"
        aria-label="Tax name"
        placeholder="Name"
        maxLength={invoiceLimits.taxNameLength}
        className="input"
      />
      <input name="rate" aria-label="Tax rate in percent" placeholder="Rate %" className="input text-right" />
      <Button type="submit" icon={Plus} aria-label="Add tax" />
      <p
        role={problem ? "alert" : undefined}
        className={`col-span-full text-xs ${problem ? "text-danger" : "text-muted"}`}
      >
        {problem || "Add a tax. A withholding has a negative rate."}
      </p>
    </form>
  );
}

interface TaxChoicesProps {
  chosen: Tax[];
  /** On offer beside the workspace's rates. */
  others?: readonly Tax[];
  onChange: (taxes: Tax[]) => void;
  /** Buttons for the foot. */
  children: ReactNode;
}

export function TaxChoices({ chosen, others = [], onChange, children }: TaxChoicesProps): ReactElement {
  // One that is unticked stays on offer.
  const [seen, setSeen] = useState([...others, ...chosen]);
  const rates = useBillingSettings()?.tax_rates.map(({ name, rate }) => ({ name, rate })) ?? [];
  const offered = new Map([...rates, ...seen].map((tax) => [taxKey(tax), tax]));
  const isChosen = (tax: Tax): boolean => chosen.map(taxKey).includes(taxKey(tax));
  const isFull = chosen.length >= invoiceLimits.taxesPerLine;
  const add = (tax: Tax): void => {
    if (isFull) throw new Error(`Choose at most ${invoiceLimits.taxesPerLine} taxes.`);
    setSeen([...seen, tax]);
    if (!isChosen(tax)) onChange([...chosen, tax]);
  };
  return (
    <div className="flex w-72 max-w-full flex-col">
      <fieldset aria-label="Taxes" className="max-h-64 min-w-0 overflow-y-auto border-b p-1 empty:hidden">
        {[...offered].map(([key, tax]) => (
          <label key={key} className="flex min-h-control items-center gap-2 rounded-md px-2 hover:bg-hover">
            <input
              type="checkbox"
              checked={isChosen(tax)}
              disabled={isFull && !isChosen(tax)}
              onChange={() =>
                onChange(isChosen(tax) ? chosen.filter((other) => taxKey(other) !== key) : [...chosen, tax])
              }
              className="size-3.5 shrink-0"
            />
            <span className="truncate">{taxLabel(tax, locale.get())}</span>
          </label>
        ))}
      </fieldset>
      <NewTax onAdd={add} />
      <div className="flex justify-between gap-1 border-t p-2">{children}</div>
    </div>
  );
}
