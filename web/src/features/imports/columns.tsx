import clsx from "clsx";
import type { ReactElement } from "react";
import type { ImportLayout } from "../../../../db/model/import/shapes";
import { columnFates } from "../../../../db/model/import/vocabulary";
import type { Choices } from "./imports-api";

interface ColumnsProps {
  layout: ImportLayout;
  mapping: Choices["mapping"];
  onChange: (mapping: Choices["mapping"]) => void;
}

/** Each column of the file that holds anything, and the field that it feeds. */
export function Columns({ layout: { columns, target_fields: fields }, mapping, onChange }: ColumnsProps): ReactElement {
  const filled = columns.filter(({ samples }) => samples.length);
  const hasNotes = fields.some(({ kind }) => kind === "long_text");
  const choose = (index: number, field: string): void => {
    const takesOne = fields.some(({ name, takes_many }) => name === field && !takes_many);
    const others = Object.entries(mapping).filter(([, chosen]) => !takesOne || chosen !== field);
    onChange({ ...Object.fromEntries(others), [index]: field });
  };
  const sorted = fields.toSorted((a, b) => a.label.localeCompare(b.label));
  const emptyCount = columns.length - filled.length;
  return (
    <>
      <ul>
        {filled.map(({ index, header, samples, field: guessed }) => {
          const field = mapping[index] ?? guessed;
          return (
            <li key={index} className="grid grid-cols-2 items-center gap-3 border-t px-4 py-1.5">
              <span className="min-w-0">
                <span className="block truncate font-medium" title={header}>
                  {header}
                </span>
                <span className="block truncate text-muted text-xs" title={samples.join("\n")}>
                  {samples.join(" · ")}
                </span>
              </span>
              <select
                aria-label={`Import ${header} as`}
                value={field}
                onChange={({ target }) => choose(index, target.value)}
                className={clsx("input", field in columnFates && "text-muted")}
              >
                {hasNotes && <option value="keep">{columnFates.keep}</option>}
                <option value="ignore">{columnFates.ignore}</option>
                <optgroup label="Fields">
                  {sorted.map(({ name, label }) => (
                    <option key={name} value={name}>
                      {label}
                    </option>
                  ))}
                </optgroup>
              </select>
            </li>
          );
        })}
      </ul>
      {emptyCount > 0 && (
        <p className="border-t px-4 py-2 text-muted text-xs">
          {emptyCount === 1 ? "1 empty column is" : `${emptyCount} empty columns are`} not shown.
        </p>
      )}
    </>
  );
}
