import type { ReactElement } from "react";
import { inOpenProjects, openNewTask, openTasks, taskKind } from "../features/work/task-fields";
import { TaskPeek } from "../features/work/task-peek";
import { TaskTable } from "../features/work/task-table";
import { MyWeekLink } from "../features/work/task-week-link";
import { useCollection } from "../kit/collection/use-collection";
import { DisplayMenu, ViewBar } from "../kit/collection/view-bar";
import { CreateButton } from "../kit/form/open-create";
import { Page } from "../kit/page";

export function TasksPage(): ReactElement {
  const tasks = useCollection(taskKind, { defaults: { status: openTasks, ...inOpenProjects, sort: "due_date" } });
  return (
    <Page
      title="Tasks"
      actions={
        <>
          <MyWeekLink />
          <CreateButton entity="task" onPress={openNewTask} />
        </>
      }
    >
      <ViewBar of={tasks}>
        <DisplayMenu of={tasks} />
      </ViewBar>
      <TaskTable of={tasks} />
      <TaskPeek />
    </Page>
  );
}
