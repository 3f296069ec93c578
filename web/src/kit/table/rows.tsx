// biome-ignore-all lint/a11y: a virtual list cannot be a <table>, so it is an ARIA grid whose focus useGridKeys moves.
import clsx from "clsx";
import { ArrowDown, ArrowUp, Pencil } from "lucide-react";
import { memo, type ReactElement, type ReactNode } from "react";
import type { BaseRecord } from "../../../../db/model/fields";
import { can } from "../../../../db/model/permissions";
import { useMe } from "../../data/me";
import type { Collection } from "../collection/use-collection";
import { Editable, startTyping } from "../editing/editable";
import { type Field, isEditable, type RecordKind } from "../fields/field";
import { FieldValue } from "../fields/value";
import { isRangeClick, type Selection } from "./use-selection";

const checkboxCell = "grid h-full place-items-center";

interface HeaderProps {
  of: Collection;
  columns: readonly Field[];
  selection: Selection<BaseRecord> | undefined;
  shownCount: number;
}

export function HeaderRow({ of, columns, selection, shownCount }: HeaderProps): ReactElement {
  const selectedCount = selection?.records.length ?? 0;
  return (
    <div
      role="row"
      aria-rowindex={1}
      className="sticky top-0 z-20 grid h-8 grid-cols-(--columns) items-center border-b bg-surface px-2 text-muted text-xs"
    >
      {selection && (
        <div role="columnheader" className={checkboxCell}>
          <input
            type="checkbox"
            aria-label="Select all shown"
            ref={(box) =>
              void (box && Object.assign(box, { indeterminate: selectedCount > 0 && selectedCount < shownCount }))
            }
            checked={selectedCount > 0}
            onChange={() => selection.setAll(selectedCount === 0)}
          />
          <span className="sr-only">Selected</span>
        </div>
      )}
      {columns.map(({ name, label, isSortable, isNumeric }) => {
        const direction = of.sort === name ? "ascending" : of.sort === `-${name}` ? "descending" : undefined;
        const Arrow = direction === "ascending" ? ArrowUp : ArrowDown;
        return (
          <div
            key={name}
            role="columnheader"
            aria-sort={direction}
            className={clsx("flex min-w-0 font-medium", isNumeric && "justify-end")}
          >
            {isSortable ? (
              <button
                type="button"
                onClick={() => of.change({ sort: of.sort === name ? `-${name}` : name })}
                className="flex h-7 items-center gap-1 rounded-md px-2 hover:text-ink"
              >
                {label}
                {direction && <Arrow className="size-3" />}
              </button>
            ) : (
              <span className="truncate px-2">{label}</span>
            )}
          </div>
        );
      })}
    </div>
  );
}

export interface CellsProps<Item extends BaseRecord> {
  kind: RecordKind;
  columns: readonly Field[];
  record: Item;
  isPhone: boolean;
  isSelected: boolean;
  /** The column that Tab stops in, if this is the active row. */
  tabColumn: number | undefined;
  onToggle: Selection<Item>["toggle"] | undefined;
  onOpen: (id: string) => void;
  /** Stands before the name, such as a picture. */
  Leading?: (props: { record: Item }) => ReactNode;
  /** Stands after the name: marks, or an action. */
  Trailing?: (props: { record: Item }) => ReactNode;
}

const phoneDetails = 3;

function Cells<Item extends BaseRecord>({
  kind,
  columns,
  record,
  isPhone,
  isSelected,
  tabColumn,
  onToggle,
  onOpen,
  Leading,
  Trailing,
}: CellsProps<Item>): ReactNode {
  const canRename = can(useMe(), "update", kind.entity);
  const [title, ...details] = columns;
  if (!title) return null;
  const first = onToggle ? 1 : 0;
  const tabIndex = (column: number): number =>
    column === (isPhone && tabColumn !== undefined ? first : tabColumn) ? 0 : -1;
  const shared = { kind, record, place: "table" };
  return (
    <>
      {onToggle && (
        <div role="gridcell" className="h-full">
          <label className={checkboxCell}>
            <input
              type="checkbox"
              aria-label={`Select ${record.name}`}
              tabIndex={tabIndex(0)}
              checked={isSelected}
              onChange={({ nativeEvent }) => onToggle(record.id, isRangeClick(nativeEvent))}
              className={isSelected ? undefined : "on-hover"}
            />
          </label>
        </div>
      )}
      {isPhone ? (
        <div role="gridcell" className="flex h-full min-w-0 items-center gap-2">
          {Leading && <Leading record={record} />}
          <button
            type="button"
            tabIndex={tabIndex(first)}
            onClick={() => onOpen(record.id)}
            className="flex h-full min-w-0 grow flex-col justify-center gap-0.5 px-2 text-left"
          >
            <span className="truncate font-medium">{record.name}</span>
            <span className="flex gap-3 text-muted text-xs *:shrink-0 *:last:shrink overflow-hidden">
              {details
                .filter((field) => field.toText(record))
                .slice(0, phoneDetails)
                .map((field) => (
                  <FieldValue key={field.name} field={field} record={record} />
                ))}
            </span>
          </button>
          {Trailing && <Trailing record={record} />}
        </div>
      ) : (
        <>
          <div role="gridcell" className="@container/name flex min-w-0 items-center gap-1">
            {Leading && <Leading record={record} />}
            <Editable
              {...shared}
              field={title}
              tabIndex={tabIndex(first)}
              onOpen={() => onOpen(record.id)}
              className="grow font-medium"
            />
            {Trailing && <Trailing record={record} />}
            {canRename && isEditable(title) && (
              <button
                type="button"
                tabIndex={-1}
                aria-label="Rename"
                title="Rename (F2)"
                onClick={() => startTyping({ ...shared, field: title })}
                className="on-hover rounded-md p-1 text-muted hover:bg-hover"
              >
                <Pencil className="size-3.5" />
              </button>
            )}
          </div>
          {details.map((field, index) => (
            <div key={field.name} role="gridcell" className="flex min-w-0">
              <Editable
                {...shared}
                field={field}
                tabIndex={tabIndex(first + 1 + index)}
                className={clsx("grow", field.isNumeric && "justify-end")}
              />
            </div>
          ))}
        </>
      )}
    </>
  );
}

export const RecordCells = memo(Cells) as typeof Cells;
