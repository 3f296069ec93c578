import type { ReactElement } from "react";
import { inOpenProjects, openNewTask, openTasks, taskKind } from "../features/work/task-fields";
import { TaskPeek } from "../features/work/task-peek";
import TaskTimeline from "../features/work/timeline-view";
import { useCollection } from "../kit/collection/use-collection";
import { ViewBar } from "../kit/collection/view-bar";
import { CreateButton } from "../kit/form/open-create";
import { Page } from "../kit/page";

export function TaskTimelinePage(): ReactElement {
  const tasks = useCollection(taskKind, { defaults: { status: openTasks, ...inOpenProjects } });
  return (
    <Page title="Timeline" actions={<CreateButton entity="task" onPress={openNewTask} />}>
      <ViewBar of={tasks} />
      <TaskTimeline of={tasks} />
      <TaskPeek />
    </Page>
  );
}
