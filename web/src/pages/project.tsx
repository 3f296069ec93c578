import { Activity, ChartGantt, Info, List, Paperclip, SquareKanban, Users } from "lucide-react";
import { lazy, type ReactElement, type ReactNode, Suspense } from "react";
import type { Day } from "../../../db/model/days";
import type { Project } from "../../../db/model/work";
import { useToday } from "../data/me";
import type { Values } from "../data/pending";
import { ProjectPlans } from "../features/content-plans/related-plans";
import { ProjectMonth } from "../features/retainers/project-month";
import { CompleteDialog, complete } from "../features/work/project-complete-dialog";
import { ProjectActivity, ProjectFiles } from "../features/work/project-feed";
import { projectKind } from "../features/work/project-fields";
import { ProjectOverview } from "../features/work/project-overview";
import { ProjectTeam } from "../features/work/project-team";
import { CopyProjectButton } from "../features/work/project-views";
import { TaskBoard } from "../features/work/task-board";
import { openNewTask, taskKind } from "../features/work/task-fields";
import { TaskPeek } from "../features/work/task-peek";
import { TaskTable } from "../features/work/task-table";
import { ProjectTemplateItems } from "../features/work/template-actions";
import { attempt } from "../kit/action";
import { useCollection } from "../kit/collection/use-collection";
import { DisplayMenu, ViewBar } from "../kit/collection/view-bar";
import { saveEdits } from "../kit/editing/save";
import { CreateButton } from "../kit/form/open-create";
import { PageBody } from "../kit/page";
import { RecordPage } from "../kit/record/record-page";
import { useViewTabs } from "../kit/view-tabs";
import { openDialog } from "../ui/dialog";
import { SkeletonRows } from "../ui/states";

const TaskTimeline = lazy(() => import("../features/work/timeline-view"));

const views = {
  overview: { label: "Overview", icon: Info },
  list: { label: "List", icon: List },
  board: { label: "Board", icon: SquareKanban },
  timeline: { label: "Timeline", icon: ChartGantt },
  team: { label: "Team", icon: Users },
  files: { label: "Files", icon: Paperclip },
  activity: { label: "Activity", icon: Activity },
};

function inheritedFrom({ id, name }: Project): Values {
  return { project_id: id, project_name: name };
}

/** Today, unless the project has not begun or is over. */
function dayToShow({ start_date, end_date }: Project, today: Day): Day {
  const isRunning = (start_date ?? today) <= today && today <= (end_date ?? today);
  return isRunning ? today : (start_date ?? end_date ?? today);
}

function RetainerMonth({ project }: { project: Project }): ReactElement {
  const completeAsItIs = (): void =>
    void attempt(() => saveEdits(projectKind, [{ record: project, values: { status: "completed" } }]));
  return (
    <ProjectMonth
      projectId={project.id}
      onCarryOver={(toProjectId) => complete(project, toProjectId)}
      onComplete={() => openDialog(<CompleteDialog project={project} onKeep={completeAsItIs} />)}
    />
  );
}

function ProjectViews({ project }: { project: Project }): ReactNode {
  const { view, tabs } = useViewTabs(views, "list");
  const today = useToday();
  const fixed = { project_id: project.id, client_id: "", project_closed: "" };
  const tasks = useCollection(taskKind, { fixed, defaults: { sort: "due_date" } });
  const ofTasks = { of: tasks, inherited: inheritedFrom(project) };
  const content: Record<typeof view, ReactElement> = {
    overview: <ProjectOverview project={project} />,
    list: <TaskTable {...ofTasks} />,
    board: <TaskBoard {...ofTasks} />,
    timeline: <TaskTimeline {...ofTasks} firstDay={dayToShow(project, today)} />,
    team: <ProjectTeam project={project} />,
    files: (
      <PageBody>
        <ProjectFiles project={project} />
      </PageBody>
    ),
    activity: (
      <PageBody>
        <ProjectActivity project={project} />
      </PageBody>
    ),
  };
  return (
    <>
      <div className="flex flex-wrap items-center gap-1 border-b px-3 py-1.5">
        <div className="min-w-0 grow">{tabs}</div>
        {project.client_id && <ProjectPlans projectId={project.id} />}
      </div>
      {project.package_id && <RetainerMonth project={project} />}
      {["list", "board", "timeline"].includes(view) && (
        <ViewBar of={tasks}>{view === "list" && <DisplayMenu of={tasks} />}</ViewBar>
      )}
      <Suspense fallback={<SkeletonRows />}>{content[view]}</Suspense>
      <TaskPeek />
    </>
  );
}

export function ProjectPage(): ReactElement {
  const actions = (project: Project): ReactElement => (
    <>
      <CreateButton entity="task" onPress={() => openNewTask(inheritedFrom(project))} />
      <CopyProjectButton project={project} />
    </>
  );
  return (
    <RecordPage kind={projectKind} actions={actions} menu={(project) => <ProjectTemplateItems project={project} />}>
      {(project) => <ProjectViews project={project} />}
    </RecordPage>
  );
}
