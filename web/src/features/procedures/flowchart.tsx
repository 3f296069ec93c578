import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { ArrowDown, ChevronRight, Play, Repeat2 } from "lucide-react";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { listHrefOf } from "../../../../db/model/entities";
import { procedureKinds, wizardHref } from "../../../../db/model/procedure-kinds";
import { type ProcessStage, processStages, type StageName } from "../../../../db/model/process-stages";
import type { StageCounts } from "../../../../worker/flows/procedures/count-stages";
import { get, withParams } from "../../data/http";
import { WhenLoaded } from "../../kit/action";
import { figureParams } from "../../kit/collection/figure-params";
import { formatCount } from "../../ui/format";
import { type Phase, phases, wholeLists } from "./process-phases";

const topics = [...new Set(Object.values(processStages).map(({ entity }) => entity))];
const pressing: readonly StageName[] = ["posts_sent_back", "overdue_invoices", "ending_retainers"];
const boxClass = "flex min-h-11 min-w-0 grow items-center gap-2 rounded-lg border px-3 py-1.5";

function hrefOf({ label, entity, filters }: ProcessStage): string {
  return withParams(wholeLists[entity] ?? listHrefOf(entity), { ...filters, ...figureParams(label, filters) });
}

function Stage({ name, counts }: { name: StageName; counts: StageCounts }): ReactElement {
  const stage = processStages[name];
  const counted = counts.items.find((item) => item.stage === name);
  if (!counted) return <span className={clsx(boxClass, "border-dashed text-muted")}>{stage.label}</span>;
  const { count, count_is_capped } = counted;
  const color = !count ? "text-muted" : pressing.includes(name) ? "text-warning" : "text-accent";
  return (
    <Link to={hrefOf(stage)} className={clsx(boxClass, "bg-surface hover:border-accent")}>
      <span className="min-w-0 grow leading-4">{stage.label}</span>{" "}
      <span className={clsx("font-semibold text-title tabular-nums", color)}>
        {formatCount(count, count_is_capped)}
      </span>
    </Link>
  );
}

function PhaseRow({ phase, counts }: { phase: Phase; counts: StageCounts }): ReactElement {
  const { title, stages, isSequence, wizards = [], loop, exit } = phase;
  return (
    <li>
      <section
        aria-label={title}
        className="grid items-center gap-x-4 gap-y-2 rounded-xl bg-subtle p-2.5 lg:grid-cols-[13rem_minmax(0,1fr)]"
      >
        <header className="flex flex-wrap items-baseline gap-x-3 pl-1.5 text-xs lg:flex-col">
          <h2 className="font-semibold text-section">{title}</h2>
          {wizards.map((kind) => (
            <Link
              key={kind}
              to={wizardHref(kind)}
              className="flex min-h-6 items-center gap-1 text-accent hover:underline"
            >
              <Play className="size-3" />
              {procedureKinds[kind]} Wizard
            </Link>
          ))}
          {loop && (
            <p className="flex items-center gap-1 text-muted">
              <Repeat2 className="size-3.5" />
              {loop}
            </p>
          )}
        </header>
        <ul className="grid gap-x-5 gap-y-2 max-sm:grid-cols-2 max-sm:gap-x-2 sm:auto-cols-fr sm:grid-flow-col">
          {stages.map((name, index) => (
            <li key={name} className="relative flex max-sm:last:odd:col-span-2">
              {isSequence && index > 0 && (
                <ChevronRight className="absolute top-1/2 -left-4.5 -mt-2 text-muted max-sm:hidden" />
              )}
              <Stage name={name} counts={counts} />
            </li>
          ))}
        </ul>
      </section>
      {exit && (
        <p className="flex h-7 items-center gap-1.5 pl-3.5 text-muted text-xs">
          <ArrowDown />
          {exit}
        </p>
      )}
    </li>
  );
}

export function Flowchart(): ReactElement {
  const query = useQuery({
    queryKey: [topics, "stages"],
    queryFn: ({ signal }) => get<StageCounts>("/process-stages", {}, signal),
  });
  return (
    <WhenLoaded query={query} what="the process">
      {(counts) => (
        <div className="mx-auto flex max-w-6xl flex-col gap-3 p-4">
          <ol>
            {phases.map((phase) => (
              <PhaseRow key={phase.title} phase={phase} counts={counts} />
            ))}
          </ol>
          {counts.items.length < Object.keys(processStages).length && (
            <p className="text-muted text-xs">A stage without a count holds records that your role does not see.</p>
          )}
        </div>
      )}
    </WhenLoaded>
  );
}
