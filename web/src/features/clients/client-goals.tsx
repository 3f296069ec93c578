import clsx from "clsx";
import { Pencil } from "lucide-react";
import { lazy, type ReactElement } from "react";
import type { Client } from "../../../../db/model/clients";
import { useToday } from "../../data/me";
import { setValues } from "../../kit/editing/save";
import { Button } from "../../ui/button";
import { openDialog } from "../../ui/dialog";
import { formatDay } from "../../ui/format";
import { clientKind } from "./client-fields";

const GoalsDialog = lazy(() => import("./goals-editor"));

export function GoalList({ client }: { client: Client }): ReactElement {
  const [today, { goals }] = [useToday(), client];
  const mark = (index: number, is_reached: boolean): Promise<void> =>
    setValues(clientKind, [client], {
      goals: goals.map((goal, at) => (at === index ? { ...goal, is_reached } : goal)),
    });
  if (!goals.length) return <p className="text-muted">No goals yet. Strategic planning sets them.</p>;
  return (
    <ul>
      {goals.map(({ name, target, due_date, is_reached }, index) => {
        const isLate = !is_reached && due_date !== null && due_date < today;
        return (
          <li key={index} className="flex items-baseline gap-2 py-1">
            <input
              type="checkbox"
              aria-label={`Reached: ${name}`}
              className="size-3.5 shrink-0 translate-y-0.5"
              checked={is_reached}
              onChange={({ target: box }) => mark(index, box.checked)}
            />
            <span className="min-w-0 grow wrap-anywhere">
              <span className="mr-1 font-medium">{name}</span> <span className="text-muted">{target}</span>
            </span>
            <span className={clsx("shrink-0", isLate ? "text-danger" : "text-muted")}>
              {is_reached ? "Reached" : due_date && `${isLate ? "Was due" : "By"} ${formatDay(due_date)}`}
            </span>
          </li>
        );
      })}
    </ul>
  );
}

export function ClientGoals({ client }: { client: Client }): ReactElement {
  return (
    <section aria-label="Goals" className="shrink-0 border-t">
      <header className="flex items-center justify-between py-1.5 pr-3 pl-5">
        <h2 className="font-semibold">Goals</h2>
        <Button variant="quiet" icon={Pencil} onPress={() => openDialog(<GoalsDialog client={client} />)}>
          Edit goals
        </Button>
      </header>
      <div className="px-5 pb-3">
        <GoalList client={client} />
      </div>
    </section>
  );
}
