import { Copy, FolderKanban } from "lucide-react";
import { lazy, type ReactElement, type ReactNode } from "react";
import { can } from "../../../../db/model/permissions";
import type { Project } from "../../../../db/model/work";
import { useMe } from "../../data/me";
import type { Values } from "../../data/pending";
import type { Collection } from "../../kit/collection/use-collection";
import { ViewBar } from "../../kit/collection/view-bar";
import { CreateButton } from "../../kit/form/open-create";
import { Page } from "../../kit/page";
import { Peek } from "../../kit/record/peek";
import { Properties, TextSection } from "../../kit/record/properties";
import { Section } from "../../kit/record/section";
import { Table } from "../../kit/table/table";
import { IconButton } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { EmptyState } from "../../ui/states";
import { openNewProject, projectKind } from "./project-fields";
import { RiskMark, RiskReasons } from "./project-risks";
import { ProjectFromTemplateButton, ProjectTemplateItems } from "./template-actions";

const allColumns = ["name", "status", "client_id", "progress", "start_date", "end_date", "owner_id", "budget"];

export function NoProjects({
  inherited,
  title = "No projects yet",
}: {
  inherited?: Values;
  title?: string;
}): ReactElement {
  return (
    <EmptyState
      icon={FolderKanban}
      title={title}
      text="Onboarding a client on a package makes its project. For other work, start one yourself."
    >
      <CreateButton entity="project" label="Start a project" isMain={false} onPress={() => openNewProject(inherited)} />
    </EmptyState>
  );
}

interface ProjectTableProps {
  of: Collection<"project">;
  inherited?: Values;
  columns?: readonly string[];
  empty?: ReactElement;
}

export function ProjectTable({ of, inherited, columns = allColumns, empty }: ProjectTableProps): ReactElement {
  return (
    <Table
      of={of}
      columns={columns}
      bulk={["status", "owner_id", "priority", "end_date"]}
      Trailing={RiskMark}
      empty={empty ?? <NoProjects inherited={inherited} />}
    />
  );
}

const properties = [
  "status",
  "client_id",
  "owner_id",
  "priority",
  "start_date",
  "end_date",
  "progress",
  "task_count",
  "budget",
  "package_name",
  "tags",
  "team",
];

export function ProjectProperties({ project }: { project: Project }): ReactElement {
  return <Properties kind={projectKind} record={project} names={properties} />;
}

export function ProjectNotes({ project }: { project: Project }): ReactElement {
  return (
    <>
      {project.risks.length > 0 && (
        <Section title="Why it is at risk">
          <RiskReasons project={project} className="px-2" />
        </Section>
      )}
      <TextSection kind={projectKind} record={project} name="description" />
    </>
  );
}

function ProjectDetails({ project }: { project: Project }): ReactElement {
  return (
    <>
      <ProjectProperties project={project} />
      <ProjectNotes project={project} />
    </>
  );
}

const CopyDialog = lazy(() => import("./project-copy-dialog"));

export function CopyProjectButton({ project }: { project: Project }): ReactNode {
  return (
    can(useMe(), "create", "project") && (
      <IconButton label="Copy project" icon={Copy} onPress={() => openDialog(<CopyDialog project={project} />)} />
    )
  );
}

export function ProjectPeek(): ReactElement {
  return (
    <Peek
      kind={projectKind}
      actions={(project) => <CopyProjectButton project={project} />}
      menu={(project) => <ProjectTemplateItems project={project} />}
    >
      {(project) => <ProjectDetails project={project} />}
    </Peek>
  );
}

interface ProjectsScreenProps {
  title: string;
  of: Collection<"project">;
  /** What a project that is made here starts with. */
  inherited?: Values;
  /** For the view bar. */
  controls?: ReactNode;
  children: ReactNode;
}

/** What stands around every view of many projects. */
export function ProjectsScreen({ title, of, inherited, controls, children }: ProjectsScreenProps): ReactElement {
  return (
    <Page
      title={title}
      actions={
        <>
          <ProjectFromTemplateButton inherited={inherited} />
          <CreateButton entity="project" onPress={() => openNewProject(inherited)} />
        </>
      }
    >
      <ViewBar of={of}>{controls}</ViewBar>
      {children}
      <ProjectPeek />
    </Page>
  );
}
