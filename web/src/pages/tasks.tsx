import type { ReactElement } from "react";
import { openNewTask, openTasks, taskKind } from "../features/work/task-fields";
import { TaskPeek } from "../features/work/task-peek";
import { TaskTable } from "../features/work/task-table";
import { useCollection } from "../kit/collection/use-collection";
import { DisplayMenu, ViewBar } from "../kit/collection/view-bar";
import { CreateButton } from "../kit/form/open-create";
import { Page } from "../kit/page";

export function TasksPage(): ReactElement {
  const tasks = useCollection(taskKind, { defaults: { status: openTasks, sort: "due_date" } });
  return (
    <Page title="Tasks" actions={<CreateButton entity="task" onPress={openNewTask} />}>
      <ViewBar of={tasks}>
        <DisplayMenu of={tasks} />
      </ViewBar>
      <TaskTable of={tasks} />
      <TaskPeek />
    </Page>
  );
}
