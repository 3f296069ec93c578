// biome-ignore-all lint/a11y: a virtual list cannot be a <table>, so it is an ARIA grid whose focus useGridKeys moves.
import { useVirtualizer } from "@tanstack/react-virtual";
import clsx from "clsx";
import {
  type ReactElement,
  type ReactNode,
  type RefObject,
  useCallback,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from "react";
import { type DaySpan, lengthOf } from "../../../../db/model/calendar";
import { type EntityName, entities } from "../../../../db/model/entities";
import type { Records } from "../../../../db/model/records";
import { capitalized } from "../../../../db/model/words";
import type { Edit } from "../../data/writes";
import { useIsPhone } from "../../ui/hooks";
import { MoreLoader } from "../collection/parts";
import { useGridKeys } from "../table/use-grid-keys";
import { type Arrow, Arrows, Axis, GridLines } from "./backdrop";
import { boxOf } from "./scale";
import { MoveToButton, SpanBar, SpanDragArea } from "./span-bar";
import { type Spanned, spanText } from "./spans";
import { useSpanMoves } from "./use-span-moves";
import type { SpanViewProps } from "./use-spans";

export interface ChartLook<Entity extends EntityName> {
  /** The records from which an arrow leads to this one. */
  dependenciesOf?: (record: Records[Entity]) => readonly string[];
  /** Stands after the bar. */
  Caption?: (props: { record: Records[Entity] }) => ReactNode;
}

interface ChartProps<Entity extends EntityName> extends SpanViewProps<Entity>, ChartLook<Entity> {
  rows: readonly Spanned<Records[Entity]>[];
  period: DaySpan;
  ticks: readonly (DaySpan & { name: string })[];
  leastDayWidth: number;
  saveMove: (edit: Edit) => Promise<void>;
  loadMore: (() => void) | undefined;
}

function useInnerWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setWidth(entry?.contentRect.width ?? 0));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return width;
}

const leastBarWidth = 8;

