import clsx from "clsx";
import { CalendarClock, ListChecks } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { Activity } from "../../../../db/model/activities";
import type { Excerpt } from "../../../../db/model/dashboard";
import { entities } from "../../../../db/model/entities";
import type { Task } from "../../../../db/model/work";
import { lastWrite } from "../../data/last-write";
import { usePending } from "../../data/pending";
import { ActivityMark } from "../../features/activities/activity-marks";
import { DoneBox, TaskName, TaskValue } from "../../features/work/task-line";
import { scheduleText } from "../../kit/fields/schedule";
import { useStore } from "../../ui/store";
import { Line, listOf, Panel } from "./panel";

export function MyTasks({ of }: { of: Excerpt<Task> }): ReactElement {
  const withPending = usePending();
  const saved = useStore(lastWrite)?.records;
  // An edit that the server has answered stays on show until the dashboard has it too.
  const tasks = of.items.map((task) =>
    withPending((saved?.find(({ id, updated_at }) => id === task.id && updated_at > task.updated_at) as Task) ?? task),
  );
  return (
    <Panel title="My tasks" icon={ListChecks} tally={of} to={listOf("task", of, "My tasks")}>
      {tasks.length ? (
        <ul>
          {tasks.map((task) => (
            <li
              key={task.id}
              className={clsx("group flex min-h-8 items-center pr-2 pl-2 hover:bg-subtle", task.deleted_at && "hidden")}
            >
              <DoneBox task={task} />
              <TaskName task={task}>
                <span className="@container text-muted text-xs md:grow md:basis-0">
                  <span className="block truncate @max-[2.5rem]:hidden">{task.client_name ?? task.project_name}</span>
                </span>
              </TaskName>
              <TaskValue task={task} name="due_date" />
            </li>
          ))}
        </ul>
      ) : (
        <p className="px-4 py-1.5 text-muted">
          Nothing is waiting for you.{" "}
          <Link to="/tasks?owner_id=none" className="link underline">
            See unassigned tasks
          </Link>
        </p>
      )}
    </Panel>
  );
}

export function MyMeetings({ of }: { of: Excerpt<Activity> }): ReactElement {
  const to = listOf("activity", of, "My next 7 days");
  return (
    <Panel title="My meetings" icon={CalendarClock} tally={of} to={to} empty="Nothing is planned for the next 7 days.">
      {of.items.length > 0 && (
        <ul>
          {of.items.map((meeting) => (
            <Line
              key={meeting.id}
              to={entities.activity.href(meeting.id)}
              leading={<ActivityMark record={meeting} />}
              title={meeting.name}
              detail={scheduleText(meeting, { isRelative: true })}
            />
          ))}
        </ul>
      )}
    </Panel>
  );
}
