import { minorDigits } from "./money";
import { marginRate } from "./shares";

/** Half away from zero. */
function divided(dividend: bigint, divisor: bigint): bigint {
  const half = dividend < 0n ? -divisor : divisor;
  return (dividend * 2n + half) / (divisor * 2n);
}

/** `rate` is what one whole unit of `from` is worth in `to`, as a decimal. */
export function converted(amount: number, from: string, to: string, rate: string): bigint {
  const [whole = "", fraction = ""] = rate.split(".");
  const scaled = BigInt(amount) * BigInt(whole + fraction) * 10n ** BigInt(minorDigits(to));
  return divided(scaled, 10n ** BigInt(minorDigits(from) + fraction.length));
}

/** Revenue and cost in one currency. */
export interface MarginPart {
  currency: string;
  revenue: number;
  cost: number;
  minutes: number;
  minutes_without_cost_rate: number;
}

export interface Margin extends Omit<MarginPart, "revenue" | "cost"> {
  revenue: number | null;
  cost: number | null;
  margin: number | null;
  margin_rate: string | null;
  rates_used: string[];
  currencies_without_rate: string[];
}

/** Each part is converted by itself, so that any grouping of the same parts has the same total. */
export function marginOf(parts: readonly MarginPart[], into: string, rates: Partial<Record<string, string>>): Margin {
  const inWorkspaceCurrency = (field: "revenue" | "cost"): number | null => {
    let sum = 0n;
    for (const { currency, [field]: amount } of parts.filter((part) => part[field])) {
      const rate = currency === into ? "1" : rates[currency];
      if (!rate) return null;
      sum += converted(amount, currency, into, rate);
    }
    return Number(sum);
  };
  const [revenue, cost] = [inWorkspaceCurrency("revenue"), inWorkspaceCurrency("cost")];
  const margin = revenue === null || cost === null ? null : revenue - cost;
  const used = parts.filter((part) => part.currency !== into && (part.revenue || part.cost));
  const foreign = [...new Set(used.map(({ currency }) => currency))].sort();
  return {
    currency: into,
    revenue,
    cost,
    margin,
    margin_rate: marginRate({ margin, revenue }),
    minutes: parts.reduce((sum, part) => sum + part.minutes, 0),
    minutes_without_cost_rate: parts.reduce((sum, part) => sum + part.minutes_without_cost_rate, 0),
    rates_used: foreign.filter((code) => rates[code]).map((code) => `1 ${code} = ${rates[code]} ${into}`),
    currencies_without_rate: foreign.filter((code) => !rates[code]),
  };
}
