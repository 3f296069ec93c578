// The rules of the pipeline. No Zod here: the browser uses them too.
import { type DealPhase, type DealStatus, dealPhases, valuesOf } from "./vocabulary";

export const salesLimits = {
  /** Further addresses, numbers, links or contacts of one record. */
  listEntries: 20,
  packages: 10,
  lostReasonLength: 2000,
} as const;

/** An open deal has gone quiet after this many days without an edit, a comment or a finished activity. */
export const quietDays = 14;

const usualProbability: Readonly<Record<DealPhase, number>> = {
  lead: 10,
  prospect: 25,
  opportunity: 50,
  deal: 75,
};

export function phaseAfter(phase: DealPhase): DealPhase | undefined {
  const phases = valuesOf(dealPhases);
  return phases[phases.indexOf(phase) + 1];
}

interface Standing {
  phase: DealPhase;
  status: DealStatus;
  probability: number;
}

/** The probability follows the phase until someone sets one of their own. */
export function probabilityOf(before: Standing | null, after: Omit<Standing, "probability">, given?: number): number {
  if (after.status !== "open") return after.status === "won" ? 100 : 0;
  if (given !== undefined) return given;
  const isOwn = before?.status === "open" && before.probability !== usualProbability[before.phase];
  return isOwn ? before.probability : usualProbability[after.phase];
}

interface Sale {
  package_ids: readonly string[];
  value: number | null;
  currency: string;
}

interface Priced {
  id: string;
  price: number;
  currency: string;
  billing: string;
}

/** The value of a deal for one package is that package's price. More than a monthly price may be several months. */
export function agreedPrice({ package_ids, value, currency }: Sale, sold: Priced): number {
  const isOnly = package_ids.length === 1 && package_ids[0] === sold.id && currency === sold.currency;
  return isOnly && value && (sold.billing !== "monthly" || value < sold.price) ? value : sold.price;
}

/** "Due next" looks this many days ahead. */
export const dueWithinDays = 7;
