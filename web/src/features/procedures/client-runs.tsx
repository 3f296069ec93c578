import { Play } from "lucide-react";
import type { ReactElement } from "react";
import { Link, useNavigate } from "react-router-dom";
import { entities } from "../../../../db/model/entities";
import { procedureKinds, wizardHref } from "../../../../db/model/procedure-kinds";
import { valuesOf } from "../../../../db/model/vocabulary";
import { useAllRecords } from "../../data/records";
import { ShortList } from "../../kit/collection/short-list";
import { Section } from "../../kit/record/section";
import { Button } from "../../ui/button";
import { Menu, MenuItem } from "../../ui/menu";

/** The client's runs that are under way. */
export function ClientRuns({ client: { id } }: { client: { id: string } }): ReactElement {
  const navigate = useNavigate();
  const runs = useAllRecords("procedure_run", { client_id: id, status: "in_progress" });
  const start = (
    <Menu
      trigger={
        <Button variant="quiet" icon={Play}>
          Start procedure
        </Button>
      }
    >
      {valuesOf(procedureKinds).map((kind) => (
        <MenuItem key={kind} onAction={() => navigate(`${wizardHref(kind)}?client_id=${id}`)}>
          {procedureKinds[kind]}
        </MenuItem>
      ))}
    </Menu>
  );
  return (
    <Section title="Procedures" action={start}>
      <ShortList of={runs}>
        {(items) =>
          items.map((run) => (
            <li key={run.id}>
              <Link
                to={entities.procedure_run.href(run.id)}
                className="flex min-h-control items-center justify-between gap-2 rounded-md px-2 hover:bg-hover"
              >
                <span className="shrink-0">{procedureKinds[run.kind]}</span>
                <span className="truncate text-muted">Next: {run.next_step}</span>
              </Link>
            </li>
          ))
        }
      </ShortList>
    </Section>
  );
}
