import type { ReactElement, ReactNode } from "react";
import { Labelled, type LabelledProps } from "./labelled";

export interface SelectProps<Value extends string> extends Omit<LabelledProps, "children"> {
  value: Value | undefined;
  onChange: (value: Value) => void;
  /** Each value with its words. They follow the options that are given as children. */
  options?: Readonly<Partial<Record<Value, string>>>;
  children?: ReactNode;
}

/** The browser's own select, for use outside a form. */
export function Select<Value extends string>({
  value,
  onChange,
  options,
  children,
  ...labelled
}: SelectProps<Value>): ReactElement {
  return (
    <Labelled {...labelled}>
      {(control) => (
        <select
          {...control}
          className="input"
          value={value ?? ""}
          onChange={({ target }) => onChange(target.value as Value)}
        >
          {children}
          {Object.entries<string | undefined>(options ?? {}).map(([id, text]) => (
            <option key={id} value={id}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Labelled>
  );
}
