import { Sparkles } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useMe } from "../data/me";
import { inOpenProjects, openNewTask, openTasks, taskKind } from "../features/work/task-fields";
import { TaskPeek } from "../features/work/task-peek";
import { TaskTable } from "../features/work/task-table";
import { MyWeekLink } from "../features/work/task-week-link";
import { useCollection } from "../kit/collection/use-collection";
import { CreateButton } from "../kit/form/open-create";
import { Page } from "../kit/page";
import { buttonClass } from "../ui/button";
import { formatDay } from "../ui/format";
import { EmptyState } from "../ui/states";
import { FirstSteps } from "./first-steps";

const nothingAssigned = (
  <EmptyState
    icon={Sparkles}
    title="Nothing is waiting for you"
    text="Open tasks that you own show here, the soonest due first."
  >
    <Link to="/tasks?owner_id=none" className={`${buttonClass()} px-2.5`}>
      See unassigned tasks
    </Link>
  </EmptyState>
);

export function DashboardPage(): ReactElement {
  const me = useMe();
  const mine = useCollection(taskKind, {
    fixed: { owner_id: me.id, status: openTasks, subtasks: "true", ...inOpenProjects },
    defaults: { sort: "due_date" },
  });
  const inherited = { owner_id: me.id, owner_name: me.name };
  return (
    <Page
      title="Dashboard"
      actions={
        <>
          <MyWeekLink />
          <CreateButton entity="task" onPress={() => openNewTask(inherited)} />
        </>
      }
    >
      <div className="flex min-h-0 grow basis-0 flex-col overflow-y-auto">
        <FirstSteps />
        <section aria-label="My tasks" className="flex min-h-80 grow flex-col">
          <header className="flex items-baseline justify-between border-b px-4 py-2.5">
            <h2 className="font-semibold text-section">My tasks</h2>
            <p className="text-muted">
              {formatDay(me.workspace.today, { weekday: "long", month: "long", day: "numeric" })}
            </p>
          </header>
          <TaskTable of={mine} inherited={inherited} empty={nothingAssigned} />
        </section>
      </div>
      <TaskPeek />
    </Page>
  );
}
