import clsx from "clsx";
import { type ReactElement, type ReactNode, useId } from "react";

export interface ControlProps {
  id: string;
  "aria-invalid"?: boolean;
  "aria-describedby"?: string;
}

export interface LabelledProps {
  label: string;
  hint?: string;
  error?: string;
  className?: string;
  /** For a control whose column heading says what it is. */
  hidesLabel?: boolean;
  children: (control: ControlProps) => ReactNode;
}

/** A control with its label, and its error or hint below it. */
export function Labelled({ label, hint, error, className, hidesLabel, children }: LabelledProps): ReactElement {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className={clsx("relative flex min-w-0 flex-col gap-1", className)}>
      <label htmlFor={id} className={hidesLabel ? "sr-only" : "font-medium text-xs"}>
        {label}
      </label>
      {children({ id, "aria-invalid": error ? true : undefined, "aria-describedby": note && `${id}-note` })}
      {note && (
        <p id={`${id}-note`} role={error && "alert"} className={clsx("text-xs", error ? "text-danger" : "text-muted")}>
          {note}
        </p>
      )}
    </div>
  );
}
