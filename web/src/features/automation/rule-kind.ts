import type { AutomationRule } from "../../../../db/model/automation/rules";
import { defineRecord, shown, text } from "../../kit/fields";
import { allActionWords, allConditionWords, type Piece, plainWords, triggerWords } from "./rule-words";

function worded(label: string, words: (rule: AutomationRule) => Piece[]): ReturnType<typeof shown> {
  return shown<AutomationRule>(label, (rule) => plainWords(words(rule)), { isLong: true });
}

/** How a rule's fields read in its history, and beside a colleague's edit. */
export const ruleKind = defineRecord("automation_rule", {
  name: text("Name", { isRequired: true }),
  enabled: shown<AutomationRule>("Switch", ({ enabled }) => (enabled ? "On" : "Off")),
  trigger: worded("Trigger", triggerWords),
  offset: worded("Timing", triggerWords),
  schedule: worded("Schedule", triggerWords),
  conditions: worded("Conditions", allConditionWords),
  actions: worded("Actions", allActionWords),
});
