import { Plus, Trash } from "lucide-react";
import type { ReactElement } from "react";
import { useFieldArray, useWatch } from "react-hook-form";
import { countTasks } from "../../../../db/model/planning";
import { priorities, teams } from "../../../../db/model/vocabulary";
import { FormInput } from "../../kit/form/controls";
import { FormChoices } from "../../kit/form/form-choices";
import { Button, IconButton } from "../../ui/button";
import { counted } from "../../ui/format";
import { ListSection } from "./list-editors";
import { blankDraft, servings, type TemplateDraft } from "./template-drafts";

function DependsOn({ index, drafts }: { index: number; drafts: readonly TemplateDraft[] }): ReactElement {
  const options = drafts
    .map(({ key, name }, place) => ({ id: key, label: name || `Template ${place + 1}` }))
    .toSpliced(index, 1);
  return (
    <FormChoices
      name={`task_templates.${index}.depends_on`}
      label="Depends on"
      plural="templates"
      options={options}
      emptyText="No other template."
    />
  );
}

export function TemplatesEditor(): ReactElement {
  const { fields, append, remove } = useFieldArray({ name: "task_templates" });
  const drafts: TemplateDraft[] = useWatch({ name: "task_templates" });
  const total = countTasks(drafts.filter(({ quantity }) => quantity > 0));
  return (
    <ListSection title="Task templates" note={`Onboarding makes ${counted(total, "task")} from these.`}>
      {fields.map(({ id }, index) => {
        const path = `task_templates.${index}`;
        return (
          <fieldset
            key={id}
            aria-label={`Template ${index + 1}`}
            className="flex min-w-0 flex-col gap-2 rounded-lg bg-subtle p-3 [&_label]:font-normal [&_label]:text-muted"
          >
            <div className="grid grid-cols-2 items-start gap-2 lg:grid-cols-[minmax(0,1fr)_7.5rem_6rem_6rem_4.5rem_5.5rem_5rem_auto]">
              <FormInput
                name={`${path}.name`}
                label="Task name"
                className="font-semibold max-lg:col-span-2 max-lg:col-start-1 max-lg:row-start-1 max-lg:mr-12"
              />
              <FormInput name={`${path}.team`} label="Team" options={teams} />
              <FormInput name={`${path}.priority`} label="Priority" options={priorities} />
              <FormInput name={`${path}.days_from_start`} label="Days from start" type="number" min={0} />
              <FormInput name={`${path}.quantity`} label="Quantity" type="number" min={1} />
              <FormInput name={`${path}.spacing_days`} label="Days between" type="number" min={0} step="any" />
              <FormInput name={`${path}.estimate_minutes`} label="Estimate" placeholder="1h 30m" />
              <IconButton
                label="Remove template"
                icon={Trash}
                className="justify-self-end max-lg:col-start-2 max-lg:row-start-1 mt-5"
                onPress={() => remove(index)}
              />
            </div>
            <div className="grid items-start gap-2 lg:grid-cols-[2fr_1fr_1fr_11rem]">
              <FormInput
                name={`${path}.description`}
                label="Task description"
                placeholder="What it takes to be done"
                isMultiline
                rows={1}
              />
              <DependsOn index={index} drafts={drafts} />
              <FormInput
                name={`${path}.subtasks`}
                label="Subtasks"
                placeholder="One on each line"
                isMultiline
                rows={1}
              />
              <FormInput name={`${path}.serves`} label="Done when" options={servings} />
            </div>
          </fieldset>
        );
      })}
      <Button icon={Plus} className="self-start" onPress={() => append(blankDraft())}>
        Add template
      </Button>
    </ListSection>
  );
}
