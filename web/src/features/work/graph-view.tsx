import { ReactFlowProvider } from "@xyflow/react";
import { Waypoints } from "lucide-react";
import { type ReactElement, useMemo } from "react";
import { criticalPath } from "../../../../db/model/critical-path";
import { openTaskStatuses } from "../../../../db/model/vocabulary";
import type { Task } from "../../../../db/model/work";
import { failureText } from "../../data/messages";
import { useOpenRecord, useUrlParams } from "../../kit/url-state";
import { useParamTabs } from "../../kit/view-tabs";
import { counted } from "../../ui/format";
import { EmptyState, ErrorState, Spinner } from "../../ui/states";
import { GraphCanvas } from "./graph-canvas";
import { useTaskGraph } from "./graph-data";

const selections = {
  all: { label: "All tasks", none: "This project has no tasks" },
  open: { label: "Open tasks", none: "This project has no open tasks" },
  critical: { label: "Critical path", none: "No two tasks are linked yet" },
};

export function DependencyGraph({ projectId, leading }: { projectId: string; leading: ReactElement }): ReactElement {
  const [url] = useUrlParams();
  const onOpen = useOpenRecord();
  const { chosen, tabs } = useParamTabs({ param: "show", label: "Show", choices: selections, first: "all" });
  const { data, error, retry } = useTaskGraph(projectId);

  const shown = useMemo(() => {
    if (!data) return undefined;
    const isOpen = ({ status }: Task): boolean => openTaskStatuses.includes(status);
    const candidates = chosen === "open" ? data.tasks.filter(isOpen) : data.tasks;
    const path = criticalPath(
      candidates.filter(({ status }) => status !== "cancelled"),
      data.links,
    );
    const tasks = chosen === "critical" ? candidates.filter(({ id }) => path.task_ids.includes(id)) : candidates;
    const ids = new Set(tasks.map(({ id }) => id));
    const links = data.links.filter(({ task_id, depends_on_id }) => ids.has(task_id) && ids.has(depends_on_id));
    return { tasks, links, path };
  }, [data, chosen]);

  const content = (): ReactElement => {
    if (!shown)
      return error ? <ErrorState title={failureText("task", "load")} error={error} onRetry={retry} /> : <Spinner />;
    const { tasks, links, path } = shown;
    if (!tasks.length) return <EmptyState icon={Waypoints} title={selections[chosen].none} />;
    return (
      <>
        <ReactFlowProvider key={`${projectId} ${chosen}`}>
          <GraphCanvas
            {...{ tasks, links, projectId, onOpen }}
            criticalIds={path.task_ids}
            openId={url.get("open") ?? undefined}
          />
        </ReactFlowProvider>
        <p className="flex flex-wrap gap-x-4 border-t px-4 py-1.5 text-muted text-xs">
          <span>
            {counted(tasks.length, "task")}, {counted(links.length, "link")}
          </span>
          {path.days > 0 && (
            <span className="font-medium text-accent">
              Critical path: {counted(path.task_ids.length, "task")}, {counted(path.days, "day")} of work
            </span>
          )}
          <span className="ml-auto max-md:hidden">Drag from a task's right dot to the task that waits for it.</span>
        </p>
      </>
    );
  };
  return (
    <>
      <div className="flex flex-wrap items-center gap-1.5 border-b px-3 py-1.5">
        {leading}
        {tabs}
      </div>
      {content()}
    </>
  );
}
