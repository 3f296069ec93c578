import { Check } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { openTaskStatuses } from "../../../../db/model/vocabulary";
import type { Task } from "../../../../db/model/work";
import { setValues } from "../../kit/editing/save";
import { Peek } from "../../kit/record/peek";
import { Properties, TextSection } from "../../kit/record/properties";
import { Button } from "../../ui/button";
import { taskKind } from "./task-fields";

function doneButton(task: Task): ReactNode {
  return (
    openTaskStatuses.includes(task.status) && (
      <Button icon={Check} onPress={() => setValues(taskKind, [task], { status: "done" })}>
        Mark done
      </Button>
    )
  );
}

export function TaskPeek(): ReactElement {
  return (
    <Peek kind={taskKind} actions={doneButton}>
      {(task) => (
        <>
          <Properties
            kind={taskKind}
            record={task}
            names={[
              "status",
              "owner_id",
              "team",
              "priority",
              "start_date",
              "due_date",
              "progress",
              "project_id",
              "client_id",
            ]}
          />
          <TextSection kind={taskKind} record={task} name="description" />
        </>
      )}
    </Peek>
  );
}
