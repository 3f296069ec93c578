import clsx from "clsx";
import { CalendarPlus, UserPlus } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import { openTaskStatuses } from "../../../../db/model/vocabulary";
import type { Task } from "../../../../db/model/work";
import { useMe } from "../../data/me";
import { Editable } from "../../kit/editing/editable";
import { setValues } from "../../kit/editing/save";
import { fieldsOf } from "../../kit/fields";
import { searchWith, useUrlParams } from "../../kit/url-state";
import { taskKind } from "./task-fields";

/** Opens a task's panel on the page that is shown. */
export function TaskLink({
  id,
  className,
  children,
}: {
  id: string;
  className?: string;
  children: ReactNode;
}): ReactElement {
  const [url] = useUrlParams();
  return (
    <Link to={{ search: searchWith({ open: id }, url.toString()) }} className={className}>
      {children}
    </Link>
  );
}

export function TaskName({ task, children }: { task: Task; children?: ReactNode }): ReactElement {
  return (
    <TaskLink
      id={task.id}
      className="flex min-h-control min-w-0 grow items-center gap-x-2 rounded-md max-md:flex-col max-md:items-stretch max-md:justify-center"
    >
      <span
        title={task.name}
        className={clsx("truncate", !openTaskStatuses.includes(task.status) && "text-muted line-through")}
      >
        {task.name}
      </span>
      {children}
    </TaskLink>
  );
}

export function DoneBox({ task }: { task: Task }): ReactElement {
  return (
    <label title="Done" className="grid h-control w-8 shrink-0 place-items-center">
      <input
        type="checkbox"
        aria-label={`${task.name} is done`}
        checked={task.status === "done"}
        onChange={({ target }) => setValues(taskKind, [task], { status: target.checked ? "done" : "todo" })}
      />
    </label>
  );
}

const invitations = { owner_id: UserPlus, due_date: CalendarPlus };

/** One of a listed task's fields, picked in place. */
export function TaskValue({ task, name }: { task: Task; name: keyof typeof invitations }): ReactNode {
  const Icon = invitations[name];
  return fieldsOf(taskKind, useMe(), [name]).map((field) => (
    <Editable
      key={name}
      kind={taskKind}
      field={field}
      record={task}
      place="line"
      className="max-w-28 shrink-0 md:max-w-36 text-muted text-xs"
      empty={<Icon className="on-hover" />}
    />
  ));
}
