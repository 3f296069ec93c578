import { Info, List, SquareKanban } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import type { Project } from "../../../db/model/work";
import type { Values } from "../data/pending";
import { projectKind } from "../features/work/project-fields";
import { ProjectDetails } from "../features/work/project-views";
import { TaskBoard } from "../features/work/task-board";
import { openNewTask, taskKind } from "../features/work/task-fields";
import { TaskPeek } from "../features/work/task-peek";
import { TaskTable } from "../features/work/task-table";
import { useCollection } from "../kit/collection/use-collection";
import { DisplayMenu, ViewBar } from "../kit/collection/view-bar";
import { CreateButton } from "../kit/form/open-create";
import { PageBody } from "../kit/page";
import { Conversation } from "../kit/record/conversation";
import { RecordPage } from "../kit/record/record-page";
import { useViewTabs } from "../kit/view-tabs";

const views = {
  list: { label: "List", icon: List },
  board: { label: "Board", icon: SquareKanban },
  overview: { label: "Overview", icon: Info },
};

function inheritedFrom({ id, name }: Project): Values {
  return { project_id: id, project_name: name };
}

function ProjectViews({ project }: { project: Project }): ReactNode {
  const { view, tabs } = useViewTabs(views, "list");
  const { id: project_id } = project;
  const tasks = useCollection(taskKind, { fixed: { project_id, client_id: "" }, defaults: { sort: "due_date" } });
  if (view === "overview") {
    return (
      <>
        <div className="border-b px-3 py-1.5">{tabs}</div>
        <PageBody>
          <div className="max-w-2xl pt-3">
            <ProjectDetails project={project} />
            <Conversation kind={projectKind} record={project} />
          </div>
        </PageBody>
      </>
    );
  }
  const View = view === "list" ? TaskTable : TaskBoard;
  return (
    <>
      <ViewBar of={tasks} leading={tabs}>
        {view === "list" && <DisplayMenu of={tasks} />}
      </ViewBar>
      <View of={tasks} inherited={inheritedFrom(project)} />
      <TaskPeek />
    </>
  );
}

export function ProjectPage(): ReactElement {
  return (
    <RecordPage
      kind={projectKind}
      actions={(project) => <CreateButton entity="task" onPress={() => openNewTask(inheritedFrom(project))} />}
    >
      {(project) => <ProjectViews project={project} />}
    </RecordPage>
  );
}
