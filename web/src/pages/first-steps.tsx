import { useQuery } from "@tanstack/react-query";
import { CircleCheck, CircleDashed } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router-dom";
import type { EntityName } from "../../../db/model/entities";
import { may, type Permission } from "../../../db/model/permissions";
import { useMe } from "../data/me";
import { fetchRecords } from "../data/records";
import { WorkspaceForm } from "../features/workspace/workspace-form";

/** Undefined while that is not known yet. */
function useHasAtLeast(entity: EntityName, count: number): boolean | undefined {
  return useQuery({
    queryKey: [entity, "has at least", count],
    queryFn: async ({ signal }) => (await fetchRecords(entity, {}, count, signal)).items.length >= count,
  }).data;
}

interface Step {
  title: string;
  text: string;
  to: string;
  needs: Permission;
  isDone: boolean | undefined;
}

/** What a new workspace still lacks, for those who can supply it. */
export function FirstSteps(): ReactNode {
  const me = useMe();
  const isSetUp = Boolean(me.workspace.set_up_at);
  const allSteps: Step[] = [
    {
      title: "Set time zone and currency",
      text: "Due dates and prices follow them.",
      to: "/settings",
      needs: "workspace.update",
      isDone: isSetUp,
    },
    {
      title: "Add a client",
      text: "A name is enough to begin with.",
      to: "/clients",
      needs: "client.create",
      isDone: useHasAtLeast("client", 1),
    },
    {
      title: "Onboard the client",
      text: "A package makes its project and tasks.",
      to: "/clients/onboarding",
      needs: "client.onboard",
      isDone: useHasAtLeast("project", 1),
    },
    {
      title: "Invite your team",
      text: "Everyone sees changes as they happen.",
      to: "/members",
      needs: "member.create",
      isDone: useHasAtLeast("member", 2),
    },
  ];
  const steps = allSteps.filter(({ needs }) => may(me, needs));
  if (steps.some(({ isDone }) => isDone === undefined) || steps.every(({ isDone }) => isDone)) return null;
  return (
    <section aria-label="First steps" className="flex shrink-0 flex-col gap-3 border-b p-4">
      <h2 className="font-semibold text-section">First steps</h2>
      <ol className="grid gap-2 sm:grid-cols-2 xl:grid-cols-4">
        {steps.map(({ title, text, to, isDone }) => (
          <li key={title}>
            <Link to={to} className="flex h-full gap-2 rounded-lg border p-3 hover:border-edge">
              {isDone ? (
                <CircleCheck role="img" aria-label="Done" className="mt-0.5 text-success" />
              ) : (
                <CircleDashed className="mt-0.5 text-accent" />
              )}
              <span>
                <span className={isDone ? "block text-muted line-through" : "block font-medium"}>{title}</span>
                <span className="text-muted text-xs">{text}</span>
              </span>
            </Link>
          </li>
        ))}
      </ol>
      {!isSetUp && may(me, "workspace.update") && (
        <WorkspaceForm className="grid max-w-4xl items-start gap-3 md:grid-cols-3" />
      )}
    </section>
  );
}
