import { type FormEvent, type ReactElement, type ReactNode, useRef, useState } from "react";
import { useNavigate } from "react-router-dom";
import type { AutomationRule, RuleDefinition } from "../../../../db/model/automation/rules";
import { entities } from "../../../../db/model/entities";
import { can } from "../../../../db/model/permissions";
import { queryClient } from "../../data/cache";
import { useMe } from "../../data/me";
import { successText } from "../../data/messages";
import { createRecord, newId } from "../../data/writes";
import { changedValues, saveEdits } from "../../kit/editing/save";
import { Button } from "../../ui/button";
import { notify } from "../../ui/toast";
import { RuleClauses } from "./rule-clauses";
import { changeDraft, definitionOf, faultsOfDraft, type RuleDraft, refusalOf, useRuleDrafts } from "./rule-draft";
import { ruleKind } from "./rule-kind";
import { ruleWords } from "./rule-words";
import { Sentence } from "./sentence";
import { BuilderContext, TextSlot } from "./slots";
import { TryIt } from "./try-it";

interface BuilderProps {
  /** The builder's address, under which unsaved work is kept. */
  draftKey: string;
  /** What a new rule starts from, or the saved one. */
  start: RuleDefinition;
  saved?: AutomationRule;
  /** Stands below "Try it". */
  children?: ReactNode;
}

export function RuleBuilder({ draftKey, start, saved, children }: BuilderProps): ReactElement {
  const isReadOnly = !can(useMe(), saved ? "update" : "create", "automation_rule");
  const navigate = useNavigate();
  const form = useRef<HTMLFormElement>(null);
  const [isSaving, setSaving] = useState(false);
  const [firstId] = useState(newId);
  const kept = useRuleDrafts()[draftKey];
  const untouched: RuleDraft = { rule: definitionOf(start), id: firstId, basis: saved };
  const draft = kept ?? untouched;
  const { rule, basis } = draft;
  const faults = faultsOfDraft(draft);

  const set = (changes: Partial<RuleDefinition>): void =>
    changeDraft(draftKey, (current = untouched) => {
      const next = { ...current, rule: { ...current.rule, ...changes } };
      return current.basis && !Object.keys(changedValues(current.basis, next.rule)).length ? undefined : next;
    });

  const showRefusal = (error: unknown): void => {
    changeDraft(draftKey, (current = untouched) => ({ ...current, refusal: refusalOf(rule, error) }));
    requestAnimationFrame(() => form.current?.querySelector<HTMLElement>("[aria-invalid=true]")?.focus());
  };

  const send = async (): Promise<AutomationRule | undefined> => {
    if (basis) return void (await saveEdits(ruleKind, [{ record: basis, values: changedValues(basis, rule) }]));
    const made = await createRecord("automation_rule", { ...rule, id: draft.id });
    queryClient.setQueryData(["automation_rule", "record", made.id], made);
    notify.success(successText("automation_rule", "created"));
    return made;
  };

  const save = async (event: FormEvent): Promise<void> => {
    event.preventDefault();
    if (isSaving || (saved && !kept)) return;
    setSaving(true);
    try {
      const made = await send();
      // What was typed during the save stays, as an edit of what has been saved.
      changeDraft(draftKey, (current) =>
        basis && current && current.rule !== rule ? { ...current, basis: { ...basis, ...rule } } : undefined,
      );
      if (made) void navigate(entities.automation_rule.href(made.id), { replace: true });
    } catch (error) {
      showRefusal(error);
    }
    setSaving(false);
  };

  const discard = (): void => {
    changeDraft(draftKey, () => undefined);
    if (!saved) void navigate("/automation");
    else notify.undoable("Changes discarded", () => changeDraft(draftKey, () => kept));
  };

  const [firstFault, ...others] = Object.values(faults);
  const summary = others.length ? `${firstFault} And ${others.length} more to put right.` : firstFault;
  const problem = draft.refusal && (draft.refusal.message ?? summary);
  const note = saved ? "You have unsaved changes." : "It acts on what happens after you create it.";
  return (
    <div className="relative flex min-h-0 grow basis-0 max-xl:flex-col max-xl:overflow-y-auto">
      <BuilderContext value={{ faults, isReadOnly }}>
        <form
          ref={form}
          noValidate
          onSubmit={save}
          aria-label="Rule"
          className="flex min-w-0 grow flex-col bg-subtle max-xl:shrink-0 xl:overflow-y-auto"
        >
          <div className="mx-auto flex w-full max-w-3xl grow flex-col gap-5 p-3 md:p-6">
            {!isReadOnly && (
              <TextSlot
                path="name"
                label="Name"
                showsLabel
                placeholder="What the rule is for"
                value={rule.name}
                onChange={(name) => set({ name })}
              />
            )}
            <p
              data-sentence
              className="border-accent border-l-2 pl-3 text-muted text-section leading-6 wrap-anywhere *:font-medium"
            >
              <Sentence pieces={ruleWords(rule)} />
            </p>
            <RuleClauses rule={rule} set={set} />
            {isReadOnly && <p className="text-muted">Only managers and admins can change rules.</p>}
          </div>
          {!isReadOnly && (kept || !saved) && (
            <footer className="sticky bottom-0 flex animate-appear flex-wrap items-center gap-2 border-t bg-surface px-4 py-2.5">
              <Button type="submit" variant="primary" isPending={isSaving}>
                {saved ? "Save rule" : "Create rule"}
              </Button>
              <Button onPress={discard}>{saved ? "Discard changes" : "Cancel"}</Button>
              <p role="status" className={problem ? "text-danger" : "text-muted"}>
                {problem ? `Not saved. ${problem}` : note}
              </p>
            </footer>
          )}
        </form>
      </BuilderContext>
      <div className="relative shrink-0 pb-8 xl:w-96 xl:overflow-y-auto xl:border-l xl:*:first:border-t-0">
        <TryIt rule={rule} onFaults={isReadOnly ? undefined : showRefusal} />
        {children}
      </div>
    </div>
  );
}
