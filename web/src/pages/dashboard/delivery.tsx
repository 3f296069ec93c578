import { Gauge, TriangleAlert } from "lucide-react";
import type { ReactElement } from "react";
import type { Excerpt, LaggingMonth } from "../../../../db/model/dashboard";
import { daysBetween } from "../../../../db/model/days";
import { entities } from "../../../../db/model/entities";
import { deliverableKinds, riskReasons } from "../../../../db/model/vocabulary";
import type { Project } from "../../../../db/model/work";
import { useToday } from "../../data/me";
import { countText } from "../../features/retainers/retainer-words";
import { counted } from "../../ui/format";
import { ProgressBar } from "../../ui/marks";
import { Line, listOf, Panel } from "./panel";

export function ProjectsAtRisk({ of }: { of: Excerpt<Project> }): ReactElement {
  return (
    <Panel
      title="Projects at risk"
      icon={TriangleAlert}
      tally={of}
      to="/projects/at-risk"
      empty="No project is at risk."
    >
      {of.items.length > 0 && (
        <ul>
          {of.items.map(({ id, name, risks, progress }) => (
            <Line
              key={id}
              to={entities.project.href(id)}
              title={name}
              detail={risks.map((risk) => riskReasons[risk]).join(" · ")}
            >
              <span className="flex w-24 shrink-0">
                <ProgressBar percent={progress} />
              </span>
            </Line>
          ))}
        </ul>
      )}
    </Panel>
  );
}

function shortfallOf({ kind, delivered, owed }: LaggingMonth["deliverables"][number]): string {
  const unit = kind === "hour" ? "" : ` ${deliverableKinds[kind].toLowerCase()}`;
  return `${countText(kind, delivered)} of ${countText(kind, owed)}${unit}`;
}

export function RetainersBehind({ of }: { of: Excerpt<LaggingMonth> }): ReactElement {
  const today = useToday();
  return (
    <Panel
      title="Retainers behind"
      icon={Gauge}
      tally={of}
      to={of.count ? listOf("project", of, "Retainers behind") : undefined}
      empty="No retainer is behind on its deliverables."
    >
      {of.items.length > 0 && (
        <ul>
          {of.items.map(({ project_id, project_name, end_date, deliverables }) => (
            <Line
              key={project_id}
              to={entities.project.href(project_id)}
              title={project_name}
              detail={deliverables.map(shortfallOf).join(" · ")}
            >
              <span className="shrink-0 text-muted text-xs">
                {end_date === today ? "Ends today" : `${counted(daysBetween(today, end_date), "day")} left`}
              </span>
            </Line>
          ))}
        </ul>
      )}
    </Panel>
  );
}
