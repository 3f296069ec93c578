import clsx from "clsx";
import { CircleMinus, CirclePlus, Pencil } from "lucide-react";
import type { ReactElement } from "react";
import { formatDuration } from "../../../../db/model/duration";
import type { ImportAnswer, PreviewRow } from "../../../../db/model/import/shapes";
import { rowActions } from "../../../../db/model/import/vocabulary";
import { channels, postStatuses, taskStatuses, type Vocabulary } from "../../../../db/model/vocabulary";
import { capitalized } from "../../../../db/model/words";
import { formatAmount, formatDay, formatMoment } from "../../ui/format";
import { guides } from "./targets";

const marks = {
  created: <CirclePlus className="text-success" />,
  updated: <Pencil className="text-info" />,
  skipped: <CircleMinus />,
};

const choiceNames: Vocabulary = { ...taskStatuses, ...postStatuses, ...channels };

interface Column {
  name: string;
  label: string;
  kind: string;
}

function textOf(row: PreviewRow, { name, kind }: Column): string {
  const value = row[name];
  // A skipped row has no record, and may have its name in parts only.
  if (value == null) return name === "name" ? [row.first_name, row.last_name].filter(Boolean).join(" ") : "";
  if (kind === "channels") {
    const others = (row.other_channels ?? []) as { channel: string }[];
    const all = [value, others.map(({ channel }) => channel)].flat();
    return all.map((channel) => choiceNames[String(channel)]).join(", ");
  }
  if (kind === "moment" && row.time_zone && String(value).endsWith("Z"))
    return formatMoment(String(value), { timeZone: String(row.time_zone) });
  if (Array.isArray(value)) return value.map((entry) => entry?.name ?? entry?.text ?? entry).join(", ");
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value === "object") return "Yes";
  if (kind === "money" && row.currency) return formatAmount(Number(value), String(row.currency));
  if (kind === "day" && /^\d{4}-/.test(String(value))) return formatDay(String(value).slice(0, 10));
  if (kind === "duration") return formatDuration(Number(value));
  if (kind === "percent") return `${value}%`;
  if (kind !== "choice") return String(value);
  return choiceNames[String(value)] ?? capitalized(String(value).replaceAll("_", " "));
}

/** Ids, and the fields that only serve to work out another. */
const shownElsewhere =
  /(^|_)ids?$|^(first|middle|last)_name$|^(monthly_price|section|is_done|is_archived|time|other_channels|publications)$/;

/** The leading fields, then those that the file fills, then the notes. */
function columnsOf({ target, columns, target_fields: fields, rows = [] }: ImportAnswer): Column[] {
  const { leading } = guides[target];
  const others = fields
    .filter(({ name }) => !(name in leading) && !shownElsewhere.test(name))
    .filter(({ name, kind }) => kind === "long_text" || columns.some(({ field }) => field === name))
    .filter(({ kind }) => kind !== "currency" || target === "clients")
    .filter((column) => rows.some((row) => textOf(row, column)))
    .sort((a, b) => Number(a.kind === "long_text") - Number(b.kind === "long_text"));
  return [...Object.entries(leading).map(([name, [label, kind]]) => ({ name, label, kind })), ...others];
}

/** The first rows, as they would be stored. */
export function Preview({ answer }: { answer: ImportAnswer }): ReactElement {
  const columns = columnsOf(answer);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <div tabIndex={0} className="overflow-x-auto">
      <table className="w-full whitespace-nowrap text-left [&_:is(td,th)]:h-8 [&_:is(td,th)]:border-t [&_:is(td,th)]:pl-4 [&_:is(td,th):last-child]:pr-4">
        <thead className="text-muted text-xs [&_th]:font-medium">
          <tr>
            <th className="w-0">Row</th>
            <th className="w-0">Outcome</th>
            {columns.map(({ name, label, kind }) => (
              <th key={name} className={clsx(kind === "money" && "text-right")}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {answer.rows
            ?.toSorted((a, b) => a.row - b.row)
            .map((row) => (
              <tr key={row.row} className={clsx(row.action === "skipped" && "text-muted")}>
                <td className="text-muted tabular-nums">{row.row}</td>
                <td>
                  <span className="flex items-center gap-1.5">
                    {marks[row.action]}
                    {rowActions[row.action]}
                  </span>
                </td>
                {columns.map((column) => (
                  <td
                    key={column.name}
                    title={textOf(row, column)}
                    className={clsx("max-w-64 truncate", column.kind === "money" && "text-right tabular-nums")}
                  >
                    {textOf(row, column)}
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </div>
  );
}
