import { Workflow } from "lucide-react";
import type { ReactElement } from "react";
import { useNavigate } from "react-router-dom";
import { entities } from "../../../../db/model/entities";
import type { ProcedureKind } from "../../../../db/model/procedure-kinds";
import { useCollection } from "../../kit/collection/use-collection";
import { DisplayMenu, ViewBar } from "../../kit/collection/view-bar";
import { Table } from "../../kit/table/table";
import { EmptyState } from "../../ui/states";
import { runKind } from "./run-fields";

const columns = ["name", "status", "next_step", "owner_id", "finished_count"];

export function RunTable({ kind }: { kind?: ProcedureKind }): ReactElement {
  const navigate = useNavigate();
  const runs = useCollection(runKind, { fixed: kind && { kind }, defaults: { sort: "-created_at" } });
  return (
    <>
      <ViewBar of={runs}>
        <DisplayMenu of={runs} />
      </ViewBar>
      <Table
        of={runs}
        columns={kind ? columns : [...columns, "client_id", "created_at"]}
        bulk={["owner_id"]}
        onOpen={(id) => navigate(entities.procedure_run.href(id))}
        empty={
          <EmptyState
            icon={Workflow}
            title="No runs yet"
            text={`${kind ? "Start one above" : "Start one from a wizard"}. It saves as it goes, so you or a colleague can pick it up here.`}
          />
        }
      />
    </>
  );
}
