// How each column writes its dates and numbers, from the evidence of all its values.
import type { MappedColumn } from "./columns";
import { isDotted, spelledDay } from "./dates";
import type { Form } from "./fields";
import { currencyOfHeader, type Magnitude, magnitudeOfHeader } from "./header-units";
import { currencyOf, type Readings, spelledNumber } from "./numbers";
import type { ImportQuestion, RowProblem } from "./shapes";
import { type Cell, excerpt } from "./sheet";
import { isBlank } from "./survey";
import type { Table } from "./table";
import type { DateOrder, DecimalMark } from "./vocabulary";
import { remembering } from "./words";

export interface ReadOptions {
  timeZone: string;
  thisYear: number;
  /** For amounts that name none. */
  currency: string;
  mapping?: Record<string, string>;
  date_order?: DateOrder;
  decimal_mark?: DecimalMark;
}

export interface Spelling {
  dateOrder: DateOrder;
  decimalMark: DecimalMark;
  /** The one that the header, or all of the values that name one, agree on. */
  currency?: string;
  magnitude?: Magnitude;
  /** Some of its numbers are bare fractions, and none is above 1. */
  holdsShares?: boolean;
  /** Tells of an order that rests on less than the values themselves. */
  remark?: RowProblem;
}

const ways = { date_order: ["dmy", "mdy"], decimal_mark: ["point", "comma"] } as const;
type Parameter = keyof typeof ways;

interface Evidence {
  column: MappedColumn;
  parameter: Parameter;
  /** The ways that some value allows alone. */
  proven: Set<string>;
  currencies: Set<string>;
  hasFraction?: boolean;
  exceedsOne?: boolean;
  /** The first value that reads differently in each way. */
  doubt?: ImportQuestion;
  /** The same, but for dates with dots. */
  plainDoubt?: ImportQuestion;
}

function weigh(evidence: Evidence, row: number, cell: Cell, options: ReadOptions): void {
  const { parameter, column } = evidence;
  const number = parameter === "decimal_mark" ? spelledNumber(cell) : undefined;
  const readings: Readings<string> =
    number?.readings ?? spelledDay(cell, { timeZone: options.timeZone, latestYear: options.thisYear + 40 });
  const currency = number?.unit && currencyOf(number.unit, options.currency);
  if (currency) evidence.currencies.add(currency);
  const choices = ways[parameter].flatMap((value) => (readings[value] ? [{ value, reading: readings[value] }] : []));
  const [first, second] = choices;
  if (number && first && !number.unit) {
    evidence.hasFraction ||= first.reading.startsWith("0.");
    evidence.exceedsOne ||= Number(first.reading) > 1;
  }
  if (first && !second) evidence.proven.add(first.value);
  if (!second || first?.reading === second.reading || evidence.plainDoubt) return;
  const question = { parameter, column: column.header, row, value: excerpt(cell), choices };
  evidence.doubt ??= question;
  if (number || !isDotted(cell)) evidence.plainDoubt = question;
}

function settle(evidence: Evidence, options: ReadOptions): Spelling | ImportQuestion {
  const { column, parameter, proven, currencies, doubt, plainDoubt } = evidence;
  const [onlyWay] = proven.size === 1 ? proven : [];
  const isAmerican = parameter === "date_order" && !proven.size && column.hasAmericanBlank;
  const way = options[parameter] ?? onlyWay ?? (isAmerican ? "mdy" : undefined);
  const question = proven.size ? doubt : plainDoubt;
  if (!way && question) return question;
  const remark = doubt && isAmerican && !options.date_order ? doubt : undefined;
  return {
    dateOrder: way === "mdy" || way === "ymd" ? way : "dmy",
    decimalMark: way === "comma" ? way : "point",
    currency:
      currencyOfHeader(column.header, options.currency) ?? (currencies.size === 1 ? [...currencies][0] : undefined),
    magnitude: magnitudeOfHeader(column.header).magnitude,
    holdsShares: evidence.hasFraction && !evidence.exceedsOne,
    remark: remark && {
      row: remark.row,
      message: `${remark.column}: "${remark.value}" is read with the month first, since the column has the American 0/0/00. If the day comes first, set date_order to dmy.`,
    },
  };
}

/** By the index of each column that has dates or numbers; or the first question that the file leaves open. */
export function settleSpellings(
  form: Form,
  table: Table,
  columns: MappedColumn[],
  options: ReadOptions,
): Map<number, Spelling> | ImportQuestion {
  const weighed = columns.flatMap((column): Evidence[] => {
    const parameter = form.fields[column.field]?.settles;
    return parameter ? [{ column, parameter, proven: new Set(), currencies: new Set() }] : [];
  });
  let row = 0;
  const scales = weighed.map((evidence) => ({
    index: evidence.column.index,
    weighOnce: remembering((cell: Cell) => weigh(evidence, row, cell, options)),
  }));
  for (const { number, cells } of weighed.some(({ column }) => column.samples.length) ? table.rows() : []) {
    row = number;
    for (const { index, weighOnce } of scales) if (!isBlank(cells[index], table)) weighOnce(cells[index] as Cell);
  }
  const spellings = new Map<number, Spelling>();
  for (const evidence of weighed) {
    // Revel writes 1.234 dinars and means it.
    if (table.isOwnExport && !evidence.proven.size && evidence.doubt?.value.match(/^-?\d+\.\d+$/))
      evidence.proven.add("point");
    const settled = settle(evidence, options);
    if ("parameter" in settled) return settled;
    spellings.set(evidence.column.index, settled);
  }
  return spellings;
}

export function wordingOf({ parameter, column, row, value, choices }: ImportQuestion): string {
  const readings = choices.map(({ reading }) => reading).join(" or ");
  const asked = parameter === "date_order" ? "Which is the month?" : "Which mark comes before the decimals?";
  const answers = choices.map((choice) => choice.value).join(" or ");
  return `In the column "${column}", "${value}" (row ${row}) could be ${readings}. ${asked} Set ${parameter} to ${answers}.`;
}
