import type { ReactElement } from "react";
import type { Client } from "../../../../db/model/clients";
import type { Goal } from "../../../../db/model/goals";
import { limits } from "../../../../db/model/limits";
import type { Values } from "../../data/pending";
import { saveEdits } from "../../kit/editing/save";
import { useFieldForm } from "../../kit/form/form";
import { FormDialog } from "../../kit/form/form-dialog";
import { RowsEditor } from "../../kit/form/rows-editor";
import { clientKind } from "./client-fields";

const blank: Goal = { name: "", target: "", due_date: "", is_reached: false };

const columns = [
  { name: "name", label: "Goal", placeholder: "More table bookings" },
  { name: "target", label: "Target", placeholder: "40 a month from Instagram" },
  { name: "due_date", label: "By", type: "date" },
];

/** What the editor's form starts with. */
export function goalRowsOf({ goals }: Client): Values {
  return { goals: goals.length ? goals.map((goal) => ({ ...goal, due_date: goal.due_date ?? "" })) : [blank] };
}

/** An empty row keeps its place, so that an error finds its own, unless only empty ones follow it. */
export function typedGoals(values: Values): Values {
  const rows = values.goals as Goal[];
  const filled = rows.slice(0, rows.findLastIndex(({ name, target, due_date }) => name || target || due_date) + 1);
  return { goals: filled.map((goal) => ({ ...goal, due_date: goal.due_date || null })) };
}

export function GoalsEditor(): ReactElement {
  return <RowsEditor name="goals" noun="goal" columns={columns} blank={blank} maxRows={limits.goals} />;
}

export default function GoalsDialog({ client }: { client: Client }): ReactElement {
  return (
    <FormDialog
      title={`Goals of ${client.name}`}
      width="medium"
      submitLabel="Save goals"
      form={useFieldForm([], goalRowsOf(client))}
      onSubmit={(values) => saveEdits(clientKind, [{ record: client, values: typedGoals(values) }])}
    >
      <GoalsEditor />
    </FormDialog>
  );
}
