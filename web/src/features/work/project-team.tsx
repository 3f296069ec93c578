import { useQuery } from "@tanstack/react-query";
import { Users } from "lucide-react";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import type { Project } from "../../../../db/model/work";
import { none } from "../../data/groups";
import { answerOf, type Params, withParams } from "../../data/http";
import { useToday } from "../../data/me";
import { PageBody } from "../../kit/page";
import { formatCount } from "../../ui/format";
import { Avatar } from "../../ui/marks";
import { EmptyState, ErrorState, SkeletonRows } from "../../ui/states";
import { projectsApi } from "./project-api";
import { overdueFilter } from "./project-risks";
import { openTasks } from "./task-fields";

export function ProjectTeam({ project: { id } }: { project: Project }): ReactElement {
  const today = useToday();
  const { data, error, refetch } = useQuery({
    queryKey: ["task", "team", id],
    queryFn: () => answerOf(projectsApi[":id"].team.$get({ param: { id } })),
  });
  if (!data)
    return error ? <ErrorState title="Failed to load the team" error={error} onRetry={refetch} /> : <SkeletonRows />;
  if (!data.items.length)
    return <EmptyState icon={Users} title="Nobody works on this yet" text="The owners of its tasks show here." />;

  return (
    <PageBody>
      <table className="w-full max-w-3xl text-right tabular-nums [&_:is(td,th)]:px-4 max-md:[&_:is(td,th)]:px-2">
        <caption className="caption-bottom px-4 py-2 text-left text-muted text-xs max-md:px-2">
          The figures count tasks and subtasks. Hours are the estimates of those that are open.
        </caption>
        <thead className="text-muted text-xs">
          <tr className="h-8 border-b *:font-medium">
            <th className="w-2/5 text-left">Person</th>
            {["Open", "Overdue", "Done", "Hours left"].map((title) => (
              <th key={title}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {data.items.map(({ member_id, member_name, open_count, overdue_count, done_count, open_minutes }) => {
            const figure = (count: number, filter: Params, look = ""): ReactNode =>
              count ? (
                <Link
                  to={withParams("", { ...filter, owner_id: member_id ?? none })}
                  className={`block py-1.5 font-medium hover:underline pointer-coarse:py-3 ${look}`}
                >
                  {formatCount(count)}
                </Link>
              ) : (
                <span className="text-muted">0</span>
              );
            return (
              <tr key={member_id} className="h-8 border-b hover:bg-subtle">
                <th scope="row" className="text-left font-medium">
                  <span className="flex items-center gap-2">
                    {member_name && <Avatar name={member_name} />}
                    <span className="wrap-anywhere">{member_name ?? "Unassigned"}</span>
                  </span>
                </th>
                <td>{figure(open_count, { status: openTasks })}</td>
                <td>{figure(overdue_count, overdueFilter(today), "text-danger")}</td>
                <td>{figure(done_count, { status: "done" })}</td>
                <td>{formatCount(Math.round(open_minutes / 6) / 10)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </PageBody>
  );
}
