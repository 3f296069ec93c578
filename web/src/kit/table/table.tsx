// biome-ignore-all lint/a11y: a virtual list cannot be a <table>, so it is an ARIA grid whose focus useGridKeys moves.
import { defaultRangeExtractor, useVirtualizer } from "@tanstack/react-virtual";
import clsx from "clsx";
import { ChevronDown, ChevronRight } from "lucide-react";
import { type CSSProperties, type ReactElement, type ReactNode, useCallback, useMemo, useRef, useState } from "react";
import { type EntityName, entities } from "../../../../db/model/entities";
import type { BaseRecord } from "../../../../db/model/fields";
import type { Records } from "../../../../db/model/records";
import { capitalized } from "../../../../db/model/words";
import { type RecordGroup, useGroups } from "../../data/groups";
import { useMatchCount } from "../../data/matching";
import { useMe } from "../../data/me";
import { counted, formatCount } from "../../ui/format";
import { useIsPhone, useIsTouch } from "../../ui/hooks";
import { SkeletonRows } from "../../ui/states";
import { CutNotice, GroupTitle, MoreLoader, placeholderFor } from "../collection/parts";
import type { Collection } from "../collection/use-collection";
import { type Field, fieldsOf } from "../fields/field";
import { BulkBar } from "./bulk-bar";
import { type CellsProps, HeaderRow, RecordCells } from "./rows";
import { useGridKeys } from "./use-grid-keys";
import { type Selection, useSelection } from "./use-selection";

type Row<Item> = { key: string; group: RecordGroup<Item> } & (
  | { is: "heading" | "loader" }
  | { is: "record"; record: Item }
);

function rowsOf<Item extends BaseRecord>(
  groups: RecordGroup<Item>[],
  isGrouped: boolean,
  collapsed: readonly string[],
): Row<Item>[] {
  // A record that stands in several groups has its id as the key of its first row.
  const seen = new Set<string>();
  const keyOf = ({ id }: Item, group: RecordGroup<Item>): string => {
    if (seen.has(id)) return `${group.key} ${id}`;
    seen.add(id);
    return id;
  };
  return groups
    .filter(({ count }) => count > 0)
    .flatMap((group): Row<Item>[] => {
      const heading: Row<Item>[] = isGrouped ? [{ key: `heading ${group.key}`, is: "heading", group }] : [];
      if (isGrouped && collapsed.includes(group.key)) return heading;
      const records = group.items.map(
        (record): Row<Item> => ({ key: keyOf(record, group), is: "record", record, group }),
      );
      return [
        ...heading,
        ...records,
        ...(group.hasMore ? [{ key: `loader ${group.key}`, is: "loader" as const, group }] : []),
      ];
    });
}

const checkboxWidth = 32;
const titleWidth = 240;

function layoutOf(columns: readonly Field[], hasCheckbox: boolean, isPhone: boolean): CSSProperties {
  const widths = isPhone ? [] : columns.slice(1).map(({ width = 140 }) => width);
  const tracks = [hasCheckbox ? `${checkboxWidth}px` : "", "minmax(0, 1fr)", ...widths.map((width) => `${width}px`)];
  const minWidth = isPhone ? undefined : widths.reduce((sum, width) => sum + width, titleWidth + checkboxWidth);
  return { "--columns": tracks.join(" "), minWidth } as CSSProperties;
}

export interface TableProps<Entity extends EntityName>
  extends Pick<CellsProps<Records[Entity]>, "Leading" | "Trailing"> {
  of: Collection<Entity>;
  /** The name comes first. On a phone, the next three that have a value are its second line. */
  columns: readonly string[];
  /** Makes rows selectable, and names the fields that can then be set. */
  bulk?: readonly string[];
  /** Further buttons for the selected rows. */
  bulkActions?: (selection: Selection<Records[Entity]>) => ReactNode;
  empty: ReactElement;
  /** In place of opening the peek panel. */
  onOpen?: (id: string) => void;
}

