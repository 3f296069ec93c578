import { Plus, Trash } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";
import { useFieldArray } from "react-hook-form";
import { Button, IconButton } from "../../ui/button";
import { FormInput } from "./controls";

interface RowsEditorProps {
  /** The form's list. */
  name: string;
  /** What one row is, such as "goal". */
  noun: string;
  columns: readonly Pick<ComponentProps<typeof FormInput>, "name" | "label" | "type" | "placeholder" | "inputMode">[];
  blank: object;
  maxRows: number;
}

/** A list of a `Form` whose entries have a few typed values each. */
export function RowsEditor({ name, noun, columns, blank, maxRows }: RowsEditorProps): ReactElement {
  const { fields: rows, append, remove } = useFieldArray({ name });
  return (
    <div className="flex flex-col items-start gap-2 max-md:gap-4">
      {rows.map(({ id }, index) => (
        <fieldset key={id} aria-label={`${noun} ${index + 1}`} className="group flex w-full min-w-0 items-start gap-1">
          <div className="grid min-w-0 grow gap-2 md:auto-cols-fr md:grid-flow-col md:group-not-first:[&_label]:sr-only">
            {columns.map((column) => (
              <FormInput key={column.name} {...column} name={`${name}.${index}.${column.name}`} />
            ))}
          </div>
          <IconButton
            label={`Remove ${noun} ${index + 1}`}
            icon={Trash}
            className="group-first:mt-5 max-md:mt-5"
            onPress={() => remove(index)}
          />
        </fieldset>
      ))}
      <Button icon={Plus} isDisabled={rows.length >= maxRows} onPress={() => append(blank)}>
        Add {noun}
      </Button>
    </div>
  );
}
