// A rule being built. It lives outside the builder, so that neither a failed save nor another page can take it away.
import { faultsOfRule } from "../../../../db/model/automation/rule-faults";
import type { AutomationRule, RuleDefinition } from "../../../../db/model/automation/rules";
import { fieldOf } from "../../../../db/model/entities";
import { signedInUserId } from "../../data/auth";
import { ApiError, messageOf } from "../../data/http";
import { createStore, useStore } from "../../ui/store";

export type Faults = Readonly<Record<string, string>>;

export interface RuleDraft {
  rule: RuleDefinition;
  /** A new rule gets this id, so that sending it again cannot make a second one. */
  id: string;
  /** The saved rule when the editing began. */
  basis?: AutomationRule;
  /** What the server last refused, and why. */
  refusal?: { rule: RuleDefinition; fields: Faults; message?: string };
}

const drafts = createStore<Partial<Record<string, RuleDraft>>>({});

signedInUserId.subscribe(() => signedInUserId.get() || drafts.set({}));
addEventListener("beforeunload", (event) => {
  if (Object.values(drafts.get()).some(Boolean)) event.preventDefault();
});

/** By the address of their builder. */
export function useRuleDrafts(): Partial<Record<string, RuleDraft>> {
  return useStore(drafts);
}

export function changeDraft(key: string, change: (draft: RuleDraft | undefined) => RuleDraft | undefined): void {
  drafts.set((all) => ({ ...all, [key]: change(all[key]) }));
}

export function definitionOf({ name, trigger, offset, schedule, conditions, actions }: RuleDefinition): RuleDefinition {
  return { name, trigger, offset, schedule, conditions, actions };
}

/** A trial sends the rule below `rule`, and names its faults so. */
export function refusalOf(rule: RuleDefinition, error: unknown): RuleDraft["refusal"] {
  const named = Object.entries(error instanceof ApiError ? (error.problem.fields ?? {}) : {});
  const fields = Object.fromEntries(named.map(([path, fault]) => [path.replace(/^rule\./, ""), fault]));
  return { rule, fields, message: named.length ? undefined : messageOf(error) };
}

function textAt(rule: RuleDefinition, path: string): string | undefined {
  return JSON.stringify(path.split(".").reduce<unknown>((part, step) => part && fieldOf(part, step), rule));
}

/** Gaps are no faults until the rule has been sent. Parts that its trigger does not allow are, at once. */
export function faultsOfDraft({ rule, refusal }: Pick<RuleDraft, "rule" | "refusal">): Faults {
  const found = Object.entries(faultsOfRule(rule));
  if (!refusal)
    return Object.fromEntries(
      found.filter(([path]) => /\.(type|field|operator)$/.test(path) && textAt(rule, path) !== '""'),
    );
  const foundThen = faultsOfRule(refusal.rule);
  const standing = Object.entries(refusal.fields).filter(
    ([path]) => !(path in foundThen) && textAt(rule, path) === textAt(refusal.rule, path),
  );
  return Object.fromEntries([...standing, ...found]);
}
