import { useQuery } from "@tanstack/react-query";
import { ChevronDown, Waypoints } from "lucide-react";
import { type ReactElement, useEffect } from "react";
import { limits } from "../../../db/model/limits";
import type { Project } from "../../../db/model/work";
import { failureText } from "../data/messages";
import { fetchRecords, useRecord } from "../data/records";
import { DependencyGraph } from "../features/work/graph-view";
import { openProjects } from "../features/work/project-fields";
import { openNewTask } from "../features/work/task-fields";
import { TaskPeek } from "../features/work/task-peek";
import { PickerButton } from "../kit/fields/picker-button";
import { RecordOptions } from "../kit/fields/relation";
import { CreateButton } from "../kit/form/open-create";
import { Page } from "../kit/page";
import { useUrlParams } from "../kit/url-state";
import { buttonClass } from "../ui/button";
import { EmptyState, ErrorState, Spinner } from "../ui/states";

const title = "Dependencies";

function ProjectPicker({ name }: { name: string }): ReactElement {
  const [url, setUrl] = useUrlParams();
  // As on other pages, an empty value lifts the default of leaving closed projects out.
  const hasClosed = url.get("project_closed") === "";
  const picker = (close: () => void): ReactElement => (
    <>
      <RecordOptions
        entity="project"
        params={{ status: hasClosed ? undefined : openProjects }}
        selected={url.getAll("project_id")}
        onPick={({ id }) => {
          close();
          setUrl({ project_id: id, open: undefined });
        }}
      />
      <label className="flex shrink-0 items-center gap-2 border-t px-3 py-2">
        <input
          type="checkbox"
          checked={hasClosed}
          onChange={() => setUrl({ project_closed: hasClosed ? undefined : "" }, { replace: true })}
        />
        Include closed projects
      </label>
    </>
  );
  return (
    <PickerButton label="Project" picker={picker} className={`${buttonClass()} max-w-full px-2.5`}>
      <span className="font-normal text-muted">Project</span>
      <span className="max-w-80 truncate">{name}</span>
      <ChevronDown className="text-muted" />
    </PickerButton>
  );
}

/** Opens the latest open project that has something to link. */
function FirstProject(): ReactElement {
  const [, setUrl] = useUrlParams();
  const { data, error, refetch } = useQuery({
    queryKey: ["project", "latest open"],
    queryFn: ({ signal }) =>
      fetchRecords<Project>("project", { status: openProjects, sort: "-created_at" }, limits.defaultPageSize, signal),
  });
  const project = data?.items.find(({ task_count }) => task_count > 1) ?? data?.items[0];
  useEffect(() => {
    if (project) setUrl({ project_id: project.id }, { replace: true });
  }, [project, setUrl]);
  if (error) return <ErrorState title={failureText("project", "load")} error={error} onRetry={refetch} />;
  if (!data || project) return <Spinner />;
  return (
    <EmptyState
      icon={Waypoints}
      title="No open projects"
      text="This page shows which of a project's tasks wait for which."
    >
      <ProjectPicker name="Choose…" />
    </EmptyState>
  );
}

function ProjectGraph({ id }: { id: string }): ReactElement {
  const { data: project, error } = useRecord("project", id);
  const add = (): void => openNewTask({ project_id: id, project_name: project?.name });
  return (
    <Page title={title} actions={project && <CreateButton entity="task" onPress={add} />}>
      {error && !project ? (
        <EmptyState icon={Waypoints} title="This project cannot be opened" text={error.message}>
          <ProjectPicker name="Choose…" />
        </EmptyState>
      ) : (
        <DependencyGraph projectId={id} leading={<ProjectPicker name={project?.name ?? "…"} />} />
      )}
      <TaskPeek />
    </Page>
  );
}

export function TaskDependenciesPage(): ReactElement {
  const id = useUrlParams()[0].get("project_id");
  if (id) return <ProjectGraph id={id} />;
  return (
    <Page title={title}>
      <FirstProject />
    </Page>
  );
}