export function Chart<Entity extends EntityName>(props: ChartProps<Entity>): ReactElement {
  const { of, placing, saveMove, rows, period, ticks, loadMore, Marks, Caption, toneOf, dependenciesOf } = props;
  const [nameWidth, rowHeight] = useIsPhone() ? [140, 44] : [300, 32];
  const grid = useRef<HTMLDivElement>(null);
  const dayWidth = Math.max(props.leastDayWidth, (useInnerWidth(grid) - nameWidth) / lengthOf(period));
  const scale = useMemo(() => ({ period, dayWidth }), [period, dayWidth]);
  const daysAt = ({ x }: { x: number }): number => (x + (grid.current?.scrollLeft ?? 0)) / dayWidth;
  const moves = useSpanMoves({ kind: of.kind, placing, saveMove, stepsAt: daysAt });
  const [hoveredId, setHoveredId] = useState<string>();

  const ids = useMemo(() => rows.map(({ record }) => record.id), [rows]);
  const { activeRow, activeColumn, gridProps } = useGridKeys(grid, ids, 1);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => grid.current,
    estimateSize: () => rowHeight,
    // A new function makes the virtualizer measure again.
    getItemKey: useCallback((index: number) => `${index} ${rowHeight}`, [rowHeight]),
    overscan: 8,
  });
  const drawn = new Set([...virtualizer.getVirtualIndexes(), activeRow]);

  const placed = rows.map((item, index) => {
    const isLifted = moves.lift?.item.record.id === item.record.id;
    const span = (isLifted && moves.lift?.span) || item.span;
    // A bar that is moved out of the period waits at its edge, and so keeps the focus.
    const edge = span.to < period.from ? period.from : period.to;
    const { left = 0, width = 0 } = boxOf(span, scale) ?? boxOf({ from: edge, to: edge }, scale) ?? {};
    return { item, index, isLifted, span, left, width: Math.max(width, leastBarWidth), y: (index + 0.5) * rowHeight };
  });
  const placedById = new Map(placed.map((bar) => [bar.item.record.id, bar]));
  const markedId = moves.lift?.item.record.id ?? hoveredId ?? of.openId;
  const arrows = placed.flatMap((to) =>
    (dependenciesOf?.(to.item.record) ?? []).flatMap((id): Arrow[] => {
      const from = placedById.get(id);
      if (!from || !(drawn.has(from.index) || drawn.has(to.index))) return [];
      return [
        {
          key: `${id} ${to.item.record.id}`,
          from: { x: from.left + from.width, y: from.y },
          to: { x: to.left, y: to.y },
          isBroken: to.span.from < from.span.to,
          isMarked: id === markedId || to.item.record.id === markedId,
        },
      ];
    }),
  );

  const row = ({ item, index, isLifted, span, left, width }: (typeof placed)[number]): ReactElement => {
    const { record } = item;
    const tabIndex = (column: number): number => (index === activeRow && column === activeColumn ? 0 : -1);
    const isNearEnd = left + width > lengthOf(period) * dayWidth - 200 && left > 200;
    const caption = (
      <span
        className={clsx(
          "pointer-events-none absolute inset-y-0 flex w-max max-w-64 items-center gap-1.5 text-xs",
          isNearEnd ? "right-full mr-4" : "left-full ml-4 pointer-coarse:ml-6",
          isLifted ? "floating px-2 font-medium" : "text-muted",
          // Arrows arrive from the left, and would strike it through.
          isNearEnd && !isLifted && "rounded-full bg-surface pr-1.5 empty:hidden",
        )}
      >
        {isLifted ? spanText(span) : Caption && <Caption record={record} />}
      </span>
    );
    return (
      <div
        key={record.id}
        role="row"
        data-row={record.id}
        aria-rowindex={index + 2}
        onMouseEnter={() => setHoveredId(record.id)}
        onFocus={() => setHoveredId(record.id)}
        style={{ top: index * rowHeight, height: rowHeight }}
        className="group absolute inset-x-0 flex hover:bg-ink/3"
      >
        <div
          role="gridcell"
          style={{ width: nameWidth }}
          className={clsx(
            "sticky left-0 z-10 flex shrink-0 items-center border-r border-b md:px-2",
            record.id === of.openId ? "bg-accent-soft" : "bg-surface group-hover:bg-subtle",
          )}
        >
          <button
            type="button"
            tabIndex={tabIndex(0)}
            title={record.name}
            onClick={() => of.open(record.id)}
            className="flex h-control min-w-0 grow items-center gap-1.5 rounded-md px-2 text-left font-medium"
          >
            <Marks record={record} />
            <span className="truncate max-md:line-clamp-2 max-md:whitespace-normal max-md:text-xs">{record.name}</span>
          </button>
          <MoveToButton {...{ item, moves }} tabIndex={tabIndex(0)} className="size-control max-md:hidden" />
        </div>
        <div role="gridcell" className="relative grow overflow-clip">
          <SpanBar
            {...{ item, moves }}
            tone={toneOf(record)}
            ends={{ from: span.from >= period.from, to: span.to <= period.to }}
            tabIndex={tabIndex(1)}
            onOpen={of.open}
            style={{ left, width }}
            className="absolute inset-y-1.5"
            extra={caption}
          />
        </div>
      </div>
    );
  };

  const { label, plural } = entities[of.kind.entity];
  return (
    <SpanDragArea moves={moves}>
      <div
        ref={grid}
        style={{ scrollPaddingLeft: nameWidth }}
        className="isolate flex min-h-0 grow basis-0 scroll-pt-8 flex-col overflow-auto"
      >
        <div
          role="grid"
          aria-label={`Timeline of ${plural}`}
          aria-rowcount={rows.length + 1}
          style={{ width: nameWidth + lengthOf(period) * dayWidth }}
          onMouseLeave={() => setHoveredId(undefined)}
          className="flex shrink-0 grow flex-col"
          {...gridProps}
        >
          <div
            role="row"
            aria-rowindex={1}
            className="sticky top-0 z-20 flex h-8 border-b bg-surface text-muted text-xs"
          >
            <div
              role="columnheader"
              style={{ width: nameWidth }}
              className="sticky left-0 z-10 flex shrink-0 items-center border-r bg-surface px-4 font-medium max-md:px-2"
            >
              {capitalized(label)}
            </div>
            <div role="columnheader" className="relative -ml-px grow">
              <Axis scale={scale} ticks={ticks} />
            </div>
          </div>
          <div role="rowgroup" className="relative grow" style={{ minHeight: rows.length * rowHeight }}>
            <div aria-hidden style={{ left: nameWidth - 1 }} className="absolute inset-y-0 right-0 overflow-clip">
              <GridLines scale={scale} ticks={ticks} />
              <Arrows arrows={arrows} />
            </div>
            {placed.filter(({ index }) => drawn.has(index)).map(row)}
          </div>
        </div>
        {loadMore && (
          <div className="sticky left-0 shrink-0">
            <MoreLoader loadedCount={rows.length} onSeen={loadMore} />
          </div>
        )}
      </div>
    </SpanDragArea>
  );
}
