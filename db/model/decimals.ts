// Quantities and percentages are decimal strings. They are worked with as whole numbers, never as floats.

/** "1.5" with 3 places is 1500n. The text must have no more places than that. */
export function scaled(decimal: string, places: number): bigint {
  const [whole = "", fraction = ""] = decimal.split(".");
  return BigInt(whole + fraction.padEnd(places, "0"));
}

/** The shortest decimal: 1500n with 3 places is "1.5". */
export function unscaled(value: bigint, places: number): string {
  const digits = String(value < 0n ? -value : value).padStart(places + 1, "0");
  const fraction = digits.slice(-places).replace(/0+$/, "");
  return `${value < 0n ? "-" : ""}${digits.slice(0, -places)}${fraction && `.${fraction}`}`;
}

/** Rounds half away from zero. */
export function divide(dividend: bigint, divisor: bigint): bigint {
  if (divisor < 0n) return divide(-dividend, -divisor);
  return (2n * dividend + (dividend < 0n ? -divisor : divisor)) / (2n * divisor);
}

export function sum(values: readonly bigint[]): bigint {
  return values.reduce((total, value) => total + value, 0n);
}

/** Divides each value so that the results add up to the rounded quotient of their sum. None is off by more than one. */
export function divideEach(dividends: readonly bigint[], divisor: bigint): bigint[] {
  let running = 0n;
  return dividends.map((dividend) => {
    const handedOut = divide(running, divisor);
    running += dividend;
    return divide(running, divisor) - handedOut;
  });
}
