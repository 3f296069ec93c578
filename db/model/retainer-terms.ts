// A retainer's package, price and pauses over time. No Zod in the retainer rules: the browser previews with them.
import type { Day } from "./days";
import type { SubscriptionStatus } from "./vocabulary";

/** What holds from a day until the next term. The first is on the start date. */
export interface Term {
  from_date: Day;
  package_id: string;
  /** For one month. */
  price: number;
  is_paused: boolean;
}

export interface Agreement {
  start_date: Day;
  /** Its last day. */
  end_date: Day | null;
  /** In order of date, and never empty. */
  terms: readonly Term[];
}

export type TermChange = Pick<Term, "from_date"> & Partial<Term>;

/** Before the start, the first term. */
export function termOn<Item extends Term>(terms: readonly Item[], day: Day): Item {
  const term = terms.findLast(({ from_date }) => from_date <= day) ?? terms[0];
  if (!term) throw new Error("A retainer has at least one term.");
  return term;
}

export function statusOn({ end_date, terms }: Agreement, day: Day): SubscriptionStatus {
  if (end_date && end_date < day) return "ended";
  return termOn(terms, day).is_paused ? "paused" : "active";
}

/** What each term changes. A new package always comes with its price. */
function changesOf(terms: readonly Term[]): TermChange[] {
  return terms.map(({ from_date, package_id, price, is_paused }, index) => {
    const before = terms[index - 1];
    return {
      from_date,
      ...(package_id !== before?.package_id && { package_id, price }),
      ...(price !== before?.price && { price }),
      ...(is_paused !== before?.is_paused && { is_paused }),
    };
  });
}

function termsOf(changes: readonly TermChange[]): Term[] {
  const days = [...new Set(changes.map(({ from_date }) => from_date))].sort();
  const terms: Term[] = [];
  for (const day of days) {
    const before = terms.at(-1);
    const term: Term = Object.assign({}, before, ...changes.filter(({ from_date }) => from_date === day));
    const differs = (["package_id", "price", "is_paused"] as const).some((field) => term[field] !== before?.[field]);
    if (differs) terms.push(term);
  }
  return terms;
}

/** Later terms keep what they change, and inherit the rest: a new price outlasts a pause that is planned already. */
export function withChange(terms: readonly Term[], change: TermChange): Term[] {
  return termsOf([...changesOf(terms), change]);
}

/** Paused from one day, and running again on the other if there is one. */
export function withPause(terms: readonly Term[], from: Day, resumeOn?: Day): Term[] {
  if (!resumeOn) return withChange(terms, { from_date: from, is_paused: true });
  const others = changesOf(terms).map(({ is_paused, ...change }) =>
    is_paused === undefined || (change.from_date > from && change.from_date < resumeOn)
      ? change
      : { ...change, is_paused },
  );
  return termsOf([...others, { from_date: from, is_paused: true }, { from_date: resumeOn, is_paused: false }]);
}

/** Takes back what changes on that day. Of the first term, only a pause can be taken back. */
export function withoutChange(terms: readonly Term[], day: Day): Term[] {
  if (day === terms[0]?.from_date) return withChange(terms, { from_date: day, is_paused: false });
  return termsOf(changesOf(terms).filter(({ from_date }) => from_date !== day));
}
