import { Timer } from "lucide-react";
import type { ReactElement } from "react";
import { formatDuration } from "../../../../db/model/duration";
import { priorities } from "../../../../db/model/vocabulary";
import type { Task } from "../../../../db/model/work";
import { Board } from "../../kit/board/board";
import { ChoiceMark } from "../../kit/fields/marks";
import { ValueOf } from "../../kit/fields/value";
import { Avatar, Tag } from "../../ui/marks";
import { openNewTask, taskKind } from "./task-fields";
import { TaskMarks } from "./task-marks";
import { NoTasks, type TaskViewProps } from "./task-table";

const shownTags = 2;

/** A card's details, without the project where its column names that. */
export function TaskFacts({ record }: { record: Task }): ReactElement {
  const priority = `${priorities[record.priority]} priority`;
  return (
    <>
      <div className="flex flex-wrap items-center gap-x-1.5 gap-y-1 text-muted text-xs not-has-[>:not(:empty)]:hidden">
        {record.team && <Tag>{record.team}</Tag>}
        {record.tags.slice(0, shownTags).map((tag) => (
          <Tag key={tag}>{tag}</Tag>
        ))}
        {record.tags.length > shownTags && `+${record.tags.length - shownTags}`}
        <TaskMarks record={record} />
      </div>
      <div className="flex items-center gap-1.5 text-muted text-xs">
        <span role="img" aria-label={priority} title={priority}>
          <ChoiceMark value={record.priority} />
        </span>
        <ValueOf kind={taskKind} name="due_date" record={record} />
        {record.estimate_minutes !== null && (
          <span title="Estimate" className="flex shrink-0 items-center gap-0.5">
            <Timer className="!size-3.5" />
            {formatDuration(record.estimate_minutes)}
          </span>
        )}
        {record.owner_name && (
          <span role="img" aria-label={`Owner: ${record.owner_name}`} title={record.owner_name} className="ml-auto">
            <Avatar name={record.owner_name} />
          </span>
        )}
      </div>
    </>
  );
}

export function TaskCardDetails({ record }: { record: Task }): ReactElement {
  return (
    <>
      {record.project_name && <p className="-mt-1 truncate text-muted text-xs">{record.project_name}</p>}
      <TaskFacts record={record} />
    </>
  );
}

export function TaskBoard({ of, inherited }: TaskViewProps): ReactElement {
  return (
    <Board
      of={of}
      by="status"
      sort="position"
      Details={TaskCardDetails}
      empty={<NoTasks inherited={inherited} />}
      onAdd={(values) => openNewTask({ ...inherited, ...values })}
    />
  );
}
