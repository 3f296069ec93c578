import { ArrowUpRight } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import { entities } from "../../../../db/model/entities";
import type { StepOutcome } from "../../../../db/model/procedure-steps";
import { capitalized } from "../../../../db/model/words";

/** Links to the records that steps made or changed, each once and under its latest name. */
export function Outcomes({ outcomes }: { outcomes: readonly StepOutcome[] }): ReactNode {
  const distinct = [...new Map(outcomes.map((outcome) => [outcome.id, outcome])).values()];
  return (
    distinct.length > 0 && (
      <ul aria-label="Records" className="@container divide-y overflow-hidden rounded-lg border">
        {distinct.map(({ entity, id, name }) => (
          <li key={id}>
            <Link
              to={entities[entity].href(id)}
              className="flex min-h-control items-center gap-2 px-3 py-2 hover:bg-hover"
            >
              <span className="@sm:w-28 shrink-0 text-muted">{capitalized(entities[entity].label)}</span>
              <span className="min-w-0 grow truncate font-medium">{name}</span>
              <ArrowUpRight className="text-muted" />
            </Link>
          </li>
        ))}
      </ul>
    )
  );
}
