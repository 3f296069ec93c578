import type { ReactElement } from "react";
import type { Task } from "../../../../db/model/work";
import { inTurn } from "../../data/pending";
import { useAllRecords } from "../../data/records";
import { createRecord } from "../../data/writes";
import { ShortList } from "../../kit/collection/short-list";
import { QuickAdd } from "../../kit/editing/quick-add";
import { Section } from "../../kit/record/section";
import { DoneBox, TaskName, TaskValue } from "./task-line";
import { TaskMarks } from "./task-marks";
import { SubtaskTemplateButtons } from "./template-actions";

function subtaskLine(subtask: Task): ReactElement {
  return (
    <li key={subtask.id} className="group flex items-center rounded-md hover:bg-subtle">
      <DoneBox task={subtask} />
      <TaskName task={subtask} />
      <TaskMarks record={{ ...subtask, parent_name: null }} />
      <TaskValue task={subtask} name="due_date" />
      <TaskValue task={subtask} name="owner_id" />
    </li>
  );
}

export function Subtasks({ task }: { task: Task }): ReactElement {
  const subtasks = useAllRecords("task", { parent_id: task.id, sort: "position" });
  return (
    <Section title="Subtasks" action={<SubtaskTemplateButtons task={task} />}>
      <div>
        <ShortList of={subtasks}>{(items) => items.map(subtaskLine)}</ShortList>
        <QuickAdd
          label="Add a subtask"
          onAdd={(entry) => inTurn(() => createRecord("task", { ...entry, parent_id: task.id, team: task.team }))}
        />
      </div>
    </Section>
  );
}
