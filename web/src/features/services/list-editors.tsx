import { Plus, Trash } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { useFieldArray, useWatch } from "react-hook-form";
import { countTasks } from "../../../../db/model/planning";
import type { Deliverable, TaskTemplate } from "../../../../db/model/services";
import { deliverableKinds, priorities, teams, valuesOf } from "../../../../db/model/vocabulary";
import { FormInput } from "../../kit/form/controls";
import { Button, IconButton } from "../../ui/button";
import { counted } from "../../ui/format";

function ListSection({ title, note, children }: { title: string; note: string; children: ReactNode }): ReactElement {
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

const blankTemplate = {
  name: "",
  team: "Content",
  priority: "medium",
  days_from_start: 0,
  quantity: 1,
  spacing_days: 0,
  description: "",
};
const columns = "md:grid-cols-[minmax(0,1fr)_7.5rem_6rem_6.5rem_5rem_6.5rem_auto]";
// On wide screens one row of headings stands for all the labels.
const cell = "md:*:first:sr-only";

export function TemplatesEditor(): ReactElement {
  const { fields, append, remove } = useFieldArray({ name: "task_templates" });
  const templates: TaskTemplate[] = useWatch({ name: "task_templates" });
  const total = countTasks(templates.filter(({ quantity }) => quantity > 0));
  return (
    <ListSection title="Task templates" note={`Onboarding makes ${counted(total, "task")} from these.`}>
      {fields.length > 0 && (
        <div aria-hidden className={`grid gap-2 font-medium text-xs max-md:hidden ${columns}`}>
          {["Name and description", "Team", "Priority", "Days from start", "Quantity", "Days between"].map(
            (heading) => (
              <span key={heading}>{heading}</span>
            ),
          )}
          <span className="w-control" />
        </div>
      )}
      {fields.map(({ id }, index) => {
        const path = `task_templates.${index}`;
        return (
          <fieldset
            key={id}
            aria-label={`Template ${index + 1}`}
            className={`grid min-w-0 grid-cols-2 items-start gap-x-2 gap-y-1 border-b pb-2 ${columns}`}
          >
            <FormInput name={`${path}.name`} label="Task name" className={`${cell} font-medium max-md:col-span-2`} />
            <FormInput name={`${path}.team`} label="Team" options={teams} className={cell} />
            <FormInput name={`${path}.priority`} label="Priority" options={priorities} className={cell} />
            <FormInput
              name={`${path}.days_from_start`}
              label="Days from start"
              type="number"
              min={0}
              className={cell}
            />
            <FormInput name={`${path}.quantity`} label="Quantity" type="number" min={1} className={cell} />
            <FormInput
              name={`${path}.spacing_days`}
              label="Days between"
              type="number"
              min={0}
              step="any"
              className={cell}
            />
            <IconButton
              label="Remove template"
              icon={Trash}
              className="max-md:self-end max-md:justify-self-end"
              onPress={() => remove(index)}
            />
            <FormInput
              name={`${path}.description`}
              label="Task description"
              placeholder="What it takes to be done"
              isMultiline
              rows={1}
              className={`${cell} col-span-2 text-muted md:col-span-6`}
            />
          </fieldset>
        );
      })}
      <Button icon={Plus} className="self-start" onPress={() => append(blankTemplate)}>
        Add template
      </Button>
    </ListSection>
  );
}
