import { FolderKanban } from "lucide-react";
import type { ReactElement } from "react";
import type { Project } from "../../../../db/model/work";
import type { Values } from "../../data/pending";
import type { Collection } from "../../kit/collection/use-collection";
import { CreateButton } from "../../kit/form/open-create";
import { Peek } from "../../kit/record/peek";
import { Properties, TextSection } from "../../kit/record/properties";
import { Table } from "../../kit/table/table";
import { EmptyState } from "../../ui/states";
import { openNewProject, projectKind } from "./project-fields";

const allColumns = ["name", "status", "client_id", "progress", "task_count", "end_date", "owner_id", "budget"];

interface ProjectTableProps {
  of: Collection<"project">;
  inherited?: Values;
  columns?: readonly string[];
}

export function ProjectTable({ of, inherited, columns = allColumns }: ProjectTableProps): ReactElement {
  const empty = (
    <EmptyState
      icon={FolderKanban}
      title="No projects yet"
      text="Onboarding a client on a package makes its project. For other work, start one yourself."
    >
      <CreateButton entity="project" label="Start a project" isMain={false} onPress={() => openNewProject(inherited)} />
    </EmptyState>
  );
  return <Table of={of} columns={columns} bulk={["status", "owner_id", "priority", "end_date"]} empty={empty} />;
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

export function ProjectDetails({ project }: { project: Project }): ReactElement {
  return (
    <>
      <Properties kind={projectKind} record={project} names={properties} />
      <TextSection kind={projectKind} record={project} name="description" />
    </>
  );
}

export function ProjectPeek(): ReactElement {
  return <Peek kind={projectKind}>{(project) => <ProjectDetails project={project} />}</Peek>;
}
