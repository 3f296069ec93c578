import type { ReactElement } from "react";
import type { Task } from "../../../../db/model/work";
import { Checklist } from "./task-checklist";
import { LinkedTasks } from "./task-linked";
import { Subtasks } from "./task-subtasks";

/** The parts of a task's panel that load once one is opened. */
export default function TaskSections({ task }: { task: Task }): ReactElement {
  return (
    <>
      {!task.parent_id && <Subtasks task={task} />}
      <Checklist task={task} />
      <LinkedTasks task={task} side="dependency_of" />
      <LinkedTasks task={task} side="dependent_of" />
    </>
  );
}
