import clsx from "clsx";
import { ArrowDown, ArrowUp, Copy, Ellipsis, Trash } from "lucide-react";
import { type KeyboardEvent, memo, type ReactElement } from "react";
import { invoiceLimits, taxLabel } from "../../../../db/model/invoice-lines";
import { newId } from "../../data/writes";
import { PickerButton } from "../../kit/fields/picker-button";
import { Button } from "../../ui/button";
import { formatAmount, locale } from "../../ui/format";
import { Menu, MenuItem } from "../../ui/menu";
import { DraftInput, focusInput, useProblemAt } from "./draft-input";
import { edit } from "./draft-saving";
import type { Draft } from "./draft-state";
import { editLine, insertLine, moveLine, nextLine, removeLine } from "./line-edits";
import { LineCell, lineGrid } from "./paper";
import { isBlank, type SheetLine } from "./sheet";
import { TaxChoices, taxesText } from "./tax-choices";
import { readLineDiscount, readPrice, readQuantity, writePercent, writePrice, writeQuantity } from "./typed-figures";

interface LineProps {
  draft: Draft;
  line: SheetLine;
  index: number;
}

// On a wide sheet an input looks like the printed line until its row is in use.
// Tailwind's own way to say "not hovered" would make every hover in the app restyle all that is inside it.
const cellLook = "@2xl:pointer-fine:not-aria-invalid:[.group:not(:hover,:focus-within)_&]:border-transparent";

function onLineKey(event: KeyboardEvent<HTMLElement>, { draft, line, index }: LineProps, field: string): void {
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const isText = field === "description";
  const neighbour = step && draft.get().sheet.lines[index + step];
  if (event.nativeEvent.isComposing || event.shiftKey || event.ctrlKey || event.metaKey) return;
  if (step && event.altKey) moveLine(draft, index, index + step);
  else if (neighbour && !isText) focusInput(`${neighbour.id}.${field}`);
  else if (event.key === "Enter" && isText) focusInput(`${line.id}.quantity`);
  else if (event.key === "Enter" && field === "quantity") focusInput(`${line.id}.unit_price`);
  else if (event.key === "Enter") nextLine(draft, index);
  else if (event.key === "Backspace" && !event.repeat && isText && index > 0 && !line.description && isBlank(line))
    removeLine(draft, index);
  else return;
  event.preventDefault();
}

function LineTaxes({ draft, line, index }: LineProps): ReactElement {
  const picker = (close: () => void): ReactElement => {
    const { basis, sheet } = draft.get();
    const copyToAll = (): void => {
      edit(draft, { lines: draft.get().sheet.lines.map((other) => ({ ...other, taxes: line.taxes })) });
      close();
    };
    return (
      <TaxChoices
        chosen={line.taxes}
        others={[...basis.default_taxes, ...sheet.lines.flatMap(({ taxes }) => taxes)]}
        onChange={(taxes) => editLine(draft, line.id, { taxes })}
      >
        <Button variant="quiet" isDisabled={sheet.lines.length < 2} onPress={copyToAll}>
          Use on all lines
        </Button>
        <Button onPress={close}>Done</Button>
      </TaxChoices>
    );
  };
  return (
    <PickerButton
      label="Taxes"
      aria-label={`Taxes of line ${index + 1}: ${taxesText(line.taxes)}`}
      picker={picker}
      className={clsx("input flex flex-col justify-center py-[3px] text-left", cellLook)}
    >
      {line.taxes
        .map((tax) => taxLabel(tax, locale.get()))
        .map((label) => (
          <span key={label} title={label} className="max-w-full truncate">
            {label}
          </span>
        ))}
      {!line.taxes.length && <span className="text-muted">No tax</span>}
    </PickerButton>
  );
}

function LineMenu({ draft, line, index, isLast }: LineProps & { isLast: boolean }): ReactElement {
  return (
    <Menu
      trigger={
        <Button
          variant="quiet"
          icon={Ellipsis}
          aria-label={`Actions for line ${index + 1}`}
          className="@2xl:on-hover"
        />
      }
    >
      <MenuItem icon={Copy} onAction={() => insertLine(draft, { ...line, id: newId() }, index + 1)}>
        Duplicate line
      </MenuItem>
      <MenuItem icon={ArrowUp} hint="Alt ↑" isDisabled={index === 0} onAction={() => moveLine(draft, index, index - 1)}>
        Move up
      </MenuItem>
      <MenuItem icon={ArrowDown} hint="Alt ↓" isDisabled={isLast} onAction={() => moveLine(draft, index, index + 1)}>
        Move down
      </MenuItem>
      <MenuItem icon={Trash} isDanger onAction={() => removeLine(draft, index)}>
        Remove line
      </MenuItem>
    </Menu>
  );
}

interface RowProps extends LineProps {
  currency: string;
  /** Undefined while the invoice cannot be added up. */
  amount: number | undefined;
  isLast: boolean;
}

function Row({ currency, amount, isLast, ...props }: RowProps): ReactElement {
  const { draft, line, index } = props;
  const problem = useProblemAt(draft, line.id);
  const where = locale.get();
  const input = (field: string, label: string, read: (text: string) => Partial<SheetLine>) => ({
    draft,
    at: `${line.id}.${field}`,
    "aria-label": `${label} of line ${index + 1}`,
    onText: (text: string) => editLine(draft, line.id, read(text)),
    onKeyDown: (event: KeyboardEvent<HTMLElement>) => onLineKey(event, props, field),
  });
  // A phone's number pad has no minus and no colon.
  const figure = { inputMode: "text", className: clsx("text-right tabular-nums", cellLook) } as const;
  return (
    <li className={clsx(lineGrid, "group border-b py-1.5 @max-2xl:py-3")}>
      <DraftInput
        {...input("description", "Description", (description) => ({ description }))}
        text={line.description}
        isMultiline
        maxLength={invoiceLimits.descriptionLength}
        placeholder="Describe the work"
        className={clsx("@max-2xl:col-span-full", cellLook)}
      />
      <LineCell label="Quantity">
        <DraftInput
          {...input("quantity", "Quantity", (text) => readQuantity(text, where))}
          {...figure}
          text={writeQuantity(line, where)}
        />
      </LineCell>
      <LineCell label="Price">
        <DraftInput
          {...input("unit_price", "Price", (text) => ({ unit_price: readPrice(text, currency, where) }))}
          {...figure}
          text={line.unit_price ? writePrice(line.unit_price, currency, where) : ""}
          placeholder={writePrice(0, currency, where)}
        />
      </LineCell>
      <LineCell label="Discount">
        <DraftInput
          {...input("discount_percent", "Discount", (text) => ({ discount_percent: readLineDiscount(text, where) }))}
          {...figure}
          text={writePercent(line.discount_percent, where)}
          placeholder="0%"
        />
      </LineCell>
      <LineCell label="Tax">
        <LineTaxes {...props} />
      </LineCell>
      <div className="flex min-w-0 items-center justify-end gap-1 @max-2xl:col-span-2 @max-2xl:self-end">
        <span className={clsx("whitespace-nowrap tabular-nums", isBlank(line) ? "text-muted" : "font-medium")}>
          {amount === undefined ? "–" : formatAmount(amount, currency)}
        </span>
        <LineMenu {...props} isLast={isLast} />
      </div>
      {problem && (
        <p role="alert" className="col-span-full px-2 text-danger text-xs @2xl:text-right">
          {problem}
        </p>
      )}
    </li>
  );
}

export const LineRow = memo(Row);