export function Table<Entity extends EntityName>({
  of,
  columns: names,
  bulk,
  bulkActions,
  empty,
  Leading,
  Trailing,
  onOpen = of.open,
}: TableProps<Entity>): ReactElement {
  const { kind, group: groupField } = of;
  const me = useMe();
  const isPhone = useIsPhone();
  const rowHeight = useIsTouch() || isPhone ? 56 : 32;
  const namesKey = names.join();
  const columns = useMemo(() => fieldsOf(kind, me, namesKey.split(",")), [kind, me, namesKey]);
  const grouped = useGroups<Records[Entity]>(kind.entity, { ...of.params, sort: of.sort }, groupField);
  // Groups that share records do not add up.
  const areOverlapping = Boolean(groupField?.groupsOf);
  const matchCount = useMatchCount(kind.entity, of.params, areOverlapping).data;
  const [collapsed, setCollapsed] = useState<string[]>([]);
  const rows = useMemo(
    () => rowsOf(grouped.data ?? [], Boolean(groupField), collapsed),
    [grouped.data, groupField, collapsed],
  );
  const records = useMemo(
    () => rows.flatMap((row) => (row.is === "record" && row.key === row.record.id ? [row.record] : [])),
    [rows],
  );
  const selection = useSelection(records, JSON.stringify(of.params));

  const grid = useRef<HTMLDivElement>(null);
  const rowKeys = useMemo(() => rows.map(({ key }) => key), [rows]);
  const { activeRow, activeColumn, gridProps } = useGridKeys(grid, rowKeys, bulk ? 1 : 0);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => grid.current,
    estimateSize: () => rowHeight,
    // A new function makes the virtualizer measure again.
    getItemKey: useCallback((index: number) => `${rowKeys[index]} ${rowHeight}`, [rowKeys, rowHeight]),
    overscan: 10,
    rangeExtractor: useCallback<typeof defaultRangeExtractor>(
      (range) => [...new Set([...defaultRangeExtractor(range), activeRow])].sort((a, b) => a - b),
      [activeRow],
    ),
  });

  const placeholder = placeholderFor({ of, grouped, empty, skeleton: <SkeletonRows /> });
  if (placeholder) return placeholder;

  const contentOf = (row: Row<Records[Entity]>, isActive: boolean): ReactElement => {
    const { group } = row;
    if (row.is === "record") {
      const state = {
        isSelected: selection.has(row.record.id),
        tabColumn: isActive ? activeColumn : undefined,
        onToggle: bulk && selection.toggle,
      };
      return <RecordCells {...{ kind, columns, isPhone, onOpen, Leading, Trailing }} {...state} record={row.record} />;
    }
    const isCollapsed = collapsed.includes(group.key);
    return (
      <div role="gridcell" className="col-span-full flex">
        {row.is === "heading" && groupField ? (
          <button
            type="button"
            tabIndex={isActive ? 0 : -1}
            aria-expanded={!isCollapsed}
            onClick={() =>
              setCollapsed(isCollapsed ? collapsed.filter((key) => key !== group.key) : [...collapsed, group.key])
            }
            className="flex h-control min-w-0 items-center gap-4 rounded-md px-2"
          >
            {isCollapsed ? <ChevronRight className="text-muted" /> : <ChevronDown className="text-muted" />}
            <GroupTitle field={groupField} group={group} />
          </button>
        ) : (
          <MoreLoader loadedCount={group.items.length} onSeen={() => grouped.loadMore(group.key)} />
        )}
      </div>
    );
  };

  const { label, plural } = entities[kind.entity];
  const inGroups = grouped.data?.reduce((sum, { count }) => sum + count, 0) ?? 0;
  const total = areOverlapping ? (matchCount ?? records.length) : inGroups;
  const isCapped = !areOverlapping && Boolean(grouped.data?.some(({ count_is_capped }) => count_is_capped));
  return (
    <>
      <CutNotice grouped={grouped} />
      <div
        ref={grid}
        role="grid"
        aria-label={capitalized(plural)}
        aria-rowcount={rows.length + 1}
        aria-multiselectable={Boolean(bulk)}
        className="isolate min-h-0 grow basis-0 scroll-pt-8 overflow-auto"
        {...gridProps}
      >
        <div role="presentation" style={layoutOf(columns, Boolean(bulk), isPhone)}>
          {!isPhone && (
            <HeaderRow of={of} columns={columns} selection={bulk && selection} shownCount={records.length} />
          )}
          <div role="rowgroup" className="relative" style={{ height: virtualizer.getTotalSize() }}>
            {virtualizer.getVirtualItems().map(({ index, start }) => {
              const row = rows[index];
              if (!row) return null;
              const isMarked = (row.is === "record" && selection.has(row.record.id)) || row.key === of.openId;
              return (
                <div
                  key={row.key}
                  role="row"
                  data-row={row.key}
                  aria-rowindex={index + 2}
                  aria-selected={bulk && row.is === "record" ? selection.has(row.record.id) : undefined}
                  style={{ top: start, height: rowHeight }}
                  className={clsx(
                    "group absolute inset-x-0 grid grid-cols-(--columns) items-center border-b px-2",
                    isMarked ? "bg-accent-soft" : row.is === "heading" ? "bg-subtle" : "hover:bg-subtle",
                  )}
                >
                  {contentOf(row, index === activeRow)}
                </div>
              );
            })}
          </div>
        </div>
      </div>
      {bulk && selection.records.length > 0 ? (
        <BulkBar of={of} names={bulk} selection={selection} total={{ count: total, isCapped }}>
          {bulkActions?.(selection)}
        </BulkBar>
      ) : (
        <p className="border-t px-4 py-1.5 text-muted text-xs">
          {isCapped ? `${formatCount(total, true)} ${plural}` : counted(total, label, plural)}
        </p>
      )}
    </>
  );
}
