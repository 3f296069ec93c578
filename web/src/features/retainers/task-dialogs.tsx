import { type ReactElement, useState } from "react";
import type { TaskTemplate } from "../../../../db/model/services";
import type { Subscription } from "../../../../db/model/subscriptions";
import { priorities, teams } from "../../../../db/model/vocabulary";
import { ApiError, faultAt } from "../../data/http";
import type { Values } from "../../data/pending";
import { newId } from "../../data/writes";
import { choice, count, defineFields, duration, longText, text } from "../../kit/fields";
import { FormFields } from "../../kit/form/controls";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { saveAndRenew } from "./retainer-api";

/** The server names a fault by its place in the list, and the form has one entry of it. */
function atOwnField(error: unknown): never {
  if (!(error instanceof ApiError && error.status === 422)) throw error;
  const fields = Object.entries(error.problem.fields ?? {}).map(([path, message]) => [path.split(".").at(-1), message]);
  throw new ApiError(422, { ...error.problem, fields: Object.fromEntries(fields) });
}

export function withQuantity({ task_quantities }: Subscription, template: TaskTemplate, quantity: number): Values {
  const others = task_quantities.filter(({ key }) => key !== template.key);
  return { task_quantities: quantity === template.quantity ? others : [...others, { key: template.key, quantity }] };
}

const quantityFields = defineFields({
  quantity: count("Tasks each month", { isRequired: true, hint: "0 drops them." }),
});

interface QuantityProps {
  retainer: Subscription;
  template: TaskTemplate;
  quantity: number;
}

export function QuantityDialog({ retainer, template, quantity }: QuantityProps): ReactElement {
  const form = useFieldForm(quantityFields, { quantity });
  const save = (values: Values): Promise<void> =>
    saveAndRenew(retainer, withQuantity(retainer, template, Number(values.quantity)), "Quantity saved").catch(
      atOwnField,
    );
  return (
    <FormDialog title={template.name} submitLabel="Save quantity" form={form} onSubmit={save}>
      <FormFields fields={quantityFields} />
    </FormDialog>
  );
}

const ownFields = defineFields({
  name: text("Name", { isRequired: true }),
  team: choice("Team", teams),
  priority: choice("Priority", priorities),
  day: count("Due on day", { hint: "1 is the month's first day." }),
  estimate_minutes: duration("Estimate"),
  quantity: count("How many"),
  spacing_days: count("Days between"),
  description: longText("Description"),
});

export function OwnTaskDialog({
  retainer,
  template,
}: {
  retainer: Subscription;
  template?: TaskTemplate;
}): ReactElement {
  const [key] = useState(() => template?.key ?? newId());
  const blank = { team: "Content", priority: "medium", quantity: 1, spacing_days: 7, depends_on: [], subtasks: [] };
  const form = useFieldForm(ownFields, {
    ...blank,
    ...template,
    spacing_days: Math.round(template?.spacing_days ?? blank.spacing_days),
    day: (template?.days_from_start ?? 0) + 1,
  });
  const save = async ({ day, ...values }: Values): Promise<void> => {
    if (Number(day) < 1) throw faultAt("day", "Enter 1 or a later day.");
    const saved = { ...values, key, days_from_start: Number(day) - 1 };
    const { added_tasks } = retainer;
    const list = template ? added_tasks.map((other) => (other.key === key ? saved : other)) : [...added_tasks, saved];
    await saveAndRenew(retainer, { added_tasks: list }, "Saved for future months").catch(atOwnField);
  };
  return (
    <FormDialog
      title={template ? "Edit monthly task" : "Add a monthly task"}
      submitLabel={template ? "Save task" : "Add task"}
      form={form}
      onSubmit={save}
    >
      <FormFields fields={ownFields} />
    </FormDialog>
  );
}
