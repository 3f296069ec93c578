// What each sold package is billed at.
import { type ReactElement, useEffect } from "react";
import { useFormContext } from "react-hook-form";
import type { Deal } from "../../../../db/model/deals";
import { parseAmount, toDecimal } from "../../../../db/model/money";
import { agreedPrice } from "../../../../db/model/pipeline";
import type { ServicePackage } from "../../../../db/model/services";
import { faultAt } from "../../data/http";
import type { Values } from "../../data/pending";
import { FormCheckbox, FormInput } from "../../kit/form/controls";
import { formatAmount, locale } from "../../ui/format";

const controlOf = ({ id }: ServicePackage): string => `price_${id}`;

export function pricesIn(values: Values, sold: readonly ServicePackage[]): Record<string, number> {
  const priceOf = (one: ServicePackage): number => {
    const price = parseAmount(String(values[controlOf(one)]), one.currency, locale.get());
    if (price !== null && price >= 0) return price;
    const problem = `Enter an amount of ${one.currency}, such as ${toDecimal(one.price, one.currency)}.`;
    throw faultAt(controlOf(one), problem);
  };
  return Object.fromEntries(sold.map((one) => [one.id, priceOf(one)]));
}

function Price({ of, agreed }: { of: ServicePackage; agreed: number }): ReactElement {
  const { setValue } = useFormContext();
  const [control, { name, price, currency, billing }] = [controlOf(of), of];
  useEffect(() => setValue(control, toDecimal(agreed, currency)), [control, agreed, currency, setValue]);
  return (
    <FormInput
      name={control}
      label={`${name}, in ${currency}${billing === "monthly" ? " a month" : ""}`}
      inputMode="decimal"
      hint={agreed === price ? undefined : `The deal's value. The package costs ${formatAmount(price, currency)}.`}
    />
  );
}

export function WinPrices({ deal, sold }: { deal: Deal; sold: readonly ServicePackage[] }): ReactElement {
  // The deal's value was agreed for the packages that it proposes.
  const isAsProposed = sold.length === deal.package_ids.length;
  return (
    <>
      {sold.map((one) => (
        <Price key={one.id} of={one} agreed={isAsProposed ? agreedPrice(deal, one) : one.price} />
      ))}
      <FormCheckbox
        name="is_billed"
        label="Start billing"
        hint="A monthly package starts a retainer, and a one-off gets a draft invoice. Nothing is sent."
      />
    </>
  );
}
