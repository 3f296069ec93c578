import { currencies } from "../../../../db/model/money";
import { choice } from "./choice";
import type { FieldKind, FieldOptions } from "./field";

/** "EUR · Euro", by code. */
export function currencyNames(): Record<string, string> {
  const names = new Intl.DisplayNames("en", { type: "currency" });
  return Object.fromEntries(currencies.map((code) => [code, `${code} · ${names.of(code)}`]));
}

export function currency(label: string, options: FieldOptions = {}): FieldKind {
  return choice(label, currencyNames(), { ...options, isFilterable: false });
}
