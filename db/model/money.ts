// Money is an integer of the currency's minor unit. Amounts reach text and back as digits, never as floats.

// ISO 4217. Intl is no source for this: it differs from the standard, and between browsers.
const codesByDigits: Record<number, string> = {
  0: "BIF CLP DJF GNF ISK JPY KMF KRW PYG RWF UGX VND VUV XAF XOF XPF",
  2: `AED AFN ALL AMD AOA ARS AUD AWG AZN BAM BBD BDT BGN BMD BND BOB BRL BSD BTN BWP BYN BZD CAD CDF CHF CNY COP
      CRC CUP CVE CZK DKK DOP DZD EGP ERN ETB EUR FJD FKP GBP GEL GHS GIP GMD GTQ GYD HKD HNL HTG HUF IDR ILS INR
      IRR JMD KES KGS KHR KPW KYD KZT LAK LBP LKR LRD LSL MAD MDL MGA MKD MMK MNT MOP MRU MUR MVR MWK MXN MYR MZN
      NAD NGN NIO NOK NPR NZD PAB PEN PGK PHP PKR PLN QAR RON RSD RUB SAR SBD SCR SDG SEK SGD SHP SLE SOS SRD SSP
      STN SVC SYP SZL THB TJS TMT TOP TRY TTD TWD TZS UAH USD UYU UZS VES WST XCD XCG YER ZAR ZMW ZWG`,
  3: "BHD IQD JOD KWD LYD OMR TND",
};

const digitsByCode = new Map(
  Object.entries(codesByDigits).flatMap(([digits, codes]) => codes.split(/\s+/).map((code) => [code, Number(digits)])),
);

export const currencies: readonly string[] = [...digitsByCode.keys()].sort();

export function minorDigits(currency: string): number {
  return digitsByCode.get(currency) ?? 2;
}

/** 125050 in EUR is "1250.50". */
export function toDecimal(amount: number, currency: string): `${number}` {
  const digits = minorDigits(currency);
  const text = String(Math.abs(amount)).padStart(digits + 1, "0");
  const decimal = digits ? `${text.slice(0, -digits)}.${text.slice(-digits)}` : text;
  return `${amount < 0 ? "-" : ""}${decimal}` as `${number}`;
}

export function formatMoney(amount: number, currency: string, locale?: string): string {
  const digits = minorDigits(currency);
  return new Intl.NumberFormat(locale, {
    style: "currency",
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  }).format(toDecimal(amount, currency));
}

/**
 * Reads a typed amount: "1250.5", "1,250.50", "1.250,50" or "1 250". Null for anything else,
 * and for "1.250" or "1,250" where they could mean two different amounts.
 */
export function parseAmount(typed: string, currency: string, locale?: string): number | null {
  const digits = minorDigits(currency);
  const text = typed.replace(/[\s'’]/g, "");
  const ownPoint = (1.5).toLocaleString(locale).includes(",") ? "," : ".";
  const readings = [".", ","].flatMap((point) => {
    const group = point === "." ? "," : "\\.";
    const match = new RegExp(`^(-?)(\\d*|[1-9]\\d{0,2}(?:${group}\\d{2,3})*${group}\\d{3})(?:[${point}](\\d*))?$`).exec(
      text,
    );
    const [, sign = "", whole = "", fraction = ""] = match ?? [];
    if (!(whole || fraction) || fraction.length > digits) return [];
    // "1.250" is no thousand to someone who writes decimals with that mark.
    if (point !== ownPoint && /^\d+[.,]\d{3}$/.test(whole) && !fraction) return [];
    return [Number(sign + whole.replace(/\D/g, "") + fraction.padEnd(digits, "0")) + 0];
  });
  const [amount] = readings;
  return amount !== undefined && Number.isSafeInteger(amount) && readings.every((other) => other === amount)
    ? amount
    : null;
}

/** The same figure in another currency's minor unit. This is no exchange: USD 900.00 gives JPY 900. */
export function sameFigureIn(amount: number, from: string, to: string): number {
  const shift = minorDigits(to) - minorDigits(from);
  return shift >= 0 ? amount * 10 ** shift : Math.round(amount / 10 ** -shift);
}
