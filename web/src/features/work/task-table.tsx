import { ListChecks } from "lucide-react";
import type { ReactElement } from "react";
import type { Values } from "../../data/pending";
import type { Collection } from "../../kit/collection/use-collection";
import { CreateButton } from "../../kit/form/open-create";
import { ImportLink } from "../../kit/import-link";
import { Table } from "../../kit/table/table";
import { EmptyState } from "../../ui/states";
import { openNewTask } from "./task-fields";
import { TaskMarks } from "./task-marks";

export interface TaskViewProps {
  of: Collection<"task">;
  /** What a task that is made here starts with. */
  inherited?: Values;
}

export function NoTasks({ inherited }: Pick<TaskViewProps, "inherited">): ReactElement {
  return (
    <EmptyState
      icon={ListChecks}
      title="No tasks to do here"
      text="Onboarding a client makes a whole package of tasks at once. You can also add one by hand."
    >
      <CreateButton entity="task" label="Add a task" isMain={false} onPress={() => openNewTask(inherited)} />
      <ImportLink target="tasks" projectId={inherited?.project_id as string | undefined} />
    </EmptyState>
  );
}

const columns = ["name", "status", "due_date", "owner_id", "priority", "team", "project_id"];
const bulk = ["status", "owner_id", "due_date", "priority", "team", "project_id"];

export function TaskTable({ of, inherited = {}, empty }: TaskViewProps & { empty?: ReactElement }): ReactElement {
  // A column that would be the same in every row says nothing.
  return (
    <Table
      of={of}
      columns={columns.filter((name) => !(name in inherited))}
      bulk={bulk}
      Trailing={TaskMarks}
      empty={empty ?? <NoTasks inherited={inherited} />}
    />
  );
}
