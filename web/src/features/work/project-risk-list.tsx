import { ShieldCheck } from "lucide-react";
import type { ReactElement } from "react";
import type { Project } from "../../../../db/model/work";
import { none, useGroups } from "../../data/groups";
import { MoreLoader, placeholderFor } from "../../kit/collection/parts";
import type { Collection } from "../../kit/collection/use-collection";
import { ValueOf } from "../../kit/fields/value";
import { PageBody } from "../../kit/page";
import { EmptyState, SkeletonRows } from "../../ui/states";
import { projectKind } from "./project-fields";
import { RiskReasons } from "./project-risks";

const empty = (
  <EmptyState
    icon={ShieldCheck}
    title="No project is at risk"
    text="A project shows here when it has overdue tasks or blocked work, falls behind the calendar, or passes its end date."
  />
);

export function ProjectRiskList({ of }: { of: Collection<"project"> }): ReactElement {
  const grouped = useGroups<Project>("project", { ...of.params, sort: "end_date" });
  const { items = [], hasMore = false } = grouped.data?.[0] ?? {};
  return (
    placeholderFor({ of, grouped, empty, skeleton: <SkeletonRows /> }) ?? (
      <PageBody>
        <ul aria-label="Projects at risk">
          {items.map((project) => (
            <li
              key={project.id}
              className={`grid items-start gap-x-8 gap-y-2 border-b px-4 py-3 lg:grid-cols-[2fr_3fr_10rem] ${project.id === of.openId ? "bg-accent-soft" : ""}`}
            >
              <div className="flex min-w-0 flex-col gap-1">
                <h2 className="flex font-medium">
                  <button type="button" onClick={() => of.open(project.id)} className="truncate py-0.5 hover:underline">
                    {project.name}
                  </button>
                </h2>
                <div className="flex flex-wrap gap-x-4 gap-y-1 text-muted text-xs">
                  {["status", "client_id", "owner_id"].map((name) => (
                    <ValueOf key={name} kind={projectKind} name={name} record={project} />
                  ))}
                </div>
              </div>
              <RiskReasons project={project} />
              <div className="flex py-0.5 max-lg:hidden">
                <ValueOf kind={projectKind} name="progress" record={project} />
              </div>
            </li>
          ))}
        </ul>
        {hasMore && <MoreLoader loadedCount={items.length} onSeen={() => grouped.loadMore(none)} />}
      </PageBody>
    )
  );
}
