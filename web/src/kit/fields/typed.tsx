import { formatDuration, parseDuration } from "../../../../db/model/duration";
import { fieldOf } from "../../../../db/model/entities";
import { parseAmount, toDecimal } from "../../../../db/model/money";
import type { workLimits } from "../../../../db/model/work";
import { formatAmount, formatCount, formatMoment, locale, timeAgo } from "../../ui/format";
import { ProgressBar, Tag } from "../../ui/marks";
import type { Field, FieldKind, FieldOptions, Typing } from "./field";
import { tagFiltering } from "./tag-filter";

interface TextOptions extends FieldOptions, Pick<Typing, "inputMode"> {
  /** Stores null, not "", for no text. */
  isNullable?: boolean;
}

export function text(label: string, { isNullable, inputMode, ...options }: TextOptions = {}): FieldKind {
  return (name) => {
    const toText = (record: object): string => String(fieldOf(record, name) ?? "");
    const parse: Typing["parse"] = (typed) => ({ [name]: typed.trim() || (isNullable ? null : "") });
    return { name, label, width: 200, toText, typing: { format: toText, parse, inputMode }, ...options };
  };
}

export function longText(label: string, options: FieldOptions = {}): FieldKind {
  return (name) => {
    const field = text(label, options)(name);
    return {
      ...field,
      isLong: true,
      typing: { format: field.toText, parse: (typed) => ({ [name]: typed }), isMultiline: true },
    };
  };
}

function numberIn(record: object, name: string): number | undefined {
  const value = fieldOf(record, name);
  return typeof value === "number" ? value : undefined;
}

export function count(label: string, options: FieldOptions = {}): FieldKind {
  return (name) => ({
    name,
    label,
    width: 110,
    isNumeric: true,
    toText: (record) => {
      const value = numberIn(record, name);
      return value === undefined ? "" : formatCount(value);
    },
    typing: {
      inputMode: "numeric",
      format: (record) => String(numberIn(record, name) ?? ""),
      parse: (typed) => {
        const digits = typed.replace(/[\s%]/g, "");
        if (!/^\d{1,9}$/.test(digits)) throw new Error("Enter a whole number.");
        return { [name]: Number(digits) };
      },
    },
    ...options,
  });
}

export function percent(label: string, options: FieldOptions = {}): FieldKind {
  return (name) => ({
    ...count(label, { width: 140, ...options })(name),
    isNumeric: false,
    toText: (record) => `${numberIn(record, name) ?? 0}%`,
    Display: ({ record }) => <ProgressBar percent={numberIn(record, name) ?? 0} />,
  });
}

// The type holds this to the server's limit, whose module the browser does not load.
const longestDuration: typeof workLimits.estimateMinutes = 60_000;

/** Minutes, typed like "1h 30m". */
export function duration(label: string, options: FieldOptions = {}): FieldKind {
  return (name) => {
    const toText = (record: object): string => {
      const minutes = numberIn(record, name);
      return minutes === undefined ? "" : formatDuration(minutes);
    };
    const parse: Typing["parse"] = (typed) => {
      const minutes = parseDuration(typed);
      if (minutes === null && typed.trim()) throw new Error("Enter hours or minutes, such as 1h 30m.");
      if (minutes && minutes > longestDuration) throw new Error(`Enter at most ${formatDuration(longestDuration)}.`);
      return { [name]: minutes };
    };
    return { name, label, width: 96, placeholder: "1h 30m", toText, typing: { format: toText, parse }, ...options };
  };
}

/** An amount of the record's `currency`. */
export function money(label: string, options: FieldOptions = {}): FieldKind {
  const currencyOf = (record: object): string => String(fieldOf(record, "currency"));
  return (name) => {
    const written = (record: object, write: (amount: number, currency: string) => string): string => {
      const amount = numberIn(record, name);
      return amount === undefined ? "" : write(amount, currencyOf(record));
    };
    const parse: Typing["parse"] = (typed, record) => {
      const currency = currencyOf(record);
      const amount = parseAmount(typed, currency, locale.get());
      if (amount === null && (typed.trim() || options.isRequired))
        throw new Error(`Enter an amount of ${currency}, such as ${toDecimal(125_050, currency)}.`);
      // The digits mean something only in the currency that they were typed in.
      return { [name]: amount, currency };
    };
    return {
      name,
      label,
      width: 130,
      isNumeric: true,
      toText: (record) => written(record, formatAmount),
      typing: { inputMode: "decimal", format: (record) => written(record, toDecimal), parse },
      ...options,
    };
  };
}

function listField(name: string, label: string, separator: ", " | "\n"): Field {
  const toText = (record: object): string => ((fieldOf(record, name) as string[] | undefined) ?? []).join(separator);
  const parse: Typing["parse"] = (typed) => ({
    [name]: typed
      .split(separator.charAt(0))
      .map((entry) => entry.trim())
      .filter(Boolean),
  });
  return { name, label, width: 240, toText, typing: { format: toText, parse, isMultiline: separator === "\n" } };
}

export function tags(
  label: string,
  { isFilterable, ...options }: FieldOptions & { isFilterable?: boolean } = {},
): FieldKind {
  return (name) => ({
    ...listField(name, label, ", "),
    placeholder: "Separated by commas",
    Display: ({ record }) => (
      <span className="flex min-w-0 gap-1 overflow-hidden in-[dl]:flex-wrap">
        {(fieldOf(record, name) as string[]).map((tag) => (
          <Tag key={tag}>{tag}</Tag>
        ))}
      </span>
    ),
    filtering: isFilterable ? tagFiltering(name, label) : undefined,
    ...options,
  });
}

/** A list with one entry a line. */
export function lines(label: string, options: FieldOptions = {}): FieldKind {
  return (name) => ({ ...listField(name, label, "\n"), isLong: true, ...options });
}

export function moment(label: string, options: FieldOptions = {}): FieldKind {
  return (name) => {
    const stored = (record: object): string => String(fieldOf(record, name) ?? "");
    return {
      name,
      label,
      width: 130,
      toText: (record) => stored(record) && formatMoment(stored(record)),
      Display: ({ record }) => (
        <time dateTime={stored(record)} title={formatMoment(stored(record))} className="truncate text-muted">
          {timeAgo(stored(record))}
        </time>
      ),
      ...options,
    };
  };
}

/** A value that the screen only shows. */
export function shown<Item>(label: string, toText: (record: Item) => string, options: Partial<Field> = {}): FieldKind {
  return (name) => ({ name, label, width: 130, toText: (record) => toText(record as Item), ...options });
}
