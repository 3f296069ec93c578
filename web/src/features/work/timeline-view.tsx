import { ChartGantt } from "lucide-react";
import type { ReactElement } from "react";
import type { Day } from "../../../../db/model/days";
import { openTaskStatuses } from "../../../../db/model/vocabulary";
import type { Task } from "../../../../db/model/work";
import { useToday } from "../../data/me";
import { CreateButton } from "../../kit/form/open-create";
import type { SpanLook } from "../../kit/timeline/span-bar";
import { betweenDays } from "../../kit/timeline/spans";
import { Timeline } from "../../kit/timeline/timeline";
import { Avatar } from "../../ui/marks";
import { EmptyState } from "../../ui/states";
import { openNewTask } from "./task-fields";
import type { TaskViewProps } from "./task-table";
import { TaskStateMarks } from "./timeline-marks";
import { moveTask } from "./timeline-push";

const placing = betweenDays({ from: "start_date", to: "due_date" });

function isLate({ status, due_date }: Task, today: Day): boolean {
  return openTaskStatuses.includes(status) && due_date !== null && due_date < today;
}

function Caption({ record, note }: { record: Task; note: string | null }): ReactElement {
  return (
    <>
      {record.owner_name && <Avatar name={record.owner_name} />}
      {isLate(record, useToday()) && <span className="font-medium text-danger">Late</span>}
      <span className="truncate">{note}</span>
    </>
  );
}

const ProjectCaption = ({ record }: { record: Task }): ReactElement => (
  <Caption record={record} note={record.project_name} />
);
const OwnerCaption = ({ record }: { record: Task }): ReactElement => (
  <Caption record={record} note={record.owner_name} />
);

export default function TaskTimeline({ of, inherited, firstDay }: TaskViewProps & { firstDay?: Day }): ReactElement {
  const today = useToday();
  const toneOf: SpanLook<Task>["toneOf"] = (task) => {
    if (!openTaskStatuses.includes(task.status)) return "quiet";
    return isLate(task, today) ? "danger" : task.is_blocked ? "warning" : "plain";
  };
  const empty = (
    <EmptyState
      icon={ChartGantt}
      title="No tasks in this period"
      text="A task shows here once it has a start or a due date. Try another period, or zoom out."
    >
      <CreateButton
        entity="task"
        label="Add a task"
        isMain={false}
        onPress={() => openNewTask({ ...inherited, due_date: firstDay ?? today })}
      />
    </EmptyState>
  );
  return (
    <Timeline
      {...{ of, placing, firstDay, toneOf, empty }}
      sort="last_day"
      Marks={TaskStateMarks}
      Caption={inherited?.project_id ? OwnerCaption : ProjectCaption}
      dependenciesOf={({ dependency_ids }) => dependency_ids}
      onMove={moveTask}
    />
  );
}
