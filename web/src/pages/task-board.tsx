import type { ReactElement } from "react";
import { TaskBoard } from "../features/work/task-board";
import { inOpenProjects, openNewTask, taskKind } from "../features/work/task-fields";
import { TaskPeek } from "../features/work/task-peek";
import { useCollection } from "../kit/collection/use-collection";
import { ViewBar } from "../kit/collection/view-bar";
import { CreateButton } from "../kit/form/open-create";
import { Page } from "../kit/page";

export function TaskBoardPage(): ReactElement {
  const tasks = useCollection(taskKind, { defaults: inOpenProjects });
  return (
    <Page title="Task Board" actions={<CreateButton entity="task" onPress={openNewTask} />}>
      <ViewBar of={tasks} />
      <TaskBoard of={tasks} />
      <TaskPeek />
    </Page>
  );
}
