import { type ReactElement, useState } from "react";
import type { ContentPlan } from "../../../../db/model/content-plans";
import { type PostFormat, planStatuses, postFormats, priorities } from "../../../../db/model/vocabulary";
import type { Values } from "../../data/pending";
import { choice, currency, day, defineRecord, longText, money, percent, relation, shown, text } from "../../kit/fields";
import { toggled, valuesIn } from "../../kit/fields/choice";
import type { PickerProps } from "../../kit/fields/field";
import { openCreateDialog } from "../../kit/form/open-create";
import { Button } from "../../ui/button";
import { formatCount } from "../../ui/format";
import { ChoiceList } from "../../ui/option-list";

const formatOptions = Object.entries(postFormats).map(([id, label]) => ({ id, label }));

function FormatPicker({ record, onPick }: PickerProps): ReactElement {
  const [list, setList] = useState((record as Partial<ContentPlan>).content_types?.join(","));
  return (
    <>
      <ChoiceList
        label="Content types"
        isMultiple
        options={formatOptions}
        selected={valuesIn(list)}
        onPick={({ id }) => setList(toggled(list, id))}
      />
      <div className="flex shrink-0 justify-end border-t p-2">
        <Button variant="primary" onPress={() => onPick({ content_types: valuesIn(list) })}>
          Set content types
        </Button>
      </div>
    </>
  );
}

export const planKind = defineRecord("content_plan", {
  name: text("Title", { isRequired: true, isSortable: true }),
  status: choice("Status", planStatuses),
  // Its posts, their approvals and their tasks are that client's.
  client_id: relation("Client", "client", { isRequired: true, isReadOnly: true, width: 150 }),
  owner_id: relation("Assignee", "member", { noneLabel: "Unassigned", width: 140 }),
  project_id: relation("Project", "project", {
    params: (record) => ({ client_id: (record as ContentPlan).client_id }),
  }),
  priority: choice("Priority", priorities, { width: 104 }),
  progress: percent("Progress", { isReadOnly: true, width: 120 }),
  post_count: shown<ContentPlan>(
    "Published",
    ({ published_count, post_count }) => `${formatCount(published_count)} of ${formatCount(post_count)}`,
    { width: 88 },
  ),
  start_date: day("Start date", { isRequired: true, width: 104, isSortable: true, isFilterable: true }),
  end_date: day("End date", { isRequired: true, width: 104, isSortable: true, isFilterable: true }),
  content_types: shown<{ content_types?: PostFormat[] }>(
    "Content types",
    ({ content_types = [] }) => content_types.map((format) => postFormats[format]).join(", "),
    { Picker: FormatPicker },
  ),
  category: text("Category", { isNullable: true }),
  budget: money("Budget", { width: 110 }),
  currency: currency("Currency", { isReadOnly: true }),
  description: longText("Description"),
});

const asked = [
  "name",
  "client_id",
  "owner_id",
  "start_date",
  "end_date",
  "status",
  "priority",
  "content_types",
  "category",
  "budget",
  "currency",
  "description",
];

/** The server gives a new plan its days, if nobody does. */
const usualDays: Partial<Record<string, string>> = { start_date: "Today", end_date: "A month later" };
const newPlanKind = {
  ...planKind,
  fields: planKind.fields.map((field) =>
    field.name in usualDays ? { ...field, isRequired: false, placeholder: usualDays[field.name] } : field,
  ),
};

export function openNewPlan(inherited: Values = {}): void {
  openCreateDialog({
    kind: newPlanKind,
    names: asked,
    initial: { status: "planned", priority: "medium", ...inherited },
  });
}
