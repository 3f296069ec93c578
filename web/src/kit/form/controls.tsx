import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";
import { useFormContext, useFormState, useWatch } from "react-hook-form";
import type { Vocabulary } from "../../../../db/model/vocabulary";
import type { Values } from "../../data/pending";
import { type ControlProps, Labelled } from "../../ui/labelled";
import type { Field, PickerProps } from "../fields/field";
import { PickerButton } from "../fields/picker-button";
import { FieldValue } from "../fields/value";

function useProblem(name: string): string | undefined {
  return useFormContext().getFieldState(name, useFormState({ name })).error?.message;
}

interface InputProps extends Omit<ComponentProps<"input">, "ref"> {
  /** A field, or a path into one, such as `items.0.name`. */
  name: string;
  label: string;
  hint?: string;
  hidesLabel?: boolean;
  isMultiline?: boolean;
  rows?: number;
  /** Makes it a select. */
  options?: Vocabulary;
}

/** A plain control of a `Form`. */
export function FormInput({
  name,
  label,
  hint,
  hidesLabel,
  isMultiline,
  rows,
  options,
  className,
  ...props
}: InputProps): ReactElement {
  const registered = useFormContext().register(name, { valueAsNumber: props.type === "number" });
  const control = (labelled: ControlProps): ReactElement => {
    const shared = { ...labelled, ...registered };
    if (isMultiline)
      return (
        <textarea
          {...shared}
          placeholder={props.placeholder}
          rows={rows}
          className={clsx("input field-sizing-content max-h-60 py-[3px]", !rows && "!min-h-16")}
        />
      );
    if (!options) return <input autoComplete="off" {...props} {...shared} className="input" />;
    // Drawn anew when its options have loaded, or it would not show the value that the form began with.
    const optionCount = Object.keys(options).length;
    return (
      // biome-ignore lint/a11y/noAutofocus: only ever the first control of a dialog.
      <select key={optionCount} {...shared} autoFocus={props.autoFocus} className="input">
        {Object.entries(options).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    );
  };
  return (
    <Labelled label={label} hint={hint} error={useProblem(name)} hidesLabel={hidesLabel} className={className}>
      {control}
    </Labelled>
  );
}

export function FormCheckbox({ name, label, hint }: Pick<InputProps, "name" | "label" | "hint">): ReactElement {
  return (
    <label className="flex gap-2">
      <input type="checkbox" className="mt-[3px] size-3.5 shrink-0" {...useFormContext().register(name)} />
      <span>
        {label}
        {hint && <span className="block text-muted text-xs">{hint}</span>}
      </span>
    </label>
  );
}

interface PickedControlProps extends PickerProps {
  field: Field;
  error?: string;
  hidesLabel?: boolean;
}

/** A field's picker as a labelled control, also outside a `Form`. */
export function PickedControl({ field, record, onPick, error, hidesLabel }: PickedControlProps): ReactElement {
  return (
    <Labelled label={field.label} hint={field.hint} error={error} hidesLabel={hidesLabel}>
      {(control) => (
        <PickerButton
          {...control}
          label={field.label}
          className="input flex items-center justify-between gap-1 text-left"
          picker={(close) =>
            field.Picker && (
              <field.Picker
                record={record}
                onPick={(values) => {
                  onPick(values);
                  close();
                }}
              />
            )
          }
        >
          <FieldValue
            field={field}
            record={record}
            empty={<span className="truncate text-muted">{field.placeholder ?? field.noneLabel ?? "Not set"}</span>}
          />
          <ChevronDown className="text-muted" />
        </PickerButton>
      )}
    </Labelled>
  );
}

function PickedField({ field }: { field: Field }): ReactElement {
  const { setValue, clearErrors } = useFormContext();
  const record: Values = useWatch();
  const pick = (values: Values): void => {
    for (const [name, value] of Object.entries(values)) setValue(name, value, { shouldDirty: true });
    clearErrors(field.name);
  };
  return <PickedControl field={field} record={record} onPick={pick} error={useProblem(field.name)} />;
}

/** The controls of declared fields, two to a row. The first field and long texts take a whole row. */
export function FormFields({
  fields,
  focusesFirst = true,
}: {
  fields: readonly Field[];
  focusesFirst?: boolean;
}): ReactElement {
  return (
    <div className="grid grid-cols-2 gap-3">
      {fields.map((field, index) => {
        const { name, label, hint, placeholder, typing } = field;
        return (
          <div key={name} className={clsx("min-w-0", (index === 0 || typing?.isMultiline) && "col-span-2")}>
            {typing ? (
              <FormInput
                {...{ name, label, hint, placeholder }}
                inputMode={typing.inputMode}
                isMultiline={typing.isMultiline}
                autoFocus={focusesFirst && index === 0}
              />
            ) : (
              <PickedField field={field} />
            )}
          </div>
        );
      })}
    </div>
  );
}
