import { ChevronDown } from "lucide-react";
import type { ReactElement } from "react";
import { useController } from "react-hook-form";
import { toggledIn } from "../../../../db/model/values";
import { Labelled } from "../../ui/labelled";
import { ChoiceList, type Option } from "../../ui/option-list";
import { PickerButton } from "../fields/picker-button";

interface FormChoicesProps {
  name: string;
  label: string;
  /** What the options are, such as "tasks". */
  plural: string;
  options: Option[];
  emptyText: string;
}

/** A control of a `Form` that holds the ids of any number of options. */
export function FormChoices({ name, label, plural, options, emptyText }: FormChoicesProps): ReactElement {
  const { field, fieldState } = useController({ name });
  const ids: string[] = field.value ?? [];
  const chosen = options.filter(({ id }) => ids.includes(id)).map((option) => option.label);
  return (
    <Labelled label={label} error={fieldState.error?.message}>
      {(control) => (
        <PickerButton
          {...control}
          name={field.name}
          label={label}
          className="input flex items-center justify-between gap-1 py-[3px] text-left"
          picker={() => (
            <ChoiceList
              label={plural}
              isMultiple
              options={options}
              selected={ids}
              emptyText={emptyText}
              onPick={({ id }) => field.onChange(toggledIn(ids, id))}
            />
          )}
        >
          <span className="min-w-0 break-words">
            {chosen.join(", ") || <span className="text-muted">Nothing</span>}
          </span>
          <ChevronDown className="text-muted" />
        </PickerButton>
      )}
    </Labelled>
  );
}
