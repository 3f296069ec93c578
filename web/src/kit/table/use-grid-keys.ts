import { type FocusEvent, type KeyboardEvent, type RefObject, useState } from "react";
import { flushSync } from "react-dom";
import { isTyping } from "../../ui/hooks";

interface Cell {
  rowKey: string;
  column: number;
}

interface GridKeys {
  /** The index of the one row that Tab stops in, and the column in it. */
  activeRow: number;
  activeColumn: number;
  gridProps: { onKeyDown: (event: KeyboardEvent) => void; onFocus: (event: FocusEvent) => void };
}

const rowSteps: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: 15, PageUp: -15 };
const columnSteps: Partial<Record<string, number>> = { ArrowRight: 1, ArrowLeft: -1, Home: -99, End: 99 };

function within(value: number, length: number): number {
  return Math.max(0, Math.min(length - 1, value));
}

/** Arrow keys move between cells. Rows carry `data-row`, and the grid must always render the active one. */
export function useGridKeys(
  grid: RefObject<HTMLElement | null>,
  rowKeys: readonly string[],
  firstColumn: number,
): GridKeys {
  const [active, setActive] = useState<Cell>({ rowKey: "", column: firstColumn });
  const activeRow = Math.max(0, rowKeys.indexOf(active.rowKey));

  const focus = (row: number, column: number): void => {
    const rowKey = rowKeys[within(row, rowKeys.length)] ?? "";
    flushSync(() => setActive({ rowKey, column: active.column }));
    const cells = grid.current?.querySelectorAll(`[data-row="${CSS.escape(rowKey)}"] > [role=gridcell]`) ?? [];
    cells[within(column, cells.length)]?.querySelector<HTMLElement>("button, input, [tabindex]")?.focus();
  };

  return {
    activeRow,
    activeColumn: active.column,
    gridProps: {
      onFocus: ({ target }) => {
        const cell = target.closest("[role=gridcell]");
        const row = cell?.parentElement;
        if (!cell || !row?.dataset.row) return;
        setActive({
          rowKey: row.dataset.row,
          column: row.children.length > 1 ? [...row.children].indexOf(cell) : active.column,
        });
      },
      onKeyDown: (event) => {
        // Popovers are outside the grid in the page, but React sends their events through it.
        if (!(event.target instanceof Element && event.target.closest("[role=gridcell]"))) return;
        const tabStep = event.key === "Tab" ? (event.shiftKey ? -1 : 1) : undefined;
        const [rows, columns] = isTyping(event.target)
          ? [undefined, tabStep]
          : [rowSteps[event.key], columnSteps[event.key]];
        if (!rows && !columns) return;
        event.preventDefault();
        focus(activeRow + (rows ?? 0), active.column + (columns ?? 0));
      },
    },
  };
}
