import clsx from "clsx";
import type { ComponentProps, ReactElement, ReactNode } from "react";

export type Span = [from: number, to: number];

interface MarkedInputProps extends Omit<ComponentProps<"textarea">, "value"> {
  value: string;
  /** In order, and apart from each other. */
  marks: Span[];
}

const sharedClass =
  "col-start-1 row-start-1 min-w-0 whitespace-pre-wrap wrap-anywhere px-2.5 py-2 text-[0.875rem] leading-[1.375rem] pointer-coarse:text-[1rem]";

/** A text box that grows with its text. An unseen copy of the text behind it carries the marks. */
export function MarkedInput({ marks, className, ...props }: MarkedInputProps): ReactElement {
  const { value } = props;
  const copy = marks.flatMap(([from, to], index): ReactNode[] => [
    value.slice(marks[index - 1]?.[1] ?? 0, from),
    <mark key={from} className="rounded-xs bg-danger/25 text-transparent">
      {value.slice(from, to)}
    </mark>,
  ]);
  return (
    <div className={clsx("grid rounded-md border border-edge has-[[readonly]]:border-line", className)}>
      <div aria-hidden dir="auto" className={`${sharedClass} select-none text-transparent`}>
        {copy}
        {value.slice(marks.at(-1)?.[1] ?? 0)}{" "}
      </div>
      <textarea
        {...props}
        dir="auto"
        rows={1}
        className={`${sharedClass} resize-none overflow-hidden rounded-md placeholder:text-muted`}
      />
    </div>
  );
}
