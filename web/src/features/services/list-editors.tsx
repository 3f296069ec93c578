import { Plus, Trash } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useFieldArray, useWatch } from "react-hook-form";
import type { Deliverable } from "../../../../db/model/services";
import { deliverableKinds, valuesOf } from "../../../../db/model/vocabulary";
import { FormInput } from "../../kit/form/controls";
import { Button, IconButton } from "../../ui/button";

export function ListSection({
  title,
  note,
  children,
}: {
  title: string;
  note: string;
  children: ReactNode;
}): ReactElement {
  return (
    <section aria-label={title} className="flex flex-col gap-2 border-t pt-3">
      <h3 className="font-semibold">
        {title} <span className="ml-1 font-normal text-muted">{note}</span>
      </h3>
      {children}
    </section>
  );
}

export function DeliverablesEditor(): ReactElement {
  const { fields, append, remove } = useFieldArray({ name: "deliverables" });
  const chosen: Deliverable[] = useWatch({ name: "deliverables" });
  const unused = valuesOf(deliverableKinds).find((kind) => !chosen.some((deliverable) => deliverable.kind === kind));
  return (
    <ListSection title="Deliverables" note="What the client is promised.">
      <div className="flex flex-wrap items-start gap-x-4 gap-y-2">
        {fields.map(({ id }, index) => (
          <div key={id} className="flex items-start gap-1">
            <FormInput
              name={`deliverables.${index}.quantity`}
              label={`Quantity of deliverable ${index + 1}`}
              hidesLabel
              type="number"
              min={1}
              className="w-16"
            />
            <FormInput
              name={`deliverables.${index}.kind`}
              label={`Kind of deliverable ${index + 1}`}
              hidesLabel
              options={deliverableKinds}
              className="w-24"
            />
            <IconButton label={`Remove deliverable ${index + 1}`} icon={Trash} onPress={() => remove(index)} />
          </div>
        ))}
        {unused && (
          <Button icon={Plus} onPress={() => append({ kind: unused, quantity: 1 })}>
            Add deliverable
          </Button>
        )}
      </div>
    </ListSection>
  );
}
