import { expect, test } from "vitest";
import { actionKinds } from "../../db/model/automation/actions";
import { operatorsFor, valueKindOf } from "../../db/model/automation/operators";
import { recipes } from "../../db/model/automation/recipes";
import { fieldsFor } from "../../db/model/automation/rule-fields";
import { triggerNames } from "../../db/model/automation/triggers";
import { fieldName, plainWords, ruleWords } from "../../web/src/features/automation/rule-words";

const sentenceOf = (rule) => plainWords(ruleWords(rule));
const recipe = (name) => sentenceOf(recipes.find(({ rule }) => rule.name === name).rule);

test("a rule reads as one sentence", () => {
  expect(recipe("Escalate late tasks")).toBe(
    "2 days after a task's due date at 09:00, if status is To Do, In Progress or Review, then set priority to Urgent, and notify its owner and the project's owner.",
  );
  expect(recipe("Monthly client check-in")).toBe(
    "On day 1 of every month at 09:00, for each active client, then create the task “Check in with {client}, {month}” for its owner, due 5 days later.",
  );
});

test("every unfinished rule has words, and no two fields of a trigger share theirs", () => {
  const blanks = { none: null, text: "", number: Number.NaN, days: Number.NaN, list: [] };
  const actions = Object.values(actionKinds).map(({ blank }) => blank);
  for (const trigger of triggerNames) {
    const fields = fieldsFor(trigger);
    const conditions = fields.flatMap((field) =>
      operatorsFor(trigger, field).map((operator) => ({
        field: field.path,
        operator,
        value: blanks[valueKindOf(field, operator)],
      })),
    );
    expect(sentenceOf({ trigger, conditions, actions }), trigger).not.toMatch(/undefined|null|NaN|\[object/);
    expect(new Set(fields.map(fieldName)).size, trigger).toBe(fields.length);
  }
});
