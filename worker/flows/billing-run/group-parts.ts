// Which parts one run takes, and which of them share an invoice.
import { runLimits } from "../../../db/model/billing-run";
import { checkReady } from "../../invoices/issue-invoices";
import { Problem } from "../../lib/problems";
import { ownPartOf } from "./drafts";
import type { Part, Waiting } from "./parts";

export interface Group {
  parts: Part[];
  kept_apart: string | null;
}

/** What is said of a refusal. Any other error is thrown on. */
export function refusalOf(error: unknown): string {
  if (!(error instanceof Problem)) throw error;
  return Object.values(error.extras.fields ?? {})[0] ?? error.message;
}

function ordered({ parts, clients }: Waiting): Part[] {
  const collator = new Intl.Collator("en", { numeric: true });
  const nameOf = (id: string): string => clients.get(id)?.name ?? "";
  const sortKeys = (part: Part): string[] => [
    ...[nameOf(part.payer_id), part.payer_id, part.currency, nameOf(part.client_id)],
    ...[part.kind === "time" ? "2" : "1", part.period_start ?? "", part.description, part.key],
  ];
  return parts
    .map((part) => ({ part, keys: sortKeys(part) }))
    .sort((a, b) => a.keys.reduce((order, key, index) => order || collator.compare(key, b.keys[index] ?? ""), 0))
    .map(({ part }) => part);
}

/** Whole payers, as many as fit. Those with undrafted parts go first, so that running again always gets further. */
function portionOf(parts: Part[], { clients }: Waiting): Part[] {
  const rank = ({ waiting, payer_id }: Part): number => (clients.get(payer_id)?.deleted_at ? 2 : waiting ? 1 : 0);
  const byUrgency = parts.toSorted((a, b) => rank(a) - rank(b));
  const taken = new Set<Part>();
  for (const own of Map.groupBy(byUrgency, ({ payer_id }) => payer_id).values()) {
    if (taken.size && taken.size + own.length > runLimits.items) break;
    for (const part of own.slice(0, runLimits.items)) taken.add(part);
  }
  return parts.filter((part) => taken.has(part));
}

function reasonToKeepApart({ waiting, payer_id }: Part, { clients, settings }: Waiting): string | null {
  if (!waiting) return null;
  if (waiting.objection) return waiting.objection;
  try {
    checkReady(waiting.draft);
  } catch (error) {
    return refusalOf(error);
  }
  const own = ownPartOf(waiting, clients.get(payer_id)?.payment_terms_days ?? settings.payment_terms_days);
  return own ? `It stays an invoice of its own, since it has ${own}.` : null;
}

export function groupParts(waiting: Waiting, combine: boolean): { groups: Group[]; has_more: boolean } {
  const taken = portionOf(ordered(waiting), waiting);
  const reasons = new Map(taken.map((part) => [part, combine ? reasonToKeepApart(part, waiting) : null]));
  const accountOf = ({ payer_id, currency }: Part): string => `${payer_id}:${currency}`;
  const accounts = Map.groupBy(taken, accountOf);
  const shared = Map.groupBy(taken, (part) => (combine && !reasons.get(part) ? accountOf(part) : part.goes_with));
  const groups = [...shared.values()].map((parts) => {
    const [first] = parts as [Part];
    const hasCompany = accounts.get(accountOf(first))?.length !== 1;
    return { parts, kept_apart: (hasCompany && reasons.get(first)) || null };
  });
  return { groups, has_more: taken.length < waiting.parts.length };
}
