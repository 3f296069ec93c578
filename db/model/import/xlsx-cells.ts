// A workbook stores dates, percentages and postcodes as numbers. The cell's format tells them apart.
import type { Cell } from "./sheet";

const dayMs = 86_400_000;
/** From Excel's day 0 to 1970. */
const serialOf1970 = 25_569;
export const serialOf1904 = 1462;

/** "2027-01-31T10:30:00", on no clock in particular. */
export function fromSerial(serial: number): string {
  const date = new Date(Math.round(((serial - serialOf1970) * dayMs) / 1000) * 1000);
  return Number.isNaN(date.getTime()) ? String(serial) : date.toISOString().replace(/(T00:00:00)?\.000Z$/, "");
}

/** Stands in for the formats that a workbook names by number alone. */
export function builtInFormat(id: number): string {
  if (id === 9 || id === 10) return "0%";
  if ((id >= 18 && id <= 21) || (id >= 45 && id <= 47)) return "h:mm";
  return (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58) ? "yyyy" : "";
}

export function formatted(stored: number, format: string, serialShift: number): Cell {
  // A float holds 15 true digits: 0.30000000000000004 was typed as 0.3.
  const value = Number.isInteger(stored) ? stored : Number(stored.toPrecision(15));
  const codes = format.replace(/"[^"]*"|\\.|\[(?!h+\])[^\]]*\]|general/gi, "");
  if (/[dy]|mmm/i.test(codes)) return fromSerial(value + serialShift);
  if (/h/i.test(codes)) {
    const minutes = Math.round(value * 1440);
    return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
  }
  if (codes.includes("%")) return `${Number((value * 100).toFixed(2))}%`;
  if (/^0{2,}$/.test(codes) && Number.isInteger(value)) return String(value).padStart(codes.length, "0");
  const currency = /\[\$([^\]-]+)|"\s*([A-Z]{3})\s*"|(\p{Sc})(?!-)/u.exec(format)?.slice(1).find(Boolean);
  // Four decimals cannot be taken for a group of thousands.
  return currency ? `${value.toFixed(4)} ${currency}` : value;
}
