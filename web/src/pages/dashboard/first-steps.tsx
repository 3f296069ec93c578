import type { ReactNode } from "react";
import type { Dashboard } from "../../../../db/model/dashboard";
import { may } from "../../../../db/model/permissions";
import { useMe } from "../../data/me";
import { WorkspaceForm } from "../../features/workspace/workspace-form";
import { type Step, Steps } from "../../kit/steps";

/** What a new workspace still lacks, for those who can supply it. */
export function FirstSteps({ done }: { done: Dashboard["first_steps"] }): ReactNode {
  const me = useMe();
  const isSetUp = Boolean(me.workspace.set_up_at);
  const steps: Step[] = [
    {
      title: "Set time zone and currency",
      text: "Due dates and prices follow them.",
      to: "/settings",
      needs: "workspace.update",
      isDone: isSetUp,
    },
    {
      title: "Set up billing",
      text: "Your address, taxes and bank details.",
      to: "/finance/settings",
      needs: "billing_settings.manage",
      isDone: done.has_billing_address,
      isOptional: true,
    },
    {
      title: "Add a client",
      text: "A name is enough to begin with.",
      to: "/clients",
      needs: "client.create",
      isDone: done.has_client,
    },
    {
      title: "Onboard the client",
      text: "A package makes its project and tasks.",
      to: "/clients/onboarding",
      needs: "client.onboard",
      isDone: done.has_project,
    },
    {
      title: "Invite your team",
      text: "Everyone sees changes as they happen.",
      to: "/members",
      needs: "member.create",
      isDone: done.has_colleague,
    },
  ];
  return (
    <Steps steps={steps}>
      {!isSetUp && may(me, "workspace.update") && (
        <WorkspaceForm className="grid max-w-4xl items-start gap-3 md:grid-cols-3" />
      )}
    </Steps>
  );
}
