import { type ReactElement, useMemo } from "react";
import { groupNameOf } from "../data/groups";
import { useAllRecords } from "../data/records";
import { TaskCardDetails, TaskFacts } from "../features/work/task-board";
import { inOpenProjects, openNewTask, openProjects, openTasks, taskKind } from "../features/work/task-fields";
import { activeMembers, PersonLoad } from "../features/work/task-load";
import { TaskPeek } from "../features/work/task-peek";
import { NoTasks } from "../features/work/task-table";
import { Board, type BoardProps } from "../kit/board/board";
import { type Collection, useCollection } from "../kit/collection/use-collection";
import { ViewBar } from "../kit/collection/view-bar";
import { CreateButton } from "../kit/form/open-create";
import { Page } from "../kit/page";

function useOpenTasks(): Collection<"task"> {
  return useCollection(taskKind, { defaults: { status: openTasks, ...inOpenProjects } });
}

function BoardPage({ title, ...board }: { title: string } & Omit<BoardProps<"task">, "sort" | "empty">): ReactElement {
  return (
    <Page title={title} actions={<CreateButton entity="task" onPress={openNewTask} />}>
      <ViewBar of={board.of} />
      <Board {...board} sort="due_date" empty={<NoTasks />} onAdd={openNewTask} />
      <TaskPeek />
    </Page>
  );
}

export function TasksByProjectPage(): ReactElement {
  const tasks = useOpenTasks();
  const projects = useAllRecords("project", { ...openProjects, client_id: tasks.params.client_id, sort: "name" }).data;
  const columns = useMemo(() => projects?.map(groupNameOf) ?? [], [projects]);
  return <BoardPage title="Tasks by Project" of={tasks} by="project_id" columns={columns} Details={TaskFacts} />;
}

export function TasksByOwnerPage(): ReactElement {
  const tasks = useOpenTasks();
  const members = useAllRecords("member", activeMembers).data;
  // Work is handed out from the unassigned tasks, so they come first.
  const columns = useMemo(() => [{ value: null, label: null }, ...(members?.map(groupNameOf) ?? [])], [members]);
  return (
    <BoardPage
      title="Tasks by Owner"
      of={tasks}
      by="owner_id"
      columns={columns}
      Details={TaskCardDetails}
      ColumnNote={PersonLoad}
    />
  );
}
