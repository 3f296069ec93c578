import type { ReactElement, ReactNode } from "react";
import type { Project } from "../../../../db/model/work";
import { Board, type BoardProps } from "../../kit/board/board";
import { ValueOf } from "../../kit/fields/value";
import { Avatar, ProgressBar } from "../../ui/marks";
import { openNewProject, projectKind } from "./project-fields";
import { RiskMark } from "./project-risks";
import { NoProjects } from "./project-views";

type Column = "status" | "client_id";

/** A card says the one of status and client that its column does not. */
function detailsWith(name: Column): (props: { record: Project }) => ReactNode {
  return ({ record }) => (
    <div className="flex flex-col gap-1.5 text-muted text-xs">
      <ValueOf kind={projectKind} name={name} record={record} />
      {record.task_count > 0 && <ProgressBar percent={record.progress} />}
      <div className="flex items-center gap-1.5 empty:hidden">
        <RiskMark record={record} />
        <ValueOf kind={projectKind} name="end_date" record={record} />
        {record.owner_name && (
          <span role="img" aria-label={`Owner: ${record.owner_name}`} title={record.owner_name} className="ml-auto">
            <Avatar name={record.owner_name} />
          </span>
        )}
      </div>
    </div>
  );
}

const details = { status: detailsWith("client_id"), client_id: detailsWith("status") };

export function ProjectBoard({
  of,
  by,
  columns,
}: Pick<BoardProps<"project">, "of" | "columns"> & { by: Column }): ReactElement {
  return (
    <Board
      of={of}
      by={by}
      columns={columns}
      sort="end_date"
      Details={details[by]}
      empty={<NoProjects />}
      onAdd={openNewProject}
    />
  );
}
