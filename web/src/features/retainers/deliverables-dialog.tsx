import type { ReactElement } from "react";
import type { Deliverable } from "../../../../db/model/services";
import type { Subscription } from "../../../../db/model/subscriptions";
import { deliverableKinds, valuesOf } from "../../../../db/model/vocabulary";
import type { Values } from "../../data/pending";
import { count, type Field, money } from "../../kit/fields";
import { FormInput } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { saveAndRenew } from "./retainer-api";

const kinds = valuesOf(deliverableKinds);

/** A count that may be left empty. */
function optionalCount(label: string, name: string): Field {
  const field = count(label)(name);
  const { typing } = field;
  return {
    ...field,
    typing: typing && {
      ...typing,
      parse: (text, record) => (text.trim() ? typing.parse(text, record) : { [name]: null }),
    },
  };
}

const fields = kinds.flatMap((kind) => [
  optionalCount("Promised", `${kind}_quantity`),
  money("Price")(`${kind}_price`),
]);

interface Props {
  retainer: Subscription;
  ofPackage: readonly Deliverable[];
}

export function DeliverablesDialog({ retainer, ofPackage }: Props): ReactElement {
  const { own_deliverables, currency } = retainer;
  const initial = own_deliverables.flatMap(({ kind, quantity, extra_price }) => [
    [`${kind}_quantity`, quantity],
    [`${kind}_price`, extra_price],
  ]);
  const form = useFieldForm(fields, { currency, ...Object.fromEntries(initial) });
  const save = (values: Values): Promise<void> => {
    const own = kinds
      .map((kind) => ({ kind, quantity: values[`${kind}_quantity`], extra_price: values[`${kind}_price`] }))
      .filter(({ quantity, extra_price }) => quantity !== null || extra_price !== null);
    return saveAndRenew(retainer, { own_deliverables: own }, "Deliverables saved");
  };
  return (
    <FormDialog title="Deliverables" submitLabel="Save deliverables" form={form} onSubmit={save}>
      <p className="text-muted">
        An empty number follows the package. Hours count by themselves, from the time logged on the month's project.
      </p>
      <div className="grid grid-cols-[5rem_1fr_1fr] items-start gap-2">
        <span className="col-start-2 text-muted text-xs">Each month</span>
        <span className="text-muted text-xs">Each extra, in {currency}</span>
        {kinds.map((kind) => (
          <div key={kind} className="contents">
            <span className="leading-7">{deliverableKinds[kind]}</span>
            <FormInput
              name={`${kind}_quantity`}
              label={`${deliverableKinds[kind]} each month`}
              hidesLabel
              inputMode="numeric"
              placeholder={String(ofPackage.find((item) => item.kind === kind)?.quantity ?? 0)}
            />
            <FormInput
              name={`${kind}_price`}
              label={`Price of extra ${deliverableKinds[kind].toLowerCase()}`}
              hidesLabel
              inputMode="decimal"
              placeholder="Not billed"
            />
          </div>
        ))}
      </div>
    </FormDialog>
  );
}
