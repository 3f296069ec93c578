import type { ReactElement } from "react";
import { billingPeriodOn } from "../../../../db/model/retainer-billing";
import type { Subscription } from "../../../../db/model/subscriptions";
import { useToday } from "../../data/me";
import type { Values } from "../../data/pending";
import { day, defineFields } from "../../kit/fields";
import { FormCheckbox, FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { counted, formatDay } from "../../ui/format";
import { notify } from "../../ui/toast";
import { retainersApi, showOutcome } from "./retainer-api";
import { monthlyText } from "./retainer-words";

const fields = defineFields({ end_date: day("Last day", { placeholder: "The end of each one's billing period" }) });

/** For the retainers of clients that have churned. */
export function EndRetainersDialog({ retainers }: { retainers: readonly Subscription[] }): ReactElement {
  const today = useToday();
  const form = useFieldForm(fields, Object.fromEntries(retainers.map(({ id }) => [`end_${id}`, true])));
  const end = async (values: Values): Promise<void> => {
    const chosen = retainers.filter(({ id }) => values[`end_${id}`] === true);
    const json = { end_date: typeof values.end_date === "string" ? values.end_date : undefined };
    for (const { id } of chosen) await showOutcome(retainersApi.end.$post({ param: { id }, json }));
    if (chosen.length) notify.success(`${counted(chosen.length, "retainer")} set to end`);
  };
  const many = retainers.length > 1;
  return (
    <FormDialog
      title={many ? "End the retainers too?" : "End the retainer too?"}
      submitLabel={many ? "End retainers" : "End retainer"}
      form={form}
      onSubmit={end}
    >
      <p className="text-muted">A retainer goes on making work and invoices until it is ended.</p>
      {retainers.map((retainer) => (
        <FormCheckbox
          key={retainer.id}
          name={`end_${retainer.id}`}
          label={retainer.name}
          hint={`${monthlyText(retainer.price, retainer.currency)}. Its period ends on ${formatDay(billingPeriodOn(retainer, today).to)}.`}
        />
      ))}
      <FormFields fields={fields} />
    </FormDialog>
  );
}
