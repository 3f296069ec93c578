import type { ReactElement, ReactNode } from "react";
import type { Params } from "../../data/http";
import { Labelled } from "../../ui/labelled";

interface LogFiltersProps {
  selects: readonly { name: string; label: string; options: Readonly<Record<string, string>> }[];
  filters: Params;
  onChange: (changes: Params) => void;
  /** Its buttons. */
  children: ReactNode;
}

/** The bar above a log: some choices, and the days `from` and `to`. */
export function LogFilters({ selects, filters, onChange, children }: LogFiltersProps): ReactElement {
  const bound = (
    name: string,
  ): { className: string; value: string; onChange: (event: { target: { value: string } }) => void } => ({
    className: "input",
    value: filters[name] ?? "",
    onChange: ({ target }) => onChange({ [name]: target.value || undefined }),
  });
  return (
    <div className="flex flex-wrap items-end gap-2 border-b px-4 py-3">
      {selects.map(({ name, label, options }) => (
        <Labelled key={name} label={label} className="basis-36 max-md:grow">
          {(control) => (
            <select {...control} {...bound(name)}>
              {Object.entries({ "": "Any", ...options }).map(([value, text]) => (
                <option key={value} value={value}>
                  {text}
                </option>
              ))}
            </select>
          )}
        </Labelled>
      ))}
      {Object.entries({ from: "From", to: "Until" }).map(([name, label]) => (
        <Labelled key={name} label={label} className="basis-36 max-md:grow">
          {(control) => <input {...control} {...bound(name)} type="date" />}
        </Labelled>
      ))}
      {children}
    </div>
  );
}
