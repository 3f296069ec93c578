import clsx from "clsx";
import { Plus } from "lucide-react";
import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from "react";
import { type Totals, TotalsError, totalsOf } from "../../../../db/model/invoice-totals";
import type { Invoice } from "../../../../db/model/invoices";
import { Button } from "../../ui/button";
import { locale } from "../../ui/format";
import { useShortcut } from "../../ui/hooks";
import { Labelled } from "../../ui/labelled";
import { useStore } from "../../ui/store";
import { DraftHeading } from "./draft-heading";
import { DraftInput, focusInput, useProblemAt } from "./draft-input";
import { DraftNotices } from "./draft-notices";
import { edit, save, savedDraft, useDraft } from "./draft-saving";
import { type DraftState, withSheet } from "./draft-state";
import { blankLine, insertLine } from "./line-edits";
import { LineRow } from "./line-row";
import { lineGrid, Paper, Sums } from "./paper";
import { type SheetLine, withoutBlanks } from "./sheet";
import { readDiscount, writeDiscount } from "./typed-figures";

/** By the function that the server uses, on the lines that it will get. */
function liveTotals({ basis, sheet }: DraftState): Totals<SheetLine> | TotalsError {
  try {
    return totalsOf({ ...withoutBlanks(sheet), uncredited: basis.uncredited });
  } catch (error) {
    if (error instanceof TotalsError) return error;
    throw error;
  }
}

const headings = ["Description", "Quantity", "Price", "Discount", "Tax", "Amount"];
const headingLooks = ["", "text-right", "text-right", "text-right", "", "pr-8 text-right"];

interface EditorProps {
  invoice: Invoice;
  /** Further ways to add lines. They work on the stored draft, so they save first. */
  lineSources?: (saveFirst: () => Promise<unknown>) => ReactNode;
}

export function InvoiceEditor({ invoice, lineSources }: EditorProps): ReactElement {
  const draft = useDraft(invoice);
  const state = useStore(draft);
  const { basis, sheet } = state;
  const { currency } = basis;
  const totals = liveTotals(state);
  const amounts =
    totals instanceof TotalsError ? undefined : new Map(totals.lines.map(({ id, amount }) => [id, amount]));
  const discountProblem = useProblemAt(draft, "discount_amount");
  useShortcut("mod+s", () => save(draft));

  const isEmpty = !sheet.lines.length;
  useLayoutEffect(() => {
    if (isEmpty && !draft.get().sheet.lines.length)
      draft.set((current) => withSheet(current, { lines: [blankLine(draft)] }));
  }, [draft, isEmpty]);
  const awaitsFirstLine = useRef(isEmpty);
  useLayoutEffect(() => {
    if (!awaitsFirstLine.current || !sheet.lines[0]) return;
    awaitsFirstLine.current = false;
    const at = `${sheet.lines[0].id}.description`;
    // After the dialog that made the draft has given the focus back.
    requestAnimationFrame(() => focusInput(at));
  }, [sheet.lines]);

  return (
    <Paper label="Draft">
      <DraftNotices draft={draft} state={state} />
      <DraftHeading draft={draft} basis={basis} sheet={sheet} />
      <section aria-label="Lines">
        <div aria-hidden className={clsx(lineGrid, "border-b pb-1.5 font-medium text-muted text-xs @max-2xl:*:hidden")}>
          {headings.map((heading, index) => (
            <span key={heading} className={clsx("px-2", headingLooks[index])}>
              {heading}
            </span>
          ))}
        </div>
        <ol>
          {sheet.lines.map((line, index) => (
            <LineRow
              key={line.id}
              {...{ draft, line, index, currency }}
              amount={amounts && (amounts.get(line.id) ?? 0)}
              isLast={index === sheet.lines.length - 1}
            />
          ))}
        </ol>
        <div className="mt-3 flex flex-wrap gap-2">
          <Button icon={Plus} onPress={() => insertLine(draft)}>
            Add line
          </Button>
          {lineSources?.(() => savedDraft(draft))}
        </div>
      </section>
      <div className="grid gap-x-10 gap-y-5 @2xl:grid-cols-[minmax(0,1fr)_20rem]">
        <Labelled
          label="Note"
          hint="Printed below the lines."
          error={useProblemAt(draft, "note")}
          className="@max-2xl:order-last"
        >
          {(control) => (
            <DraftInput
              {...control}
              draft={draft}
              at="note"
              isMultiline
              maxLength={5000}
              text={sheet.note}
              onText={(note) => edit(draft, { note })}
              className="!min-h-20"
            />
          )}
        </Labelled>
        <div className="flex flex-col gap-1 @2xl:pr-8">
          <label
            className="-mr-2 flex items-center justify-between gap-4 text-muted @max-2xl:mr-0"
            htmlFor="invoice-discount"
          >
            Invoice discount
            <DraftInput
              id="invoice-discount"
              draft={draft}
              at="discount_amount"
              inputMode="text"
              placeholder="% or amount"
              text={writeDiscount(sheet, currency, locale.get())}
              onText={(text) => edit(draft, readDiscount(text, currency, locale.get()))}
              className="!w-32 text-right text-ink tabular-nums"
            />
          </label>
          {(discountProblem || totals instanceof TotalsError) && (
            <p role="alert" className="text-right text-danger text-xs">
              {discountProblem ?? (totals as TotalsError).message}
            </p>
          )}
          {!(totals instanceof TotalsError) && <Sums figures={{ ...sheet, ...totals }} currency={currency} />}
        </div>
      </div>
    </Paper>
  );
}
