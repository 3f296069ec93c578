import { Check } from "lucide-react";
import { lazy, type ReactElement, type ReactNode, Suspense } from "react";
import { openTaskStatuses } from "../../../../db/model/vocabulary";
import type { Task } from "../../../../db/model/work";
import { setValues } from "../../kit/editing/save";
import { Peek } from "../../kit/record/peek";
import { Properties, TextSection } from "../../kit/record/properties";
import { Button } from "../../ui/button";
import { Later } from "../../ui/later";
import { Spinner } from "../../ui/states";
import { taskKind } from "./task-fields";
import { TaskLink } from "./task-line";
import { TaskMarks } from "./task-marks";

const TaskSections = lazy(() => import("./task-sections"));

const properties = [
  "status",
  "owner_id",
  "team",
  "priority",
  "start_date",
  "due_date",
  "repeat",
  "estimate_minutes",
  "progress",
  "tags",
  "project_id",
  "client_id",
];

function doneButton(task: Task): ReactNode {
  return (
    openTaskStatuses.includes(task.status) && (
      <Button icon={Check} onPress={() => setValues(taskKind, [task], { status: "done" })}>
        Mark done
      </Button>
    )
  );
}

function TaskPanel({ task }: { task: Task }): ReactElement {
  return (
    <>
      <div className="flex items-center gap-2 px-5 pb-2 text-xs">
        <TaskMarks record={task} />
        {task.parent_id && (
          <TaskLink id={task.parent_id} className="link truncate">
            Subtask of {task.parent_name}
          </TaskLink>
        )}
        {task.next_task_id && (
          <TaskLink id={task.next_task_id} className="link shrink-0">
            Open the next repeat
          </TaskLink>
        )}
      </div>
      {/* There is one level of subtasks, so a parent cannot have a parent. */}
      <Properties
        kind={taskKind}
        record={task}
        names={task.subtask_count ? properties : [...properties, "parent_id"]}
      />
      <TextSection kind={taskKind} record={task} name="description" />
      <Later>
        <Suspense fallback={<Spinner />}>
          <TaskSections task={task} />
        </Suspense>
      </Later>
    </>
  );
}

export function TaskPeek(): ReactElement {
  return (
    <Peek kind={taskKind} actions={doneButton}>
      {(task) => <TaskPanel task={task} />}
    </Peek>
  );
}
